import { COMMIT, type Game, getSetup, HISTORY } from '../core/game.js';
import { History } from '../core/history.js';
import type { PlayNotes } from '../core/move-log.js';
import { Channel, type Topics } from './channel.js';
import { isLaterState, isSameGame } from './compare.js';
import type { MoveSource } from './events.js';
import { lastTime, openNotes } from './notes.js';
import { Stopwatch } from './stopwatch.js';

/** Who puts a game in place of the current one. `tab` is another tab with the same `storage-key`. */
export type Giver = 'player' | 'page' | 'storage' | 'tab';

/** What a screen reader hears of a replacement by the player. */
const ANNOUNCEMENTS = { new: 'started', load: 'opened', undo: 'broughtBack' } as const;

/** The `cause` of a replacement's `board-change`. */
export type ReplaceCause = keyof typeof ANNOUNCEMENTS;

/** The part of a match that holds the board: it replaces the game, and publishes each change. */
export abstract class CurrentGame<Board extends Game> extends Channel {
  /** Time of play. */
  readonly clock = new Stopwatch();
  /** Who gave the current game, until something is done in it. */
  givenBy?: Giver = 'page';
  /** Whether the player may leave the current puzzle for another. */
  mayChangePuzzle = (): boolean => false;
  /** Takes what a subscriber of the board has thrown, so that the change is still published. */
  onError = (error: unknown): void => {
    throw error;
  };
  #board: Board;
  /** The history and the snapshot that were last published. */
  #published: { history: History; snapshot: object };
  /** The game that was replaced last. Its board may have gone on with another history. */
  #previous?: { board: Board; history: History };
  #undoGoesBack = false;
  #json?: string;
  #unsubscribe?: () => void;

  constructor(board: Board) {
    super();
    this.#board = board;
    this.#published = { history: board[HISTORY], snapshot: board.getSnapshot() };
  }

  /** Called at each change of the position, to end whatever belonged to the one before. */
  protected abstract leavePosition(): void;

  /** Fields that a game adds to the log whenever the player has changed it. */
  protected ownNotes?(): PlayNotes;

  /** The board of the current game. */
  get board(): Board {
    return this.#board;
  }

  /** The moves of the current game. It is another object only when the game is replaced. */
  get history(): History {
    return this.#board[HISTORY];
  }

  /** What has been noted of how the game was played. */
  get notes(): Readonly<PlayNotes> {
    return this.history.notes;
  }

