import { COMMIT, getSetup, HISTORY } from '../core/game.js';
import { LondonBoard } from './board.js';
import { searchToGoal, type Stacks } from './search.js';
import type { MoveLog } from './setup.js';

/** What one move did for its game. */
export interface MoveAnalysis {
  /** The move, such as `1>3`. */
  move: string;
  /** The balls on each peg after it, bottom first. */
  position: Stacks;
  /** The fewest moves to the goal after it. */
  remaining: number;
  /** How much it lengthened the best possible game: 0, 1 or 2. */
  wasted: number;
}

/**
 * Judges each move of a game against perfect play. Throws `BoardError` for a bad log.
 *
 * @example
 * ```ts
 * import { analyze, parseMoveLog } from 'hanoi-board/london';
 *
 * const log = parseMoveLog('1>2 2>3 1>2', { goal: '- / blue green / red' });
 * analyze(log).map(({ wasted }) => wasted); // [1, 0, 0]
 * ```
 */
export function analyze(log: MoveLog): MoveAnalysis[] {
  return analyzeFrom(LondonBoard.fromLog(log), 0);
}

/** Judges a board's moves from index `first` on. */
export function analyzeFrom(played: LondonBoard, first: number): MoveAnalysis[] {
  const board = new LondonBoard(getSetup(played));
  board[COMMIT](played[HISTORY].clone(first));
  const search = searchToGoal(getSetup(board));
  let remaining = search.distance(board.stacks)!;
  return played.moves.slice(first).map((move) => {
    const before = remaining;
    board.redo();
    remaining = search.distance(board.stacks)!;
    return { move, position: board.stacks, remaining, wasted: remaining + 1 - before };
  });
}
