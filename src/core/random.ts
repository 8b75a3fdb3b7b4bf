import { badSetting, isWhole } from './checks.js';
import { BoardError } from './errors.js';
import { toNumber } from './numbers.js';

/** Mixes the bits of a 32-bit integer, so that numbers that are alike come out unrelated. */
export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x9e3779b1);
  value = Math.imul(value ^ (value >>> 15), 0x6a09e667);
  return value ^ (value >>> 16);
}

/** The items in an order that looks random, and that the seed decides. */
export function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  const result = [...items];
  // With the count mixed in, one seed for a whole game does not favour one part of the board.
  let state = scramble(seed) + items.length;
  for (let last = result.length - 1; last > 0; last--) {
    state = scramble(state + last);
    const other = (state >>> 0) % (last + 1);
    const item = result[last];
    result[last] = result[other];
    result[other] = item;
  }
  return result;
}

/** A seed for a caller who gives none. */
export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** Draws whole numbers from 0 to below a bound. */
export type Dice = (bound: number) => number;

/** A seed as a number. A text of digits, as an address has it, is that number. Throws `bad-setup`. */
export function seedNumber(seed: unknown = randomSeed()): number {
  const number = toNumber(seed);
  if (isWhole(number)) return number;
  if (typeof seed !== 'string' || !seed)
    throw badSetting('seed', 'a whole number from 0, or a text', seed);
  return [...seed].reduce((hash, sign) => scramble(hash + sign.codePointAt(0)!), 1) >>> 0;
}

/** Dice that a seed decides. Released puzzles depend on their sequence, so it must never change. */
export function diceOf(seed: unknown): Dice {
  const whole = seedNumber(seed);
  let state = scramble(whole ^ scramble(whole / 2 ** 32));
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    return Math.floor(((scramble(state) >>> 0) / 2 ** 32) * bound);
  };
}

/** The items in an order that dice decide. */
export const inAnyOrder = <Item>(items: readonly Item[], dice: Dice): Item[] =>
  shuffled(items, dice(2 ** 32));

/** The error for a random puzzle at a distance that none has. */
export const tooFar = (distance: number | bigint, largest: number | bigint): BoardError =>
  new BoardError(
    'bad-setup',
    `No such puzzle takes ${String(distance)} moves. The largest distance is ${String(largest)}.`,
  );
