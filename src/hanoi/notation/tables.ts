// Moves as rows under a header that names their columns, as in CSV or Markdown.

import { isBetweenMoves, MAX_ROW_LENGTH, Sheet, type Values } from '../../core/sheet.js';
import { notAMove } from './dialect.js';
import { type Block, failBlock, outOfTurn, type Source } from './entries.js';
import { addMove, emptySequence } from './moves.js';
import { sentenceOf } from './records.js';
import { matchAt } from './regexp.js';
import { Repeats } from './repeats.js';

/** A table whose rows are being read. */
export interface Table {
  sheet: Sheet;
  block: Block;
  repeats: Repeats;
}

/** "def hanoi(n, source, target)", whose parameters are no columns. */
const CODE = /[[{]|\([^)]*,|^\s*\(/;
/** Every header has one of these, and looking for them is far quicker than parsing it. */
const COLUMN_WORD = /from|src|source|origin|dis[ck]|ring/i;
/** A row, in whose quoted cells there may be line breaks. */
const ROW = /(?:"[^"]{0,9999}"|[^"\n]){0,9999}(?=\n|$)/y;
/** "１", as a Japanese or Chinese keyboard types it. */
const WIDE_DIGIT = /[０-９]/g;
/** "Disk 1", under the heading "Move". */
const DISK_CELL = /^\W*dis[ck] \d+\W*$/i;
/** "1" or "A" */
const VALUE_CELL = /^(?:\d+|[a-z])$/i;
/** "left" or "**Peg A**" */
const NAME_CELL = /^\W*\w+(?: \w+)?\W*$/;
/** "0" or "Start", in the column of steps. */
const START_CELL = /^\W*(?:0|start|initial\w*)\W*$/i;

/** The sheet that a line is the header of, if it has the columns of moves. */
export function sheetUnder(header: string): Sheet | undefined {
  if (header.length > MAX_ROW_LENGTH || CODE.test(header) || !COLUMN_WORD.test(header))
    return undefined;
  return Sheet.under(header, (it) => it.has('to') && (it.has('disk') || it.has('from')));
}

/** An empty table, under the header at the cursor. */
export function beginTable({ cursor, dialect }: Source, sheet: Sheet): Table {
  const block: Block = {
    type: 'table',
    moves: emptySequence(),
    lastLine: cursor.line,
    table: kindOf(sheet),
    notes: sheet.notes,
  };
  return { sheet, block, repeats: new Repeats(cursor, dialect) };
}

function kindOf(sheet: Sheet): Block['table'] {
  const isOwn = sheet.has('disk') && (sheet.has('move') || sheet.has('time') || !sheet.has('from'));
  if (!isOwn || '| '.includes(sheet.separator)) return undefined;
  return sheet.has('refused') ? 'export' : 'own';
}

/** Goes past the row at the cursor and adds it to the table, unless it is a remark or a total. */
export function takeRow(source: Source, table: Table, firstLine: string): boolean {
  const { cursor, dialect, readLine } = source;
  const { sheet, block } = table;
  const { at, line } = cursor;
  const text = matchAt(ROW, cursor.text, at)?.[0] ?? firstLine;
  const values = sheet.read(text.replace(WIDE_DIGIT, (digit) => digit.normalize('NFKC')));
  if (DISK_CELL.test(values.move ?? '')) values.disk ??= values.move;
  const { step, disk, from, to } = values;
  const number = step === '' ? NaN : sheet.toNumber(step);
  const sentence = Number.isNaN(number) ? '' : sentenceOf(values);
  const isBetween = isBetweenMoves(values);
  if (!isBetween && !isMeantAsMove(values, sentence)) return false;

  cursor.moveTo(at + text.length + 1);
  const { kind, moves, prose } = readLine(sentence);
  const isMove = kind === 'moves' && !prose;
  const isStart = !block.moves.length && START_CELL.test(step ?? '') && (!isMove || from === to);
  if (isStart) return true;
  const problem = sheet.problemIn(values);
  if (!problem) sheet.note(values, block.moves.length, [disk, to].filter(Boolean).join());
  if (isBetween && !problem) return true;
  if (problem || !isMove) {
    failBlock(block, line, problem ?? notAMove(dialect, text));
    return true;
  }

  const next = block.lastNumber === undefined ? number : block.lastNumber + 1;
  if (number !== undefined && number !== next) failBlock(block, line, outOfTurn(number, next!));
  block.number ??= number;
  block.lastNumber = number;
  block.lastLine = line;
  addMove(block.moves, moves[0], line);
  table.repeats.takeAfter(block, at);
  return true;
}

function isMeantAsMove({ step, disk, from, to }: Values, sentence: string): boolean {
  const plainCells = [step, disk, from, to].filter((cell) => VALUE_CELL.test(cell ?? ''));
  return plainCells.length > 1 || (!!sentence && NAME_CELL.test(to!));
}
