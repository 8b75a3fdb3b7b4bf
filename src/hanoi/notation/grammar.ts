// The spellings of one move that need no option: English sentences, arrows and bare values.

import { kindOfName, type WrittenMove } from './moves.js';
import { isNumber, isRole, SIZE_WORD } from './names.js';
import type { ReadOptions } from './options.js';
import {
  AFTER_DISK,
  ARROW,
  DISK_NOUN,
  diskPhrase,
  FROM,
  LEAD,
  NAME_END,
  PEG_NOUN,
  pegName,
  pegPhrase,
  SIZE,
  TO,
  valuesPhrase,
  VERB,
} from './phrases.js';
import { anyOf, LargeExpression } from './regexp.js';

/** A move in a line, the offset after it, and the step's number where that is a part of it. */
export interface Match {
  move: WrittenMove;
  end: number;
  number?: number;
}

/** A way to spell moves. It is given lines without markup, and with single spaces. */
export interface Spelling {
  /** The move that starts at an offset. */
  read(line: string, at: number): Match | undefined;
  /** Whether a text begins as a move does. */
  begins(text: string): boolean;
}

type Parts = Partial<Record<string, string>>;

const { raw } = String;
/** "(it is free now)", but not "(the smallest)" or "(disk 1)". */
const DISK_REMARK = new RegExp(raw`\((?!(?:the|size|disk|d|${SIZE_WORD}|[\d #]){1,9}\)).*`, 'i');
/** "023" in "1,023", which is one number. */
const THOUSANDS = /^\d{3}$/;
/** No puzzle has so many disks or pegs, so all larger numbers are one name. */
const TOO_HIGH = 999;
const MAX_REMEMBERED = 1000;

/** The expressions for a whole move, in the order in which they are tried. */
function moveExpressions(pegs: string, disks: string): LargeExpression[] {
  // In "Move 2: A to C", the verb belongs to the step's number.
  const start = raw`${LEAD}(?<verb>${VERB}:? (?!\d+:))?`;
  const disk = `(?<disk>${diskPhrase(disks)})`;
  const from = `(?<from>${pegPhrase(pegs)})`;
  const to = `(?<to>${pegPhrase(pegs)})`;
  const diskAfter = raw`(?: ?\((?<disk>${DISK_NOUN} \d+)\))?`;
  return [
    // "From A to C", "A -> C (disk 1)"
    `${start}(?<fromWord>from[ :=]+)?${from}${TO}${to}(?! from )${diskAfter}`,
    // "Move disk 1 from A to C"
    `${start}${disk}${AFTER_DISK}(?:${FROM})?${from}${TO}${to}`,
    // "Move disk 1 to C", "Move disk 1 to C from A"
    `${start}${disk}(?:${AFTER_DISK})??${TO}${to}(?: from ${from})?`,
    // "[1, 0, 2]"
    LEAD + valuesPhrase(pegs, disks),
  ].map((source) => new LargeExpression(source));
}

function beginningExpression(pegs: string): LargeExpression {
  const beginnings = [
    // "Move the small disk", "Move from"
    raw`(?:move|put|place) (?:the |an? )?(?:\w+ )?(?:${DISK_NOUN}|from|to)\b`,
    // "Disk 2 is moved from"
    raw`${DISK_NOUN} \d+(?: is moved| moves)?(?: from| to|:| ?${ARROW})`,
    // "A ->"
    `${pegPhrase(pegs)} ?${ARROW}`,
  ];
  return new LargeExpression(`${LEAD}(?:${beginnings.join('|')})`);
}

/** What names the disk in a phrase, the surest first. */
function diskNameExpressions(disks: string): RegExp[] {
  // "Move 1 disk" counts disks, and does not name one.
  const number = raw`d?(?!1 ${DISK_NOUN})\d+`;
  const letter = '(?<=^|dis[ck] )[a-z]$';
  return [disks, number, SIZE, letter].map(
    (name) => new RegExp(raw`(?<![a-z\d])(?:dis[ck])?(${name})${NAME_END}`, 'i'),
  );
}

/** Reads the usual notations, with the caller's names for pegs and disks. */
export class Grammar implements Spelling {
  /** Finds where a move such as `A->C` or "disk 1 to C" may start, anywhere in a text. */
  readonly starts: RegExp;
  readonly #moves: LargeExpression[];
  readonly #beginning: LargeExpression;
  readonly #pegNames: RegExp;
  readonly #givenPeg: RegExp;
  readonly #diskNames: RegExp[];
  readonly #remembered = new Map<string, WrittenMove>();

