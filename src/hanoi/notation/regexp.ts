// Builds long regular expressions from named pieces.

/** A regular expression that finds any of some others. */
export function either(choices: RegExp[], flags = ''): RegExp {
  return new RegExp(choices.map(({ source }) => source).join('|'), flags);
}

/** The match of a sticky expression at an offset. */
export function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

/** V8 compiles an expression straight to machine code for a text of this length. */
const LONG_TEXT = 1000;

/**
 * A sticky expression of thousands of characters, in any case. V8 would first compile it to bytecode, which
 * takes three times as long as the machine code that replaces it at the second match.
 */
export class LargeExpression {
  readonly #sticky: RegExp;
  #isCompiled = false;

  constructor(source: string) {
    this.#sticky = new RegExp(source, 'iy');
  }

  matchAt(text: string, at: number): RegExpExecArray | null {
    if (!this.#isCompiled) {
      matchAt(this.#sticky, text.padEnd(LONG_TEXT), at);
      this.#isCompiled = true;
    }
    return matchAt(this.#sticky, text, at);
  }
}

/** A text as a regular expression that finds it. */
export const escaped = (text: string): string => text.replace(/[$(-+./?[-^{-}]/g, '\\$&');

/** The same, whatever its spacing. */
export const loosely = (text: string): string =>
  Array.from(text.replace(/\s/g, ''), escaped).join(' ?');

/** A regular expression that finds any of the caller's names. */
export const anyOf = (names: readonly string[] = []): string =>
  names
    .toSorted((a, b) => b.length - a.length)
    .map(loosely)
    .join('|') || '(?!)';
