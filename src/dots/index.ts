/**
 * Dots and Boxes: the rules, saved games and a computer opponent. No DOM and no side effects.
 *
 * @module hanoi-board/dots
 */
export { BoardError } from '../core/errors.js';
export { DotsBoard } from './board.js';
export { evaluate, type EvaluateOptions, type Evaluation } from './opponent/evaluate.js';
export { formatMoveLog, parseMoveLog } from './notation.js';
export { chooseMove, type ChooseMoveOptions, type Level } from './opponent/choose-move.js';
export type { DotsSetup, DotsSnapshot, MoveLog, Player } from './types.js';
export type * from '../core/public-types.js';
export type { DotsState } from './types.js';
