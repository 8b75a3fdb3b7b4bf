import { range } from '../core/numbers.js';
import { exitBits, type Ways } from './directions.js';

/** Why the rules refuse a move. */
export const REFUSALS = [
  'no-such-disk',
  'no-such-peg',
  'wrong-source',
  'empty-peg',
  'not-on-top',
  'same-peg',
  'not-allowed',
  'larger-on-smaller',
] as const;
export type Refusal = (typeof REFUSALS)[number];

/**
 * A position that answers every question of legality in constant time.
 *
 * Each peg is a 32-bit set of its disks, with disk 1 in the lowest bit. A peg's disks are always in
 * order, so the set says everything: its lowest bit is the top disk.
 */
export class Towers {
  readonly disks: number;
  readonly pegs: number;
  readonly ways: Ways;
  /** For each peg, the bits of those to which a disk may go. */
  readonly exits: Int32Array;
  readonly places: Uint8Array;
  readonly sets: Int32Array;

  constructor(position: string, ways: Ways) {
    const { pegs } = ways;
    this.ways = ways;
    this.exits = new Int32Array(pegs + 1).fill(-1);
    if (ways.allowedMoves) for (const peg of range(1, pegs)) this.exits[peg] = exitBits(ways, peg);
    this.disks = position.length;
    this.pegs = pegs;
    this.places = Uint8Array.from(`0${position}`, Number);
    this.sets = new Int32Array(pegs + 1);
    for (let disk = 1; disk <= this.disks; disk++) this.sets[this.places[disk]] |= 1 << (disk - 1);
  }

  /** One peg digit per disk, smallest disk first. */
  get position(): string {
    return this.places.join('').slice(1);
  }

  pegOf(disk: number): number {
    return this.places[disk];
  }

  /** The top disk of a peg, or 0 when it is empty. */
  top(peg: number): number {
    const set = this.sets[peg];
    return 32 - Math.clz32(set & -set);
  }

  /** The first rule that a move breaks, if any. */
  refusal(disk: number, to: number): Refusal | undefined {
    if (disk < 1 || disk > this.disks) return 'no-such-disk';
    if (to < 1 || to > this.pegs) return 'no-such-peg';
    const from = this.places[disk];
    const smaller = ~(-1 << (disk - 1));
    if (this.sets[from] & smaller) return 'not-on-top';
    if (from === to) return 'same-peg';
    if (!((this.exits[from] >> to) & 1)) return 'not-allowed';
    return this.sets[to] & smaller ? 'larger-on-smaller' : undefined;
  }

  /** The rules that only a move which names its source can break. It may name its disk too. */
  sourceRefusal(from: number, to: number, disk?: number): Refusal | undefined {
    if (disk !== undefined && (disk < 1 || disk > this.disks)) return 'no-such-disk';
    if (Math.min(from, to) < 1 || Math.max(from, to) > this.pegs) return 'no-such-peg';
    if (disk === undefined) return this.sets[from] ? undefined : 'empty-peg';
    return this.places[disk] === from ? undefined : 'wrong-source';
  }

  /** Moves a disk, unchecked. */
  shift(disk: number, to: number): void {
    const bit = 1 << (disk - 1);
    this.sets[this.places[disk]] ^= bit;
    this.sets[to] ^= bit;
    this.places[disk] = to;
  }
}

/**
 * Plays a long list for as long as it is legal, writes its `steps`, and returns how many they are.
 * `order` gives the place of each move in `moves`, which has three values for each: the disk, the
 * source and the target. A disk or a source that is not named is -1.
 */
export function playAll(
  towers: Towers,
  order: Int32Array,
  moves: Int32Array,
  steps: Uint16Array,
): number {
  const { sets, places, exits, pegs } = towers;
  for (let index = 0; index < steps.length; index++) {
    const at = 3 * order[index];
    const source = moves[at + 1];
    const to = moves[at + 2];
    const disk = moves[at] < 0 ? towers.top(source) : moves[at];
    const from = places[disk];
    const bit = 1 << (disk - 1);
    if (!from || from === to || (source >= 0 && source !== from) || to < 1 || to > pegs)
      return index;
    if (!((exits[from] >> to) & 1) || (sets[from] | sets[to]) & (bit - 1)) return index;
    sets[from] ^= bit;
    sets[to] ^= bit;
    places[disk] = to;
    steps[index] = packStep(disk, from, to);
  }
  return steps.length;
}

/** The disk numbers on each peg of a position, bottom first. */
export function stacksOf(position: string, pegs: number): number[][] {
  const stacks = Array.from({ length: pegs }, (): number[] => []);
  for (let disk = position.length; disk > 0; disk--) stacks[+position[disk - 1] - 1].push(disk);
  return stacks;
}

/** A legal move in 16 bits, for the history. */
export const packStep = (disk: number, from: number, to: number): number =>
  (disk << 8) | (from << 4) | to;
export const stepDisk = (step: number): number => step >> 8;
export const stepFrom = (step: number): number => (step >> 4) & 15;
export const stepTo = (step: number): number => step & 15;
