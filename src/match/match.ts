import { attempt, type BoardError, isBoardError } from '../core/errors.js';
import { type Game, HISTORY } from '../core/game.js';
import type { History } from '../core/history.js';
import { MAX_MOVES, tooManyMoves } from '../core/limits.js';
import type { PlayNotes } from '../core/move-log.js';
import { Channel, type PageEvent, type Topics } from './channel.js';
import { CurrentGame, type PlayedGame } from './current-game.js';
import type { BoardEventDetails, ChangeCause, MoveSource } from './events.js';
import {
  lastTime,
  noteElapsed,
  noteMove,
  noteSolverMove,
  type OpenNotes,
  openNotes,
} from './notes.js';
import { Replay, type Scene } from './replay.js';
import { Stopwatch } from './stopwatch.js';
import { type Found, type Timeline, timelineOf } from './timeline.js';

/**
 * What a match is doing, and so what its commands do. Any change of the game leads to `playing`,
 * unless it is `waiting` for the page's task.
 *
 * | State               | A move                        | Undo and Redo                    |
 * | ------------------- | ----------------------------- | -------------------------------- |
 * | `playing`           | Is played                     | Act                              |
 * | `watching-game`     | While paused, undoes to there | Only at the game's own position  |
 * | `watching-solution` | While paused, solves to there | Only at the game's own position  |
 * | `waiting`           | Is ignored                    | Are ignored                      |
 * | `quit`              | Is ignored                    | Undo leads back to `playing`     |
 */
export type MatchState = 'playing' | 'watching-game' | 'watching-solution' | 'waiting' | 'quit';

/** What the element adds to the rules. */
export interface Referee {
  /** Whether a legal move may be played. */
  allows(move: string): boolean;
  /** Why the rules refuse a move, in the player's words. */
  explain(error: BoardError, move: string): string;
  /** Takes what a subscriber of the board has thrown, so that the change is still published. */
  report(error: unknown): void;
}

/**
 * A game being played and watched: the player's commands, each of which returns whether it acted.
 * Which game that is, is up to the `Chooser`.
 */
export abstract class Match<Board extends Game = Game> {
  /** Tells the parts of the element what happens. */
  readonly channel = new Channel<Board>();
  /** Time of play. */
  readonly clock = new Stopwatch();
  /** Shows the game or a solution move by move. */
  readonly replay: Replay<Board> = new Replay(this, (solves) => {
    if (this.#isWaiting) return undefined;
    return solves ? this.findSolution?.() : timelineOf(this.board);
  });
  protected hasQuit = false;
  readonly #current: CurrentGame<Board>;
  readonly #referee: Referee;
  #isWaiting = false;
  #isVisible = false;

  constructor(board: Board, referee: Referee) {
    this.#referee = referee;
    this.#current = new CurrentGame(board, {
      onChange: (isOtherGame) => (isOtherGame ? this.#onReset() : this.#publishPosition()),
      onError: (error) => referee.report(error),
    });
  }

  /** The events that a position has earned. Each fires on the move that first earns it. */
  protected abstract milestones(board: Board): PageEvent[];

  /** A good move in the position shown. A search that takes time heeds `channel.signal`. */
  protected abstract findHint(): Found<string>;

  /** The game so far and a way to its end. */
  findSolution?(): Found<Timeline<Board>>;

  /** Fields that a game adds to the log whenever the player has changed it. */
  protected ownNotes?(): PlayNotes;

  /** The board of the current game. */
  get board(): Board {
    return this.#current.game.board;
  }

  /** The moves of the current game. It is another object only when the game is replaced. */
  get history(): History {
    return this.board[HISTORY];
  }

  /** What has been noted of how the game was played. */
  get notes(): Readonly<PlayNotes> {
    return this.history.notes;
  }

