import { summarizeBoard, type Summary } from '../core/summary.js';
import { Board } from './board.js';
import type { MoveLog } from './setup.js';

/**
 * The usual measures of a trial, from its log. Throws `BoardError` for a bad log.
 *
 * @example
 * ```ts
 * import { parseMoveLog, summarize } from 'hanoi-board';
 *
 * summarize(parseMoveLog('1,2\n1,3', { disks: 1 })).excessMoves; // 1
 * ```
 */
export function summarize(log: MoveLog): Summary {
  return summarizeBoard(Board.fromLog(log));
}
