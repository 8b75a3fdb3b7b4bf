import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { csvRow } from '../core/csv.js';
import { verify } from '../hanoi/index.js';
import { type Flags, WrongCall } from './flags.js';
import { bytesOf, fileError, LONGEST_RECORD, nameOf } from './input.js';
import { asText, print, showProgress } from './output.js';
import {
  CSV_COLUMNS,
  csvCells,
  type Mark,
  markOf,
  passes,
  tableHeading,
  tableRow,
  toJson,
  unread,
} from './report.js';

/**
 * JSON Lines whose first record has a reply, or a text of several lines.
 * As one answer, one right reply would pass them all.
 */
const RECORDS = /^\{(?=.*"reply"\s*:|(?=.*\\n).*\s*\n\{)/;

/** Marks each file as one answer. */
export async function markFiles(flags: Flags, files: string[]): Promise<boolean> {
  const { options, json, csv, optimal } = flags;
  const names = files.map(nameOf);
  const width = names.reduce((most, name) => Math.max(most, asText(name).length), 'Answer'.length);
  let passed = 0;
  for (const [index, file] of files.entries()) {
    const name = names[index];
    showProgress(`Marking ${index + 1} of ${files.length}`);
    const bytes = await bytesOf(file).catch(fileError);
    const mark = bytes instanceof Error ? unread(bytes) : markFile(name, bytes, options);
    if (!index && !json) await print(csv ? `${csvRow(CSV_COLUMNS)}\n` : tableHeading(width));
    if (passes(mark, optimal)) passed++;
    if (json) await print(`${toJson({ file, ...mark })}\n`);
    else if (csv) await print(`${csvRow(csvCells(name, mark, options))}\n`);
    else await print(tableRow(name, width, mark, options, lineAt(bytes, mark.error?.line)));
  }
  showProgress('');
  if (files.length > 1) console.error(`${passed} of ${files.length} answers pass.`);
  return passed === files.length;
}

function markFile(name: string, bytes: Uint8Array, options: Flags['options']): Mark {
  if (RECORDS.test(new TextDecoder().decode(bytes.subarray(0, LONGEST_RECORD))))
    throw new WrongCall(`${name} holds records of replies. Please add --jsonl.`);
  try {
    return markOf(verify(bytes, options));
  } catch (error) {
    // The options have been checked, so the question is all that can be missing.
    if ((error as Error).name !== 'BoardError') throw error;
    throw new WrongCall(
      `${name} states no puzzle. Please give the question, as --disks, --start or --goal.`,
    );
  }
}

function lineAt(bytes: Uint8Array | Error, line: number | undefined): string | undefined {
  if (!line || bytes instanceof Error) return undefined;
  const text = legacyHookDecode(bytes).replaceAll('\0', '');
  return text.split(/\r\n|[\n\r\x85\u2028]/, line)[line - 1]?.trim();
}