  /** What it is doing. A replay can be open after Quit, and the state is then still `quit`. */
  get state(): MatchState {
    if (this.#isWaiting) return 'waiting';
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

  /** Whether the game's own position is shown, and may be changed. */
  get isLive(): boolean {
    return this.#isOpen && !this.replay.offset;
  }

  /** Whether `undo` would act. */
  get canUndo(): boolean {
    return this.state === 'quit' || (this.isLive && this.board.canUndo);
  }

  /** Whether `redo` would act. */
  get canRedo(): boolean {
    return this.isLive && this.board.canRedo;
  }

  /** How many moves the game has once a move is taken back. */
  get undoIndex(): number {
    return Math.max(this.history.count - 1, 0);
  }

  /** Whether the solver played any of the game's moves. */
  get isSolversGame(): boolean {
    return (this.notes.firstSolverMove ?? Infinity) <= this.history.count;
  }

  /** Whether the player has finished the game, and not merely opened it or let the solver play. */
  get isOwnFinish(): boolean {
    return this.board.isComplete && !this.#current.game.cameFinished && !this.isSolversGame;
  }

  /** Follows the board and runs timers, until `detach`. */
  attach(): void {
    this.#current.attach();
    this.replay.resume();
  }

  /** Stops all timers and searches. */
  detach(): void {
    this.#current.detach();
    this.replay.suspend();
    this.channel.interrupt();
  }

  /** The clock runs while the board can be seen and the game is not over. */
  setVisible(isVisible: boolean): void {
    this.#isVisible = isVisible;
    this.#setClock();
    this.channel.publish('state');
  }

  /** Closes the board while there is no game to play, or opens it again. */
  setWaiting(isWaiting: boolean): void {
    if (isWaiting === this.#isWaiting) return;
    this.#isWaiting = isWaiting;
    this.#setClock();
    this.replay.forget();
  }

  /** Makes a game the current one. The clock goes on from its log, or from `leastTime`. */
  show(game: PlayedGame<Board>, leastTime = 0): void {
    this.#current.replace(game, () => this.#publishGame(leastTime));
  }

  /** Writes the time of play into a game's log, before that is saved or replaced. Returns whether it did. */
  noteElapsed(history: History = this.history): boolean {
    const hasChanged = noteElapsed(history, this.clock.time);
    if (hasChanged) this.#publishLog({ change: 'clock' });
    return hasChanged;
  }

  /** Notes a pick-up. It is stored with the next change, so that no writing holds a drag up. */
  pick(from: number | string): void {
    const { time } = this.clock;
    const { count, notes } = this.history;
    if (!this.replay.offset) {
      notes.pickups ??= [];
      notes.pickups[count] ??= time;
    }
    this.channel.emit('board-pick', { from, time });
  }

  /** Proposes a move on the position shown. */
  move(proposal: unknown, source: MoveSource = 'user'): boolean {
    if (!(source === 'user' ? this.isPlayersTurn : this.takesMoves)) return false;
    const { shown, history } = this;
    const { signal } = this.channel;
    const { rules } = shown.board[HISTORY];
    const step = attempt(() => rules.check(proposal));
    if (isBoardError(step)) {
      const move = this.spell(proposal);
      this.refuse(move, step.code, this.#referee.explain(step, move));
      return false;
    }
    const move = String(rules.toMove(step));
    // A listener of `board-before-move` may also have changed the game.
    if (!this.#referee.allows(move) || signal.aborted) return false;
    const { time } = this.clock;
    const play = (): void => {
      history.push(step);
      noteMove(history, time);
      this.#current.game.cameFinished = false;
    };
    return this.#advance('move', play, { move, moveCount: shown.moveCount + 1, time, source });
  }

  /** Notes a refused attempt, and fires its event. */
  refuse(move: string, code: string, message: string): void {
    const { time } = this.clock;
    const attempt = { after: this.history.count, move, code, time };
    // An attempt in the middle of a replay has no place in the game's log.
    if (!this.replay.offset) this.note(({ rejected }) => rejected.push(attempt));
    this.channel.emit('board-illegal-move', { move, code, message, time });
  }

  /** Takes a move back, or opens the board after Quit. */
  undo(): boolean {
    if (!this.canUndo) return false;
    if (this.state === 'quit') {
      this.replay.close();
      this.leavePosition();
    } else {
      openNotes(this.history).undos++;
      this.history.seek(this.undoIndex);
      this.#current.commit(() => this.#publishPosition());
      this.channel.publish('done', 'undone');
    }
    this.channel.emit('board-change', { cause: 'undo' });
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
    this.channel.interrupt();
    const { signal } = this.channel;
    const found = this.findHint();
    // Awaiting any value would delay a hint that needs no search.
    const move = found instanceof Promise ? await found : found;
    if (!move || signal.aborted) return undefined;
    this.note((notes) => notes.hints++);
    this.channel.publish('hint', move);
    return move;
  }

  /** Notes something that the player has done, other than a move. */
  protected note(change?: (notes: OpenNotes) => unknown): void {
    const notes = openNotes(this.history);
    change?.(notes);
    this.#publishLog({ change: 'note' });
  }

  /** A refused proposal as the log has it. */
  protected spell(proposal: unknown): string {
    return String(proposal);
  }

  /** What `board-complete` says in every game. */
  protected get result(): BoardEventDetails['board-complete'] {
    return { moveCount: this.history.count, hints: this.notes.hints ?? 0 };
  }

  /** Ends whatever belonged to the position before. */
  protected leavePosition(): void {
    this.#setClock();
    this.hasQuit = false;
    this.replay.forget();
  }

  get #isOpen(): boolean {
    return !this.#isWaiting && !this.hasQuit;
  }

  #setClock(): void {
    this.clock.isRunning = this.#isVisible && !this.#isWaiting && !this.board.isComplete;
  }

  #publishLog(change: Topics['log']): void {
    const isPlay = change.change === 'position' || change.change === 'note';
    if (isPlay && this.notes.times) Object.assign(this.notes, this.ownNotes?.());
    this.channel.publish('log', change);
  }

  #onReset(): void {
    this.channel.publish('reset', this.#current.game);
    this.#publishGame(0);
  }

  #publishGame(leastTime: number): void {
    this.clock.time = Math.max(lastTime(this.notes), leastTime);
    this.leavePosition();
    this.#publishLog({ change: 'game' });
  }

  #publishPosition(source?: MoveSource): void {
    this.leavePosition();
    this.#publishLog({ change: 'position', source });
  }

