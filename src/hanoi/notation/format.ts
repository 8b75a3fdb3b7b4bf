import { checkChoice, checkNames, isRecord } from '../../core/checks.js';
import { logOf } from '../../core/game.js';
import { formatJson } from '../../core/move-log.js';
import { formatText } from '../../core/setup-line.js';
import { writeSheet } from '../../core/sheet.js';
import { Board } from '../board.js';
import { formatCompact } from '../compact.js';
import type { DiskMove } from '../disk-move.js';
import type { MoveLog, Puzzle } from '../setup.js';
import { checkNotation, FIELD, type Notation, NOTATION_KEYS } from './options.js';

/**
 * Writes a log, or the game on a board: as JSON, as `disk,peg` text, as CSV with its times, refused
 * attempts and put-backs, compactly for a link, or one move a line in a notation of your own. Only
 * JSON keeps everything.
 * Throws `BoardError` for a log that could not be read back.
 *
 * @example
 * ```ts
 * import { Board, formatMoveLog } from 'hanoi-board';
 *
 * const board = new Board({ disks: 2 });
 * board.move(1, 2);
 * formatMoveLog(board, 'text'); // '# pegs=3 start=11 goal=33 target=3\n1,2\n'
 * formatMoveLog(board, { pattern: '{from}->{to}', pegNames: ['A', 'B', 'C'] }); // 'A->B\n'
 * ```
 */
export function formatMoveLog(
  game: MoveLog | Board,
  format: 'json' | 'text' | 'csv' | 'compact' | Notation = 'json',
): string {
  if (!isRecord(format)) checkChoice('format', format, ['json', 'text', 'csv', 'compact']);
  const board = Board.fromLog(logOf(game));
  if (format === 'compact') return formatCompact(board);
  const checked = board.toLog();
  if (typeof format === 'object')
    return [...spellMoves(checked.setup, board.moves, format)].join('');
  if (format === 'json') return formatJson(checked);
  const { pegs, start, goal, movesTarget, allowedMoves } = checked.setup;
  const allowed =
    typeof allowedMoves === 'object'
      ? allowedMoves.map((pair) => pair.join('>')).join('/')
      : allowedMoves;
  const rows = format === 'csv' ? csvRows(checked) : checked.moves;
  return formatText(
    { pegs, start, goal, ...(allowed && { allowed }), target: movesTarget ?? 'none' },
    rows,
  );
}

/** The line of each move in a notation, made as it is asked for. Throws `bad-setup`. */
export function* spellMoves(
  { start, pegs }: Puzzle,
  moves: Iterable<DiskMove>,
  notation: Notation,
): Generator<string> {
  checkNames(notation, NOTATION_KEYS);
  checkNotation(notation, pegs);
  const { pattern = 'Move disk {disk} from {from} to {to}' } = notation;
  // Wording and fields in turns, from wording.
  const parts = `${pattern}\n`.split(FIELD).map((part, at) => (at % 2 ? part.toLowerCase() : part));
  const pegOf = [0, ...Array.from(start, Number)];
  let number = 0;
  for (const { disk, peg } of moves) {
    const from = pegName(pegOf[disk], notation);
    const to = pegName(peg, notation);
    const fields: Record<string, string | number> = { number: ++number, disk, from, to, '*': '' };
    pegOf[disk] = peg;
    yield parts.reduce((line, part, at) => line + (at % 2 ? `${fields[part]}` : part));
  }
}

/** What a notation calls a peg that the engine counts from 1. */
export const pegName = (peg: number, { pegNames, firstPeg = 1 }: Notation): string | number =>
  pegNames?.[peg - 1] ?? peg - 1 + firstPeg;

function csvRows(log: MoveLog): string[] {
  const pegOf = ['', ...log.setup.start];
  return writeSheet(log, ['disk', 'from', 'to'], (move, isPlayed) => {
    const [disk, to] = /^\d+,\d+$/.test(move) ? move.split(',') : [move];
    const from = pegOf[+disk];
    if (isPlayed) pegOf[+disk] = to;
    return { disk, from, to };
  });
}
