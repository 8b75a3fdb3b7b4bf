import type { PropertyDeclarations, PropertyValues } from 'lit';
import type { Game } from '../../core/game.js';
import type { Match } from '../../match/match.js';
import { BareElement } from '../board-element.js';
import type { FullLoader } from './loader.js';
import type { GameMessages } from './messages.js';
import type { FullStage } from './view.js';

/** What makes an element a form control, with the usual members of one. */
export abstract class FormControl<
  Board extends Game,
  Messages extends GameMessages,
> extends BareElement<Board, Messages> {
  /** @internal */
  static formAssociated = true;

  /** @internal */
  static override properties: PropertyDeclarations = {
    name: { reflect: true },
    required: { type: Boolean, reflect: true, useDefault: true },
    disabled: { type: Boolean, reflect: true, useDefault: true },
  };

  /** The name under which a form submits the game's log. */
  declare name: string | null | undefined;
  /** Makes the form invalid until the page's own puzzle is solved. */
  declare required: boolean;
  /** Turns the board and its controls off, and leaves it out of its form. */
  declare disabled: boolean;

  /** @internal */
  protected abstract override readonly loader: FullLoader<Board>;
  readonly #internals = this.attachInternals();

  /** @internal */
  constructor(match: Match<Board>, messages: Messages) {
    super(match, messages);
    match.on('log', () => this.#updateForm());
    // A click on the element itself, and not on something in it, comes from a `<label>`.
    this.addEventListener('click', (event) => event.composedPath()[0] === this && this.focus());
  }

  /** What a form submits: the game's log, as JSON. */
  get value(): string {
    return this.match.json;
  }

  /** The form that the element belongs to. Setting an id, as React does, sets the attribute. */
  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  set form(form: string | HTMLFormElement | null | undefined) {
    const id = typeof form === 'string' ? form : form?.getAttribute('id');
    if (id) this.setAttribute('form', id);
    else this.removeAttribute('form');
  }

  /** The labels that name the element. */
  get labels(): NodeList {
    return this.#internals.labels;
  }

  /** Whether a form checks the element before it submits. */
  get willValidate(): boolean {
    return this.#internals.willValidate;
  }

  /** Whether the element is valid, and why not. */
  get validity(): ValidityState {
    return this.#current.validity;
  }

  /** What the browser says while the element is invalid. */
  get validationMessage(): string {
    return this.#current.validationMessage;
  }

  /** Whether the element is valid. Fires `invalid` where it is not. */
  checkValidity(): boolean {
    return this.#current.checkValidity();
  }

  /** Like {@link checkValidity}, and shows the message too. */
  reportValidity(): boolean {
    return this.#current.reportValidity();
  }

  /** @internal */
  formDisabledCallback(): void {
    // This is for a disabled fieldset. The loader handles the element's own `disabled`.
    if (!this.disabled && this.stage.isDisabled) this.stage.match.interrupt();
    this.requestUpdate();
  }

  /** @internal */
  protected override willUpdate(changed?: PropertyValues): void {
    // Lit reflects only after rendering, which would find the element still `:disabled`.
    if (changed?.has('disabled')) this.toggleAttribute('disabled', this.disabled);
    super.willUpdate();
  }

  /** @internal */
  protected override updated(changed?: PropertyValues): void {
    // The page's puzzle may arrive from `src` with no change of the game.
    if (changed?.size || this.required) this.#updateForm();
    super.updated();
  }

  /** The internals, brought up to date without waiting for a render. */
  get #current(): ElementInternals {
    this.loader.settle();
    this.#updateForm();
    return this.#internals;
  }

  /** Why the game is no answer yet, or an empty text. */
  get #fault(): string {
    const stage = this.stage as FullStage<Board>;
    const { board, state } = stage.match;
    if (!this.loader.isPagesPuzzle(board)) return stage.text('wrongPuzzle');
    return board.isComplete && state !== 'loading' ? '' : stage.text('unfinished');
  }

  #updateForm(): void {
    const { match } = this.stage;
    // A form passes over a control by its attribute, and a framework sets only the property.
    this.toggleAttribute('readonly', this.readonly);
    const missing = this.required ? this.#fault : '';
    // Without a name nothing is submitted, and a long game need not be written out at each move.
    // A DOM for unit tests, such as jsdom, may have neither method.
    this.#internals.setFormValue?.(this.name ? match.json : null);
    this.#internals.setValidity?.({ valueMissing: !!missing }, missing, this.focusTarget);
  }
}
