import { badSetting, checkNames, isWhole } from '../core/checks.js';
import { BoardError, quote } from '../core/errors.js';
import type { GameLog } from '../core/move-log.js';
import { toNumber } from '../core/numbers.js';
import { searchFrom, type Stacks } from './search.js';

export const MAX_BALLS = 6;
export const SETUP_KEYS = ['capacities', 'start', 'goal', 'movesTarget'] as const;

/** Shallice's pegs and start (1982), with a goal that is six moves away. */
const CLASSIC = {
  capacities: [3, 2, 1],
  start: [['green', 'red'], ['blue'], []],
  goal: [['blue', 'green'], [], ['red']],
};

/** How to set a puzzle up. */
export interface LondonSetup {
  /** How many balls each of 3 to 5 pegs takes, as a list or as `'3 2 1'`, which is the default. */
  capacities?: readonly number[] | string;
  /**
   * The names of 2 to 6 balls on each peg, bottom first, as lists or as `'green red / blue / -'`, which
   * is the default. A name is one word.
   */
  start?: Stacks | string;
  /** The position to reach. Default: `'blue green / - / red'`. */
  goal?: Stacks | string;
  /** The moves to aim for, or `null` for none. Default: the minimum. */
  movesTarget?: number | null;
}

/** A setup that has been checked and filled in, as a move log holds it. */
export interface LondonPuzzle {
  /** How many balls each peg takes. */
  capacities: number[];
  /** The balls on each peg at the start, bottom first. */
  start: string[][];
  /** The position to reach. */
  goal: string[][];
  /** The moves to aim for, or `null` for none. */
  movesTarget: number | null;
}

/**
 * A game of the Tower of London as plain data, ready for `JSON.stringify`.
 *
 * @interface
 */
export type MoveLog = GameLog<LondonPuzzle, 'london'>;

const words = (text: string): string[] => text.match(/[^\s,+]+/g) ?? [];

/** Checks the capacities of the pegs. Throws `bad-setup`. */
export function checkCapacities(given: unknown = CLASSIC.capacities): number[] {
  const list: unknown =
    typeof given === 'string' ? words(given.replaceAll('/', ' ')).map(toNumber) : given;
  const capacities: unknown[] = Array.isArray(list) ? Array.from(list) : [];
  if (isWhole(capacities.length, 3, 5) && capacities.every((one) => isWhole(one, 1, MAX_BALLS)))
    return capacities;
  throw badSetting('capacities', `3 to 5 whole numbers from 1 to ${MAX_BALLS}`, given);
}

/** Checks the names of the balls that `subject` has. Throws `bad-setup`. */
export function checkBalls(subject: string, balls: readonly unknown[]): void {
  const badName = balls.findIndex(
    (ball) => typeof ball !== 'string' || !/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,29}$/u.test(ball),
  );
  if (badName >= 0) throw badSetting(`A ball in ${subject}`, 'named by one word', balls[badName]);
  if (!isWhole(balls.length, 2, MAX_BALLS) || new Set(balls).size < balls.length) {
    throw new BoardError(
      'bad-setup',
      `Please give ${subject} 2 to ${MAX_BALLS} balls with different names.`,
    );
  }
}

/** Checks a position. Throws `bad-setup`. */
export function checkStacks(
  name: string,
  given: unknown,
  capacities: readonly number[],
): string[][] {
  const list: unknown =
    typeof given === 'string'
      ? given.split('/').map((peg) => words(peg).filter((word) => word !== '-'))
      : given;
  const pegs = capacities.length;
  if (!Array.isArray(list) || list.length !== pegs || !Array.from(list).every(Array.isArray)) {
    throw badSetting(
      name,
      `the balls on each of ${pegs} pegs, such as "green red / blue${' / -'.repeat(pegs - 2)}"`,
      given,
    );
  }
  const stacks = list.map((stack: string[]) => Array.from(stack));
  checkBalls(name, stacks.flat());
  const overfull = stacks.findIndex((stack, index) => stack.length > capacities[index]);
  if (overfull < 0) return stacks;
  const problem = `${stacks[overfull].length} balls on peg ${overfull + 1}, which takes ${capacities[overfull]}`;
  throw new BoardError('bad-setup', `${name} has ${problem}.`);
}

/** Checks a setup and fills in its defaults. Throws `bad-setup`. */
export function toPuzzle(setup: LondonSetup): LondonPuzzle {
  checkNames(setup, SETUP_KEYS);
  const capacities = checkCapacities(setup.capacities);
  const [start, goal] = (['start', 'goal'] as const).map((name) => {
    const { [name]: given = capacities.map((_, index) => CLASSIC[name][index] ?? []) } = setup;
    return checkStacks(name, given, capacities);
  });
  const balls = start.flat();
  const goalBalls = goal.flat();
  const odd = [...balls, ...goalBalls].find(
    (ball) => !balls.includes(ball) || !goalBalls.includes(ball),
  );
  if (odd) {
    throw new BoardError(
      'bad-setup',
      `Please give start and goal the same balls: only one has ${quote(odd)}.`,
    );
  }
  const minimum = searchFrom(goal, capacities).distance(start);
  if (minimum === undefined) {
    throw new BoardError(
      'bad-setup',
      'The goal cannot be reached from the start. Please give the pegs more room.',
    );
  }
  const { movesTarget = minimum } = setup;
  if (movesTarget !== null && !isWhole(movesTarget, minimum ? 1 : 0)) {
    throw badSetting('The moves target', 'a whole number from 1', movesTarget);
  }
  return { capacities, start, goal, movesTarget };
}
