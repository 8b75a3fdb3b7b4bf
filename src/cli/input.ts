import { createReadStream, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { BoardError } from '../hanoi/index.js';
import { WrongCall } from './flags.js';

const STANDARD_INPUT = '-';

/** More than `verify` takes, which then says so. */
const MOST_BYTES = 2 ** 26 + 1;
/** The longest record, in characters. */
export const LONGEST_RECORD = 2 ** 23;

export const nameOf = (file: string): string => (file === STANDARD_INPUT ? '(input)' : file);

/** The files that some paths name, with those in folders in their natural order. Throws `WrongCall`. */
export function filesIn(paths: string[]): string[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  function expand(path: string): string[] {
    try {
      if (!statSync(path).isDirectory()) return [path];
      const names = readdirSync(path).filter((name) => !name.startsWith('.'));
      return names.sort(compare).flatMap((name) => expand(join(path, name)));
    } catch {
      // Reading it will say why, in its place.
      return [path];
    }
  }
  const files = paths.length ? paths.flatMap(expand) : [STANDARD_INPUT];
  if (!files.length) throw new WrongCall(`There are no files in "${paths[0]}".`);
  return files;
}

function chunksOf(file: string): AsyncIterable<Buffer> {
  if (file !== STANDARD_INPUT) return createReadStream(file);
  if (process.stdin.isTTY) console.error('Please type the moves, and end with Ctrl+D.');
  return process.stdin;
}

/** The bytes of a file. A program that never stops printing is cut off. */
export async function bytesOf(file: string): Promise<Uint8Array> {
  const chunks = [];
  let size = 0;
  for await (const chunk of chunksOf(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= MOST_BYTES) break;
  }
  return Buffer.concat(chunks);
}

/** The lines of a file, as many at a time as have come. Of an overlong one, only the start is kept. */
export async function* linesOf(file: string): AsyncGenerator<string[]> {
  let decoder: TextDecoder | undefined;
  let rest = '';
  for await (const chunk of chunksOf(file)) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    const lines = decoder.decode(chunk, { stream: true }).split(/\n|\r(?=\{)/);
    lines[0] = rest.length > LONGEST_RECORD ? rest : rest + lines[0];
    rest = lines.pop()!;
    yield lines;
  }
  yield [rest];
}

/** Why a file could not be read. Any other error is thrown on. */
export function fileError(error: unknown): BoardError {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno!)?.[1];
  if (!reason) throw error;
  return new BoardError('load-failed', `This file cannot be read: ${reason}.`);
}
