import { checkChoice, checkNames, checkWhole, isRecord } from '../../core/checks.js';
import { MAX_MOVES } from '../../core/limits.js';
import { type AllowedMoves, checkAllowedMoves } from '../directions.js';
import { MAX_DISKS, MAX_PEGS } from '../setup.js';

/** Bounds on what is generated. */
export interface Constraints {
  /** How many disks: a number or a range. Default: 1 to 8, and for attempts 1 to 20. */
  disks?: number | { min?: number; max?: number };
  /** How many pegs: a number or a range. Default: 3. */
  pegs?: number | { min?: number; max?: number };
  /** Between which pegs a disk may go. Pairs need a fixed number of `pegs`. Default: any two. */
  allowedMoves?: AllowedMoves;
  /** The most moves in a game. Default: 50, and as many more as it takes to finish a `finished` one. */
  maxMoves?: number;
}

/** Bounds on the games that are generated. */
export interface GameConstraints extends Constraints {
  /** Gives only games that reach the goal, with their last move. */
  finished?: boolean;
}

/** Bounds on the attempts that are generated. */
export interface AttemptConstraints extends Constraints {
  /** Also tries disks that lie under others. */
  buried?: boolean;
  /** Tries to take from a peg with no disk, where the `disk` is 0. Default: `true`. */
  empty?: boolean;
  /** Also tries pegs that the board lacks: 0, and the one after the last. */
  outside?: boolean;
}

/** A constraint that is on or off, and that only some generators take. */
type Switch = Exclude<keyof (GameConstraints & AttemptConstraints), keyof Constraints>;

/** The least and the most of something. */
export interface Range {
  min: number;
  max: number;
}

/** The ranges of some constraints, which may have the given `switches` too. Throws `bad-setup`. */
export function checkConstraints(
  constraints: GameConstraints & AttemptConstraints,
  switches: Switch[],
  mostDisks = 8,
): Record<'disks' | 'pegs', Range> {
  checkNames(constraints, ['disks', 'pegs', 'allowedMoves', 'maxMoves', ...switches]);
  for (const name of switches) checkChoice(name, constraints[name], [true, false]);
  const { disks = {}, pegs = 3, maxMoves = 0, allowedMoves } = constraints;
  checkWhole('maxMoves', maxMoves, 0, MAX_MOVES);
  const pegRange = toRange('pegs', pegs, 3, MAX_PEGS, MAX_PEGS);
  if (allowedMoves !== undefined)
    for (const count of [pegRange.min, pegRange.max]) checkAllowedMoves(allowedMoves, count);
  return { disks: toRange('disks', disks, 1, MAX_DISKS, mostDisks), pegs: pegRange };
}

function toRange(name: string, bounds: unknown, least: number, most: number, usual: number): Range {
  const range = isRecord(bounds) ? bounds : { min: bounds, max: bounds };
  checkNames(range, ['min', 'max']);
  const { min: lower = least } = range;
  const min = checkWhole(name, lower, least, most);
  const { max = Math.max(min, usual) } = range;
  return { min, max: checkWhole(name, max, min, most) };
}
