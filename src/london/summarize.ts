import { summarizeBoard, type Summary } from '../core/summary.js';
import { LondonBoard } from './board.js';
import type { MoveLog } from './setup.js';

/** The usual measures of a trial, from its log. Throws `BoardError` for a bad log. */
export function summarize(log: MoveLog): Summary {
  return summarizeBoard(LondonBoard.fromLog(log));
}
