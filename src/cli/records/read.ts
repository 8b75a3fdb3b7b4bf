// The records of a file, whose format is told by how it begins.

import { MAX_INPUT } from '../../core/limits.js';
import { BoardError } from '../../hanoi/index.js';
import { textOf } from '../input.js';
import { csvEntries } from './csv.js';
import { jsonEntries, jsonLinesEntries } from './json.js';
import type { Entry } from './record.js';

/** How to read a file of records. */
export interface Source {
  field: string;
  jsonl?: boolean;
  encoding?: string;
}

/** An object with a key on its first line: `{"id": 1, …`. */
const JSON_LINES = /^\s*\{[ \t]*["}]/;
/** An array, or an object laid out over several lines. A column's name may begin like `[Q1]`. */
const JSON_DOCUMENT = /^\s*(?:\{|\[\s*[[\]{"])/;
/** Both patterns need two signs. */
const TELLS_FORMAT = /\S\s*\S/;
/** How .xlsx and .ods, gzip, and older Office files begin. */
// eslint-disable-next-line no-control-regex -- These files begin with control characters.
const BINARY = /^(?:PK\x03\x04|\x1f|..\x11)/;
const BATCH_SIZE = 500;

/**
 * The records of a file, in batches. Those of JSON Lines come as they arrive, and the other formats
 * are read whole. Throws a `BoardError` where the rest of the file cannot be read.
 */
export async function* entriesOf(file: string, source: Source): AsyncGenerator<Entry[]> {
  const [start, pieces] = await peek(textOf(file, source.encoding));
  if (source.jsonl || JSON_LINES.test(start)) {
    yield* jsonLinesEntries(pieces);
    return;
  }
  if (BINARY.test(start))
    throw new BoardError('bad-log', 'This is no text file. Please save it as CSV or JSON Lines.');
  const text = await wholeText(pieces);
  if (!text.trim()) return;
  yield* inBatches(JSON_DOCUMENT.test(start) ? jsonEntries(text) : csvEntries(text, source.field));
}

/** Enough of a text's start to tell its format, and all its pieces with that start. */
async function peek(pieces: AsyncGenerator<string>): Promise<[string, AsyncIterable<string>]> {
  let start = '';
  while (!TELLS_FORMAT.test(start) && start.length < 65_536) {
    const next = await pieces.next();
    if (next.done) break;
    start += next.value;
  }
  async function* all(): AsyncGenerator<string> {
    yield start;
    yield* pieces;
  }
  return [start, all()];
}

async function wholeText(pieces: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const piece of pieces) {
    text += piece;
    if (text.length > MAX_INPUT) {
      const message = 'CSV or a JSON array must be 64 MB or less. JSON Lines may be of any length.';
      throw new BoardError('too-large', message);
    }
  }
  return text;
}

function* inBatches(entries: Iterable<Entry>): Generator<Entry[]> {
  let batch: Entry[] = [];
  for (const entry of entries) {
    batch.push(entry);
    if (batch.length < BATCH_SIZE) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}
