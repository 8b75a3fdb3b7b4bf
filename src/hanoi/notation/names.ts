// What a text calls its pegs and disks.

import { BoardError } from '../../core/errors.js';
import type { Puzzle } from '../setup.js';

/** Words with one meaning, as regular expressions. */
const PLACES = {
  first: 'first|left(?:most)?',
  second: 'second',
  third: 'third',
  middle: 'middle|mid|center|centre',
  last: 'last|right(?:most)?',
  source: 'source|src|start(?:ing)?|origin',
  spare: 'aux(?:iliary)?|spare|helper|temp(?:orary)?|tmp|intermediate',
  target: 'dest(?:ination)?|dst|target|goal|end',
};
const SIZES = {
  medium: 'medium(?:.sized?)?|middle(?:.sized?)?|mid|(?:second|next).(?:small|larg)est|m',
  small: 'small(?:est)?|s',
  large: 'large(?:st)?|big(?:gest)?|l',
  smaller: 'smaller',
  larger: 'larger|bigger',
};
/** Which disk a size means, in a tower of one, two and three. */
const SIZES_IN_TOWERS: Partial<Record<keyof typeof SIZES, number>>[] = [
  { small: 1, large: 1 },
  { small: 1, large: 2, smaller: 1, larger: 2 },
  { small: 1, medium: 2, large: 3 },
];
type Place = keyof typeof PLACES;

/** The usual letters for three pegs, beside the alphabet. */
const LETTER_SETS: Record<string, Place>[] = [
  { x: 'first', y: 'second', z: 'third' },
  { l: 'first', m: 'middle', r: 'last' },
  { l: 'first', c: 'middle', r: 'last' },
  { s: 'source', a: 'spare', d: 'target' },
  { s: 'source', a: 'spare', t: 'target' },
];
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

export const PEG_WORD = Object.values(PLACES).join('|');
export const ROLE_WORD = [PLACES.source, PLACES.spare, PLACES.target].join('|');
export const SIZE_WORD = Object.values(SIZES).join('|');

/** A name without its case and spacing. */
export const keyOf = (name: string): string => name.toLowerCase().replace(/\s/g, '');
export const isNumber = (name = ''): boolean => /^\d+$/.test(name);

const ROLE = new RegExp(`^(?:${ROLE_WORD})$`, 'i');
/** Whether a name is a peg's role, such as "source". */
export const isRole = (name: string): boolean => ROLE.test(name);

/** Looks a name up in a table of words. */
function meaningsIn<Meaning extends string>(words: Record<Meaning, string>) {
  const tests = Object.entries<string>(words).map(
    ([meaning, source]) => [meaning as Meaning, new RegExp(`^(?:${source})$`, 'i')] as const,
  );
  return (name: string): Meaning | undefined => tests.find(([, test]) => test.test(name))?.[0];
}
const placeOf = meaningsIn(PLACES);
export const sizeOf = meaningsIn(SIZES);

/** The pegs that one list names. */
export class PegNames {
  /** How many pegs its numbers and letters need. */
  readonly count: number;
  readonly #names: string[];
  readonly #firstPeg: number;
  /** The caller's names or the alphabet, where the list has these. */
  readonly #order: readonly string[] = [];
  readonly #letters: Record<string, Place | undefined> = {};

  /** `pegs` is their number, if that is known. Throws where the order of the names is not. */
  constructor(names: string[], pegs?: number, given: readonly string[] = [], firstPeg?: number) {
    this.#names = names;
    const keys = [...new Set(names.map(keyOf))];
    const numbers = keys.filter(isNumber).map(Number);
    const others = keys.filter((key) => !isNumber(key) && !placeOf(key));
    // One letter too many is a peg that the board lacks. More are names of another kind.
    const isNear = (key: string): boolean => key.length === 1 && key <= ALPHABET[pegs ?? 7];
    const isAlphabet = others.every(isNear) || /^a,b,c,[a-z]$/.test(others.toSorted().join());
    if (given.some((name) => keys.includes(keyOf(name)))) this.#order = given;
    else if (isAlphabet) this.#order = others.length ? [...ALPHABET.toUpperCase()] : [];
    else {
      const set = LETTER_SETS.find((set) => others.every((key) => Object.hasOwn(set, key)));
      this.#letters = set ?? this.#askForNames();
    }
    const highest = Math.max(3, ...numbers.filter((number) => number <= 8));
    const countsFromZero = numbers.includes(0) && !numbers.includes(pegs ?? highest);
    this.#firstPeg = firstPeg ?? (countsFromZero ? 0 : 1);
    const counted = keys.map((key) => this.#inOrder(key) ?? 0);
    this.count = Math.max(3, ...counted.filter((peg) => peg <= 8));
  }

  /** The peg that a name means, from 1. It is off the board where there is none. */
  pegOf(name: string, { pegs, start, goal }: Puzzle): number {
    const key = keyOf(name);
    const place = this.#letters[key] ?? placeOf(key);
    const counted = this.#inOrder(key);
    if (counted !== undefined || !place) return counted ?? 0;
    const [source, target] = [start, goal].map((all) => (new Set(all).size > 1 ? NaN : +all[0]));
    const spare = pegs === 3 && source !== target ? 6 - source - target : NaN;
    const middle = (pegs + 1) / 2;
    const peg = { first: 1, second: 2, third: 3, middle, last: pegs, source, spare, target }[place];
    return Number.isInteger(peg) ? peg : this.#askForNames();
  }

  /** What a message calls a peg. */
  nameOf(peg: number, puzzle: Puzzle): string {
    const used = this.#names.find((name) => !isNumber(name) && this.pegOf(name, puzzle) === peg);
    return this.#order[peg - 1] ?? used ?? `${peg - 1 + this.#firstPeg}`;
  }

  #inOrder(key: string): number | undefined {
    const at = this.#order.findIndex((name) => keyOf(name) === key);
    if (at >= 0) return at + 1;
    return isNumber(key) && !this.#order.some(isNumber) ? +key + 1 - this.#firstPeg : undefined;
  }

  #askForNames(): never {
    const names = [...new Set(this.#names)].slice(0, 9).join(', ');
    throw unknownNames(
      `The pegs are called ${names}`,
      'from the first peg to the last',
      'pegNames',
    );
  }
}

/** The disk that a name means, from 1, in a tower of `disks`. Throws for a name that is not known. */
export function diskOf(name: string, disks: number, given: readonly string[], first = 1): number {
  const at = given.findIndex((other) => keyOf(other) === keyOf(name));
  if (at >= 0) return at + 1;
  if (isNumber(name)) return given.some(isNumber) ? 0 : +name + 1 - first;
  const disk = SIZES_IN_TOWERS.at(disks - 1)?.[sizeOf(name)!];
  if (disk) return disk;
  throw unknownNames(`A disk is called ${name}`, 'from the smallest', 'diskNames');
}

function unknownNames(found: string, order: string, option: string): BoardError {
  const message = `${found}. Please give the names ${order}, as the option ${option}.`;
  return new BoardError('ambiguous-notation', message, { option });
}
