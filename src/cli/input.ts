import { isAscii } from 'node:buffer';
import { createReadStream, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { BoardError } from '../hanoi/index.js';
import { WrongCall } from './flags.js';

const STANDARD_INPUT = '-';

/** More than `verify` takes, which then says so. */
const MOST_BYTES = 2 ** 26 + 1;

export const nameOf = (file: string): string => (file === STANDARD_INPUT ? '(input)' : file);

/** The files that some paths name, with those in folders in their natural order. Throws `WrongCall`. */
export function filesIn(paths: string[]): string[] {
  function expand(path: string): string[] {
    try {
      if (!statSync(path).isDirectory()) return [path];
      const names = readdirSync(path).filter((name) => !name.startsWith('.'));
      const { compare } = new Intl.Collator('en', { numeric: true });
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

/**
 * The text of a file, in pieces as they come. A byte order mark overrules `encoding`. With neither,
 * a file that is no UTF-8 is Windows-1252, as Excel and PowerShell save it.
 */
export async function* textOf(file: string, encoding?: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunksOf(file)) {
    // Both spell ASCII alike, so the first other byte decides.
    if (encoding ?? !isAscii(chunk)) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? encoding ?? usualEncodingOf(chunk));
    }
    yield decoder?.decode(chunk, { stream: true }) ?? chunk.toString();
  }
}

function usualEncodingOf(chunk: Buffer): string {
  try {
    // As a stream, since the chunk may end within a character.
    new TextDecoder('utf-8', { fatal: true }).decode(chunk, { stream: true });
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}

/** What to say of a text in which bytes could not be decoded, or nothing for any other text. */
export function encodingAdvice(text: string): string | undefined {
  const word = /\p{L}{0,30}\ufffd[\p{L}\ufffd]{0,30}/u;
  if (!text.includes('\ufffd')) return undefined;
  return (
    `A letter of "${word.exec(text)![0]}" could not be read. ` +
    "Please give the file's encoding, as in --encoding windows-1252."
  );
}

/** Why a file could not be read. Any other error is thrown on. */
export function fileError(error: unknown): BoardError {
  if (error instanceof BoardError) return error;
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno!)?.[1];
  if (!reason) throw error;
  return new BoardError('load-failed', `This file cannot be read: ${reason}.`);
}
