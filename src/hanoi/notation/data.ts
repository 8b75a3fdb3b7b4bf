// Data is not searched as prose. A text that is wholly JSON or CSV holds one answer in a known place,
// or it is refused: searching it would mark one record of many, or a model's reasoning.

import { BoardError } from '../../core/errors.js';
import { decodeInput } from '../../core/input.js';
import { Cursor } from '../../core/lines.js';
import { LOG_FORMAT } from '../../core/move-log.js';
import { isCsvOfAnswers } from './csv-answers.js';
import type { Dialect } from './dialect.js';
import { parseJson, type Span, valuesFrom } from './json.js';
import { isOneMove, type Line, lineReader } from './lines.js';
import { countMoves } from './mentions.js';
import { isStacks } from './positions.js';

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
/** No move is longer, and no object with an answer has more fields. */
const MAX_ITEM = 5000;
const MAX_FIELDS = 1000;
/** `[[1, 0, 2]]`, which is a list of one move and not a move. */
const NESTED_LIST = /^\[\s*[[{]/;

function notOneAnswer(found: string): BoardError {
  const advice = 'Please name the field that holds the answer, and mark that.';
  return new BoardError('bad-log', `${found} ${advice}`, { option: 'field' });
}

export const unknownObject = (): BoardError =>
  notOneAnswer('This JSON is no move log, and has no "moves" or final answer.');

/** Throws `bad-log`, with the option `field`, for data that is not one answer. */
export function contentOf(text: string, dialect: Dialect): Content {
  const prose: Content = { kind: 'prose', text, line: 1 };
  // What the caller's pattern matches is a move, whatever else it looks like.
  const [firstLine] = text.slice(0, MAX_ITEM).split('\n');
  if (dialect.isStated && isOneMove(lineReader(dialect)(firstLine))) return prose;
  const content = jsonContentOf(text, dialect);
  if (content) return content;
  if (isCsvOfAnswers(text, dialect)) throw notOneAnswer('This CSV has a whole answer in a cell.');
  return prose;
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
  // A program may print each position as a list of stacks. That has no field to name.
  if (values.length > 1 && isStacks(text.slice(first.start + 1, first.end - 1))) return undefined;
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
    const item = text.slice(start, Math.min(end, start + MAX_ITEM));
    const { kind, moves, label } = readLine(item);

    const isMove = kind === 'moves' && !label && !NESTED_LIST.test(item) && !REPLY_KEY.test(item);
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
  const answer = answers.find(({ text }) => countMoves(dialect, text)) ?? answers.at(0);
  if (!answer) throw unknownObject();
  return answer;
}

function fieldsOf(text: string, start: number): Map<string, Span> {
  const fields = new Map<string, Span>();
  let key: string | undefined;
  for (const span of valuesFrom(text, start + 1)) {
    if (key !== undefined) fields.set(key, span);
    key = key === undefined ? text.slice(span.start + 1, span.end - 1) : undefined;
    if (fields.size > MAX_FIELDS) break;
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
