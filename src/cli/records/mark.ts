// From a record to its mark.

import { isRecord } from '../../core/checks.js';
import { quote } from '../../core/errors.js';
import { fieldNamed } from '../../core/sheet.js';
import { BoardError, verify } from '../../hanoi/index.js';
import { type Mark, markOf, unread } from '../report.js';
import { badRecord, type Entry, type Fields, optionsIn, takeField } from './record.js';
import { textOfResponse, textOfWholeResponse } from './response.js';

/** Marks a record, and takes its reply out of it. Its own options overrule the `given` ones. */
export function markEntry({ line, fields, error }: Entry, field: string, given: Fields): Mark {
  if (error) {
    if (fields) Reflect.deleteProperty(fields, field);
    return broken(error, line);
  }
  try {
    const reply = takeField(fields, field);
    const stated = optionsIn(fields);
    // A record's own start says how many disks it has.
    const options = { ...given, ...(!!stated.start && { disks: undefined }), ...stated };
    const verdict = verify(answerIn(reply, field), options);
    const isUnknown = isRecord(reply) && verdict.error?.option === 'field';
    if (isUnknown && textOfResponse(reply) === undefined) throw unknownReply(reply, field);
    return markOf(verdict);
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    return broken(error, line);
  }
}

function broken({ message }: BoardError, line: number): Mark {
  return unread(new BoardError('bad-record', `Line ${line}: ${message}`, { line }));
}

/** What is to be marked of a reply: a text, moves, a log or a provider's response. */
function answerIn(reply: unknown, field: string): string | unknown[] | null {
  if (reply === null) return null;
  if (typeof reply === 'string') return textOfSavedResponse(reply) ?? reply;
  const text = textOfResponse(reply);
  if (text !== undefined) return text;
  // `verify` knows which objects are answers, and refuses the JSON of any other.
  if (!Array.isArray(reply)) return JSON.stringify(reply);
  const unknown = (reply as unknown[]).flat().find((item) => isRecord(item) && !isMove(item));
  if (isRecord(unknown)) throw unknownReply(unknown, field);
  return reply as unknown[];
}

/** A cell of CSV can hold a whole response only as the text of its JSON. */
function textOfSavedResponse(reply: string): string | undefined {
  if (!reply.startsWith('{')) return undefined;
  try {
    return textOfWholeResponse(JSON.parse(reply) as Fields);
  } catch {
    return undefined;
  }
}

function isMove(item: Fields): boolean {
  return Object.keys(item).some((key) => ['to', 'move'].includes(fieldNamed(key) ?? ''));
}

function unknownReply(reply: Fields, field: string): BoardError {
  const keys = Object.keys(reply).slice(0, 10).map(quote).join(', ');
  return badRecord(
    `has an unknown object in ${quote(field)}, with ${keys ? `the keys ${keys}` : 'no keys'}. ` +
      'Please set --field to the path of the answer, with dots between the names',
  );
}
