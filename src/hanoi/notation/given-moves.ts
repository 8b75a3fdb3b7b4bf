import { logOf } from '../../core/game.js';
import { MAX_MOVES, tooManyMoves } from '../../core/limits.js';
import { makeLog } from '../../core/move-log.js';
import type { DiskMove } from '../disk-move.js';
import type { Question } from '../question.js';

const isIterable = (value: unknown): value is Iterable<unknown> =>
  typeof value === 'object' && !!value && Symbol.iterator in value && !ArrayBuffer.isView(value);

/** It may come from another copy of the package. */
const isDiskMove = (value: unknown): boolean =>
  typeof (value as Partial<DiskMove> | null)?.asText === 'function';

/**
 * A board as its log, and any iterable as a list. The engine's own moves need no reading, and so
 * become a log of the question. Anything else stays as it is. Throws `too-large`.
 */
export function toReadable(input: unknown, question: Question): unknown {
  if (!isIterable(input)) return logOf(input);
  const moves: unknown[] = [];
  for (const move of input) if (moves.push(move) > MAX_MOVES) throw tooManyMoves();
  const areOwn = question.isStated && moves.length > 0 && moves.every(isDiskMove);
  return areOwn ? makeLog('hanoi', question.puzzle, moves.map(String)) : moves;
}
