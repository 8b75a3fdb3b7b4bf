import type { Game } from '../core/game.js';
import type { History } from '../core/history.js';
import type { Channel } from './channel.js';
import { ReplayClock } from './replay-clock.js';
import type { Found, Timeline } from './timeline.js';

export const DEFAULT_PACE_MS = 600;
/** How many beats a looping replay rests on its last position. */
const LOOP_REST = 3;
/** A screen reader could not keep up with moves that come faster. */
const LEAST_SPOKEN_MS = 250;

/** A position on show: that of the current game, or one in a replay. */
export interface Scene<Board> {
  board: Board;
  /** How many moves led here. In a solution, `board` may start at this position. */
  moveCount: number;
  moveAt: Timeline<Board>['moveAt'];
}

/** Finds the game's moves, and with `solves` a way on to its end, if there is one. */
type FindTimeline<Board> = (solves: boolean) => Found<Timeline<Board>>;

/** What a replay needs of its match. */
interface Watched {
  readonly history: History;
  readonly channel: Channel;
}

/** Shows a game or a solution move by move, in place of the current game, which it never alters. */
export class Replay<Board extends Game> {
  /** The position shown, while a replay is open. */
  scene?: Scene<Board>;
  isPlaying = false;
  /** Milliseconds a move, or the times at which the moves were played. */
  pace: number | 'recorded' = DEFAULT_PACE_MS;
  loops = false;
  /** Whether a game with no moves is replayed as its solution. A student's empty answer must not be. */
  solvesEmptyGame = true;
  readonly #game: Watched;
  readonly #findTimeline: FindTimeline<Board>;
  #timeline?: Timeline<Board>;
  #speed = 1;
  #isSuspended = true;
  /** Set while a solution is being searched for. It starts that search again. */
  #search?: () => void;
  #suspendedSearch?: () => void;
  readonly #clock = new ReplayClock(
    () => this.delay,
    () => (this.#isAtEnd ? this.#startOver() : this.step()),
  );

  constructor(game: Watched, findTimeline: FindTimeline<Board>) {
    this.#game = game;
    this.#findTimeline = findTimeline;
  }

  /** How many moves the position shown is from the start. */
  get index(): number {
    return this.scene?.moveCount ?? this.#game.history.count;
  }

  /** How many moves the open replay has. */
  get length(): number {
    return this.#timeline?.length ?? 0;
  }

  /** How many moves the position shown is ahead of the current game. Behind it, it is negative. */
  get offset(): number {
    return this.index - this.#game.history.count;
  }

  /** Whether the replay goes on beyond the current game, with the solver's moves. */
  get isSolution(): boolean {
    return this.length > this.#game.history.count;
  }

  /** Milliseconds until the next move. */
  get delay(): number {
    const { index, pace } = this;
    const beat = pace === 'recorded' ? DEFAULT_PACE_MS : pace;
    if (this.#isAtEnd) return (beat * LOOP_REST) / this.#speed;
    const last = index ? this.#timeOf(index - 1) : 0;
    const next = this.#timeOf(index);
    const isRecorded = pace === 'recorded' && last !== null && next !== null;
    return (isRecorded ? next - last : beat) / this.#speed;
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = speed;
    this.#setPlaying(this.isPlaying);
  }

  /** Stops its timer until `resume`. */
  suspend(): void {
    this.#isSuspended = true;
    this.#suspendedSearch = this.#search;
    this.#clock.stop();
  }

  resume(): void {
    this.#isSuspended = false;
    this.#setPlaying(this.isPlaying);
    this.#suspendedSearch?.();
    this.#suspendedSearch = undefined;
  }

  /** Plays on, or from the start where the replay is closed or has ended. */
  play(): void {
    if (this.scene && !this.#isAtEnd) this.#setPlaying(true);
    else this.#open(() => this.#jump(0, true));
  }

  pause(): void {
    // This also gives up a search for a solution to play.
    if (!this.scene) this.#game.channel.interrupt();
    this.#setPlaying(false);
  }

  seek(wanted: number): void {
    this.#open(() => {
      const index = Math.min(Math.max(Math.trunc(wanted) || 0, 0), this.length);
      this.#jump(index, this.isPlaying && (index < this.length || this.loops));
    });
  }

  /** Plays the rest of the game as the solver would. */
  solve(): void {
    this.close();
    this.#open(() => this.#jump(this.#game.history.count, true), true);
  }

  /** Shows the next move. */
  step(): void {
    const { index } = this;
    if (!this.scene || this.#isAtEnd) return;
    const move = String(this.scene.moveAt(index));
    const isTooFast = this.isPlaying && this.delay < LEAST_SPOKEN_MS;
    this.#show(index + 1);
    const { scene } = this;
    const hasEnded = this.#isAtEnd;
    if (hasEnded && !this.loops) this.#setPlaying(false);
    // The game's last move is not announced, since the result is.
    const isResult = hasEnded && !this.isSolution && scene.board.isComplete;
    if (!isResult && !isTooFast) this.#game.channel.publish('moved', move);
    const time = this.#timeOf(index);
    this.#game.channel.emit('board-move', { move, moveCount: index + 1, time, source: 'replay' });
    if (scene === this.scene) this.#game.channel.emit('board-seek', { index: index + 1 });
    if (hasEnded) this.#game.channel.emit('board-replay-end', null);
  }

  /** Shows the current game again, if a replay is open or being looked for. */
  close(): void {
    if (!this.scene && !this.#search && !this.#suspendedSearch) return;
    const { offset } = this;
    this.forget();
    if (offset) this.#game.channel.emit('board-seek', { index: this.index });
  }

  /** Closes it without `board-seek`, because the game has changed. */
  forget(): void {
    this.scene = undefined;
    this.#timeline = undefined;
    this.#suspendedSearch = undefined;
    this.#setPlaying(false);
    this.#game.channel.interrupt();
  }

  /** When a move of the game was played, if that is known. */
  #timeOf(index: number): number | null {
    const { count, notes } = this.#game.history;
    return index < count ? (notes.times?.[index] ?? null) : null;
  }

  get #isAtEnd(): boolean {
    return this.scene?.moveCount === this.length;
  }

  /** Opens a replay if none is open, and then calls `then`. With no moves, it may show a solution. */
  #open(then: () => void, solves = this.solvesEmptyGame && !this.#game.history.count): void {
    const { signal } = this.#game.channel;
    const begin = (timeline?: Timeline<Board>): void => {
      if (signal.aborted) return;
      this.#search = undefined;
      if (!timeline?.length) return;
      this.#timeline = timeline;
      then();
    };
    const found = this.#timeline ?? this.#findTimeline(solves);
    if (found instanceof Promise) {
      this.#search = () => this.#open(then, solves);
      signal.addEventListener('abort', () => {
        this.#search = undefined;
      });
      void found.then(begin);
    } else {
      begin(found);
    }
  }

  #startOver(): void {
    if (this.loops) this.#jump(0, true);
    else this.#setPlaying(false);
  }

  #jump(index: number, isPlaying: boolean): void {
    const isOther = index !== this.index;
    this.#show(index);
    this.#setPlaying(isPlaying);
    if (isOther) this.#game.channel.emit('board-seek', { index });
  }

  #show(moveCount: number): void {
    const timeline = this.#timeline!;
    this.scene = { board: timeline.boardAt(moveCount), moveCount, moveAt: timeline.moveAt };
    this.#game.channel.interrupt();
  }

  #setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    if (isPlaying && !this.#isSuspended) this.#clock.start();
    else this.#clock.stop();
    this.#game.channel.publish('state');
  }
}
