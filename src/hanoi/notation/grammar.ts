// The spellings of one move that need no option: English sentences, arrows and bare values.

import type { WrittenMove } from './list.js';
import { anyOf, isNumber, keyOf, PEG_WORD, ROLE_WORD, SIZE_WORD } from './names.js';
import type { ReadOptions } from './options.js';

/** A way to spell moves. It is given lines without markup, and with single spaces. */
export interface Spelling {
  /** The move that starts at an offset, with the step's number where that is part of it. */
  read(line: string, at: number): { move: WrittenMove; end: number; number?: number } | undefined;
  /** Whether a text begins as a move does. */
  begins(text: string): boolean;
}

type Parts = Partial<Record<string, string>>;

const { raw } = String;
export const ARROW = '(?:[-=─—–]{0,9}[>→⟶⇒⟹➔➜➝➞➡►▶↦])';
export const PEG_NOUN = '(?:peg|rod|tower|pole|stick|post|pillar|stack|column|needle|pin|spindle)';
const DISK_NOUN = '(?:dis[ck]|ring|plate|piece)';
const LEAD = '(?:(?:first|then|next|now|finally|lastly|after that|and|so|we|i|you)[,:]? ){0,3}';
const VERB = '(?:mov(?:e[sd]?|ing)|transfer(?:red|ring)?|shift|put|place|take|pick up)';
const END = raw`(?![a-z\d]|\.\d)`;
const ADVERB = '(?:(?:back|over|directly|and (?:put|place|move) it) )?';
const FROM = `${ADVERB}(?:from|of|on|at)[ :=]+`;
const TO = raw`(?: ?${ARROW} ?|[ ,|]*\b${ADVERB}(?<link>on ?to|into|to|on)[ :=]+)`;
const LINK = '[ :,|–—-]{0,4}(?:(?:is |was )?(?:move[sd]?|goes) )?';

/** How an order to move something begins, which may be a whole tower. */
export const ORDER = new RegExp(raw`^${LEAD}(?:move|transfer|put|place|take) `, 'i');

const kindOf = (name: string): number => (isNumber(name) ? 0 : name.length === 1 ? 1 : 2);
export const ROLE = new RegExp(`^(?:${ROLE_WORD})$`, 'i');
/** Words in brackets that say more than a disk's size or number. */
const REMARK = new RegExp(raw`\((?!(?:the|size|disk|d|${SIZE_WORD}|[\d #]){1,9}\)).*`, 'i');

/** HTML tags, a chat template's tokens, and LaTeX's commands and spaces. */
const COMMANDS =
  /<\/?(?:li|[uo]l|br|p|b|i|em|strong|code|pre|div|span) ?\/?>|<\|\w+\|>|\\(?:begin|end)\{\w+\*?\}(?:\{[lcr|]+\})?|\\[a-z]+|\\.|&/gi;

