// Moves as named fields: rows under a header, or records such as {"from": 1, "to": 3}. Each is put
// into a sentence, so that one grammar reads all names of disks and pegs.

import {
  fieldNamed,
  isBetweenMoves,
  MAX_ROW_LENGTH,
  Sheet,
  type Values,
} from '../../core/sheet.js';
import type { MoveList } from './list.js';

const RECORD = /\{(?:[^{}]|\{[^{}]{0,500}\}){1,1000}\}/g;
const ENTRY = /(\w[\w ]{0,30})["']?\s*[:=]\s*("[^"]*"|'[^']*'|\[[^[\]]*\]|[^\s,{}[\]][^,{}[\]]*)/g;

/** The sentence for some values. It is empty where they are not enough for a move. */
function sentenceOf({ n, disk, from, to }: Values): string {
  if (!to || !(disk ?? from) || disk === '' || from === '') return '';
  // As in "2: A to C", the number is the disk unless it counts the moves.
  if (n && !disk) return `${n}: ${from!} to ${to}`;
  const subject = disk?.replace(/^\W?\d/, 'disk $&') ?? 'a disk';
  return `Move ${subject}${from ? ` from ${from}` : ''} to ${to}`;
}

/** A text in which each record that holds a move has become a sentence. */
export function withRecordsSpelled(text: string): string {
  return text.replace(RECORD, (record) => {
    const values: Values = {};
    for (const [, key, value] of record.matchAll(ENTRY)) {
      const field = fieldNamed(key);
      // A field that comes twice is a second move that has lost its braces.
      if (field && field in values) return record;
      if (field) values[field] = value.trim();
    }
    return sentenceOf(values) || (values.to ? record : (values.move ?? record));
  });
}

/** What a row holds. Its sentence is empty where it is only meant as a move. */
interface Row {
  sentence: string;
  number?: number;
  problem?: string;
}

/** The sheet that a line is the header of, as in CSV or Markdown, if it has the columns of moves. */
export function sheetUnder(header: string): Sheet | undefined {
  // Between brackets, `source, target` are the parameters of a function.
  if (header.length > MAX_ROW_LENGTH || /[[{]|\([^)]*,|^\s*\(/.test(header)) return undefined;
  if (!/from|src|source|origin|dis[ck]|ring/i.test(header)) return undefined;
  return Sheet.under(header, (it) => it.has('to') && (it.has('disk') || it.has('from')));
}

/** Whether a sheet has the columns of the package's own CSV. */
export function kindOf(sheet: Sheet): MoveList['table'] {
  const isOwn = sheet.has('disk') && (sheet.has('move') || sheet.has('time') || !sheet.has('from'));
  if (!isOwn || '| '.includes(sheet.separator)) return undefined;
  return sheet.has('refused') ? 'export' : 'own';
}

/** What a line holds after so many moves, or nothing where it is a remark or a total. */
export function readRow(sheet: Sheet, text: string, after: number): Row | 'between' | undefined {
  const values = sheet.read(text);
  if (/^\W*dis[ck] \d+\W*$/i.test(values.move ?? '')) values.disk ??= values.move;
  const { step, disk, from, to } = values;
  const number = step === '' ? NaN : sheet.toNumber(step);
  const sentence = Number.isNaN(number) ? '' : sentenceOf(values);
  const short = [step, disk, from, to].filter((cell) => /^(\d+|[a-z])$/i.test(cell ?? ''));
  const isMove = short.length > 1 || (sentence && /^\W*\w+(?: \w+)?\W*$/.test(to!));
  const isBetween = isBetweenMoves(values);
  if (!isMove && !isBetween) return undefined;
  const problem = sheet.problemIn(values);
  if (!problem) sheet.note(values, after, [disk, to].filter(Boolean).join());
  return isBetween && !problem ? 'between' : { sentence, number, problem };
}
