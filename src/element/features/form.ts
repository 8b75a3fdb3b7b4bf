import type { Chooser } from '../../match/chooser.js';
import type { Match } from '../../match/match.js';
import type { Controller, Feature, GameFacts, Services } from '../definition.js';
import { focusTargetOf, type Host, internalsOf } from '../host.js';
import type { Permissions } from '../permissions.js';
import type { Text } from '../text.js';
import { LateWrite } from './storage/late-write.js';
import { LogWriter } from './storage/log-writer.js';
import { formatRecord, readFormState } from './storage/record.js';

/** What a form says of a `required` board that is not valid. */
export interface FormMessages {
  /** What a form says while a `required` game is unfinished. */
  unfinished: string;
  /** What it says while the game is of another puzzle than the page's. */
  wrongPuzzle: string;
  /** What it says where the page's puzzle could not be read. */
  noPuzzle: string;
}

/** The properties that a form reads. */
export interface FormProperties {
  /** The name under which a form submits the game's log. */
  name: string | null | undefined;
  /** Makes the form invalid until the page's own puzzle is solved, and turns off what would solve it. */
  required: boolean;
  /** Turns the board and its controls off, and leaves it out of its form. */
  disabled: boolean;
}

/** The usual members of a form control. */
export interface FormMembers extends FormProperties {
  /** What a form submits: the game's log as JSON, or an empty text while there is no game. */
  get value(): string;
  /** The form that the element belongs to. Setting an id, as React does, sets the attribute. */
  get form(): HTMLFormElement | null;
  set form(form: string | HTMLFormElement | null | undefined);
  /** The labels that name the element. */
  get labels(): NodeList;
  /** Whether a form checks the element before it submits. */
  get willValidate(): boolean;
  /** Whether the element is valid, and why not. */
  get validity(): ValidityState;
  /** What the browser says while the element is invalid. */
  get validationMessage(): string;
  /** Whether the element is valid. Fires `invalid` where it is not. */
  checkValidity(): boolean;
  /** Like {@link checkValidity}, and shows the message too. */
  reportValidity(): boolean;
}

/** What the browser calls on a form control. */
interface FormCallbacks {
  formResetCallback(): void;
  formDisabledCallback(): void;
  formStateRestoreCallback(state: unknown): void;
}

/** Makes the element a form control, which submits its log. */
export const form: Feature<Match, FormMessages, FormProperties, FormControl> = {
  isFormAssociated: true,
  properties: {
    name: { reflect: true },
    required: { type: Boolean, reflect: true, useDefault: true },
    disabled: { type: Boolean, reflect: true, useDefault: true },
  },
  messages: {
    unfinished: 'Please finish the game.',
    wrongPuzzle: 'Please solve the puzzle that was set. This is another one.',
    noPuzzle: 'The puzzle could not be loaded. Please reload the page.',
  },
  create: (services) => new FormControl(services),
  members: (of): Omit<FormMembers, keyof FormProperties> & FormCallbacks => ({
    get value() {
      return of(this).value ?? '';
    },
    get form(): HTMLFormElement | null {
      return of(this).internals.form;
    },
    set form(form: string | HTMLFormElement | null | undefined) {
      of(this).setForm(typeof form === 'string' ? form : form?.getAttribute('id'));
    },
    get labels() {
      return of(this).internals.labels;
    },
    get willValidate() {
      return of(this).internals.willValidate;
    },
    get validity() {
      return of(this).update().validity;
    },
    get validationMessage() {
      return of(this).update().validationMessage;
    },
    checkValidity() {
      return of(this).update().checkValidity();
    },
    reportValidity() {
      return of(this).update().reportValidity();
    },
    formResetCallback() {
      of(this).reset();
    },
    formDisabledCallback() {
      of(this).onDisabled();
    },
    formStateRestoreCallback(state) {
      if (typeof state === 'string') of(this).restore(state);
    },
  }),
};

/** Keeps the element's value and validity in its form up to date. */
class FormControl implements Controller {
  readonly internals: ElementInternals;
  readonly #host: Host & FormProperties;
  readonly #game: GameFacts;
  readonly #match: Match;
  readonly #chooser: Chooser;
  readonly #permissions: Permissions;
  readonly #text: Text<FormMessages>;
  readonly #followReplay: () => void;
  readonly #late: LateWrite;
  readonly #writer = new LogWriter();
  /** The log, until it changes. */
  #json?: string;
  /** What the form was given last, so that a long game is not handed over at each render. */
  #submitted: { value?: string; task?: object; key?: string } = {};
  #listening?: AbortController;
  /** A state from before the page was left, for as long as it waits for the task. */
  #restored?: string;

