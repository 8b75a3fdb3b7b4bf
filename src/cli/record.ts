// A line of JSON Lines, read so that all but its reply can be printed back unchanged.

import { isRecord } from '../core/checks.js';
import { BoardError } from '../hanoi/index.js';
import { inLowerCase, optionFrom, QUESTION } from './flags.js';
import { LONGEST_RECORD } from './input.js';
import { toJson } from './report.js';

export type Fields = Record<string, unknown>;

/** A long id would lose digits as a number, and Python writes `NaN`. Such values travel as texts. */
const MAY_HAVE_RAW = /[:,[]\s*-?(?:\d{16}|NaN|Infinity)/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?(?:\d[\d.eE+-]*|NaN|Infinity)/g;
const RAW = '\\u0000raw:';

const badRecord = (problem: string): BoardError =>
  new BoardError('bad-record', `This record ${problem}.`);

/** The fields of a line. Throws `bad-record`. */
export function readRecord(line: string): Fields {
  if (line.length > LONGEST_RECORD)
    throw badRecord(`is longer than ${LONGEST_RECORD.toLocaleString('en')} characters`);
  const keep = (token: string): string =>
    /^-?(?:\d{16}|[NI])/.test(token) ? `"${RAW}${token}"` : token;
  let record: unknown;
  try {
    // Files that were joined have a byte order mark each, which `trim` takes off.
    record = JSON.parse((MAY_HAVE_RAW.test(line) ? line.replace(TOKEN, keep) : line).trim());
  } catch {
    throw badRecord('is damaged or cut off, or is no JSON on one line');
  }
  if (!isRecord(record)) throw badRecord('is no JSON object. JSON Lines has one object a line');
  return record;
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
    if (value != null) options[name] = optionFrom(name, spellField(value));
  }
  return options;
}

/** Takes the reply out of a record. Its field may be a path such as `choices.0.text`. Throws `bad-record`. */
export function takeReply(record: Fields, field: string): string | unknown[] | null {
  const path = Object.hasOwn(record, field) ? [field] : field.split('.');
  const name = path.pop()!;
  const holder = path.reduce<unknown>((fields, step) => (fields as Fields | null)?.[step], record);
  if (Object(holder) !== holder || !Object.hasOwn(holder as Fields, name))
    throw badRecord(`has no reply in "${field}". Please set --field to the field that has it`);
  const reply = (holder as Fields)[name];
  Reflect.deleteProperty(holder as Fields, name);
  return answerIn(reply);
}

/** What is to be marked of a reply, which may be a text, moves, a log, a message or its content blocks. */
function answerIn(reply: unknown): string | unknown[] | null {
  // Python writes a missing value as NaN.
  if (reply === null || reply === '\0raw:NaN') return null;
  if (typeof reply === 'string') return reply;
  if (isRecord(reply) && ('content' in reply || 'parts' in reply))
    return answerIn(reply.content ?? reply.parts ?? null);
  const blocks: unknown[] = Array.isArray(reply) ? reply : [reply];
  const isBlock = (block: unknown): block is Fields =>
    isRecord(block) && ('type' in block || 'text' in block) && !('to' in block);
  if (!blocks.some(isBlock)) return Array.isArray(reply) ? blocks : JSON.stringify(reply);
  const texts = blocks.filter(isBlock).flatMap(({ type = 'text', text, content, thought }) => {
    if (type === 'message') return answerIn(content ?? null) ?? [];
    return (type === 'text' || type === 'output_text') && !thought ? (text ?? []) : [];
  });
  return texts.filter((text) => typeof text === 'string').join('\n');
}
