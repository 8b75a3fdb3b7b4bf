import { badSetting, checkNames, checkWhole, isWhole } from '../core/checks.js';
import { BoardError } from '../core/errors.js';
import { range } from '../core/numbers.js';
import { Recent } from '../core/recent.js';
import { type Dice, diceOf, inAnyOrder, seedNumber, tooFar } from '../core/random.js';
import { type AllowedMoves, reversed, type Ways } from './directions.js';
import { MAX_SOLVER_DISKS, type Position, toPuzzle } from './setup.js';
import { exactDistance } from './solver/reach.js';
import { GoalSearch, searchableDisks, tooManyDisks } from './solver/search.js';
import { solve } from './solver/solve.js';

/** Options of {@link randomPuzzle}. */
export interface RandomPuzzleOptions {
  /** How many disks, up to 64. Default: as in `start` or `goal`, or 4. */
  disks?: number;
  /** How many pegs. Default: 3. */
  pegs?: number;
  /** Between which pegs a disk may go. Default: between any two. */
  allowedMoves?: AllowedMoves;
  /** The start, where that is not to be random. */
  start?: Position;
  /** The goal, where that is not to be random. It cannot be given with `start`. */
  goal?: Position;
  /** The fewest moves from the start to the goal. */
  distance: number | bigint;
  /** A whole number from 0, or a text such as a date. It gives the same puzzle in every release. Default: a random one. */
  seed?: number | string;
}

/** A puzzle that was drawn at random. It is a setup for a board. */
export interface RandomPuzzle {
  /** How many pegs. */
  pegs: number;
  /** Between which pegs a disk may go, where that was given. */
  allowedMoves?: AllowedMoves;
  /** The position to start from. */
  start: string;
  /** The position to reach. */
  goal: string;
}

type Ends = Pick<RandomPuzzle, 'start' | 'goal'>;

/**
 * A setup whose start is exactly `distance` from its goal. What is not given is any position.
 * Throws `bad-setup` for a distance that no puzzle has, and `too-large` where {@link solve} would.
 *
 * @example
 * ```ts
 * import { Board, randomPuzzle } from 'hanoi-board';
 *
 * new Board(randomPuzzle({ disks: 12, distance: 15, seed: 1 })).minimumMoves; // 15
 * ```
 */
export function randomPuzzle(options: RandomPuzzleOptions): RandomPuzzle {
  checkNames(options, ['disks', 'pegs', 'allowedMoves', 'start', 'goal', 'distance', 'seed']);
  const { distance, seed, ...setup } = options;
  const { pegs, allowedMoves, start, goal } = toPuzzle(
    { ...setup, movesTarget: null },
    MAX_SOLVER_DISKS,
  );
  if (setup.start && setup.goal)
    throw new BoardError(
      'bad-setup',
      'Please give start or goal, so that the other can be chosen.',
    );
  if (typeof distance === 'bigint' ? distance < 0n : !isWhole(distance)) {
    throw badSetting('distance', 'a whole number from 0', distance);
  }
  const ways = { pegs, ...(allowedMoves && { allowedMoves }) };
  const choose = pegs === 3 ? byConstruction : bySearch;
  const wanted = BigInt(distance);
  const dice = diceOf(seed);
  if (!setup.goal)
    return { ...ways, ...choose(start.length, ways, wanted, dice, setup.start && start) };
  return { ...ways, start: choose(goal.length, reversed(ways), wanted, dice, goal).goal, goal };
}

/**
 * So many puzzles as {@link randomPuzzle} makes them, all different. Throws `bad-setup` where there
 * are fewer than `count`, which may be up to a million.
 *
 * @example
 * ```ts
 * import { randomPuzzles } from 'hanoi-board';
 *
 * randomPuzzles({ disks: 6, distance: 20, count: 100, seed: 1 }).length; // 100
 * ```
 */
export function randomPuzzles(options: RandomPuzzleOptions & { count: number }): RandomPuzzle[] {
  const puzzles = [...differentPuzzles(options)];
  if (puzzles.length === options.count) return puzzles;
  const message = `Only ${puzzles.length} such puzzles were found. Please ask for fewer, or allow more disks.`;
  throw new BoardError('bad-setup', message, { option: 'count' });
}

