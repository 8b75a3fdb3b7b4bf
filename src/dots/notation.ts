import { checkAgreement, checkChoice } from '../core/checks.js';
import { logOf } from '../core/game.js';
import { decodeInput } from '../core/input.js';
import { findJsonLog } from '../core/json-log.js';
import { formatJson } from '../core/move-log.js';
import { formatText } from '../core/setup-line.js';
import { DotsBoard } from './board.js';
import { readText } from './move-text.js';
import { checkSetup } from './rules.js';
import type { DotsSetup, MoveLog } from './types.js';

/**
 * Reads a saved game: a JSON move log, or text with one line a move under `# rows=8 columns=8`.
 * Every move goes through the rules. A fault throws `BoardError`, with `line` and `moveNumber`
 * where they apply.
 *
 * @param input - The text, or a file's bytes.
 * @param options - The size of the board. An input that states another is `bad-setup`.
 *
 * @example
 * ```ts
 * import { parseMoveLog } from 'hanoi-board/dots';
 *
 * const log = parseMoveLog('1. A1-B1\n2. b2 - b1', { rows: 3, columns: 3 });
 * log.moves; // ['a1-b1', 'b1-b2']
 * ```
 */
export function parseMoveLog(
  input: string | Uint8Array,
  options: Partial<DotsSetup> = {},
): MoveLog {
  checkSetup(options);
  const text = decodeInput(input);
  const json = findJsonLog(text, /"(moves|to)"/i);
  if (json === undefined) return readText(text, options).toLog();
  const log = DotsBoard.fromLog(json as MoveLog).toLog();
  checkAgreement(log.setup, options);
  return log;
}

/**
 * Writes a log, or the game on a board, so that `parseMoveLog` reads it back. JSON keeps all of the log; text keeps the
 * size and the moves. Throws `BoardError` for a log that could not be read back.
 *
 * @example
 * ```ts
 * import { DotsBoard, formatMoveLog } from 'hanoi-board/dots';
 *
 * const board = new DotsBoard();
 * board.move('a1-b1');
 * formatMoveLog(board, 'text'); // '# rows=8 columns=8\na1-b1\n'
 * ```
 */
export function formatMoveLog(game: MoveLog | DotsBoard, format: 'json' | 'text' = 'json'): string {
  checkChoice('format', format, ['json', 'text']);
  const checked = DotsBoard.fromLog(logOf(game)).toLog();
  return format === 'json' ? formatJson(checked) : formatText({ ...checked.setup }, checked.moves);
}
