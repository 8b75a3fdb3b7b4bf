import { HISTORY } from '../core/game.js';
import { Board } from './board.js';
import type { DiskMove } from './disk-move.js';
import type { HanoiRules } from './rules.js';
import type { MoveLog } from './setup.js';
import { knownDistance } from './solver/reach.js';

/** What one move did for its game. Distances are `undefined` where they are too large a search. */
export interface MoveAnalysis {
  /** The move. */
  move: DiskMove;
  /** The peg that the disk left. */
  from: number;
  /** The position after it. */
  position: string;
  /** The fewest moves to the goal after it. */
  remaining: number | undefined;
  /** How much it lengthened the best possible game: 0, 1 or 2, or more where moves are one-way. */
  wasted: number | undefined;
}

/**
 * Judges each move of a game against perfect play. Throws `BoardError` for a bad log.
 *
 * @example
 * ```ts
 * import { analyze, parseMoveLog } from 'hanoi-board';
 *
 * analyze(parseMoveLog('1,3\n1,2\n2,3')).map(({ wasted }) => wasted); // [1, 0, 0]
 * ```
 */
export function analyze(log: MoveLog): MoveAnalysis[] {
  return analyzeFrom(Board.fromLog(log), 0);
}

/** Judges a board's moves from index `first` on, working back from its position. */
export function analyzeFrom(board: Board, first: number): MoveAnalysis[] {
  const history = board[HISTORY].clone();
  const { setup, towers } = history.rules as HanoiRules;
  const analyses: MoveAnalysis[] = [];
  let remaining = knownDistance(board.position, setup);
  for (let index = history.count - 1; index >= first; index--) {
    const { position } = towers;
    history.seek(index);
    const move = history.moveAt(index);
    const before = knownDistance(towers.position, setup);
    const wasted =
      remaining === undefined || before === undefined ? undefined : remaining + 1 - before;
    analyses.push({ move, from: move.from, position, remaining, wasted });
    remaining = before;
  }
  return analyses.reverse();
}