/** Different puzzles as they are found: `count` of them, or all that there seem to be. */
export function* differentPuzzles(
  options: RandomPuzzleOptions & { count: number },
): Generator<RandomPuzzle> {
  const { count, seed, ...puzzle } = { ...options };
  checkWhole('count', count, 0, 1_000_000);
  const first = BigInt(seedNumber(seed));
  const found = new Set<string>();
  // After a thousand draws in a row that bring nothing new, hardly a puzzle is left.
  for (let draw = 0n, misses = 0; found.size < count && misses < 1000; draw++) {
    // The seeds are 2^32 apart, so that the sets of two small seeds share none.
    const setup = randomPuzzle({ ...puzzle, seed: Number((first + (draw << 32n)) % 2n ** 53n) });
    const ends = setup.start + setup.goal;
    misses = found.has(ends) ? misses + 1 : 0;
    if (!misses) yield setup;
    found.add(ends);
  }
}

/**
 * No positions are further apart than two towers. So the disks are placed from the largest down, each
 * on any peg from which the distance can still be had with the smaller ones as a tower.
 */
function byConstruction(disks: number, ways: Ways, distance: bigint, dice: Dice, given = ''): Ends {
  const PEGS = ['1', '2', '3'];
  /** The positions that have some largest disks as given, and the others as a tower. */
  const completions = (largest: string): string[] =>
    PEGS.map((peg) => largest.padStart(disks, peg));
  const farthest = (starts: string, goals: string): bigint =>
    completions(starts)
      .flatMap((start) => completions(goals).map((goal) => exactDistance(start, { ...ways, goal })))
      .reduce((most, one) => (one > most ? one : most));
  function place(largest: string, isPossible: (largest: string) => boolean): string {
    while (largest.length < disks) {
      largest = inAnyOrder(PEGS, dice)
        .map((peg) => peg + largest)
        .find(isPossible)!;
    }
    return largest;
  }

  if (farthest(given, '') < distance) throw tooFar(distance, farthest(given, ''));
  const start = place(given, (largest) => farthest(largest, '') >= distance);
  // A shortest way to a far position keeps to a few main roads. One to a near position ends anywhere.
  let moving = 0;
  while (moving < disks && (farthest(start, start.slice(moving)) < distance || dice(2))) moving++;
  const beyond = place(start.slice(moving), (largest) => farthest(start, largest) >= distance);
  const way = solve({ ...ways, start, goal: beyond, movesTarget: null });
  return { start, goal: way.positionAt(distance)! };
}

/** Each draw of a set from one start asks for the same ring, and so does each from near a tower. */
const searches = new Recent<GoalSearch>(2);
const rings = new Recent<ReturnType<GoalSearch['ring']>>(16);

/** The positions that are so far from a goal, or the farthest. */
function ringAround(goal: string, ways: Ways, distance: number): ReturnType<GoalSearch['ring']> {
  const key = [goal, ways.pegs, ways.allowedMoves].join();
  const search = (): GoalSearch => searches.get(key, () => new GoalSearch(goal, ways));
  return rings.get(`${key} ${distance}`, () => search().ring(distance));
}

/** Searches outwards from a start. Disks beyond the reach of a search stay where they are. */
function bySearch(disks: number, ways: Ways, wanted: bigint, dice: Dice, given = ''): Ends {
  const { pegs } = ways;
  const distance = Number(wanted);
  const moving = Math.min(disks, searchableDisks(pegs));
  const anyPegs = (count: number): string =>
    range(1, count)
      .map(() => dice(pegs) + 1)
      .join('');
  const positionOf = (state: number): string =>
    [...state.toString(pegs).padStart(moving, '0')]
      .reverse()
      .map((digit) => +digit + 1)
      .join('');
  const anyOf = (states: Int32Array): string => positionOf(states[dice(states.length)]);

  /** Few starts allow the longest distances, and those lie far from a tower. */
  function farFromTower(): string {
    let largest = 0;
    for (const peg of inAnyOrder(range(1, pegs), dice)) {
      const tower = `${peg}`.repeat(moving);
      largest = Math.max(largest, ringAround(tower, ways, Infinity).distance);
      if (largest >= distance)
        return anyOf(ringAround(tower, ways, distance + dice(largest - distance + 1)).states);
    }
    throw moving < disks ? tooManyDisks(ways) : tooFar(wanted, largest);
  }

  const resting = given ? given.slice(moving) : anyPegs(disks - moving);
  for (let start = given.slice(0, moving) || anyPegs(moving); ; start = farFromTower()) {
    // Searching back from a position against the rules is searching on from it.
    const ring = ringAround(start, reversed(ways), distance);
    if (ring.distance === distance)
      return { start: start + resting, goal: anyOf(ring.states) + resting };
    if (given) throw moving < disks ? tooManyDisks(ways) : tooFar(wanted, ring.distance);
  }
}
