import {
  type CSSResult,
  LitElement,
  type PropertyDeclaration,
  type PropertyDeclarations,
} from 'lit';
import type { Game } from '../core/game.js';
import type { GameLog } from '../core/move-log.js';
import { toNumber } from '../core/numbers.js';
import '../match/events.js';
import type { Match } from '../match/match.js';
import { renderFrame, type FrameExtras } from './frame.js';
import type { Loader } from './page-reader.js';
import type { BoardMessages } from './messages.js';
import { keepOwnInput } from './own-input.js';
import { Presence } from './presence.js';
import './react.js';
import { adoptStyles } from './sheets.js';
import { Stage } from './stage.js';
import type { Actions, View } from './definition.js';

/** Declares a property that holds a number. Unlike Lit's, it keeps a bad text for the message. */
export const numeric = { isNumeric: true } as PropertyDeclaration;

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
 * @cssprop --board-surface - The background of the whole element.
 * @cssprop --board-background - The background of the playing area.
 * @cssprop --board-text - The colour of text.
 * @cssprop --board-accent - The colour of the main button, of highlights and of the focus ring.
 * @cssprop --board-error - The colour of refusals.
 * @cssprop --board-font - The font family.
 * @cssprop --board-radius - The radius of corners.
 * @cssprop --board-duration - The longest that a piece takes to move.
 */
export abstract class BareElement<
  Board extends Game = Game,
  Messages extends BoardMessages = BoardMessages,
> extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    log: {},
    replay: numeric,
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

  /** @internal */
  protected readonly stage: Stage<Match<Board>, Messages>;
  /** @internal */
  protected abstract readonly view: View;
  /** @internal */
  protected abstract readonly loader: Loader<Board>;
  #focused?: Element | null;

  /** @internal */
  constructor(match: Match<Board>, messages: Messages) {
    super();
    const stage = (this.stage = new Stage(this, match, messages));
    match.referee = {
      allows: (move) => {
        const isAllowed = stage.emit('board-before-move', { move });
        // A listener may have set another game up.
        this.loader.settle();
        return isAllowed;
      },
      explain: (error, move) => this.view.explain(error, move),
    };
    match.onError = (error) => reportError(error);
    match.on('moved', (move) => stage.say(this.view.describeMove(move), 'announcement'));
    this.addController(new Presence(stage));
    for (const [name, { type }] of (this.constructor as typeof LitElement).elementProperties) {
      if (type === Boolean) this[name as 'loop'] = false;
    }
  }

  /** The engine's board. Assign your own, or move on it, and the element follows. */
  get board(): Board {
    return this.match.board;
  }

  set board(board: Board | null | undefined) {
    this.loader.assign(board);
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
    return this.match.replay.index;
  }

  set replayIndex(index: number) {
    this.loader.wantedIndex = index ?? undefined;
    this.requestUpdate();
  }

  /** Whether no replay is playing. */
  get paused(): boolean {
    return !this.match.replay.isPlaying;
  }

  /** Whether {@link undo} would act. */
  get canUndo(): boolean {
    return this.match.canUndo && this.stage.isEditable;
  }

  /** Whether {@link redo} would act. */
  get canRedo(): boolean {
    return this.match.canRedo && this.stage.isEditable;
  }

  /**
   * Moves as the player does, with the same events and notes in the log, also for a refusal.
   * Returns whether the move was played.
   */
  move(move: Parameters<Board['move']>[0]): boolean {
    const { match } = this;
    return this.stage.isEditable && match.move(move);
  }

  /** Does what the Undo button does, whatever `controls` says. Returns whether it acted. */
  undo(): boolean {
    return this.canUndo && this.match.undo();
  }

  /** Plays it again as the Redo button does, whatever `controls` says. Returns whether it acted. */
  redo(): boolean {
    return this.canRedo && this.match.redo();
  }

  /** Starts a game as the New button does, whatever `controls` says. Returns whether it acted. */
  newGame(): boolean {
    this.loader.settle();
    return this.stage.isEditable && this.startGame();
  }

  /** Shows and counts a hint as its button does. Resolves to the move's text, if there is one. */
  async hint(): Promise<string | undefined> {
    const { match } = this;
    return this.stage.isEditable ? match.hint() : undefined;
  }

  /** Starts a replay, or goes on with a paused one. */
  play(): void {
    this.match.replay.play();
  }

  /** Pauses the replay. The player can play on from there. */
  pause(): void {
    this.match.replay.pause();
  }

  /** Moves the keyboard's focus to the board. */
  override focus(options?: FocusOptions): void {
    // An element that has just been added has not rendered yet.
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    this.focusTarget?.focus(options);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(
      this.shadowRoot!,
      (this.constructor as typeof LitElement).elementStyles as CSSResult[],
    );
  }

  /** @internal */
  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    const [name, , options] = change;
    // Frameworks set properties, and Lit converts only attributes.
    if (options) {
      const value = this[name as 'log'];
      const typed = options.type
        ? value === '' || !!value
        : 'isNumeric' in options
          ? toNumber(value)
          : value;
      if (!Object.is(typed, value)) this[name as 'log'] = typed as string;
    }
    if (name) this.loader?.touch(name as string);
    super.requestUpdate(...change);
  }

  /**
   * Vue unsets a property by setting it to 0 or '', and then removing an attribute that was never set.
   * @internal
   */
  override removeAttribute(name: string): void {
    const isBlank = [0, ''].includes(this[name as 'replay'] as never);
    if (isBlank && (this.constructor as typeof LitElement).elementProperties.has(name)) {
      this[name as 'replay'] = null;
    }
    super.removeAttribute(name);
  }

  /**
   * The match, brought up to date with the properties.
   * @internal
   */
  protected get match(): Match<Board> {
    this.loader.settle();
    return this.stage.match;
  }

  /** @internal */
  protected get focusTarget(): HTMLElement | undefined {
    return this.shadowRoot?.querySelector<HTMLElement>('.stage [tabindex="0"]') ?? undefined;
  }

  /** @internal */
  protected startGame(): boolean {
    return this.view.startGame?.() ?? this.stage.match.restart();
  }

  /**
   * Every action that it has, whether on or off.
   * @internal
   */
  protected allActions(): Actions {
    const { match, takesMoves, minMoveCount } = this.stage;
    const mayUndo = match.undoGoesBack || match.undoIndex >= minMoveCount;
    return {
      new: { run: () => this.newGame() },
      undo: { isDisabled: !match.canUndo || !mayUndo, run: () => this.undo() },
      redo: { isDisabled: !match.canRedo, run: () => this.redo() },
      hint: { isDisabled: !takesMoves || !match.isPlayersTurn, run: () => this.hint() },
      replay: {
        // With no moves there is nothing to watch, unless the page has asked for a solution.
        isDisabled:
          !match.board.moveCount && !(this.loader.isReplayAskedFor && match.replay.solvesEmptyGame),
        run() {
          match.replay.close();
          match.replay.play();
        },
      },
      solve: match.findSolution && {
        isDisabled: match.board.isComplete,
        run: () => match.replay.solve(),
      },
    };
  }

  /**
   * The actions that are on.
   * @internal
   */
  protected readonly actions = (): Actions => {
    const all = Object.entries(this.allActions());
    return Object.fromEntries(
      all.filter(([name, action]) => action && this.stage.controls.allows(name)),
    );
  };

  /**
   * Unlike Lit's, it adds no styles. They are added on connection, when the window is known.
   * @internal
   */
  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow({ mode: 'open' });
  }

  /** @internal */
  protected renderExtras?(): FrameExtras;

  /** @internal */
  protected override willUpdate(): void {
    this.loader.settle();
    this.#focused = this.shadowRoot?.activeElement;
  }

  /** @internal */
  protected override render(): unknown {
    return renderFrame(this.stage, this.view, this.actions, this.renderExtras?.());
  }

  /** @internal */
  protected override firstUpdated(): void {
    keepOwnInput(this.stage.find('.frame'));
  }

  /** @internal */
  protected override updated(): void {
    // If the focused control has gone, the board takes the focus.
    if (this.#focused?.isConnected === false) this.focus({ preventScroll: true });
  }
}
