// Data is not searched as prose. A text that is wholly JSON or CSV holds one answer in a known place,
// or it is refused: searching it would mark one record of many, or a model's reasoning.

import { dsvFormat } from 'd3-dsv';
import { BoardError } from '../../core/errors.js';
import { decodeInput } from '../../core/input.js';
import { Cursor } from '../../core/lines.js';
import { LOG_FORMAT } from '../../core/move-log.js';
import { type Dialect, readMove } from './dialect.js';
import { parseJson, type Span, valuesFrom } from './json.js';
import { type Line, lineReader } from './lines.js';
import { withoutMarkup } from './markup.js';
import { isBare } from './moves.js';
import { withRecordsSpelled } from './records.js';
import { sheetUnder } from './tables.js';

/** What is to be read of a text: all of it as a log or as prose, or one value that starts on `line`. */
export interface Content {
  kind: 'log' | 'moves' | 'prose';
  text: string;
  line: number;
}

/** `{"id"` or `[{"id"`, which only JSON begins with. It may be cut off, or have Python's `NaN`. */
const RECORD_START = /^\s*(?:\[\s*)?\{\s*["}]/;
const ARRAY_START = /^\s*\[/;
/** The keys that may hold an object's answer, the surest first. */
const ANSWER_KEYS = [/^final[ _-]?answer$/i, /^moves$/i, /^answer$/i, /^solution$/i, /^steps$/i];
/** `"reply":` in a record whose "from" and "to" are the question, and no move. */
const REPLY_KEY = /"(?:answer|reply|response|output|content|moves|solution)"\s*:/i;
/** The first items of a list show what it holds. */
const SAMPLE_ITEMS = 50;
/** Only a text up to this length is parsed to see whether it is JSON. */
const MAX_PARSED = 1_000_000;
const CSV_SAMPLE = 50_000;
/** So many rows of title may stand above a CSV's header. */
const MAX_TITLE_ROWS = 3;
/** Where a word or a bracket begins. */
const TOKEN_START = /(?<![\p{L}\d])[\p{L}\d]|[[(]/gu;

export function notOneAnswer(found: string): BoardError {
  const advice = 'Please name the field that holds the answer, and mark that.';
  return new BoardError('bad-log', `${found} ${advice}`, { option: 'field' });
}

export const unknownObject = (): BoardError =>
  notOneAnswer('This JSON is no move log, and has no "moves" or final answer.');

/** Throws `bad-log`, with the option `field`, for data that is not one answer. */
export function contentOf(text: string, dialect: Dialect): Content {
  const content = jsonContentOf(text, dialect);
  if (content) return content;
  if (isCsvOfAnswers(text, dialect)) throw notOneAnswer('This CSV has a whole answer in a cell.');
  return { kind: 'prose', text, line: 1 };
}

function jsonContentOf(text: string, dialect: Dialect): Content | undefined {
  const isRecord = RECORD_START.test(text);
  if (!isRecord && !ARRAY_START.test(text)) return undefined;
  const readLine = lineReader(dialect);
  const isList = (at: number): boolean => holdsMoves(text, valuesFrom(text, at), readLine);
  const start = text.search(/\S/);
  const isArray = text[start] === '[';
  // A long list is not walked twice. Whatever follows it is another list, or words.
  if (isArray && text.length > MAX_PARSED && isList(start + 1)) return undefined;
  if (isList(start)) return { kind: 'prose', text, line: 1 };

  const values = topValuesOf(text);
  if (!values) return undefined;
  const [first] = values;
  const isJson = (): boolean =>
    first.end > MAX_PARSED || parseJson(text.slice(0, first.end)) !== undefined;
  if (!isRecord && !isJson()) return undefined;
  if (values.length > 1) throw notOneAnswer('This is JSON Lines, and its records are no moves.');
  if (!isArray) return answerIn(text, start, dialect);
  if (isList(start + 1) || isEmpty(text, start)) return { kind: 'moves', text, line: 1 };
  throw notOneAnswer('This JSON is a list, and its items are no moves.');
}

const isEmpty = (text: string, start: number): boolean => !!valuesFrom(text, start + 1).next().done;

/** The first two values of a text, unless it has more than arrays and objects. */
function topValuesOf(text: string): Span[] | undefined {
  const values: Span[] = [];
  for (const value of valuesFrom(text, 0)) {
    if (!'[{'.includes(text[value.start])) return undefined;
    if (values.length < 2) values.push(value);
  }
  return values;
}

/** Whether the first value is one move, and none is several. Others are faults in a list of moves. */
function holdsMoves(text: string, values: Iterable<Span>, readLine: (it: string) => Line): boolean {
  let count = 0;
  for (const { start, end } of values) {
    const item = text.slice(start, Math.min(end, start + CSV_SAMPLE));
    const { kind, moves, label } = readLine(item);
    const isListOfOne = /^\[\s*[[{]/.test(item);
    const isMove = kind === 'moves' && !label && !isListOfOne && !REPLY_KEY.test(item);
    if (moves.length > 1 || (!count && !isMove)) return false;
    if (++count === SAMPLE_ITEMS) break;
  }
  return count > 0;
}

/** The answer of the object at an offset. */
function answerIn(text: string, start: number, dialect: Dialect): Content {
  const fields = fieldsOf(text, start);
  const has = (key: string): boolean => fields.has(key);
  const format = fields.get('format');
  const isOwn = !!format && text.slice(format.start, format.end).includes(LOG_FORMAT);
  if (isOwn || (has('moves') && (has('format') || (has('version') && has('setup')))))
    return { kind: 'log', text, line: 1 };

  const answers = ANSWER_KEYS.flatMap((key) =>
    [...fields].flatMap(([name, span]) => (key.test(name) ? valueAt(text, span, dialect) : [])),
  );
  // Beside a list of moves, the final answer may only be their number.
  const answer = answers.find(({ text }) => countMoves(text, dialect)) ?? answers.at(0);
  if (!answer) throw unknownObject();
  return answer;
}

function fieldsOf(text: string, start: number): Map<string, Span> {
  const fields = new Map<string, Span>();
  let key: string | undefined;
  for (const span of valuesFrom(text, start + 1)) {
    if (key !== undefined) fields.set(key, span);
    key = key === undefined ? text.slice(span.start + 1, span.end - 1) : undefined;
    if (fields.size > SAMPLE_ITEMS * 20) break;
  }
  return fields;
}

/** A value that may be an answer: a text, or a list of moves. */
function valueAt(text: string, { start, end }: Span, dialect: Dialect): Content[] {
  const cursor = new Cursor(text);
  cursor.moveTo(start);
  const { line } = cursor;
  const json = text.slice(start, end);
  if (json.startsWith('[')) {
    const isList = holdsMoves(json, valuesFrom(json, 1), lineReader(dialect));
    return isList || isEmpty(json, 0) ? [{ kind: 'moves', text: json, line }] : [];
  }
  const value = json.startsWith('"') && parseJson(json);
  return typeof value === 'string' ? [{ kind: 'prose', text: decodeInput(value), line }] : [];
}

/** Whether a text is rows of one width, with several moves in a cell, and a column of something else. */
function isCsvOfAnswers(text: string, dialect: Dialect): boolean {
  const sample = text.slice(0, CSV_SAMPLE);
  const top = sample.split('\n', MAX_TITLE_ROWS + 1);
  if (top.some(sheetUnder)) return false;
  const isAnswer = (cell: string): boolean => countMoves(cell, dialect) > 1;
  const hasNoMove = (cell = ''): boolean => !countMoves(cell, dialect);

  return [',', ';', '\t'].some((separator) => {
    const parsed = dsvFormat(separator).parseRows(sample, (row, at) =>
      at < SAMPLE_ITEMS && row.some(Boolean) ? row : null,
    );
    // The sample may end within a row.
    const all = text.length > CSV_SAMPLE && parsed.length > 2 ? parsed.slice(0, -1) : parsed;
    const width = all.at(-1)?.length;
    const titles = all.findLastIndex((row) => row.length !== width) + 1;
    const rows = all.slice(titles);
    if (titles > MAX_TITLE_ROWS || rows.length < 2) return false;
    if (width === 1) return isColumnOfAnswers(sample, rows.flat().filter(isAnswer).length);

    const [header] = rows;
    // In prose a space follows the comma, and a colon leads on.
    const isProse = header.some((cell) => /^ .* |[:!.]$/.test(cell));
    const hasOtherColumn = (): boolean =>
      header.some((_, column) => rows.every((row) => row[column] && hasNoMove(row[column])));
    const answers = (): number => rows.filter((row) => row.some(isAnswer)).length;
    return hasOtherColumn() && answers() >= (isProse || !header.every(hasNoMove) ? 2 : 1);
  });
}

/** With one column, only its quotes tell answers from the lines of one list. */
const isColumnOfAnswers = (text: string, answers: number): boolean =>
  answers > 1 && /^(?:.*\n)?".*/.test(text) && /"\n"/.test(text);

/** How many moves a text has anywhere in it, up to two. */
function countMoves(written: string, dialect: Dialect): number {
  const start = written.slice(0, CSV_SAMPLE / 10);
  const text = withoutMarkup(dialect.isStated ? start : withRecordsSpelled(start));
  let count = 0;
  let end = 0;
  for (const { index } of text.matchAll(TOKEN_START)) {
    const found = index >= end && readMove(dialect, text, index);
    // Two values among words, as in "2027-01-02 9:30" or "a b", are no move.
    if (!found || (isBare(found.move) && /\p{L}{2}/u.test(text) && !/[[(]/.test(text[index])))
      continue;
    end = found.end;
    if (++count === 2) break;
  }
  return count;
}