/** A line as its reader sees it: no HTML, LaTeX, Markdown or quotes, and single spaces. */
export function withoutMarkup(line: string): string {
  // A Korean particle changes with the value before it, so one form is kept.
  const text = line.normalize('NFKC').replaceAll('를', '을').replaceAll('으로', '로');
  return text
    .replace(/\\(?:to|(?:long)?rightarrow|mapsto)\b/gi, '→')
    .replace(COMMANDS, ' ')
    .replace(/[*`$"'“”‘’{}]/g, '')
    .replace(/^(\d+)\t(?=\d+\s*$)/, '$1,')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

/** Whether two spellings may be of one move. Names of different kinds, as `left` and `A`, may. */
export function agree(one: WrittenMove, other: WrittenMove): boolean {
  return (['disk', 'from', 'to'] as const).every((part) => {
    const a = one[part];
    const b = other[part];
    return !a || !b || kindOf(a) !== kindOf(b) || keyOf(a) === keyOf(b);
  });
}

/** Reads the usual notations. */
export class Grammar implements Spelling {
  /** Finds moves of the form `A->C` or "A to C" anywhere in a text. */
  readonly mentions: RegExp;
  readonly #forms: RegExp[];
  readonly #known = new Map<string, WrittenMove>();
  readonly #beginning: RegExp;
  readonly #pegNames: RegExp;
  readonly #givenPeg: RegExp;
  /** What tells a disk, the surest first. */
  readonly #diskNames: RegExp[];

  constructor({ pegNames, diskNames }: ReadOptions) {
    const pegs = anyOf(pegNames);
    const disks = anyOf(diskNames);
    // A peg is "A", "Peg 1" or "the left rod (A)". In "a spare peg", the "a" is no name.
    const name = raw`(?:${pegs}|\+?\d+|${PEG_WORD}|(?!a (?!to )\w+ ${PEG_NOUN})[a-z])${END}`;
    const named = raw`(?:${PEG_NOUN}[ _#]*|[tp](?=\d))?(?:\[${name}\]|${name})(?: ${PEG_NOUN}\b)?`;
    const peg = raw`(?:the )?(?:(?:${ROLE_WORD}|left|middle|right) )?${named}(?: ?\((?:the )?${named}\))?`;
    // A disk is "disk 1", "D1", "the top disk" or "the smallest disk (1)".
    const size = `(?:${SIZE_WORD})`;
    const number = raw`[ :=#_]*(?:no\. ?|number |of size )?(?:\[\d+\]|\d+)|[ :=]+(?:${disks}|${size}|[a-z](?= from|:))`;
    const disk =
      raw`(?<disk>(?:the |an? |one |\d+ (?=${DISK_NOUN}))?(?:(?:top|topmost|${disks}|${size}) ){0,2}` +
      raw`(?:${DISK_NOUN}(?:${number}|(?![ :=#]*\d))|d?\d+|${disks}|${size}|[a-z](?= from))${END}` +
      raw`(?: ?\([^()]{1,60}\))?)`;
    const start = raw`${LEAD}(?<verb>${VERB}:? (?!\d+:))?`;
    const from = `(?<from>${peg})`;
    const to = `(?<to>${peg})`;
    const value = raw`(?:${disks}|\d+(?:\.0+)?(?:e\+0+)?${END}|(?:${PEG_NOUN} ?|[tp](?=\d))?${name})`;
    // "A to C", "disk 1 from A to C", "disk 1 to C", and "[1, 0, 2]" or "1 3".
    this.#forms = [
      raw`${start}(?<source>from[ :=]+)?${from}${TO}${to}(?! from )(?: ?\((?<disk>${DISK_NOUN} \d+)\))?`,
      `${start}${disk}${LINK}(?:${FROM})?${from}${TO}${to}`,
      `${start}${disk}(?:${LINK})??${TO}${to}(?: from ${from})?`,
      raw`${LEAD}(?:move[ _:]*)?(?:dis[ck] ?)?(?<open>[([] ?(?:move )?)?(?<a>(?:d(?=\d))?${value})(?<gap> ?[,;] ?| |-)` +
        raw`(?<b>${value})(?:\k<gap>(?<c>${value})|(?<=[([].{3,40}) ?, ?(?<d>${value}))?(?:(?<close> ?[)\]])|(?!\k<gap>\d))`,
    ].map((form) => new RegExp(form, 'iy'));

    this.mentions = new RegExp(raw`(?<![a-z\d])(?:disk \d+|${name}(?= ?${ARROW}| to ))`, 'gi');
    this.#beginning = new RegExp(
      raw`^${LEAD}(?:(?:move|put|place) (?:the |an? )?(?:\w+ )?(?:${DISK_NOUN}\b|from\b|to\b)|` +
        raw`${DISK_NOUN} \d+(?: is moved| moves)?(?: from| to|:| ?${ARROW})|${peg} ?${ARROW})`,
      'i',
    );
    this.#pegNames = new RegExp(`(?<![a-z])(?:${PEG_NOUN}|[tpd](?=\\d))??(${name})`, 'gi');
    this.#givenPeg = new RegExp(`^(?:${pegs})$`, 'i');
    // "Move 1 disk" counts disks, and does not name one.
    const names = [disks, raw`d?(?!1 ${DISK_NOUN})\d+`, size, '(?<=^|dis[ck] )[a-z]$'];
    this.#diskNames = names.map(
      (name) => new RegExp(raw`(?<![a-z\d])(?:dis[ck])?(${name})${END}`, 'i'),
    );
  }

  read(line: string, at: number): ReturnType<Spelling['read']> {
    for (const form of this.#forms) {
      form.lastIndex = at;
      const { 0: spelled = '', groups: parts } = form.exec(line) ?? {};
      if (!parts) continue;
      const move =
        this.#known.get(spelled) ?? (parts.a ? this.#bareMove(parts) : this.#wordedMove(parts));
      if (move && this.#known.size < 1000) this.#known.set(spelled, move);
      if (move) return { move, end: form.lastIndex };
    }
    return undefined;
  }

  begins(text: string): boolean {
    return this.#beginning.test(text);
  }

  #wordedMove(parts: Parts): WrittenMove | undefined {
    // "Disk 1 on C" tells a position.
    if (parts.link?.toLowerCase() === 'on' && !parts.verb) return undefined;
    const from = parts.from && this.#pegIn(parts.from);
    const to = this.#pegIn(parts.to!);
    const disk = parts.disk && this.#diskIn(parts.disk);
    if (disk) {
      const mayBe = !parts.verb && isNumber(parts.disk) ? 'step' : undefined;
      return { form: 'sentence', disk, from, to, mayBe };
    }
    if (!from) return undefined;
    const isPlain = !parts.source && !parts.disk && parts.from === from;
    if (isPlain && this.#isDiskBefore(from, to)) return { form: 'sentence', disk: from, to };
    if (isPlain && isNumber(from) && parts.verb && parts.link)
      return { form: 'sentence', disk: from, to, mayBe: 'source' };
    return { form: 'arrow', from, to };
  }

  #bareMove(parts: Parts): WrittenMove | undefined {
    const { open, close, gap, a, b, c = parts.d } = parts;
    // "1,023" is one number.
    if ((open && !close) || /^\d{3}$/.test(b!)) return undefined;
    const [first, second, third] = [a, b, c].map((value) => value && this.#valueIn(value));
    if (third) {
      const isDisk = isNumber(first) || this.#diskIn(first!)?.[1];
      if (!isDisk || gap === '-') return undefined;
      return { form: 'triple', disk: first, from: second, to: third };
    }
    const form = 'pair';
    const to = second!;
    if (this.#isDiskBefore(first!, to)) return { form, disk: first, to };
    if (!isNumber(first) || gap === '-') return { form, from: first, to };
    return { form, disk: first, to, mayBe: open || gap === ' ' ? 'source' : 'source-if-told' };
  }

  /** Pegs are named alike, so of `1, C` or `S to 3` the first is a disk. */
  #isDiskBefore(first: string, to: string): boolean {
    if (this.#givenPeg.test(first)) return false;
    return (kindOf(first) < 2 && kindOf(first) !== kindOf(to)) || !first.match(this.#pegNames);
  }

  #valueIn(text: string): string {
    return isNaN(+text) ? this.#pegIn(text) : `${Math.min(+text, 999)}`;
  }

  /** The name in "the left peg (A)". A role may change from move to move, so any other counts first. */
  #pegIn(phrase: string): string {
    const names = Array.from(phrase.matchAll(this.#pegNames), ([, name]) => name.replace('+', ''));
    return names.find((name) => !ROLE.test(name)) ?? names[0] ?? phrase;
  }

  #diskIn(phrase: string): string | undefined {
    const words = phrase.replace(REMARK, '').trim();
    const name = this.#diskNames
      .map((names) => names.exec(words)?.[1])
      .find(Boolean)
      ?.replace(/^d(?=\d)/i, '');
    return isNumber(name) && name!.length > 3 ? '999' : name;
  }
}
