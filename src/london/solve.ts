import { searchFrom } from './search.js';
import { type LondonSetup, toPuzzle } from './setup.js';

/**
 * The moves of a shortest way from a setup's start to its goal. Throws `bad-setup`.
 *
 * @example
 * ```ts
 * import { solve } from 'hanoi-board/london';
 *
 * solve({ start: 'green red / blue / -', goal: '- / blue green / red' }); // ['1>3', '1>2']
 * ```
 */
export function solve(setup: LondonSetup = {}): string[] {
  const { start, goal, capacities } = toPuzzle(setup);
  return searchFrom(goal, capacities).moves(start);
}

/** The fewest moves from a setup's start to its goal. Throws `bad-setup`. */
export function distance(setup: LondonSetup = {}): number {
  return solve(setup).length;
}

/**
 * Every shortest way from a setup's start to its goal. Throws `bad-setup`.
 *
 * @example
 * ```ts
 * import { solutions } from 'hanoi-board/london';
 *
 * solutions({ goal: '- / blue green / red' }); // [['1>3', '1>2']]
 * ```
 */
export function solutions(setup: LondonSetup = {}): string[][] {
  const { start, goal, capacities } = toPuzzle(setup);
  return [...searchFrom(goal, capacities).waysBack(start)].sort();
}
