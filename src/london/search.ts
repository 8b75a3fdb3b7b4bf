import { Recent } from '../core/recent.js';

/** The names of the balls on each peg, bottom first. */
export type Stacks = readonly (readonly string[])[];

/** The most balls on a peg. With five pegs, a ball's place then fits in five bits. */
const LEVELS = 6;
const BITS = 5;

/**
 * A breadth-first search outwards from a position. It goes only as far as it is asked to, and carries
 * on from there. Every move can be reversed, so a distance is the same either way.
 *
 * A state is a position as a number, which holds the place of each ball: `peg * LEVELS + level`.
 */
class Search {
  readonly #capacities: readonly number[];
  readonly #balls: readonly string[];
  /** The states at each distance so far, each with how many shortest ways lead to it. */
  readonly #rings: Map<number, number>[];

  constructor(origin: Stacks, capacities: readonly number[]) {
    this.#capacities = capacities;
    this.#balls = origin.flat();
    this.#rings = [new Map([[this.#toState(origin), 1]])];
  }

  /** The fewest moves to a position, or `undefined` where no way leads there. */
  distance(stacks: Stacks): number | undefined {
    const state = this.#toState(stacks);
    for (let distance = 0; this.#ring(distance).size; distance++) {
      if (this.#ring(distance).has(state)) return distance;
    }
    return undefined;
  }

  /** How many shortest ways lead to a position that can be reached. */
  ways(stacks: Stacks): number {
    return this.#ring(this.distance(stacks)!).get(this.#toState(stacks))!;
  }

  /** The moves of a shortest way back from a position that can be reached. */
  moves(stacks: Stacks): string[] {
    const [first] = this.waysBack(stacks);
    return first;
  }

  /** Each such way in turn. */
  waysBack(stacks: Stacks): Iterable<string[]> {
    return this.#waysBack(this.#toState(stacks), this.distance(stacks)!);
  }

  /** The greatest distance of any position, or `limit` where some are further. */
  reach(limit: number): number {
    let distance = 0;
    while (distance < limit && this.#ring(distance + 1).size) distance++;
    return distance;
  }

  /** One of the positions at a distance within reach. `choose` gives an index below their count. */
  positionAt(distance: number, choose: (count: number) => number): string[][] {
    const states = [...this.#ring(distance).keys()];
    const state = states[choose(states.length)];
    const stacks = this.#capacities.map((): string[] => []);
    this.#balls.forEach((ball, index) => {
      const place = placeOf(state, index);
      stacks[Math.floor(place / LEVELS)][place % LEVELS] = ball;
    });
    return stacks;
  }

  *#waysBack(state: number, distance: number): Generator<string[], void, void> {
    if (!distance) return yield [];
    const nearer = new Map<string, number>();
    this.#eachMove(state, (next, from, to) => {
      if (this.#rings[distance - 1].has(next)) nearer.set(`${from + 1}>${to + 1}`, next);
    });
    for (const [move, next] of nearer) {
      for (const rest of this.#waysBack(next, distance - 1)) yield [move, ...rest];
    }
  }

  #ring(distance: number): Map<number, number> {
    const rings = this.#rings;
    while (rings.length <= distance) {
      const last = rings.at(-1)!;
      const inner = rings.at(-2);
      const next = new Map<number, number>();
      for (const [state, ways] of last) {
        this.#eachMove(state, (other) => {
          if (!last.has(other) && !inner?.has(other))
            next.set(other, (next.get(other) ?? 0) + ways);
        });
      }
      rings.push(next);
    }
    return rings[distance];
  }

  #toState(stacks: Stacks): number {
    return this.#balls.reduce((state, ball, index) => {
      const peg = stacks.findIndex((stack) => stack.includes(ball));
      return state + ((peg * LEVELS + stacks[peg].indexOf(ball)) << (index * BITS));
    }, 0);
  }

  #eachMove(state: number, visit: (next: number, from: number, to: number) => void): void {
    const capacities = this.#capacities;
    const heights = capacities.map(() => 0);
    const balls = this.#balls.length;
    for (let ball = 0; ball < balls; ball++) heights[Math.floor(placeOf(state, ball) / LEVELS)]++;
    for (let ball = 0; ball < balls; ball++) {
      const place = placeOf(state, ball);
      const from = Math.floor(place / LEVELS);
      if ((place % LEVELS) + 1 < heights[from]) continue;
      for (let to = 0; to < capacities.length; to++) {
        if (to === from || heights[to] === capacities[to]) continue;
        visit(state + ((to * LEVELS + heights[to] - place) << (ball * BITS)), from, to);
      }
    }
  }
}

const placeOf = (state: number, ball: number): number => (state >> (ball * BITS)) & (2 ** BITS - 1);

/** The largest holds 151,200 states. */
const recent = new Recent<Search>(4);

/** The search around a position. */
export function searchFrom(origin: Stacks, capacities: readonly number[]): Search {
  const key = JSON.stringify([origin, capacities]);
  return recent.get(key, () => new Search(origin, [...capacities]));
}

/** The search that knows the way to a puzzle's goal. */
export const searchToGoal = (puzzle: { goal: Stacks; capacities: readonly number[] }): Search =>
  searchFrom(puzzle.goal, puzzle.capacities);
