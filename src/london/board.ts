import { boardFromLog, COMMIT, Game, type GameProgress, getSetup } from '../core/game.js';
import { History } from '../core/history.js';
import type { PegMove } from '../core/rules.js';
import { LondonRules, type LondonState } from './rules.js';
import { searchToGoal, type Stacks } from './search.js';
import { type LondonPuzzle, type LondonSetup, type MoveLog, toPuzzle } from './setup.js';

/**
 * What `getSnapshot()` returns: the state of a board as frozen plain data.
 *
 * @interface
 */
export type LondonSnapshot = LondonState & GameProgress;

/**
 * A game of the Tower of London. The top ball of a peg may go to any other peg that has room, until
 * the balls stand as in the goal. Pegs count from 1.
 *
 * @example
 * ```ts
 * import { LondonBoard } from 'hanoi-board/london';
 *
 * const board = new LondonBoard({ start: 'green red / blue / -', goal: '- / blue green / red' });
 * board.minimumMoves; // 2
 * board.move({ from: 1, to: 3 });
 * board.move('1>2');
 * board.isOptimal; // true
 * ```
 */
export class LondonBoard extends Game<string, LondonPuzzle, LondonState, 'london'> {
  /** Sets a puzzle up. Throws `bad-setup`, also for a goal that cannot be reached. */
  constructor(setup: LondonSetup = {}) {
    super(new LondonRules(toPuzzle(setup)));
  }

  /** A board with a log's game on it. Every move goes through the rules, and a fault throws. */
  static fromLog(log: MoveLog): LondonBoard {
    return boardFromLog((setup) => new LondonBoard(setup), 'london', log);
  }

  /** The balls on each peg, bottom first. */
  get stacks(): Stacks {
    return this.getSnapshot().stacks;
  }

  /** The moves to aim for, or `null` for none. */
  get movesTarget(): number | null {
    return getSetup(this).movesTarget;
  }

  /** Whether more moves have been played than the target. */
  get hasExceededTarget(): boolean {
    return this.getSnapshot().hasExceededTarget;
  }

  /** The fewest moves from the start to the goal. */
  get minimumMoves(): number {
    return searchToGoal(getSetup(this)).distance(getSetup(this).start)!;
  }

  /** How many different shortest solutions there are. */
  get shortestWays(): number {
    return searchToGoal(getSetup(this)).ways(getSetup(this).start);
  }

  /** Whether the goal was reached in the fewest moves. */
  get isOptimal(): boolean {
    return this.isComplete && this.moveCount === this.minimumMoves;
  }

  /**
   * Moves the top ball of a peg, given as `{ from, to }` or as `'1>3'`, or throws `BoardError` and changes
   * nothing. Its code is the first that applies of `no-such-peg`, `empty-peg`, `same-peg` and `peg-full`.
   */
  override move(move: PegMove | string): void {
    super.move(move as string);
  }

  /** Whether `move` would play this. */
  override canMove(move: PegMove | string): boolean {
    return super.canMove(move as string);
  }

  /** A first move of a shortest way to the goal, or `undefined` there. */
  hint(): string | undefined {
    return searchToGoal(getSetup(this)).moves(this.stacks)[0];
  }

  /** Puts the balls back and forgets every move. The target stays unless another is given. */
  override reset(movesTarget: number | null = this.movesTarget): void {
    this[COMMIT](new History(new LondonRules(toPuzzle({ ...getSetup(this), movesTarget }))));
  }
}