  constructor(services: Services<Match, FormMessages, FormProperties>) {
    const { host, match } = services;
    this.internals = internalsOf(host);
    this.#host = host;
    this.#game = services.game;
    this.#match = match;
    this.#chooser = services.chooser;
    this.#permissions = services.permissions;
    this.#text = services.text;
    this.#followReplay = services.followReplay;
    this.#late = new LateWrite(host);
    match.channel.on('log', ({ change }) => this.#onLog(change === 'game'));
    // A click on the element itself, and not on something in it, comes from a `<label>`.
    host.addEventListener('click', (event) => event.composedPath()[0] === host && host.focus());
  }

  /** The log, if there is a game. */
  get value(): string | undefined {
    if (!this.#chooser.current) return undefined;
    // Off the page, the element does not hear of changes.
    if (!this.#json || !this.#host.isConnected)
      this.#json = this.#writer.write(this.#match.history);
    return this.#json;
  }

  hostConnected(): void {
    this.#listening = new AbortController();
    const options = { capture: true, signal: this.#listening.signal };
    const onFormData = (event: Event): void => this.#onFormData(event as FormDataEvent);
    this.#host.getRootNode().addEventListener('formdata', onFormData, options);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  hostUpdate(): void {
    // Lit reflects only after rendering, which would find the element still `:disabled`.
    this.#host.toggleAttribute('disabled', this.#host.disabled);
    if (this.#restored) this.restore(this.#restored);
  }

  hostUpdated(): void {
    this.update();
  }

  /** Brings the internals up to date without waiting for a render, and returns them. */
  update(): ElementInternals {
    const host = this.#host;
    const { internals } = this;
    // A form passes over a control by its attribute, and a framework sets only the property.
    host.toggleAttribute('readonly', host.readonly);
    if (!this.#late.isWaiting) this.#submit();
    const fault = host.required ? this.#fault : '';
    internals.setValidity?.(
      { valueMissing: !!fault },
      fault,
      fault ? focusTargetOf(host) : undefined,
    );
    return internals;
  }

  setForm(id: string | null | undefined): void {
    if (id) this.#host.setAttribute('form', id);
    else this.#host.removeAttribute('form');
  }

  reset(): void {
    if (this.#chooser.returnToPage()) this.#followReplay();
  }

  /** This is for a disabled fieldset. The element's own `disabled` is read with its other properties. */
  onDisabled(): void {
    if (!this.#host.disabled && this.#permissions.isDisabled) this.#match.channel.interrupt();
    this.#host.requestUpdate();
  }

  /** Takes the game that the form had before its page was left, once the page's task is known. */
  restore(state: string): void {
    const { current, unread } = this.#chooser;
    this.#restored = unread === 'loading' ? state : undefined;
    if (!current?.task || this.#restored) return;
    const stored = readFormState(state, this.#game, current.task, current.key);
    if (stored) this.#chooser.restore(stored);
  }

  #onLog(isOtherGame: boolean): void {
    this.#json = undefined;
    // The form's value may lag only where there is an entry for `#onFormData` to put right.
    if (isOtherGame || !this.#submitted.value) this.#late.cancel();
    else this.#late.request(this.#match.history, () => this.#submit());
    this.update();
  }

  /** Gives the form its value, and the state from which it restores the game. */
  #submit(): void {
    const { current } = this.#chooser;
    // Without a name nothing is submitted, and the game need not be written out at each move.
    const value = this.#host.name ? this.value : undefined;
    const { task, key } = current ?? {};
    const last = this.#submitted;
    if (value !== last.value || task !== last.task || key !== last.key) {
      const state = current && value && formatRecord(current, value, current.key);
      // A DOM for unit tests, such as jsdom, may not have this method.
      this.internals.setFormValue?.(value ?? null, state);
    }
    this.#submitted = { value, task, key };
  }

  /** Every submission and `new FormData` fires this, so a form that lags still has the last move. */
  #onFormData({ target, formData }: FormDataEvent): void {
    if (!this.#late.isWaiting || target !== this.internals.form) return;
    const stale = this.#submitted.value;
    this.#late.flush();
    replaceEntry(formData, this.#host.name, stale, this.value!);
  }

  /** Why the game is no answer yet, or an empty text. */
  get #fault(): string {
    const { unread, showsPagesPuzzle } = this.#chooser;
    if (unread) return this.#text(unread === 'loading' ? 'unfinished' : 'noPuzzle');
    if (!showsPagesPuzzle) return this.#text('wrongPuzzle');
    return this.#match.board.isComplete ? '' : this.#text('unfinished');
  }
}

/** Gives one entry another value. Unlike `set`, it keeps the other entries of that name in place. */
function replaceEntry(data: FormData, name: unknown, old: unknown, value: string): void {
  const entries = [...data];
  const entry = entries.find(([key, item]) => key === name && item === old);
  if (!entry) return;
  entry[1] = value;
  for (const [key] of entries) data.delete(key);
  for (const [key, item] of entries) data.append(key, item);
}