  /** The log, as it is stored and submitted. It is written out once for each change. */
  get json(): string {
    // While detached, it does not hear of changes.
    if (!this.#unsubscribe) this.#json = undefined;
    return (this.#json ??= JSON.stringify(this.#board.toLog()));
  }

  /** The game that `bringBack` would bring back. */
  get previous(): History | undefined {
    const { board, history } = this.#previous ?? {};
    return board && this.mayOpen(board) ? history : undefined;
  }

  /** Whether Undo brings the previous game back, as it does until the next move. */
  get undoGoesBack(): boolean {
    return this.#undoGoesBack && !!this.previous;
  }

  /** A text that two boards share if they set the same task, whatever its target and its look. */
  puzzleKey(board: Board): string {
    return JSON.stringify({ ...getSetup(board), movesTarget: undefined, disks: undefined });
  }

  /** Whether the player may go over to a game. */
  mayOpen(board: Board): boolean {
    return this.mayChangePuzzle() || this.puzzleKey(board) === this.puzzleKey(this.#board);
  }

  /** Follows what the page does to the board, until `detach`. */
  attach(): void {
    this.#subscribe();
    this.#onBoardChange();
  }

  /** Stops following the board. */
  detach(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  /**
   * The one way to replace the game. With a `cause` it fires `board-change`. A `history` is put on
   * `board`, so that a page which holds that object sees the new game.
   */
  replace(board: Board, by: Giver, cause?: ReplaceCause, history = board[HISTORY]): true {
    this.#keepPrevious(this.history, history, by);
    // Otherwise Undo would swap two games for ever, and never take a move back.
    if (cause === 'undo') this.#undoGoesBack = false;
    this.#board = board;
    if (this.#unsubscribe) this.#subscribe();
    const publish = (): void => this.publishChange({ by });
    if (history === board[HISTORY]) publish();
    else this.commit(publish, history);
    if (cause && by === 'player') this.publish('done', ANNOUNCEMENTS[cause]);
    if (cause) this.emit('board-change', { cause });
    return true;
  }

  /** Starts the current puzzle again, on the same board. */
  restart(): true {
    return this.replace(this.#board, 'player', 'new', new History(this.history.rules.restart()));
  }

  /** Goes back to the previous game. */
  bringBack(): boolean {
    const history = this.previous;
    return !!history && this.replace(this.#previous!.board, 'player', 'undo', history);
  }

  /** Makes a game the previous one, or forgets that one. */
  setPrevious(board?: Board, history = board?.[HISTORY]): void {
    this.#previous = board && { board, history: history! };
    this.#undoGoesBack = true;
  }

  /** Publishes a change of the log. */
  publishLog(change: Topics['log'] = {}): void {
    if (!this.givenBy && this.notes.times) Object.assign(this.notes, this.ownNotes?.());
    this.#json = undefined;
    this.publish('log', change);
  }

  /** Notes something that the player has done, other than a move. */
  protected note(change?: (notes: ReturnType<typeof openNotes>) => unknown): void {
    const notes = openNotes(this.history);
    change?.(notes);
    this.givenBy = undefined;
    this.publishLog();
  }

  /** Makes a change of the history known to the board. `first` runs before its subscribers do. */
  protected commit(first: () => void, history?: History): void {
    try {
      this.#board[COMMIT](history, first);
    } catch (error) {
      this.onError(error);
    }
  }

  /** Publishes a change of the position, or with `by` a replacement. */
  protected publishChange({ by, source }: { by?: Giver; source?: MoveSource } = {}): void {
    const { history, clock } = this;
    const before = this.#published.history;
    this.#published = { history, snapshot: this.#board.getSnapshot() };
    if (by) {
      const goesOn = by === 'tab' && before.count && isLaterState(history, before);
      clock.time = Math.max(lastTime(history.notes), goesOn ? clock.time : 0);
    } else {
      this.#undoGoesBack = false;
    }
    // The computer's reply to the page's moves does not make the game the player's.
    if (source !== 'computer' || this.givenBy !== 'page') this.givenBy = by;
    this.leavePosition();
    this.publishLog({ source, isOtherGame: !!by });
  }

  /** Keeps the game that is being replaced, if the player could want it back. */
  #keepPrevious(replaced: History, next: History, by: Giver): void {
    const isPagesOwn = this.givenBy === 'page' && by !== 'player';
    const goesOn = by === 'tab' && isLaterState(next, replaced);
    // A game with no moves, such as a deal, must not take the place of one with moves.
    const isWorthKeeping = replaced.length || (by === 'player' && !this.#previous);
    if (isWorthKeeping && !isPagesOwn && !goesOn) this.setPrevious(this.#board, replaced);
    if (this.#previous && isSameGame(this.#previous.history, next)) this.setPrevious();
    this.#undoGoesBack = !goesOn;
    this.publish('replaced', replaced);
  }

  #subscribe(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = this.#board.subscribe(this.#onBoardChange);
  }

  /** Follows a change by the page, or by another element on the same board. */
  readonly #onBoardChange = (): void => {
    const { history, snapshot } = this.#published;
    if (snapshot === this.#board.getSnapshot()) return;
    const by = history === this.history ? undefined : 'page';
    if (by) this.#keepPrevious(history, this.history, by);
    this.publishChange({ by });
  };
}

/** Writes the clock into the log of a game that is under way. Returns whether the log changed. */
export function noteElapsed(match: CurrentGame<Game>): boolean {
  const { board, history, clock } = match;
  const { notes } = history;
  if (!notes.times || board.isComplete || clock.time <= lastTime(notes)) return false;
  notes.elapsed = clock.time;
  match.publishLog();
  return true;
}
