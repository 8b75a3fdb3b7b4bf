import { BoardError } from '../../core/errors.js';
import { Recent } from '../../core/recent.js';
import { range } from '../../core/numbers.js';
import { type DiskMove, sharedMove } from '../disk-move.js';
import { allows, reversed, type Ways } from '../directions.js';
import { type Task, unsettledDisks } from './formulas.js';

/** How many disks a search can take on so many pegs, within 2^20 positions. */
export const searchableDisks = (pegs: number): number => Math.floor(20 / Math.log2(pegs));

/**
 * A breadth-first search outwards from a goal. It goes only as far as it is asked to, and carries
 * on from there, so a hint after every move costs one search in all.
 *
 * A state is a position as a number in base `pegs`, with the smallest disk as its last digit.
 */
export class GoalSearch {
  readonly #ways: Ways;
  readonly #pegs: number;
  /** The worth of each disk's digit in a state. */
  readonly #weights: number[];
  /** For each state, its distance plus one, or 0 until it is reached. */
  readonly #reached: Uint8Array | Uint32Array;
  /** For each peg from 0, the bits of those to which a disk may go, and from which one may come. */
  readonly #exits: number[];
  readonly #entries: number[];
  readonly #queue: Int32Array;
  #head = 0;
  #tail = 0;
  /** How many states the searches that came to meet this one have reached in all. */
  #metWork = 0;

  constructor(goal: string, ways: Ways) {
    const { pegs, allowedMoves } = ways;
    this.#ways = ways;
    this.#pegs = pegs;
    this.#weights = Array.from(goal, (_, index) => Math.round(pegs ** index));
    // With every move allowed, no distance comes near 255.
    this.#reached = new (allowedMoves ? Uint32Array : Uint8Array)(
      this.#weights[goal.length - 1] * pegs,
    );
    this.#queue = new Int32Array(this.#reached.length);
    const bitsWhere = (holds: (one: number, other: number) => boolean): number[] =>
      range(1, pegs).map((one) =>
        range(1, pegs).reduce((bits, other) => bits | (+holds(one, other) << (other - 1)), 0),
      );
    this.#exits = bitsWhere((from, to) => allows(ways, from, to));
    this.#entries = bitsWhere((to, from) => allows(ways, from, to));
    this.#reach(this.#toState(goal), 1);
  }

  distance(position: string): number {
    const state = this.#toState(position);
    this.#searchUntil(() => this.#reached[state] > 0);
    return this.#reached[state] - 1;
  }

  /** The states at a distance from the goal, or where there are none, those at the greatest. */
  ring(wanted: number): { distance: number; states: Int32Array } {
    const distanceAt = (index: number): number => this.#reached[this.#queue[index]] - 1;
    this.#searchUntil(() => distanceAt(this.#head) >= wanted);
    const distance = Math.min(wanted, distanceAt(this.#tail - 1));
    const states = this.#queue
      .subarray(0, this.#tail)
      .filter((state) => this.#reached[state] === distance + 1);
    return { distance, states };
  }

  /** A shortest way to the goal. */
  moves(position: string): DiskMove[] {
    this.distance(position);
    return this.#movesFrom(this.#toState(position));
  }

  /**
   * The first move of a shortest way. A second search comes from the position to meet this one, and
   * two small circles hold far fewer states than one large. This one keeps pace with all that have
   * met it, so that many hints still cost about one search.
   */
  firstMove(position: string): DiskMove | undefined {
    const start = this.#toState(position);
    if (this.#reached[start]) return this.#movesFrom(start).at(0);
    const other = new GoalSearch(position.slice(0, this.#weights.length), reversed(this.#ways));
    let ring = other.#grow();
    let meeting = this.#nearest(ring);
    while (meeting === undefined) {
      if (this.#tail < this.#metWork + other.#tail) this.#grow();
      else ring = other.#grow();
      meeting = this.#nearest(ring);
    }
    this.#metWork += other.#tail;
    // The other search leads back to the position, so its last move is the first one backwards.
    const { disk, from, to } = other.#movesFrom(meeting).at(-1)!;
    return sharedMove(disk, to, from);
  }

  /** Reaches every state that is one move further out, and returns those that were new. */
  #grow(): Int32Array {
    const first = this.#tail;
    const depth = this.#reached[this.#queue[this.#head]];
    this.#searchUntil(() => this.#reached[this.#queue[this.#head]] > depth);
    return this.#queue.subarray(first, this.#tail);
  }

  /** Of some states, the nearest to the goal among those that have been reached. */
  #nearest(states: Int32Array): number | undefined {
    const reached = this.#reached;
    let nearest: number | undefined;
    for (const state of states) {
      if (reached[state] && (nearest === undefined || reached[state] < reached[nearest]))
        nearest = state;
    }
    return nearest;
  }

  /** Every state nearer to the goal was reached before this one. */
  #movesFrom(start: number): DiskMove[] {
    const moves: DiskMove[] = [];
    let state = start;
    for (let left = this.#reached[start] - 1; left > 0; left--) {
      const played = moves.length;
      this.#eachMove(state, this.#exits, (next, disk, from, to) => {
        if (this.#reached[next] !== left) return;
        moves[played] = sharedMove(disk, from, to);
        state = next;
      });
    }
    return moves;
  }

  #searchUntil(isDone: () => boolean): void {
    let depth = 0;
    const reach = (next: number): void => this.#reach(next, depth);
    while (this.#head < this.#tail && !isDone()) {
      const current = this.#queue[this.#head++];
      depth = this.#reached[current] + 1;
      this.#eachMove(current, this.#entries, reach);
    }
  }

  #toState(position: string): number {
    return this.#weights.reduce(
      (state, weight, index) => state + weight * (+position[index] - 1),
      0,
    );
  }

  #reach(state: number, depth: number): void {
    if (this.#reached[state]) return;
    this.#reached[state] = depth;
    this.#queue[this.#tail++] = state;
  }

  #eachMove(
    state: number,
    ways: number[],
    visit: (next: number, disk: number, from: number, to: number) => void,
  ): void {
    const pegs = this.#pegs;
    let covered = 0;
    // From the smallest disk up: the first on each peg is its top, and may go to any peg not met yet.
    for (let index = 0, digits = state; index < this.#weights.length; index++) {
      const from = digits % pegs;
      digits = (digits / pegs) | 0;
      if ((covered >> from) & 1) continue;
      covered |= 1 << from;
      for (let to = 0, open = ways[from] & ~covered; open; to++) {
        if (open & 1)
          visit(state + (to - from) * this.#weights[index], index + 1, from + 1, to + 1);
        open >>= 1;
      }
    }
  }
}

/** Each takes up to 8 MB. */
const recent = new Recent<GoalSearch>(4);

export function tooManyDisks({ pegs, allowedMoves }: Ways): BoardError {
  const exception = allowedMoves ? '' : ', except from tower to tower';
  return new BoardError(
    'too-large',
    `On ${pegs} pegs, at most ${searchableDisks(pegs)} disks can be solved${exception}.`,
  );
}

/** The search that can lead from `start` to `goal`. Throws `too-large` where none can. */
export function searchFor(start: string, task: Task): GoalSearch {
  const { goal, pegs, allowedMoves } = task;
  const disks = searchableDisks(pegs);
  if (unsettledDisks(start, goal) > disks) throw tooManyDisks(task);
  const searched = goal.slice(0, disks);
  const key = [pegs, searched, allowedMoves].join();
  return recent.get(key, () => new GoalSearch(searched, task));
}
