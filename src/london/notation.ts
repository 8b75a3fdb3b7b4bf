import { checkChoice, checkNames } from '../core/checks.js';
import { logOf } from '../core/game.js';
import { decodeInput } from '../core/input.js';
import { copyNotes, formatJson } from '../core/move-log.js';
import { formatText } from '../core/setup-line.js';
import { LondonBoard } from './board.js';
import { csvRows, fromCsv } from './csv.js';
import { readText, spellPuzzle } from './own-text.js';
import { type LondonSetup, type MoveLog, SETUP_KEYS } from './setup.js';

/**
 * Reads a saved game: a JSON move log, CSV, or moves such as `1>3` under a setup line. Every move goes
 * through the rules. A fault throws `BoardError`, with `line` and `moveNumber` where they apply.
 *
 * @param input - The text, or a file's bytes.
 * @param options - The puzzle. An input that states another is `bad-setup`.
 *
 * @example
 * ```ts
 * import { parseMoveLog } from 'hanoi-board/london';
 *
 * parseMoveLog('1. 1 -> 3\n2. 1 to 2').moves; // ['1>3', '1>2']
 * ```
 */
export function parseMoveLog(input: string | Uint8Array, options: LondonSetup = {}): MoveLog {
  checkNames(options, SETUP_KEYS);
  const [text, notes] = fromCsv(decodeInput(input));
  const log = readText(text, options);
  return { ...log, ...copyNotes(notes ?? {}, log.moves.length) };
}

/**
 * Writes a log, or the game on a board, so that `parseMoveLog` reads it back. Text keeps the setup and the moves, CSV also
 * the times, refused attempts and put-backs, and JSON all. Throws `BoardError` for a log that could not be read back.
 */
export function formatMoveLog(
  game: MoveLog | LondonBoard,
  format: 'json' | 'text' | 'csv' = 'json',
): string {
  checkChoice('format', format, ['json', 'text', 'csv']);
  const checked = LondonBoard.fromLog(logOf(game)).toLog();
  if (format === 'json') return formatJson(checked);
  const { setup, moves } = checked;
  const rows = format === 'csv' ? csvRows(checked) : moves;
  return formatText({ ...spellPuzzle(setup), target: setup.movesTarget ?? 'none' }, rows);
}
