// A long game is one spelling over and over, with other values in it. So the values are read in
// place, without making a string, and looked up among those that the slow reader has understood.

import { MAX_MOVES } from '../../core/limits.js';
import type { Cursor } from '../../core/lines.js';
import { TIME_LISTS } from '../../core/move-log.js';
import type { Dialect } from './dialect.js';
import type { Block } from './entries.js';
import { reserve } from './moves.js';
import { PlaceTable } from './place-table.js';
import { escaped } from './regexp.js';

/** "1", "A" and "C" in "Move disk 1 from A to C". */
const VALUE = /(\d+|(?<![a-z\\])[a-z](?![a-z]))/i;
// The kinds of values. A number of three digits is no disk or peg, and so tells no move from another.
const LETTER = 0;
const SMALL = 1;
const LARGE = 2;
const SOURCES = ['[a-zA-Z]', '\\d\\d?', '\\d{3,15}'];
/** So many letters and small numbers make an exact key. */
const MAX_VALUES = 7;
/** Up to here the slow reader is quick enough, and steps are still small numbers. */
export const SHORT_LIST = 100;
const MAX_SPELLING = 400;
/** How many moves are matched at a time. */
const BATCH = 500;
const ZERO = 48;
const NINE = 57;

/** How the moves of a block are spelled. */
interface Shape {
  /** The block's length when this was chosen. Choosing is slow, so it waits until that doubles. */
  since: number;
  /** Matches a batch of moves, which is far quicker than comparing the wording here. */
  batch: RegExp;
  /** The kind of each value, and the lengths of the wording around them. */
  kinds: number[];
  gaps: number[];
  /** How many lines one move takes. */
  height: number;
  /** Which value is the step, or -1. */
  stepAt: number;
  /** For each value that is a time, the list that it goes into. */
  timeLists: ((number | null)[] | undefined)[];
  /** The place among the block's moves of the one that has some letters and small numbers. */
  places: PlaceTable;
}

/** Takes the moves of one block that are spelled like those before them. */
export class Repeats {
  readonly #cursor: Cursor;
  readonly #dialect: Dialect;
  #shape?: Shape;
  /** The offset up to which the shape is known to match. */
  #matched = 0;
  /** The move that was last left to the slow reader. */
  #unknown = { start: -1, end: -1, key: 0 };

  constructor(cursor: Cursor, dialect: Dialect) {
    this.#cursor = cursor;
    this.#dialect = dialect;
  }

  /** Learns the block's last move, which is spelled from `start` to the cursor, and adds what follows. */
  takeAfter(block: Block, start: number): void {
    const cursor = this.#cursor;
    const unknown = this.#unknown;
    const { length, order } = block.moves;
    if (length <= SHORT_LIST || cursor.at - start > MAX_SPELLING) return;
    if (this.#shape && start === unknown.start && cursor.at === unknown.end) {
      this.#shape.places.set(unknown.key, order[length - 1]);
    } else if (!this.#shape || length > 2 * this.#shape.since) {
      this.#shape = shapeOf(cursor.text.slice(start, cursor.at), block, this.#dialect);
      this.#matched = 0;
    }
    const shape = this.#shape;
    do {
      if (cursor.at < this.#matched) continue;
      shape.batch.lastIndex = cursor.at;
      if (!shape.batch.test(cursor.text)) return;
      this.#matched = shape.batch.lastIndex;
    } while (this.#takeMatched(block, shape));
  }

  /** Adds the moves that have matched, and returns whether all were known. */
  #takeMatched(block: Block, { kinds, gaps, height, stepAt, timeLists, places }: Shape): boolean {
    const cursor = this.#cursor;
    const end = this.#matched;
    const { text } = cursor;
    const { moves } = block;
    reserve(moves, Math.min(BATCH, MAX_MOVES - moves.length));
    const { order, length: first } = moves;
    const firstStep = (block.lastNumber ?? 0) + 1;
    let length = first;
    let start = cursor.at;
    moves: for (let at = start; start < end && length < MAX_MOVES; start = at) {
      let key = 0;
      at += gaps[0];
      for (let slot = 0; slot < kinds.length; at += gaps[++slot]) {
        const kind = kinds[slot];
        let value = text.charCodeAt(at++) - ZERO;
        if (kind !== LETTER) {
          let code = text.charCodeAt(at);
          while (code >= ZERO && code <= NINE) {
            value = value * 10 + code - ZERO;
            at++;
            code = text.charCodeAt(at);
          }
        }
        if (kind !== LARGE) key = key * 128 + value;
        else if (slot === stepAt && value !== firstStep + length - first) break moves;
        else if (timeLists[slot]) timeLists[slot]![length] = value;
      }
      const place = places.get(key);
      if (place < 0) {
        this.#unknown = { start, end: at, key };
        break;
      }
      order[length++] = place;
    }
    if (length === first) return false;

    moves.length = length;
    moves.lines.push({ index: first, line: cursor.line, height });
    if (stepAt >= 0) block.lastNumber = firstStep + length - first - 1;
    cursor.at = start;
    cursor.line += (length - first) * height;
    block.lastLine = cursor.line - height;
    return start === end;
  }
}

/** The shape of the block's last move. It matches nothing where its values would not tell the move. */
function shapeOf(spelled: string, block: Block, { isStated }: Dialect): Shape {
  const { moves, notes, lastNumber: step } = block;
  const parts = spelled.split(VALUE);
  const wording = parts.filter((_, at) => at % 2 === 0);
  const values = parts.filter((_, at) => at % 2 === 1);
  const kinds = values.map((value) => (isNaN(+value) ? LETTER : value.length < 3 ? SMALL : LARGE));
  const stepAt = values.indexOf(`${step!}`);
  const timeLists: Shape['timeLists'] = values.map(() => undefined);
  const numbers = [step];
  for (const times of TIME_LISTS.map((name) => notes?.[name])) {
    const time = times?.[moves.length - 1] ?? undefined;
    const at = values.indexOf(`${time!}`);
    if (at >= 0) timeLists[at] = times;
    numbers.push(time);
  }

  // A number that stands twice does not tell which place is whose.
  const isFound = (number?: number): boolean =>
    number === undefined || (number > 99 && values.filter((it) => it === `${number}`).length === 1);
  // In a pattern such as "{disk}{from}{to}", a large number is the move itself.
  const mayHideMove = isStated && kinds.some((kind, at) => kind === LARGE && at !== stepAt);
  const fitsKey = kinds.filter((kind) => kind !== LARGE).length <= MAX_VALUES;
  const isExact = fitsKey && !mayHideMove && numbers.every(isFound);
  const source = wording.map((words, at) => escaped(words) + (SOURCES[kinds[at]] ?? '')).join('');
  return {
    since: moves.length,
    batch: new RegExp(isExact ? `(?:${source}){1,${BATCH}}` : '(?!)', 'y'),
    kinds,
    gaps: wording.map(({ length }) => length),
    height: source.split('\n').length - 1,
    stepAt,
    timeLists,
    places: new PlaceTable(),
  };
}
