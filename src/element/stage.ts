import type { LitElement } from 'lit';
import { attempt, type BoardError, isBoardError } from '../core/errors.js';
import type { BoardEventDetails } from '../match/events.js';
import type { Match } from '../match/match.js';
import { Controls, type Permissions } from './controls.js';
import type { BoardMessages } from './messages.js';

/** One thing that the status says. Saying the same again is a new object, and is read out again. */
export interface Notice {
  text: string;
  /** An `announcement` is for screen readers, beside the prompt. The others replace the prompt. */
  tone: 'info' | 'error' | 'announcement';
}

/** An element, as its parts know it. */
export interface Host extends LitElement, Permissions {
  disabled?: boolean;
  log?: unknown;
  replay?: unknown;
  loop: boolean;
  noStatus?: boolean;
  messages?: object | null;
  src?: string | null;
  storageKey?: string | null;
}

type Arguments<Message> = Message extends (...values: infer Values) => string ? Values : [];

/** What the parts of an element share: its match, its texts, its status line and its events. */
export class Stage<
  Played extends Match = Match,
  Messages extends BoardMessages = BoardMessages,
  Settings = object,
> {
  readonly host: Host & Settings;
  readonly match: Played;
  readonly controls: Controls;
  notice?: Notice;
  /** Whether any of the element is in the window. */
  isOnScreen = true;
  /** How many of the current game's moves the page gave, as an unfinished `log` or `src`. */
  givenMoves = 0;
  /** The setup of the game that the page gave last. */
  pagesSetup?: object;
  readonly #messages: Messages;
  #replayDuration?: number;

  constructor(host: Host & Settings, match: Played, messages: Messages) {
    this.host = host;
    this.match = match;
    this.controls = new Controls(host);
    this.#messages = messages;
    match.on('interrupted', () => this.clearNotice());
    match.on('state', () => {
      this.#replayDuration = undefined;
      host.requestUpdate();
    });
    match.on('done', (what) => this.say((this as Stage).text(what), 'announcement'));
    match.on('event', ({ name, detail }) => {
      if (name === 'board-illegal-move') this.say(detail.message, 'error');
      if (name === 'board-error') this.say(detail.error.message, 'error');
      this.emit(name, detail);
    });
  }

  /** A disabled fieldset around the element counts too. */
  get isDisabled(): boolean {
    return !!this.host.disabled || (this.host.isConnected && this.host.matches(':disabled'));
  }

  /** Whether the game may be changed at all. */
  get isEditable(): boolean {
    return !this.host.readonly && !this.isDisabled;
  }

  /** Whether the player may move on the position shown. */
  get takesMoves(): boolean {
    return this.match.takesMoves && this.isEditable && this.mayPlayOn;
  }

  /** How far Undo goes. A player who may not start again cannot take back the page's moves either. */
  get minMoveCount(): number {
    return ['new', 'restart'].some((word) => this.controls.lists(word)) ? 0 : this.givenMoves;
  }

  /** Playing on from a replay needs the action `undo` for an earlier point, or `solve` for a later. */
  get mayPlayOn(): boolean {
    const { offset, index } = this.match.replay;
    if (!offset) return true;
    return (
      this.controls.allows(offset < 0 ? 'undo' : 'solve') &&
      !this.host.readonly &&
      index >= this.minMoveCount
    );
  }

  /** How long a piece may take to move: `--board-duration`, or less in a fast replay. */
  get motionTime(): number {
    const { replay } = this.match;
    // Off screen nothing need move.
    if (!this.isOnScreen) return 0;
    if (!replay.isPlaying) return this.#duration;
    // Reading a style at each move would have the page's styles worked out once for each board.
    return Math.min((this.#replayDuration ??= this.#duration), replay.delay * 0.9);
  }

  /** A text from the page's `messages`, or the default. */
  text<Key extends keyof Messages>(key: Key, ...values: Arguments<Messages[Key]>): string {
    const own = this.host.messages as Partial<Messages> | undefined;
    const message = (own?.[key] ?? this.#messages[key]) as
      string | ((...values: unknown[]) => string);
    return typeof message === 'function' ? message(...values) : message;
  }

  say(text: string, tone: Notice['tone'] = 'info'): void {
    this.notice = { text, tone };
    this.host.requestUpdate();
  }

  /** Empties the status, so that the prompt shows again. */
  clearNotice(): void {
    this.notice = undefined;
    this.host.requestUpdate();
  }

  /** Fires an event. Returns false where a listener cancelled it. */
  emit<Name extends keyof BoardEventDetails>(name: Name, detail: BoardEventDetails[Name]): boolean {
    const cancelable = name === 'board-before-move';
    return this.host.dispatchEvent(
      new CustomEvent(name, { detail, cancelable, bubbles: true, composed: true }),
    );
  }

  /** Shows a fault in the status, and fires `board-error`. */
  fail(error: BoardError): void {
    this.match.emit('board-error', { error });
  }

  /** The result of some work, or nothing where it throws a `BoardError`, which is then shown. */
  guard<Result>(work: () => Result): Result | undefined {
    const result = attempt(work);
    if (!isBoardError(result)) return result;
    this.fail(result);
    return undefined;
  }

  /** An element of the shadow root that is known to be there. */
  find(selector: string): HTMLElement {
    return this.host.renderRoot.querySelector(selector)!;
  }

  get #duration(): number {
    return (parseFloat(getComputedStyle(this.find('.frame')).animationDuration) || 0) * 1000;
  }
}
