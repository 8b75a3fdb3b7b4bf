/**
 * The Tower of London: rules, solver, random puzzles and saved games. No DOM and no side effects.
 *
 * @module hanoi-board/london
 */

export { BoardError } from '../core/errors.js';
export type { Summary } from '../core/summary.js';
export { analyze, type MoveAnalysis } from './analyze.js';
export { LondonBoard, type LondonSnapshot } from './board.js';
export { formatMoveLog, parseMoveLog } from './notation.js';
export { randomPuzzle, type RandomPuzzleOptions } from './random-puzzle.js';
export type { LondonSetup, MoveLog } from './setup.js';
export { distance, solutions, solve } from './solve.js';
export { summarize } from './summarize.js';
export type * from '../core/public-types.js';
export type { PegMove } from '../core/rules.js';
export type { LondonState } from './rules.js';
export type { Stacks } from './search.js';
export type { LondonPuzzle } from './setup.js';
