import { badSetting, checkChoice, checkNames, isWhole } from '../../core/checks.js';
import type { DiskMove } from '../disk-move.js';
import { MAX_SOLVER_DISKS, type Setup, toPuzzle } from '../setup.js';
import type { Leg } from './leg.js';
import { planAnyRoute, planRoute } from './route.js';

/** A way to a goal. Its moves are made as they are asked for, and it can be iterated again. */
export interface Solution extends Iterable<DiskMove> {
  /** How many moves it has. */
  readonly length: bigint;
  /** Move `k`, from 0, without making those before it; `undefined` past the last. */
  at(k: number | bigint): DiskMove | undefined;
  /** The position after `k` moves, so the start for 0; `undefined` past the goal. */
  positionAt(k: number | bigint): string | undefined;
}

/** Options of {@link solve}. */
export interface SolveOptions {
  /**
   * With `false`, a good way will do where the shortest is too large a search. There always is one if
   * the goal is a tower and every move is allowed. Default: `true`.
   */
  shortest?: boolean;
}

/**
 * A shortest way from a setup's start to its goal, for up to 64 disks. It is as exact as
 * {@link distance}, and throws `too-large` where that does, unless a good way will do.
 *
 * @example
 * ```ts
 * import { solve } from 'hanoi-board';
 *
 * [...solve({ disks: 2 })].join(' '); // '1,2 2,3 1,3'
 * solve({ disks: 64 }).at(2n ** 63n - 1n)?.disk; // 64
 * ```
 */
export function solve(setup: Setup = {}, options: SolveOptions = {}): Solution {
  checkNames(options, ['shortest']);
  checkChoice('shortest', options.shortest, [true, false]);
  const puzzle = toPuzzle(setup, MAX_SOLVER_DISKS);
  const plan = options.shortest === false ? planAnyRoute : planRoute;
  const route = plan(puzzle.start, puzzle);
  const { length } = route;

  /** Skips whole legs, and goes down into the one that holds move `k`. */
  function seek(k: number | bigint): { move?: DiskMove; position?: string } {
    if (typeof k === 'bigint' ? k < 0n : !isWhole(k, 0, Infinity)) {
      throw badSetting('k', 'a whole number from 0', k);
    }
    let left = BigInt(k);
    if (left > length) return {};
    let position = puzzle.start;
    const pending = [route];
    let leg = pending.pop();
    while (leg && !(leg.move && left === 0n)) {
      if (left < leg.length) {
        pending.push(...[...leg.parts].reverse());
      } else {
        left -= leg.length;
        const { smallest, largest, end } = leg;
        position =
          position.slice(0, smallest - 1) +
          end.slice(smallest - 1, largest) +
          position.slice(largest);
      }
      leg = pending.pop();
    }
    return { move: leg?.move, position };
  }

  return Object.freeze({
    length,
    at: (k: number | bigint) => seek(k).move,
    positionAt: (k: number | bigint) => seek(k).position,
    [Symbol.iterator]: () => new RouteIterator(route),
  });
}

/** A leg of at most so many moves is written out once, since it recurs all through a solution. */
const SHORT_LEG = 63n;

const movesOf = (leg: Leg): DiskMove[] => (leg.move ? [leg.move] : leg.parts.flatMap(movesOf));

/** Walks the legs with a stack, which is many times faster than nested generators. */
class RouteIterator implements Iterator<DiskMove, undefined> {
  readonly #pending: Leg[];
  readonly #written = new Map<Leg, DiskMove[]>();
  #moves: DiskMove[] = [];
  #next = 0;

  constructor(route: Leg) {
    this.#pending = [route];
  }

  next(): IteratorResult<DiskMove, undefined> {
    if (this.#next === this.#moves.length) this.#enterShortLeg();
    const done = this.#next === this.#moves.length;
    const value = done ? undefined : this.#moves[this.#next++];
    // One literal for both cases lets the compiler do without the object.
    return { done, value } as IteratorResult<DiskMove, undefined>;
  }

  #enterShortLeg(): void {
    let leg = this.#pending.pop();
    while (leg && (leg.length > SHORT_LEG || !leg.length)) {
      for (let part = leg.parts.length; part--;) this.#pending.push(leg.parts[part]);
      leg = this.#pending.pop();
    }
    if (!leg) return;
    this.#moves = this.#written.get(leg) ?? movesOf(leg);
    this.#written.set(leg, this.#moves);
    this.#next = 0;
  }
}
