// A long game is one spelling over and over, with other values in it. So the values are read in
// place, without making a string, and looked up among those that the slow reader has understood.

import type { Cursor } from '../../core/lines.js';
import { TIME_LISTS } from '../../core/move-log.js';
import type { MoveList } from './list.js';
import { escaped } from './names.js';

const VALUE = /(\d+|(?<![a-z\\])[a-z](?![a-z]))/i;
// The kinds of values. A number of three digits is no disk or peg, and so tells no move from another.
const LETTER = 0;
const SMALL = 1;
const LARGE = 2;
const SOURCES = ['[a-zA-Z]', '\\d\\d?', '\\d{3,15}'];
/** So many letters and small numbers make an exact key. */
const MAX_VALUES = 7;

/** How the moves of a list are spelled. */
interface Spelling {
  list: MoveList;
  /** The list's length when this was chosen. Choosing is slow, so it waits until that doubles. */
  since: number;
  /** Matches a good many moves in a row, which is far quicker than comparing the wording here. */
  stretch: RegExp;
  /** The kind of each value, and the lengths of the wording around them. */
  kinds: number[];
  gaps: number[];
  height: number;
  /** Which value is the step, or -1. */
  stepAt: number;
  /** For each value that is a time, the list that it goes into. */
  timeLists: ((number | null)[] | undefined)[];
  /** The place in the list of the move that has some letters and small numbers. */
  places: Map<number, number>;
}

/** Takes the moves of a list that are spelled like those before them. */
export class Repeats {
  #spelling?: Spelling;
  /** The offset up to which the spelling is known to match. */
  #matched = 0;
  /** The move that was last left to the slow reader. */
  #unknown = { start: -1, end: -1, key: 0 };

  constructor(readonly cursor: Cursor) {}

  /** Learns the list's last move, which is spelled from `start` to the cursor, and adds what follows. */
  takeAfter(list: MoveList, start: number, step?: number): void {
    const { cursor } = this;
    const unknown = this.#unknown;
    if (list.length <= 100 || cursor.at - start > 400) return;
    if (list !== this.#spelling?.list) this.#choose(list, start, step);
    else if (start === unknown.start && cursor.at === unknown.end)
      this.#spelling.places.set(unknown.key, list.lastPlace);
    else if (list.length > 2 * this.#spelling.since) this.#choose(list, start, step);
    const spelling = this.#spelling!;
    do {
      if (cursor.at < this.#matched) continue;
      spelling.stretch.lastIndex = cursor.at;
      if (!spelling.stretch.test(cursor.text)) return;
      this.#matched = spelling.stretch.lastIndex;
    } while (this.#takeMatched(spelling));
  }

  #choose(list: MoveList, start: number, step?: number): void {
    const parts = this.cursor.text.slice(start, this.cursor.at).split(VALUE);
    const [wording, values] = [0, 1].map((odd) => parts.filter((_, at) => at % 2 === odd));
    const kinds = values.map((value) => (value > '@' ? LETTER : value.length < 3 ? SMALL : LARGE));
    const stepAt = values.indexOf(`${step!}`);
    const timeLists: Spelling['timeLists'] = [];
    const numbers = [step];
    for (const times of TIME_LISTS.map((name) => list.notes[name])) {
      const time = times?.[list.length - 1] ?? undefined;
      if (time !== undefined) timeLists[values.indexOf(`${time}`)] = times;
      numbers.push(time);
    }
    // A number that stands twice does not tell which place is whose.
    const isFound = (number?: number): boolean =>
      number === undefined ||
      (number > 99 && values.filter((it) => it === `${number}`).length === 1);
    const isExact =
      kinds.filter((kind) => kind !== LARGE).length <= MAX_VALUES && numbers.every(isFound);
    const source = wording.map((words, at) => escaped(words) + (SOURCES[kinds[at]] ?? '')).join('');
    const stretch = new RegExp(isExact ? `(?:${source}){1,500}` : '(?!)', 'y');
    const gaps = wording.map(({ length }) => length);
    const height = source.split('\n').length - 1;
    const shape = { stretch, kinds, gaps, height, stepAt, timeLists };
    this.#spelling = { list, since: list.length, places: new Map(), ...shape };
    this.#matched = 0;
  }

  /** Adds the moves that have matched, and returns whether all were known. */
  #takeMatched({ list, kinds, gaps, height, stepAt, timeLists, places }: Spelling): boolean {
    const { cursor } = this;
    const end = this.#matched;
    const { text } = cursor;
    const { length: index } = list;
    let start = cursor.at;
    moves: for (let at = start; start < end; start = at) {
      let key = 0;
      at += gaps[0];
      for (let slot = 0; slot < kinds.length; at += gaps[++slot]) {
        const kind = kinds[slot];
        let value = text.charCodeAt(at++) - 48;
        if (kind !== LETTER) {
          let code = text.charCodeAt(at);
          while (code >= 48 && code <= 57) {
            value = value * 10 + code - 48;
            at++;
            code = text.charCodeAt(at);
          }
        }
        if (kind !== LARGE) key = key * 128 + value;
        else if (slot === stepAt && value !== list.number! + 1) break moves;
        else if (timeLists[slot]) timeLists[slot]![list.length] = value;
      }
      const place = places.get(key);
      if (place === undefined) {
        this.#unknown = { start, end: at, key };
        break;
      }
      if (stepAt >= 0) list.number!++;
      list.repeat(place);
    }
    list.lines.push({ index, line: cursor.line, height });
    cursor.at = start;
    cursor.line += (list.length - index) * height;
    list.lastLine = cursor.line - height;
    return start === end;
  }
}
