import { BoardError } from './errors.js';

/** The most moves in one game. Boards stop here too, so that every game saved can be opened. */
export const MAX_MOVES = 2 ** 21;

/** The error for more than `most` of something. */
export function tooLarge(whole: string, most: number, parts: string): BoardError {
  const count = most.toLocaleString('en');
  return new BoardError('too-large', `${whole} can have at most ${count} ${parts}.`);
}

/** The error for a game that is longer than {@link MAX_MOVES}. */
export function tooManyMoves(): BoardError {
  return tooLarge('A game', MAX_MOVES, 'moves');
}

/** The most bytes or characters that are read. */
export const MAX_INPUT = 64 * 2 ** 20;

/** Throws `too-large` for an input of more than 64 MB, counted in bytes or characters. */
export function checkInputSize(size: number): void {
  if (size > MAX_INPUT) throw new BoardError('too-large', 'The input must be 64 MB or less.');
}

/** Throws `too-large` for a text of more than `most` characters. */
export function checkLength(what: string, text: string, most: number): void {
  if (text.length > most) throw tooLarge(what, most, 'characters');
}

const MAX_PROSE = 2_000_000;
/** What a line counts for at least, as even a short one takes time to read. */
const LEAST_LINE = 20;

/** Counts what a text holds beside its moves, which is far slower to read than they are. */
export class ProseMeter {
  #left = MAX_PROSE;

  /** Throws `too-large` where so many more characters would be too many. */
  checkRoom(characters: number): void {
    if (characters > this.#left)
      throw tooLarge('Beside its moves, a text', MAX_PROSE, 'characters');
  }

  /** Counts characters. Throws `too-large` when there are too many in all. */
  count(characters: number): void {
    this.checkRoom(characters);
    this.#left -= characters;
  }

  /** Counts a whole line. */
  countLine(line: string): void {
    this.count(Math.max(line.length, LEAST_LINE));
  }
}
