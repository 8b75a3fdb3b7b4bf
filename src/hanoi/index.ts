/**
 * The Towers of Hanoi: rules, solver, checker and notations. No DOM and no side effects.
 *
 * @module hanoi-board
 */

export { BoardError } from '../core/errors.js';
export type { PegMove } from '../core/rules.js';
export { analyze, type MoveAnalysis } from './analyze.js';
export { Board, type Snapshot } from './board.js';
export type { AllowedMoves } from './directions.js';
export { Disk } from './disk.js';
export { DiskMove } from './disk-move.js';
export type { DiskBox } from './layout.js';
export { formatMoveLog } from './notation/format.js';
export type { Notation, ReadOptions } from './notation/options.js';
export { parseMoveLog } from './parse.js';
export {
  randomPuzzle,
  randomPuzzles,
  type RandomPuzzle,
  type RandomPuzzleOptions,
} from './random-puzzle.js';
export type { DiskData, MoveLog, Position, Puzzle, Setup } from './setup.js';
export { distance } from './solver/distance.js';
export { type Solution, solve, type SolveOptions } from './solver/solve.js';
export { summarize } from './summarize.js';
export type { Summary } from '../core/summary.js';
export { type Verdict, verify, verifyAll } from './verify.js';
export type * from '../core/public-types.js';
export type { HanoiState, Theme } from './board.js';
export type { Direction } from './directions.js';
export type { HanoiPosition } from './rules.js';
