// A notation that is stated as a pattern, such as "Mover disco {disk} de {from} a {to}".

import type { Match, Spelling } from './grammar.js';
import { withoutMarkup } from './markup.js';
import { PEG_WORD } from './names.js';
import { FIELD, type ReadOptions } from './options.js';
import { anyOf, loosely, matchAt } from './regexp.js';

const { raw } = String;
/** Not in the middle of a word or a number. */
const WORD_END = raw`(?!(?<=\p{L})\p{Ll}|(?<=\d)\d)`;
/** "Oslo", "Turm2" */
const ANY_WORD = raw`\p{L}[\p{L}\p{M}_]{0,30}\d?`;
/** "left", "A" */
const USUAL_NAME = raw`${PEG_WORD}|\p{L}`;
const NUMBER = raw`\d{1,9}`;

/** Reads the moves of one pattern. */
export class Pattern implements Spelling {
  readonly #move: RegExp;
  readonly #beginning: RegExp;

  constructor(pattern: string, { pegNames, diskNames }: ReadOptions) {
    // Wording and fields in turns, from wording.
    const written = pattern.split(FIELD);
    const parts = written.map((part, at) => (at % 2 ? part.toLowerCase() : withoutMarkup(part)));
    const hasWording = parts.some((part, at) => at % 2 === 0 && part);
    // Without wording to hold on to, any two words would be a move.
    const word = hasWording ? ANY_WORD : USUAL_NAME;

    /** Whether nothing need stand between the field at a place and the one before or after it. */
    const touchesField = (at: number): boolean =>
      [at - 1, at + 1].some((side) => side > 0 && side < parts.length - 1 && !parts[side]);
    function valueAt(at: number): string {
      if (parts[at] === 'number') return NUMBER;
      if (parts[at] === 'disk') return `${anyOf(diskNames)}|${NUMBER}|${word}`;
      // A peg has one digit, which tells where it ends in "1310".
      const usual = touchesField(at) ? raw`\d|${USUAL_NAME}` : NUMBER;
      return `${anyOf(pegNames)}|${usual}|${word}`;
    }

    const sources = parts.map((part, at) => {
      if (at % 2 === 0) return part ? ` ?${loosely(part)} ?` : ' ?';
      return part === '*' ? '.{0,500}' : `(?<${part}>${valueAt(at)})`;
    });
    // A move begins with its first wording, or else with its first two fields.
    const beginning = sources.slice(0, parts[0] ? 1 : hasWording ? 3 : 4).join('');
    this.#move = new RegExp(sources.join('').replace(/ \?$/, WORD_END), 'iuy');
    this.#beginning = new RegExp(`^${beginning}${WORD_END}`, 'iu');
  }

  read(line: string, at: number): Match | undefined {
    const found = matchAt(this.#move, line, at);
    if (!found) return undefined;
    const { disk, from, to, number } = found.groups!;
    return {
      move: { form: disk ? 'sentence' : 'two-pegs', disk, from, to, link: 'pattern' },
      end: at + found[0].length,
      number: number ? +number : undefined,
    };
  }

  begins(text: string): boolean {
    return this.#beginning.test(text);
  }
}
