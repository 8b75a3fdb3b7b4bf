import { type CSSResult, LitElement, type PropertyDeclarations } from 'lit';
import type { Game } from '../core/game.js';
import type { GameLog } from '../core/move-log.js';
import '../match/events.js';
import { type AnyTag, assemble, type Assembly, defaultMessagesOf, featuresOf } from './assemble.js';
import { frameStyles } from './frame-styles.js';
import { find, focusTargetOf, markAsGroup } from './host.js';
import type { BoardMessages } from './messages.js';
import { Reflections } from './morphing.js';
import { keepOwnInput } from './own-input.js';
import { numberOrFlag, toDeclaredType, toPlainAttribute } from './properties.js';
import './react.js';
import { adoptStyles } from './sheets.js';
import { themeStyles } from './theme-styles.js';

/** Kept beside the elements, so that the members which features add can reach them too. */
const assemblies = new WeakMap<object, Assembly<Game>>();

/** The parts of an element, brought up to date with its properties. */
function settled(element: object): Assembly<Game> {
  const assembly = assemblies.get(element)!;
  assembly.page.settle();
  return assembly;
}

/**
 * What every element has: a board, its status and its input, a replay, and the methods by which a
 * page drives it.
 *
 * @slot controls - The page's own controls. A click on one with `data-action` runs that action.
 *
 * @fires board-pick - When a piece is picked up or selected: `{ from, time }`.
 * @fires board-before-move - Before a legal move: `{ move }`. `preventDefault()` stops it.
 * @fires board-move - After a move, also in a replay: `{ move, moveCount, time, source }`.
 * @fires board-illegal-move - After a refused attempt: `{ move, code, message, time }`.
 * @fires board-change - After every change of the game: `{ cause }`.
 * @fires board-complete - When the game reaches its end: `{ moveCount, hints }`.
 * @fires board-seek - When a replay shows another position: `{ index }`.
 * @fires board-replay-end - When a replay has shown its last move.
 * @fires board-error - For a bad attribute, log, file or storage: `{ error }`.
 *
 * @csspart frame - The box around all the rest.
 * @csspart status - The line in which messages appear.
 *
 * @cssprop --board-surface - The background of the whole element. The colours that you do not set are derived from it. Unset, the board is light or dark as the page is.
 * @cssprop --board-background - The background of the playing area.
 * @cssprop --board-text - The colour of text.
 * @cssprop --board-accent - The colour of the main button, of highlights and of the focus ring.
 * @cssprop --board-error - The colour of refusals.
 * @cssprop [--board-font=system-ui, sans-serif] - The font family.
 * @cssprop [--board-radius=12px] - The radius of corners.
 * @cssprop [--board-duration=320ms] - The longest that a piece takes to move.
 */
export abstract class BoardElement<
  Board extends Game = Game,
  Messages extends BoardMessages = BoardMessages,
> extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    log: {},
    replay: numberOrFlag,
    loop: { type: Boolean },
    readonly: { type: Boolean },
    noStatus: { type: Boolean, attribute: 'no-status' },
    messages: { attribute: false },
    board: { attribute: false, noAccessor: true },
    replayIndex: { attribute: false, noAccessor: true },
  };

  /** A game to load: a `MoveLog`, or its text. A full element reads all that `parseMoveLog` does. */
  declare log: string | Uint8Array | GameLog | null | undefined;
  /**
   * Plays the game from its start: at so many milliseconds a move, at 600 for `true`, or as
   * `'recorded'`. With no `log`, `src` or moves, it plays a solution where the game has one.
   */
  declare replay: number | boolean | 'recorded' | '' | null | undefined;
  /** Starts the replay over when it ends. */
  declare loop: boolean;
  /** Shows the game, and takes no moves. */
  declare readonly: boolean;
  /** Hides the status line from sight, but not from a screen reader. */
  declare noStatus: boolean;
  /** Replaces any of the texts. */
  declare messages: Partial<Messages> | null | undefined;

  readonly #reflections = new Reflections(this);
  #focused?: Element | null;

  /** @internal */
  constructor(tag: AnyTag<Board>) {
    super();
    assemblies.set(this, assemble(this, tag));
    markAsGroup(this);
    for (const [name, { type }] of this.#class.elementProperties) {
      if (type === Boolean) Reflect.set(this, name, false);
    }
  }

  /** The engine's board. Assign your own, or move on it, and the element follows. */
  get board(): Board {
    return settled(this).match.board as Board;
  }

  set board(board: Board | null | undefined) {
    assemblies.get(this)!.page.assign(board);
    this.requestUpdate();
  }

  /** The same as `readonly`, as the DOM and Angular spell it. */
  get readOnly(): boolean {
    return this.readonly;
  }

  set readOnly(isReadOnly: boolean) {
    this.readonly = isReadOnly;
  }

  /** How many moves the position shown is from the start. Setting it shows a replay there. */
  get replayIndex(): number {
    return settled(this).match.replay.index;
  }

  set replayIndex(index: number) {
    assemblies.get(this)!.page.seek(index ?? undefined);
    this.requestUpdate();
  }

  /** Whether no replay is playing. */
  get paused(): boolean {
    return !settled(this).match.replay.isPlaying;
  }

  /** Whether {@link undo} would act. */
  get canUndo(): boolean {
    const { match, chooser, permissions } = settled(this);
    return permissions.isEditable && (match.canUndo || chooser.undoGoesBack);
  }

  /** Whether {@link redo} would act. */
  get canRedo(): boolean {
    const { match, permissions } = settled(this);
    return permissions.isEditable && match.canRedo;
  }

  /**
   * Moves as the player does, with the same events and notes in the log, also for a refusal.
   * Returns whether the move was played.
   */
  move(move: Parameters<Board['move']>[0]): boolean {
    const { match, permissions } = settled(this);
    return permissions.isEditable && match.move(move);
  }

  /** Does what the Undo button does, whatever `controls` says. Returns whether it acted. */
  undo(): boolean {
    const { chooser, permissions } = settled(this);
    return permissions.isEditable && chooser.undo();
  }

  /** Plays it again as the Redo button does, whatever `controls` says. Returns whether it acted. */
  redo(): boolean {
    const { match, permissions } = settled(this);
    return permissions.isEditable && match.redo();
  }

  /** Starts a game as the New button does, whatever `controls` says. Returns whether it acted. */
  newGame(): boolean {
    const { chooser, permissions, controllers } = settled(this);
    if (!permissions.isEditable) return false;
    return controllers.with('startGame')?.startGame?.() ?? chooser.restart();
  }

  /** Shows and counts a hint as its button does. Resolves to the move's text, if there is one. */
  async hint(): Promise<string | undefined> {
    const { match, permissions } = settled(this);
    return permissions.isEditable ? match.hint() : undefined;
  }

  /** Starts a replay, or goes on with a paused one. */
  play(): void {
    settled(this).match.replay.play();
  }

  /** Pauses the replay. The player can play on from there. */
  pause(): void {
    settled(this).match.replay.pause();
  }

  /** Moves the keyboard's focus to the board. */
  override focus(options?: FocusOptions): void {
    // An element that has just been added has not rendered yet.
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    focusTargetOf(this)?.focus(options);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.shadowRoot!, this.#class.elementStyles as CSSResult[]);
  }

  /** @internal */
  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    const [name, , declaration] = change;
    if (typeof name === 'string' && declaration) {
      const value: unknown = Reflect.get(this, name);
      const typed = toDeclaredType(value, declaration);
      if (!Object.is(typed, value)) Reflect.set(this, name, typed);
      assemblies.get(this)?.page.touch(name);
    }
    super.requestUpdate(...change);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (value !== old) this.#reflections.note(name, value);
    const plain = toPlainAttribute(name, value, this.#class.elementProperties);
    super.attributeChangedCallback(name, old, plain);
    // A form takes `readonly="false"` for on, so a render must remove it.
    if (plain !== value) this.requestUpdate();
  }

  /**
   * Vue unsets a property by setting it to 0 or '', and then removing an attribute that was never set.
   * @internal
   */
  override removeAttribute(name: string): void {
    const value: unknown = this.#class.elementProperties.has(name) && Reflect.get(this, name);
    if (value === 0 || value === '') Reflect.set(this, name, null);
    super.removeAttribute(name);
    // A library that morphs the page removes `exceeded` too, which a render puts back.
    this.requestUpdate();
  }

  /**
   * Unlike Lit's, it adds no styles. They are added on connection, when the window is known.
   * @internal
   */
  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow({ mode: 'open' });
  }

  /** @internal */
  protected override willUpdate(): void {
    settled(this);
    this.#focused = this.shadowRoot?.activeElement;
  }

  /** @internal */
  protected override render(): unknown {
    return assemblies.get(this)!.render();
  }

  /** @internal */
  protected override firstUpdated(): void {
    keepOwnInput(find(this, '.frame'));
  }

  /** @internal */
  protected override updated(): void {
    // If the focused control has gone, the board takes the focus.
    if (this.#focused?.isConnected === false) this.focus({ preventScroll: true });
  }

  get #class(): typeof LitElement {
    return this.constructor as typeof LitElement;
  }
}

/**
 * Gives a tag's class the properties, styles and members of its game and its features.
 * @internal
 */
export function equip(Class: abstract new () => LitElement, tag: AnyTag): void {
  const features = featuresOf(tag);
  Object.assign(Class, {
    properties: Object.fromEntries(
      features.flatMap(({ properties = {} }) => Object.entries(properties)),
    ),
    styles: [
      ...new Set([themeStyles, frameStyles, ...features.flatMap(({ styles = [] }) => styles)]),
    ],
    defaultMessages: Object.freeze(defaultMessagesOf(tag)),
    formAssociated: features.some(({ isFormAssociated }) => isFormAssociated),
  });
  for (const feature of features) {
    const members = feature.members?.((element) => settled(element).controllers.of(feature));
    Object.defineProperties(Class.prototype, Object.getOwnPropertyDescriptors(members ?? {}));
  }
}