  /** Takes the game to the position shown, runs `play` from there, and fires the events. */
  #advance(cause: ChangeCause, play?: () => void, move?: BoardEventDetails['board-move']): boolean {
    const { board, history, shown, channel } = this;
    if (shown.moveCount + (play ? 1 : 0) > MAX_MOVES) {
      channel.emit('board-error', { error: tooManyMoves() });
      return false;
    }
    const before = this.milestones(board).map(({ name }) => name);
    this.#goTo(shown);
    play?.();
    let earned: PageEvent[] = [];
    let snapshot;
    // A subscriber of the board may change the game again, so the outcome is read first.
    this.#current.commit(() => {
      snapshot = board.getSnapshot();
      earned = this.milestones(board).filter(({ name }) => !before.includes(name));
      this.#publishPosition(move?.source);
    });
    // The last move is not announced, since the result is.
    if (play && snapshot === this.board.getSnapshot() && !board.isComplete) {
      channel.publish('moved', String(history.moveAt(history.count - 1)));
    }
    if (move) channel.emit('board-move', move);
    channel.emit('board-change', { cause });
    for (const event of earned) channel.publish('event', event);
    return true;
  }

  #goTo({ moveCount, moveAt }: Scene<Board>): void {
    const { history } = this;
    if (moveCount < history.count) {
      this.channel.publish('branch', { ...this.#current.game, history: history.clone() });
      openNotes(history).undos++;
      history.seek(moveCount);
    }
    while (history.count < moveCount) {
      history.push(history.rules.check(moveAt(history.count)));
      noteSolverMove(history);
    }
  }
}
