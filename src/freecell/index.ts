/**
 * FreeCell: the rules, the notation and a solver. No DOM, and no side effects.
 *
 * @module hanoi-board/freecell
 */
export { BoardError } from '../core/errors.js';
export { FreeCellBoard, type FreeCellSnapshot, type MoveLog } from './board.js';
export type { Card } from './cards.js';
export { formatMoveLog, parseMoveLog } from './move-log.js';
export type { FreeCellSetup } from './setup.js';
export { solve, type SolveOptions, type SolveResult } from './solver/solve.js';
export type * from '../core/public-types.js';
export type { Position } from './position.js';
export type { FreeCellState } from './rules.js';
