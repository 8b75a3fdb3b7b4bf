// Records in JSON. Each is parsed on its own, so that a broken one does not take the others with it.

import { Cursor } from '../../core/lines.js';
import { badRecord, type Entry, jsonEntry, LONGEST_RECORD } from './record.js';

/** The records of JSON Lines, as many at a time as have come. */
export async function* jsonLinesEntries(pieces: AsyncIterable<string>): AsyncGenerator<Entry[]> {
  let line = 0;
  for await (const texts of linesOf(pieces)) {
    const entries = [];
    for (const text of texts) {
      line++;
      if (text.trim()) entries.push(jsonEntry(text, line));
    }
    yield entries;
  }
}

/** Of an overlong line, only the start is kept. */
async function* linesOf(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = '';
  for await (const piece of pieces) {
    const lines = piece.split(/\n|\r(?=\{)/);
    lines[0] = rest.length > LONGEST_RECORD ? rest : rest + lines[0];
    rest = lines.pop()!;
    yield lines;
  }
  yield [rest];
}

/** The records of a JSON array, or objects that follow each other as `jq` prints them. */
export function* jsonEntries(text: string): Generator<Entry> {
  const cursor = new Cursor(text);
  const nextSign = /[^\s,]/g;
  let isInArray = false;
  for (let found = nextSign.exec(text); found; found = nextSign.exec(text)) {
    cursor.moveTo(found.index);
    if (found[0] === (isInArray ? ']' : '[')) {
      isInArray = !isInArray;
      continue;
    }
    const end = endOfValue(text, found.index);
    if (end === undefined) {
      const error = badRecord('is damaged or cut off, so nothing after it could be marked');
      yield { line: cursor.line, error };
      return;
    }
    yield jsonEntry(text.slice(found.index, end), cursor.line);
    nextSign.lastIndex = end;
  }
  if (isInArray) yield { line: cursor.line, error: badRecord('ends an array that is cut off') };
}

/** The offset after the value that begins at `start`, or nothing where it is never closed. */
function endOfValue(text: string, start: number): number | undefined {
  if (!'{["'.includes(text[start])) return endOfWord(text, start);
  let depth = 0;
  let isInString = false;
  for (let at = start; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') isInString = !isInString;
    else if (isInString && sign === '\\') at++;
    else if (!isInString && (sign === '{' || sign === '[')) depth++;
    else if (!isInString && (sign === '}' || sign === ']')) depth--;
    if (!depth && !isInString) return at + 1;
  }
  return undefined;
}

/** The end of a value such as `null` or `12`, or nothing where there is no such value. */
function endOfWord(text: string, start: number): number | undefined {
  const word = /null|true|false|NaN|-?\d[\d.eE+-]*/y;
  word.lastIndex = start;
  return word.test(text) ? word.lastIndex : undefined;
}
