// A game in rows and columns, as Hanoi and London write it and as a spreadsheet gives it back. A
// row is a move, or else a refused attempt or a put-back, which has no number.

import { dsvFormat } from 'd3-dsv';
import { csvRow } from './csv.js';
import { quote } from './errors.js';
import { betweenMoves, type GameLog, type PlayNotes } from './move-log.js';

const FIELDS = {
  move: /^(move|action)$/,
  step: /^step$/,
  n: /^n$/,
  disk: /^(moved?|moving)?(dis[ck]|ring)(moved|size)?$/,
  from: /^(from|source|src|origin)$/,
  to: /^(to|peg|target|dest(ination)?|dst)$/,
  time: /^time\(?ms\)?$/,
  refused: /^refused$/,
  pickup: /^pick-?up\(?ms\)?$/,
  putBack: /^put-?back$/,
};
type Field = keyof typeof FIELDS;
export type Values = Partial<Record<Field, string>>;

export const MAX_ROW_LENGTH = 10_000;

/** "From Rod", "to_peg" and "Move No." all name a field. */
export function fieldNamed(heading: string): Field | undefined {
  const plain = heading.toLowerCase().replace(/[\s_*#.'"`]/g, '');
  const word = plain.replace(/\B(peg|rod|tower|pole|stack|no|number|id|index)$/, '');
  return (Object.keys(FIELDS) as Field[]).find((field) => FIELDS[field].test(word));
}

/** Whether a cell is empty. R writes `NA` in such a cell. */
export const isEmptyCell = (cell: string): boolean => ['', 'NA'].includes(cell.trim());

/** A spreadsheet may write 3 as 3.00, and keeps a text from being run by an apostrophe before it. */
function valueIn(cell = ''): string {
  return isEmptyCell(cell) ? '' : cell.trim().replace(/^'|[.,](00?|0{4,9})$/g, '');
}

/** Whether a row is a refusal, a put-back or a last pick-up. A total has a title for its number. */
export const isBetweenMoves = ({ move, step, to, refused, pickup, putBack }: Values): boolean =>
  !!(refused || putBack || (pickup && !to)) && !move && !step;

/**
 * The header and the rows of a log. `cellsOf` gives the game's own `columns`, for each move and each
 * refused attempt in turn. A log that has no pick-ups or put-backs gets no column for them.
 */
export function writeSheet(
  log: GameLog,
  columns: Field[],
  cellsOf: (move: string, isPlayed: boolean) => Values,
): string[] {
  const { moves, times, pickups, putBacks } = log;
  const names = ['move', ...columns, 'time_ms', 'refused'];
  if (pickups) names.push('pickup_ms');
  if (putBacks) names.push('put_back');
  const rows = [names.join()];
  const add = (cells: Record<string, string | number | null | undefined>): number =>
    rows.push(csvRow(names.map((name) => cells[name])));
  const between = betweenMoves(log).sort(
    (a, b) => a.after - b.after || (a.time ?? 0) - (b.time ?? 0),
  );
  for (let index = 0, next = 0; index <= moves.length; index++) {
    for (; between[next]?.after === index; next++) {
      const entry = between[next];
      if ('from' in entry) add({ from: entry.from, time_ms: entry.time, put_back: 1 });
      else add({ ...cellsOf(entry.move, false), time_ms: entry.time, refused: entry.code });
    }
    const timing = { time_ms: times?.[index], pickup_ms: pickups?.[index] };
    if (index < moves.length) add({ move: index + 1, ...cellsOf(moves[index], true), ...timing });
    else if (timing.pickup_ms) add(timing);
  }
  return rows;
}

/** The rows under a header, whose columns are found by name. It gathers their notes. */
export class Sheet {
  readonly notes: PlayNotes = {};
  /** The field of each column. */
  readonly #fields: (Field | undefined)[];
  readonly #parse: (text: string) => string[][];
  /** The place of each field's column. Of two for one field, as in "disk, peg, to", the last. */
  readonly #columns: Map<Field | undefined, number>;

  /** The sheet that a line is the header of, if it has the columns of moves. */
  static under(header: string, holdsMoves: (sheet: Sheet) => boolean): Sheet | undefined {
    if (header.length > MAX_ROW_LENGTH) return undefined;
    const separators = [',', ';', '\t', '|', ' '].filter((sign) => header.includes(sign));
    return separators
      .map((sign) => new Sheet(header, sign))
      .find((sheet) => !sheet.#isSentence && holdsMoves(sheet));
  }

  private constructor(
    header: string,
    readonly separator: string,
  ) {
    const format = dsvFormat(separator);
    this.#parse = (text) => format.parseRows(text);
    this.#fields = this.#cellsOf(header).map(fieldNamed);
    this.#columns = new Map(this.#fields.map((field, at) => [field, at]));
    if (this.has('putBack')) this.notes.putBacks = [];
  }

  has(field?: Field): boolean {
    return this.#columns.has(field);
  }

  /** The cells of a row, by field. */
  read(row: string): Values {
    const cells = row.length > MAX_ROW_LENGTH ? [] : this.#cellsOf(row);
    const values: Values = {};
    for (const [field, at] of this.#columns) if (field) values[field] = valueIn(cells[at]);
    if (values.putBack === '0') delete values.putBack;
    // A column "Move" has the step, unless it has words.
    if (/^(?:move|\P{L})*$/iu.test(values.move ?? 'none')) values.step ??= values.move;
    return values;
  }

  /** What is wrong with the cells of a row, other than its move. */
  problemIn(values: Values): string | undefined {
    const { step, from = '', to, refused, putBack } = values;
    const badTime = [values.time, values.pickup].find((cell) => Number.isNaN(this.toNumber(cell)));
    if (badTime) return `Please give a time as a number of milliseconds, not ${quote(badTime)}.`;
    if (step && (refused || putBack)) return 'A refused attempt or a put-back has no move number.';
    if (putBack && (putBack !== '1' || refused || to || !/^[1-9]$/.test(from)))
      return 'A put-back has 1 under put_back, and only its peg under from.';
    return undefined;
  }

  /** Notes what a row tells after so many moves. `attempt` is its move in the game's notation. */
  note(values: Values, after: number, attempt: string): void {
    const { notes } = this;
    const { from, refused: code, putBack } = values;
    const [time, pickup] = [values.time, values.pickup].map((cell) => this.toNumber(cell));
    // Only an element times a game, and it notes every refusal.
    if (code || (time !== undefined && this.has('refused'))) notes.rejected ??= [];
    if (code) {
      notes.rejected!.push({ after, move: attempt, code, ...(time !== undefined && { time }) });
    } else if (putBack) {
      notes.putBacks!.push({ after, from: +from!, time: time ?? null });
    } else {
      if (time !== undefined) {
        notes.times ??= [];
        notes.times[after] = time;
      }
      if (pickup !== undefined) {
        notes.pickups ??= [];
        notes.pickups[after] = pickup;
      }
    }
  }

  /** A number as a spreadsheet may have formatted it: 1400, 1,400, 1 400, or 1400,5. */
  toNumber(cell?: string): number | undefined {
    if (!cell) return undefined;
    const thousands = this.separator === ';' ? /[.,\s'](?=\d{3}\b)/g : /[,\s'](?=\d{3}\b)/g;
    const plain = cell
      .replace(/\*|move |step /gi, '')
      .replace(thousands, '')
      .replace(',', '.');
    return /^\d/.test(plain) && Number.isFinite(+plain) ? +plain : NaN;
  }

  /** "From" and "to" stand between spaces in any sentence, so there each word must be a heading. */
  get #isSentence(): boolean {
    return this.separator === ' ' && (this.has() || this.#columns.size < this.#fields.length);
  }

  #cellsOf(text: string): string[] {
    if (this.separator === ' ') return text.trim().split(/\s+/);
    // People type a space after the separator, and mean the quote to begin the cell.
    return this.#parse(text.replace(/([,;|]) +"/g, '$1"'))[0] ?? [];
  }
}
