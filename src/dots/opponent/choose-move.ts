import { badSetting, checkChoice, checkNames, checkSignal } from '../../core/checks.js';
import { BoardError } from '../../core/errors.js';
import { randomSeed } from '../../core/random.js';
import { runInSlices } from '../../core/slices.js';
import type { DotsBoard } from '../board.js';
import { copyPosition } from './copy-position.js';
import type { Position } from '../position.js';
import { type Advice, adviseHard } from './hard.js';
import { easyMove, mediumMove } from './levels.js';
import type { Work } from './search.js';

/**
 * How well the computer plays.
 *
 * - `easy` takes boxes, and otherwise plays at random.
 * - `medium` also avoids third sides, and gives away the shortest chain.
 * - `hard` fights for control of the chains and loops, and is exact once the position allows.
 */
export type Level = 'easy' | 'medium' | 'hard';

/** Every level, weakest first. */
export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

/** Options of {@link chooseMove}. */
export interface ChooseMoveOptions {
  /** How well to play. The default is `'hard'`. */
  level?: Level;
  /** The most milliseconds to think for, or `Infinity`. The default is 800. */
  timeLimit?: number;
  /** A whole number that makes the choice repeatable, unless time cuts the search short. */
  seed?: number;
  /** Cancels the search. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/**
 * Chooses a line for the player to move, without blocking the page. The board is read at the call,
 * and is not changed. The promise rejects with `game-over` when no line is left.
 *
 * @example
 * ```ts
 * import { chooseMove, DotsBoard } from 'hanoi-board/dots';
 *
 * const board = new DotsBoard();
 * board.move('a1-b1');
 * board.move(await chooseMove(board, { level: 'medium' }));
 * ```
 */
export async function chooseMove(
  board: DotsBoard,
  options: ChooseMoveOptions = {},
): Promise<string> {
  const start = performance.now();
  const position = copyPosition(board);
  checkNames(options, ['level', 'timeLimit', 'seed', 'signal']);
  const { level = 'hard', timeLimit = 800, seed = randomSeed(), signal } = options;
  checkChoice('level', level, LEVELS);
  if (typeof timeLimit !== 'number' || !(timeLimit >= 0)) {
    throw badSetting('timeLimit', 'a number of milliseconds, 0 or more', timeLimit);
  }
  if (!Number.isInteger(seed)) throw badSetting('seed', 'a whole number', seed);
  checkSignal(signal);
  if (!position.freeLines().length) {
    throw new BoardError('game-over', 'Every line is drawn. Please start a new game, or undo.');
  }
  const work = followUntil(start + thinkingTime(timeLimit), advise(level, position, seed));
  return position.grid.nameOf(await runInSlices(work, signal));
}

function* advise(level: Level, position: Position, seed: number): Advice {
  if (level === 'easy') yield easyMove(position, seed);
  else if (level === 'medium') yield mediumMove(position, seed);
  else yield* adviseHard(position, seed);
}

/** Leaves some of the limit spare, for a garbage collection or another task at the last moment. */
function thinkingTime(timeLimit: number): number {
  return timeLimit - Math.min(timeLimit / 4, 40);
}

/** The last line advised before the deadline. The first is awaited, however late it comes. */
function* followUntil(deadline: number, advice: Advice): Work<number> {
  let best: number | undefined;
  for (const line of advice) {
    best = line ?? best;
    if (best !== undefined && performance.now() >= deadline) break;
    yield;
  }
  return best!;
}
