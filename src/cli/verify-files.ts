import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { csvRow } from '../core/csv.js';
import { verify } from '../hanoi/index.js';
import { type Flags, WrongCall } from './flags.js';
import { bytesOf, fileError, nameOf } from './input.js';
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
    // Among other files it is only unreadable, so that one odd file does not stop a class's marks.
    if (files.length === 1 && mark.error?.option === 'field') throw needsField(name);
    if (!index && !json)
      await print(csv ? `${csvRow([...CSV_COLUMNS, 'hints'])}\n` : tableHeading(width));
    if (passes(mark, optimal)) passed++;
    if (json) await print(`${toJson({ file, ...mark })}\n`);
    else if (csv) await print(`${csvRow([...csvCells(name, mark, options), mark.hints])}\n`);
    else await print(tableRow(name, width, mark, options, lineAt(bytes, mark.error?.line)));
  }
  showProgress('');
  if (files.length > 1) console.error(`${passed} of ${files.length} answers pass.`);
  return passed === files.length;
}

function markFile(name: string, bytes: Uint8Array, options: Flags['options']): Mark {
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

function needsField(name: string): WrongCall {
  return new WrongCall(
    `${name} holds records, and not one answer. ` +
      'Please add --field NAME, with the name of the field or column that holds each answer.',
  );
}

function lineAt(bytes: Uint8Array | Error, line: number | undefined): string | undefined {
  if (!line || bytes instanceof Error) return undefined;
  const text = legacyHookDecode(bytes).replaceAll('\0', '');
  return text.split(/\r\n|[\n\r\x85\u2028]/, line)[line - 1]?.trim();
}
