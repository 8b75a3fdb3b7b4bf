import { csvRow } from '../core/csv.js';
import { BoardError, verify } from '../hanoi/index.js';
import { type Flags, WrongCall } from './flags.js';
import { fileError, linesOf, nameOf } from './input.js';
import { asText, print, showProgress } from './output.js';
import {
  type Fields,
  freeName,
  optionsIn,
  readRecord,
  spellField,
  takeReply,
  writeRecord,
} from './record.js';
import { CSV_COLUMNS, csvCells, type Mark, markOf, OUTCOMES, passes, unread } from './report.js';

/** Marks each line of JSON Lines as one answer, as it comes. */
export async function markRecords(flags: Flags, files: string[]): Promise<boolean> {
  const tally = new Tally();
  const sheet = new Sheet(flags);
  let hasPassed = true;
  function report(name: string, record: Fields, verdict: Mark, isBroken = false): string {
    tally.add(verdict);
    if (!passes(verdict, flags.optimal)) hasPassed = false;
    if (flags.csv) return sheet.add(name, isBroken ? undefined : record, verdict);
    return `${writeRecord({ ...record, [freeName('verdict', Object.keys(record))]: verdict })}\n`;
  }

  for (const file of files) {
    let line = 0;
    try {
      for await (const texts of linesOf(file)) {
        const rows = texts.map((text) => {
          if (!(++line && text.trim())) return '';
          const [record, verdict] = markRecord(text, flags, line);
          return report(`${nameOf(file)}:${line}`, record ?? { file, line }, verdict, !record);
        });
        await print(rows.join(''));
        showProgress(`${tally.count.toLocaleString('en')} marked`);
      }
    } catch (error) {
      console.error(asText(`${file}: ${fileError(error).message}`));
      await print(report(file, { file }, unread(fileError(error)), true));
    }
  }
  showProgress('');
  if (!tally.count) throw new WrongCall('There are no records to mark.');
  console.error(tally.table());
  return hasPassed;
}

/** A record without its reply, where it is one, and its mark. */
function markRecord(text: string, flags: Flags, line: number): [Fields | undefined, Mark] {
  let record: Fields | undefined;
  try {
    record = readRecord(text);
    const reply = takeReply(record, flags.field ?? 'reply');
    const stated = optionsIn(record);
    // A record's own start says how many disks it has.
    const given = stated.start ? { ...flags.options, disks: undefined } : flags.options;
    return [record, markOf(verify(reply, { ...given, ...stated }))];
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    const message = `Line ${line}: ${error.message}`;
    return [record, unread(new BoardError('bad-record', message, { line }))];
  }
}

/**
 * Records as CSV. The rows go out as they come, so the first record's fields get the columns, and
 * the last column has any others as JSON.
 */
class Sheet {
  #fields?: string[];

  constructor(readonly flags: Flags) {}

  add(name: string, record: Fields = {}, verdict: Mark): string {
    const isFirst = !this.#fields;
    this.#fields ??= Object.keys(record);
    const fields = this.#fields;
    const others = Object.entries(record).filter(([field]) => !fields.includes(field));
    const id = ['string', 'number'].includes(typeof record.id) ? spellField(record.id) : name;
    const row = csvRow([
      ...csvCells(String(id), verdict, this.flags.options),
      ...fields.map((field) => cellOf(Object.hasOwn(record, field) ? record[field] : null)),
      others.length ? writeRecord(Object.fromEntries(others)) : '',
    ]);
    if (!isFirst) return `${row}\n`;
    const heading = [...CSV_COLUMNS];
    for (const field of [...fields, 'other_fields']) heading.push(freeName(asText(field), heading));
    return `${csvRow(heading)}\n${row}\n`;
  }
}

/** A field as a cell. A text keeps its line breaks, which CSV quotes. */
function cellOf(value: unknown): string | number | null {
  if (value === null || typeof value === 'number') return value;
  if (typeof value !== 'string') return writeRecord(value);
  return (spellField(value) as string).split('\n').map(asText).join('\n');
}

/** Counts the outcomes for each number of disks. */
class Tally {
  count = 0;
  /** Records that could not be marked are under `Infinity`. */
  readonly #sizes = new Map<number, number[]>();

  add({ setup, outcome }: Mark): void {
    const disks = setup?.start.length ?? Infinity;
    const counts = this.#sizes.get(disks) ?? OUTCOMES.map(() => 0);
    counts[OUTCOMES.indexOf(outcome)]++;
    this.#sizes.set(disks, counts);
    this.count++;
  }

  table(): string {
    const rows = [...this.#sizes]
      .sort(([a], [b]) => a - b)
      .map(([disks, counts]) => {
        const all = counts.reduce((sum, count) => sum + count);
        const [optimal, solved] = counts;
        return [
          disks < Infinity ? disks : 'broken',
          all,
          ...counts,
          `${((100 * (optimal + solved)) / all).toFixed(1)}%`,
        ];
      });
    const heading = ['disks', 'answers', ...OUTCOMES, 'complete'];
    const spell = (row: (string | number)[]): string =>
      row
        .map((value, column) => `${value}`.padStart(Math.max(heading[column].length, 6)))
        .join('  ');
    return [heading, ...rows].map(spell).join('\n');
  }
}
