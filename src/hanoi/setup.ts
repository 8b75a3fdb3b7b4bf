import { badSetting, checkNames, checkWhole, isWhole } from '../core/checks.js';
import { BoardError, quote } from '../core/errors.js';
import type { GameLog } from '../core/move-log.js';
import { type AllowedMoves, checkAllowedMoves } from './directions.js';
import { Disk } from './disk.js';
import type { Task } from './solver/formulas.js';
import { distanceWithoutSearch } from './solver/reach.js';

export const MAX_DISKS = 32;
export const MAX_SOLVER_DISKS = 64;
export const MAX_PEGS = 8;
export const DEFAULT_DISKS = 4;

/** A disk as plain data. */
export interface DiskData {
  /** Its size, in any unit. */
  readonly diameter: number;
  /** A CSS colour. */
  readonly color?: string;
}

/**
 * Where the disks are: one peg digit per disk, smallest disk first, such as `'112'`, or the disks on
 * each peg, bottom first, such as `[[2, 1], [3], []]`.
 */
export type Position = string | readonly (readonly number[])[];

/** How to set a puzzle up. */
export interface Setup {
  /** How many disks, or the disks themselves in any order. Default: as in `start` or `goal`, or 4. */
  disks?: number | readonly DiskData[];
  /** How many pegs, from 3 to 8. Default: as many as there are stacks in `start` or `goal`, or 3. */
  pegs?: number;
  /** The position to start from. Default: a tower on the first peg. */
  start?: Position;
  /** The position to reach. Default: a tower on the last peg. */
  goal?: Position;
  /** Between which pegs a disk may go. Default: between any two. */
  allowedMoves?: AllowedMoves;
  /** The moves to aim for, or `null` for none. Default: the minimum, where that needs no search. */
  movesTarget?: number | null;
}

/** The names of the settings. */
export const SETUP_KEYS = [
  'disks',
  'pegs',
  'start',
  'goal',
  'allowedMoves',
  'movesTarget',
] as const;

/** A setup that has been checked and filled in, as a move log holds it. */
export interface Puzzle {
  /** How many pegs. */
  pegs: number;
  /** The position to start from. */
  start: string;
  /** The position to reach. */
  goal: string;
  /** The moves to aim for, or `null` for none. */
  movesTarget: number | null;
  /** Between which pegs a disk may go, where that was given. */
  allowedMoves?: AllowedMoves;
  /** The disks, smallest first, where their sizes or colours are custom. */
  disks?: DiskData[];
}

/**
 * A game of Hanoi as plain data, ready for `JSON.stringify`.
 *
 * @example
 * ```ts
 * import { Board, type MoveLog, parseMoveLog } from 'hanoi-board';
 *
 * const log: MoveLog = parseMoveLog('A->B A->C B->C', { disks: 2 });
 * Board.fromLog(log).toLog().moves; // ['1,2', '2,3', '1,3']
 * ```
 *
 * @interface
 */
export type MoveLog = GameLog<Puzzle, 'hanoi'>;

/** Checks a setup and fills in its defaults. Throws `bad-setup`. */
export function toPuzzle(asked: Setup, maxDisks = MAX_DISKS): Puzzle {
  checkNames(asked, SETUP_KEYS);
  const setup = withoutStacks(asked);
  const given = [setup.start, setup.goal].find(
    (position) => position && typeof position === 'string',
  );
  const { pegs = 3, disks = given?.length ?? DEFAULT_DISKS } = setup;
  checkWhole('pegs', pegs, 3, MAX_PEGS);
  const count = checkWhole(
    'The number of disks',
    Array.isArray(disks) ? disks.length : disks,
    1,
    maxDisks,
  );

  const { start = '1'.repeat(count), goal = `${pegs}`.repeat(count) } = setup;
  for (const [name, position] of Object.entries({ start, goal })) {
    if (!isPosition(position, count, pegs)) {
      throw badSetting(
        name,
        `a text of ${count} digits from 1 to ${pegs}, one for each disk`,
        position,
      );
    }
  }

  const rules = setup.allowedMoves !== undefined && {
    allowedMoves: checkAllowedMoves(setup.allowedMoves, pegs),
  };
  const { movesTarget = defaultTarget(start, { pegs, goal, ...rules }) } = setup;
  if (movesTarget !== null && !isWhole(movesTarget, start === goal ? 0 : 1)) {
    throw badSetting('The moves target', 'a whole number from 1', movesTarget);
  }

  const custom = Array.isArray(disks) && customDisks(disks);
  return { pegs, start, goal, movesTarget, ...rules, ...(custom && { disks: custom }) };
}

/** The same for a log's setup, where a target of 0 that no game could meet stands for none. */
export function puzzleOfLog(setup: Setup): Puzzle {
  if (setup.movesTarget !== 0) return toPuzzle(setup);
  const puzzle = toPuzzle({ ...setup, movesTarget: null });
  return puzzle.start === puzzle.goal ? { ...puzzle, movesTarget: 0 } : puzzle;
}

type FlatSetup = Setup & { start?: string; goal?: string };

/** A setup with its positions as texts. Throws `bad-setup` for stacks that are no position. */
export function withoutStacks(setup: Setup): FlatSetup {
  const flat = { ...setup };
  for (const name of ['start', 'goal'] as const) {
    const stacks: unknown = setup[name];
    if (!Array.isArray(stacks) || !Array.isArray(stacks[0])) continue;
    flat.pegs ??= stacks.length;
    const disks: unknown[] = stacks.flat();
    const isStack = (stack: unknown): boolean =>
      Array.isArray(stack) &&
      stack.every((disk, level) =>
        isWhole(disk, 1, level ? (stack[level - 1] as number) - 1 : disks.length),
      );
    if (
      stacks.length !== flat.pegs ||
      !Array.from(stacks).every(isStack) ||
      new Set(disks).size < disks.length
    ) {
      throw new BoardError(
        'bad-setup',
        `Please give ${name} as ${quote(flat.pegs)} stacks that hold each disk from 1 once, the largest first.`,
      );
    }
    flat[name] = disks
      .slice(0, MAX_SOLVER_DISKS + 1)
      .map((_, index) => stacks.findIndex((stack: number[]) => stack.includes(index + 1)) + 1)
      .join('');
  }
  return flat as FlatSetup;
}

function isPosition(position: unknown, disks: number, pegs: number): boolean {
  return (
    typeof position === 'string' &&
    position.length === disks &&
    [...position].every((digit) => isWhole(+digit, 1, pegs))
  );
}

function defaultTarget(start: string, task: Task): number | null {
  const minimum = Number(distanceWithoutSearch(start, task));
  return isWhole(minimum) ? minimum : null;
}

/** The disks as data, smallest first, or `undefined` where they are the standard ones. */
function customDisks(disks: readonly DiskData[]): DiskData[] | undefined {
  const sorted = Array.from(disks, (disk) => {
    // The JSON of a `Disk` also says where it lay, which is no part of a setup.
    checkNames(disk, ['diameter', 'color', 'index', 'peg', 'level']);
    const { diameter, color } = new Disk(disk.diameter, disk.color);
    return color === undefined ? { diameter } : { diameter, color };
  }).sort((a, b) => a.diameter - b.diameter);
  if (new Set(sorted.map((disk) => disk.diameter)).size < sorted.length) {
    throw new BoardError('bad-setup', 'Please give each disk a different diameter.');
  }
  return sorted.some((disk, index) => 'color' in disk || disk.diameter !== index + 1)
    ? sorted
    : undefined;
}
