import { attempt, type BoardError, isBoardError } from '../core/errors.js';
import { type Game, HISTORY } from '../core/game.js';
import { MAX_MOVES, tooManyMoves } from '../core/limits.js';
import { CurrentGame } from './current-game.js';
import type { BoardEventDetails, ChangeCause, MoveSource } from './events.js';
import { noteMove, noteSolverMove, openNotes } from './notes.js';
import { Replay, type Scene } from './replay.js';
import { type Found, type Timeline, timelineOf } from './timeline.js';

/**
 * What a match is doing, and so what its commands do. Any change of the game leads to `playing`.
 *
 * | State               | A move                        | Undo and Redo                    |
 * | ------------------- | ----------------------------- | -------------------------------- |
 * | `playing`           | Is played                     | Act                              |
 * | `watching-game`     | While paused, undoes to there | Only at the game's own position  |
 * | `watching-solution` | While paused, solves to there | Only at the game's own position  |
 * | `loading`           | Is ignored                    | Are ignored                      |
 * | `quit`              | Is ignored                    | Undo leads back to `playing`     |
 */
export type MatchState = 'playing' | 'watching-game' | 'watching-solution' | 'loading' | 'quit';

/** What the element adds to the rules. */
export interface Referee {
  /** Whether a legal move may be played. */
  allows(move: string): boolean;
  /** Why the rules refuse a move, in the player's words. */
  explain(error: BoardError, move: string): string;
}

/** A game being played and watched: the player's commands. Each returns whether it acted. */
export abstract class Match<Board extends Game = Game> extends CurrentGame<Board> {
  /** Shows the game or a solution move by move. */
  readonly replay: Replay<Board> = new Replay(this, (solves) =>
    solves ? this.findSolution?.() : timelineOf(this.board),
  );
  /** Without one, every legal move is played. */
  referee?: Referee;
  protected hasQuit = false;
  #loading?: AbortController;
  #isShown = false;

  /** The events that a position has earned. Each fires on the move that first earns it. */
  protected abstract milestones(board: Board): Partial<BoardEventDetails>;

  /** A good move in the position shown. A search that takes time heeds `signal`. */
  protected abstract findHint(): Found<string>;

  /** The game so far and a way to its end. */
  findSolution?(): Found<Timeline<Board>>;

