import { csvRow } from '../../core/csv.js';
import type { Notation } from '../../hanoi/index.js';
import { asText } from '../output.js';
import { CSV_COLUMNS, csvCells, type Mark } from '../report.js';
import { type Fields, freeName, spellField, writeRecord } from './record.js';

/**
 * Records as CSV. The rows go out as they come, so the first record's fields get the columns, and
 * the last column has any others as JSON.
 */
export class MarkSheet {
  #fields?: string[];

  constructor(readonly notation: Notation) {}

  add(name: string, record: Fields = {}, verdict: Mark): string {
    const isFirst = !this.#fields;
    this.#fields ??= Object.keys(record);
    const fields = this.#fields;
    const others = Object.entries(record).filter(([field]) => !fields.includes(field));
    const id = ['string', 'number'].includes(typeof record.id) ? spellField(record.id) : name;
    const row = csvRow([
      ...csvCells(String(id), verdict, this.notation),
      ...fields.map((field) => cellOf(Object.hasOwn(record, field) ? record[field] : null)),
      verdict.hints,
      others.length ? writeRecord(Object.fromEntries(others)) : '',
    ]);
    if (!isFirst) return `${row}\n`;
    const heading = [...CSV_COLUMNS];
    for (const field of [...fields, 'hints', 'other_fields'])
      heading.push(freeName(asText(field), heading));
    return `${csvRow(heading)}\n${row}\n`;
  }
}

/** A field as a cell. A text keeps its line breaks, which CSV quotes. */
function cellOf(value: unknown): string | number | null {
  if (value === null || typeof value === 'number') return value;
  if (typeof value !== 'string') return writeRecord(value);
  return (spellField(value) as string).split(/\r?\n/).map(asText).join('\n');
}
