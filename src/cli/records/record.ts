// A record of a file of many answers. All but its reply is printed back unchanged.

import { isRecord } from '../../core/checks.js';
import { isEmptyCell } from '../../core/sheet.js';
import { BoardError } from '../../hanoi/index.js';
import { inLowerCase, optionFrom, QUESTION } from '../flags.js';
import { toJson } from '../report.js';

export type Fields = Record<string, unknown>;

/** A record and the line on which it begins. A broken one has an error, and any fields it could keep. */
export type Entry =
  | { line: number; fields: Fields; error?: undefined }
  | { line: number; fields?: Fields; error: BoardError };

/** The longest record of JSON, in characters. */
export const LONGEST_RECORD = 2 ** 23;

/** A long id would lose digits as a number, and Python writes `NaN`. Such values travel as texts. */
const MAY_HAVE_RAW = /[:,[]\s*-?(?:\d{16}|NaN|Infinity)/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?(?:\d[\d.eE+-]*|NaN|Infinity)/g;
const RAW = '\\u0000raw:';
/** How Python writes a missing value. */
const RAW_NAN = '\0raw:NaN';

export const badRecord = (problem: string): BoardError =>
  new BoardError('bad-record', `This record ${problem}.`);

/** Reads the JSON of one record. */
export function jsonEntry(json: string, line: number): Entry {
  if (json.length > LONGEST_RECORD) {
    const most = LONGEST_RECORD.toLocaleString('en');
    return { line, error: badRecord(`is longer than ${most} characters`) };
  }
  const keep = (token: string): string =>
    /^-?(?:\d{16}|[NI])/.test(token) ? `"${RAW}${token}"` : token;
  let fields: unknown;
  try {
    // Files that were joined have a byte order mark each, which `trim` takes off.
    fields = JSON.parse((MAY_HAVE_RAW.test(json) ? json.replace(TOKEN, keep) : json).trim());
  } catch {
    return { line, error: badRecord('is damaged or cut off, or is no JSON') };
  }
  return isRecord(fields) ? { line, fields } : { line, error: badRecord('is no JSON object') };
}

/** A field's value, or the text of one that travels as a text. */
export const spellField = (value: unknown): unknown =>
  typeof value === 'string' ? value.replace('\0raw:', '') : value;

export const writeRecord = (record: unknown): string =>
  toJson(record).replace(/"\\u0000raw:([\w.+-]+)"/g, '$1');

/** A name for something new beside the names that are taken: `verdict`, or else `verdict_2`. */
export function freeName(name: string, taken: readonly string[]): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name}_${number}`;
  return free;
}

/** The options of `verify` that a record states, in camel case or in snake case. */
export function optionsIn(record: Fields): Fields {
  const options: Fields = {};
  for (const name of QUESTION) {
    const value = record[name] ?? record[inLowerCase(name, '_')];
    const isEmpty = value == null || (typeof value === 'string' && isEmptyCell(value));
    if (!isEmpty) options[name] = optionFrom(name, spellField(value));
  }
  return options;
}

/** Takes a field out of a record. It may be a path such as `choices.0.text`. Throws `bad-record`. */
export function takeField(record: Fields, field: string): unknown {
  const path = Object.hasOwn(record, field) ? [field] : field.split('.');
  const name = path.pop()!;
  const holder = path.reduce<unknown>((fields, step) => (fields as Fields | null)?.[step], record);
  if (Object(holder) !== holder || !Object.hasOwn(holder as Fields, name))
    throw badRecord(`has no reply in "${field}". Please set --field to the field that has it`);
  const value = (holder as Fields)[name];
  Reflect.deleteProperty(holder as Fields, name);
  return value === RAW_NAN ? null : value;
}
