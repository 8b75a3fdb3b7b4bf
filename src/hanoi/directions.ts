import { badSetting, isWhole } from '../core/checks.js';
import { BoardError } from '../core/errors.js';
import { range } from '../core/numbers.js';

/** A way from one peg to another, both from 1. */
export type Direction = readonly [from: number, to: number];

/**
 * Between which pegs a disk may go: to a neighbour, on to the next and from the last to the first,
 * or in the listed directions.
 */
export type AllowedMoves = 'adjacent' | 'cyclic' | readonly Direction[];

/** The pegs of a puzzle, and the ways between them. */
export interface Ways {
  /** How many pegs. */
  pegs: number;
  /** Between which pegs a disk may go. Without it, between any two. */
  allowedMoves?: AllowedMoves;
}

/** Whether a disk may go from one peg to another. */
export function allows({ pegs, allowedMoves }: Ways, from: number, to: number): boolean {
  if (!allowedMoves) return from !== to;
  if (allowedMoves === 'adjacent') return Math.abs(from - to) === 1;
  if (allowedMoves === 'cyclic') return to === (from % pegs) + 1;
  return allowedMoves.some((pair) => pair[0] === from && pair[1] === to);
}

/** The pegs to which a disk may go from one. */
export const exitsOf = (ways: Ways, from: number): number[] =>
  range(1, ways.pegs).filter((to) => allows(ways, from, to));

/** The same as bits, with peg 1 in bit 1, for a test that costs next to nothing. */
export const exitBits = (ways: Ways, from: number): number =>
  exitsOf(ways, from).reduce((bits, to) => bits | (1 << to), 0);

/** Every direction that is allowed, in order. */
export const directionsOf = (ways: Ways): Direction[] =>
  range(1, ways.pegs).flatMap((from) => exitsOf(ways, from).map((to): Direction => [from, to]));

/** Whether a disk may go from any peg to any other, however that was given. */
export const allowsAll = (ways: Ways): boolean =>
  directionsOf(ways).length === ways.pegs * (ways.pegs - 1);

/** The rules of a game that is played backwards. */
export function reversed(ways: Ways): Ways {
  const { pegs, allowedMoves } = ways;
  if (!allowedMoves) return { pegs };
  return { pegs, allowedMoves: directionsOf(ways).map(([from, to]) => [to, from] as const) };
}

/** Checks `allowedMoves`, which may also be a text such as `1>2 2>3 3>1`. Throws `bad-setup`. */
export function checkAllowedMoves(given: unknown, pegs: number): AllowedMoves {
  if (given === 'adjacent' || given === 'cyclic') return given;
  const pairs =
    typeof given === 'string'
      ? given.match(/[^\s,/]+/g)?.map((pair) => pair.split('>').map(Number))
      : given;
  const isPair = (pair: unknown): boolean =>
    Array.isArray(pair) &&
    pair.length === 2 &&
    pair[0] !== pair[1] &&
    pair.every((peg) => isWhole(peg, 1, pegs));
  if (!Array.isArray(pairs) || !Array.from(pairs).every(isPair)) {
    throw badSetting(
      'allowedMoves',
      `"adjacent", "cyclic" or pairs of different pegs from 1 to ${pegs}`,
      given,
    );
  }
  const ways = { pegs, allowedMoves: pairs as Direction[] };
  for (const from of range(1, pegs)) {
    const reached = new Set([from]);
    for (const peg of reached) for (const to of exitsOf(ways, peg)) reached.add(to);
    const missed = range(1, pegs).find((peg) => !reached.has(peg));
    if (missed) {
      throw new BoardError(
        'bad-setup',
        `allowedMoves has no way from peg ${from} to peg ${missed}. Please add one.`,
      );
    }
  }
  return directionsOf(ways);
}
