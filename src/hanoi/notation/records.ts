// Moves as named fields, such as {"from": 1, "to": 3}. Each is put into a sentence, so that one
// grammar reads all names of disks and pegs.

import { fieldNamed, type Values } from '../../core/sheet.js';

/** `{"from": 1, "to": 3}`, with at most one more level of braces inside. */
const RECORD = /\{(?:[^{}]|\{[^{}]{0,500}\}){1,1000}\}/g;
/** `"from": ` or `from=` */
const KEY = /(\w[\w ]{0,30})["']?\s*[:=]\s*/;
/** `"A"`, `'A'`, `[3, 2]` or `A` */
const VALUE = /("[^"]*"|'[^']*'|\[[^[\]]*\]|[^\s,{}[\]][^,{}[\]]*)/;
const FIELD = new RegExp(KEY.source + VALUE.source, 'g');

/** The sentence for some values. It is empty where they are not enough for a move. */
export function sentenceOf({ n, disk, from, to }: Values): string {
  if (!to || !(disk ?? from) || disk === '' || from === '') return '';
  // As in "2: A to C", the number is the disk unless it counts the moves.
  if (n && !disk) return `${n}: ${from!} to ${to}`;
  const subject = disk?.replace(/^\W?\d/, 'disk $&') ?? 'a disk';
  return `Move ${subject}${from ? ` from ${from}` : ''} to ${to}`;
}

/** A text in which each record that holds a move has become a sentence. */
export function withRecordsSpelled(text: string): string {
  return text.replace(RECORD, (record) => {
    const values: Values = {};
    for (const [, key, value] of record.matchAll(FIELD)) {
      const field = fieldNamed(key);
      // A field that comes twice is a second move that has lost its braces.
      if (field && field in values) return record;
      if (field) values[field] = value.trim();
    }
    return sentenceOf(values) || (values.to ? record : (values.move ?? record));
  });
}