  /** What it is doing. A replay can be open after Quit, and the state is then still `quit`. */
  get state(): MatchState {
    if (this.#loading) return 'loading';
    if (this.hasQuit) return 'quit';
    if (this.replay.isSolution) return 'watching-solution';
    return this.replay.scene ? 'watching-game' : 'playing';
  }

  /** The position on show: that of the current game, or one in a replay. */
  get shown(): Scene<Board> {
    const { board, history } = this;
    const moveAt = (index: number): unknown => history.moveAt(index);
    return this.replay.scene ?? { board, moveCount: history.count, moveAt };
  }

  /** Whether anyone can move on the position shown. */
  get takesMoves(): boolean {
    return this.#isOpen && !this.replay.isPlaying && !this.shown.board.isComplete;
  }

  /** Whether the next move is a person's to make. */
  get isPlayersTurn(): boolean {
    return this.takesMoves;
  }

  /** Whether `undo` would act. */
  get canUndo(): boolean {
    if (this.state === 'quit') return true;
    return this.#isOpen && !this.replay.offset && (this.board.canUndo || this.undoGoesBack);
  }

  /** Whether `redo` would act. */
  get canRedo(): boolean {
    return this.#isOpen && !this.replay.offset && this.board.canRedo;
  }

  /** How many moves the game has once a move is taken back. */
  get undoIndex(): number {
    return Math.max(this.history.count - 1, 0);
  }

  /** Whether the solver played any of the game's moves. */
  get isSolversGame(): boolean {
    return (this.notes.firstSolverMove ?? Infinity) <= this.history.count;
  }

  /** Follows the board and runs timers, until `detach`. */
  override attach(): void {
    super.attach();
    this.replay.resume();
  }

  /** Stops all timers and searches. */
  override detach(): void {
    super.detach();
    this.replay.suspend();
    this.interrupt();
  }

  /** The clock runs while the board can be seen and the game is not over. */
  setShown(isShown: boolean): void {
    this.#isShown = isShown;
    this.clock.isRunning = isShown && !this.board.isComplete;
    this.publish('state');
  }

  /** Waits for a game. The signal aborts when one comes, or at `stopLoading`. */
  startLoading(): AbortSignal {
    this.stopLoading();
    this.#loading = new AbortController();
    this.replay.forget();
    return this.#loading.signal;
  }

  /** Ends the wait for a game. */
  stopLoading(): void {
    this.#loading?.abort();
    this.#loading = undefined;
    this.publish('state');
  }

  /** Notes a pick-up. It is stored with the next change, so that no writing holds a drag up. */
  pick(from: number | string): void {
    const { time } = this.clock;
    const { count, notes } = this.history;
    if (!this.replay.offset) (notes.pickups ??= [])[count] ??= time;
    this.emit('board-pick', { from, time });
  }

  /** Proposes a move on the position shown. */
  move(proposal: unknown, source: MoveSource = 'user'): boolean {
    if (!(source === 'user' ? this.isPlayersTurn : this.takesMoves)) return false;
    const { signal, shown, history } = this;
    const { rules } = shown.board[HISTORY];
    const step = attempt(() => rules.check(proposal));
    if (isBoardError(step)) {
      const move = this.spell(proposal);
      this.refuse(move, step.code, this.referee?.explain(step, move) ?? step.message);
      return false;
    }
    const move = String(rules.toMove(step));
    // A listener of `board-before-move` may also have changed the game.
    if (this.referee?.allows(move) === false || signal.aborted) return false;
    const { time } = this.clock;
    const play = (): void => {
      history.push(step);
      noteMove(history, time);
    };
    return this.#advance('move', play, { move, moveCount: shown.moveCount + 1, time, source });
  }

  /** Notes a refused attempt, and fires its event. */
  refuse(move: string, code: string, message: string): void {
    const { time } = this.clock;
    const attempt = { after: this.history.count, move, code, time };
    // An attempt in the middle of a replay has no place in the game's log.
    if (!this.replay.offset) this.note(({ rejected }) => rejected.push(attempt));
    this.emit('board-illegal-move', { move, code, message, time });
  }

  /** Opens the board after Quit, brings back a game that has just gone, or takes a move back. */
  undo(): boolean {
    if (!this.canUndo) return false;
    if (this.state === 'quit') {
      this.replay.close();
      this.leavePosition();
    } else if (this.undoGoesBack) {
      return this.bringBack();
    } else {
      openNotes(this.history).undos++;
      this.history.seek(this.undoIndex);
      this.commit(() => this.publishChange());
      this.publish('done', 'undone');
    }
    this.emit('board-change', { cause: 'undo' });
    return true;
  }

  /** Plays undone moves again. */
  redo(moves = 1): boolean {
    const { history } = this;
    return this.canRedo && this.#advance('redo', () => history.seek(history.count + moves));
  }

  /** Closes a replay, and goes on from the position that it shows. */
  playOn(): void {
    const { offset } = this.replay;
    if (offset) this.#advance(offset < 0 ? 'undo' : 'move');
    else this.replay.close();
  }

  /** Suggests a move, and counts that. It gives nothing if the position changes meanwhile. */
  async hint(): Promise<string | undefined> {
    if (!this.isPlayersTurn) return undefined;
    this.interrupt();
    const { signal } = this;
    const found = this.findHint();
    // Awaiting any value would delay a hint that needs no search.
    const move = found instanceof Promise ? await found : found;
    if (!move || signal.aborted) return undefined;
    this.note((notes) => notes.hints++);
    this.publish('hint', move);
    return move;
  }

  /** A refused proposal as the log has it. */
  protected spell(proposal: unknown): string {
    return String(proposal);
  }

  /** What `board-complete` says in every game. */
  protected get result(): BoardEventDetails['board-complete'] {
    return { moveCount: this.history.count, hints: this.notes.hints ?? 0 };
  }

  protected leavePosition(): void {
    this.clock.isRunning = this.#isShown && !this.board.isComplete;
    this.hasQuit = false;
    this.stopLoading();
    this.replay.forget();
  }

  get #isOpen(): boolean {
    return this.state !== 'loading' && this.state !== 'quit';
  }

  /** Takes the game to the position shown, runs `play` from there, and fires the events. */
  #advance(cause: ChangeCause, play?: () => void, move?: BoardEventDetails['board-move']): boolean {
    const { board, history, shown } = this;
    if (shown.moveCount + (play ? 1 : 0) > MAX_MOVES) {
      this.emit('board-error', { error: tooManyMoves() });
      return false;
    }
    const before = this.milestones(board);
    this.#goTo(shown);
    play?.();
    let earned: [string, unknown][] = [];
    let snapshot;
    // A subscriber of the board may change the game again, so the outcome is read first.
    this.commit(() => {
      snapshot = board.getSnapshot();
      earned = Object.entries(this.milestones(board));
      this.publishChange({ source: move?.source });
    });
    // The last move is not announced, since the result is.
    if (play && snapshot === this.board.getSnapshot() && !board.isComplete) {
      this.publish('moved', String(history.moveAt(history.count - 1)));
    }
    if (move) this.emit('board-move', move);
    this.emit('board-change', { cause });
    for (const [name, detail] of earned as [keyof BoardEventDetails, never][]) {
      if (!(name in before)) this.emit(name, detail);
    }
    return true;
  }

  #goTo({ moveCount, moveAt }: Scene<Board>): void {
    const { history } = this;
    if (moveCount < history.count) {
      // Many moves may go at once, so the whole game is kept as a replaced one is.
      this.setPrevious(this.board, history.clone());
      this.publish('replaced', history);
      openNotes(history).undos++;
      history.seek(moveCount);
    }
    while (history.count < moveCount) {
      history.push(history.rules.check(moveAt(history.count)));
      noteSolverMove(history);
    }
  }
}
