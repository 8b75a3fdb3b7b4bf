import { locate, quote } from '../core/errors.js';
import type { PlayNotes } from '../core/move-log.js';
import { isBetweenMoves, Sheet, type Values, writeSheet } from '../core/sheet.js';
import type { MoveLog } from './setup.js';

/** The header and the rows of a log. */
export function csvRows(log: MoveLog): string[] {
  return writeSheet(log, ['from', 'to'], (move) => {
    const [from, to] = /^\d+>\d+$/.test(move) ? move.split('>') : [move];
    return { from, to };
  });
}

/** A sheet with no more than "from" and "to" is read as any text is. */
const holdsMoves = (sheet: Sheet): boolean =>
  sheet.has('from') &&
  sheet.has('to') &&
  (sheet.has('move') || sheet.has('step') || sheet.has('time'));

/**
 * CSV as the package's own text, line for line, and what its rows tell beside the moves. Titles and
 * totals are left out. Any other text comes back as it is.
 */
export function fromCsv(text: string): [text: string, notes?: PlayNotes] {
  const header = /^.*from.*$/im.exec(text.slice(0, 10_000));
  const sheet = header && Sheet.under(header[0], holdsMoves);
  if (!sheet) return [text];
  let count = 0;
  const spell = (row: string, at: number): string => {
    if (/^[\s"]*#/.test(row)) return row;
    const values: Values = at > header.index ? sheet.read(row) : {};
    const { step, from = '', to = '' } = values;
    const isBetween = isBetweenMoves(values);
    const isMeant = isBetween || /\d/.test(from + to) || /^\P{L}*\d/u.test(row);
    if (!isMeant) return '';
    const isNext = from && to && (step === undefined || sheet.toNumber(step) === count + 1);
    const message =
      sheet.problemIn(values) ??
      (!isBetween && !isNext && `Please give move ${count + 1} here, not ${quote(row)}.`);
    if (message)
      throw locate(
        { code: 'bad-notation', message },
        { line: text.slice(0, at).split('\n').length },
      );
    const move = [from, to].filter(Boolean).join('>');
    sheet.note(values, count, move);
    if (isBetween) return '';
    count++;
    return move;
  };
  return [text.replace(/.+/g, spell), sheet.notes];
}
