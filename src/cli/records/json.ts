// Records in JSON. Each is parsed on its own, so that a broken one does not take the others with it.

import { Cursor } from '../../core/lines.js';
import { valuesFrom } from '../../hanoi/notation/json.js';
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
  const first = text.search(/\S/);
  const isArray = text[first] === '[';
  let readTo = isArray ? first + 1 : first;
  for (const { start, end } of valuesFrom(text, readTo)) {
    cursor.moveTo(start);
    const entry = jsonEntry(text.slice(start, end), cursor.line);
    // A bracket that is not closed takes the rest of the text with it.
    if (entry.error && end === text.length) {
      yield brokenOff(cursor.line);
      return;
    }
    yield entry;
    readTo = end;
  }
  const ending = isArray ? /^,?\s*\]$/ : /^,?$/;
  if (ending.test(text.slice(readTo).trim())) return;
  cursor.moveTo(readTo);
  yield brokenOff(cursor.line);
}

function brokenOff(line: number): Entry {
  return { line, error: badRecord('is damaged or cut off, so nothing after it could be marked') };
}