  constructor({ pegNames, diskNames }: ReadOptions) {
    const pegs = anyOf(pegNames);
    const disks = anyOf(diskNames);
    const name = pegName(pegs);
    this.starts = new RegExp(raw`(?<![a-z\d])(?:disk \d+|${name}(?= ?${ARROW}| to ))`, 'gi');
    this.#moves = moveExpressions(pegs, disks);
    this.#beginning = beginningExpression(pegs);
    this.#pegNames = new RegExp(raw`(?<![a-z])(?:${PEG_NOUN}|[tpd](?=\d))??(${name})`, 'gi');
    this.#givenPeg = new RegExp(`^(?:${pegs})$`, 'i');
    this.#diskNames = diskNameExpressions(disks);
  }

  read(line: string, at: number): Match | undefined {
    for (const expression of this.#moves) {
      const { 0: spelled = '', groups: parts } = expression.matchAt(line, at) ?? {};
      if (!parts) continue;
      const move =
        this.#remembered.get(spelled) ??
        (parts.first ? this.#bareMove(parts) : this.#wordedMove(parts));
      if (!move) continue;
      if (this.#remembered.size < MAX_REMEMBERED) this.#remembered.set(spelled, move);
      return { move, end: at + spelled.length };
    }
    return undefined;
  }

  begins(text: string): boolean {
    return !!this.#beginning.matchAt(text, 0);
  }

  #wordedMove(parts: Parts): WrittenMove | undefined {
    const { verb, preposition } = parts;
    // "Disk 1 on C" tells a position.
    if (preposition?.toLowerCase() === 'on' && !verb) return undefined;
    const link = preposition ? 'word' : 'arrow';
    const from = parts.from && this.#pegIn(parts.from);
    const to = this.#pegIn(parts.to!);
    const disk = parts.disk && this.#diskIn(parts.disk);
    if (disk) {
      const form = !verb && isNumber(parts.disk) ? 'number-and-pegs' : 'sentence';
      return { form, disk, from, to, link };
    }
    if (!from) return undefined;
    const isOnlyName = !parts.fromWord && !parts.disk && parts.from === from;
    if (isOnlyName && this.#isDiskBefore(from, to))
      return { form: 'sentence', disk: from, to, link };
    if (isOnlyName && isNumber(from) && verb && preposition)
      return { form: 'number-to-peg', disk: from, to, link };
    return { form: 'two-pegs', from, to, link };
  }

  #bareMove(parts: Parts): WrittenMove | undefined {
    const { open, close, gap } = parts;
    if ((open && !close) || THOUSANDS.test(parts.second!)) return undefined;
    const first = this.#valueIn(parts.first!);
    const second = this.#valueIn(parts.second!);
    const third = parts.third ?? parts.unevenThird;
    if (third) {
      const isDisk = isNumber(first) || (this.#diskIn(first) ?? '').length > 1;
      if (!isDisk || gap === '-') return undefined;
      return { form: 'triple', disk: first, from: second, to: this.#valueIn(third) };
    }
    if (this.#isDiskBefore(first, second)) return { form: 'pair', disk: first, to: second };
    if (!isNumber(first) || gap === '-') return { form: 'pair', from: first, to: second };
    return { form: open || gap === ' ' ? 'number-pair' : 'own-pair', disk: first, to: second };
  }

  /** Pegs are named alike, so of `1, C` or `S to 3` the first is a disk. */
  #isDiskBefore(first: string, to: string): boolean {
    if (this.#givenPeg.test(first)) return false;
    const kind = kindOfName(first);
    return (kind !== 'word' && kind !== kindOfName(to)) || !first.match(this.#pegNames);
  }

  #valueIn(text: string): string {
    return isNaN(+text) ? this.#pegIn(text) : `${Math.min(+text, TOO_HIGH)}`;
  }

  /** The name in "the left peg (A)". A role may change from move to move, so any other counts first. */
  #pegIn(phrase: string): string {
    const names = Array.from(phrase.matchAll(this.#pegNames), ([, name]) => name.replace('+', ''));
    return names.find((name) => !isRole(name)) ?? names[0] ?? phrase;
  }

  #diskIn(phrase: string): string | undefined {
    const words = phrase.replace(DISK_REMARK, '').trim();
    const name = this.#diskNames
      .map((names) => names.exec(words)?.[1])
      .find(Boolean)
      ?.replace(/^d(?=\d)/i, '');
    return isNumber(name) && +name! > TOO_HIGH ? `${TOO_HIGH}` : name;
  }
}
