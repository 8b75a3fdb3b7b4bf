import { isWhole } from '../core/checks.js';
import { BoardError, quote } from '../core/errors.js';
import { Disk } from './disk.js';

/**
 * A move: which disk goes to which peg. It is immutable, and tied to no board.
 *
 * @example
 * ```ts
 * import { DiskMove } from 'hanoi-board';
 *
 * new DiskMove(2, 1).asText(); // '2,1'
 * new DiskMove('2,1').peg; // 1
 * ```
 */
export class DiskMove {
  /** The disk that moves, from 1 for the smallest. */
  readonly disk: number;
  /** The peg that it goes to, from 1. */
  readonly peg: number;
  readonly #text: string;
  readonly #from: number;

  /** Makes the move of a disk to a peg. Throws `no-such-disk` or `no-such-peg`. */
  constructor(disk: Disk | number, peg: number);
  /** Reads a move written `disk,peg`. Throws `bad-notation` for any other text. */
  constructor(text: string);
  /** @internal */
  constructor(disk: number, peg: number, from: number);
  constructor(first: Disk | number | string, second?: number, from = 0) {
    const [disk, peg] =
      second === undefined
        ? readPair(first)
        : [first instanceof Disk ? first.index : first, second];
    this.disk = checkNumber('disk', disk);
    this.peg = checkNumber('peg', peg);
    this.#text = `${this.disk},${this.peg}`;
    this.#from = from;
    Object.freeze(this);
  }

  /** The peg that the disk leaves, where a board or the solver has made this move, and otherwise 0. */
  get from(): number {
    return this.#from;
  }

  /** The same as {@link peg}, so that a move has `from` and `to`. */
  get to(): number {
    return this.peg;
  }

  /** The move as plain data, with its `from` where that is known. */
  toJSON(): { disk: number; peg: number; from?: number; to: number } {
    const { disk, peg, from } = this;
    return from ? { disk, peg, from, to: peg } : { disk, peg, to: peg };
  }

  /** The move as `disk,peg`. */
  asText(): string {
    return this.#text;
  }

  /** The same as {@link asText}. */
  toString(): string {
    return this.#text;
  }
}

function checkNumber(kind: 'disk' | 'peg', value: unknown): number {
  if (isWhole(value, 1)) return value;
  throw new BoardError(
    `no-such-${kind}`,
    `A ${kind} is a whole number from 1, not ${quote(value)}.`,
  );
}

/** The two numbers of a `disk,peg` text. Throws `bad-notation` for anything else. */
export function readPair(text: unknown): [disk: number, peg: number] {
  const match = typeof text === 'string' && /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text);
  if (match) return [+match[1], +match[2]];
  throw new BoardError(
    'bad-notation',
    `Please give a move as disk,peg, such as "1,2", not ${quote(text)}.`,
  );
}

const known: DiskMove[] = [];

/** The one shared `DiskMove` of its kind, so that a million moves are not a million objects. */
export function sharedMove(disk: number, from: number, to: number): DiskMove {
  const key = (disk * 9 + from) * 9 + to;
  known[key] ??= new DiskMove(disk, to, from);
  return known[key];
}
