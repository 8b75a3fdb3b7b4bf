import { badSetting, checkNames, checkSignal, checkWhole } from '../../core/checks.js';
import type { FreeCellBoard } from '../board.js';
import { formatMove } from '../notation.js';
import { moveOf } from '../step.js';
import { runPasses } from './passes.js';

/** Limits on the work of {@link solve}. */
export interface SolveOptions {
  /**
   * The most positions to hold at once, from 1 to 10,000,000. The default of 1,000,000 keeps memory
   * under 300 MB. Searches that run at once share that memory, and take turns with it.
   */
  maxStates?: number;
  /** Cancels the search, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** What {@link solve} found. */
export type SolveResult =
  | {
      /** The game can be won. */
      status: 'solved';
      /** The moves that win, for the board that was passed and its `autoMoves`. */
      moves: string[];
    }
  | {
      /** `unsolvable` is a proof, by a complete search. `gave-up` means that room ran out first. */
      status: 'unsolvable' | 'gave-up';
    };

const DEFAULT_MAX_STATES = 1_000_000;

/**
 * Looks for a way to win from a board's position, without blocking the page. The board is not
 * changed, and play may go on meanwhile: the answer is for the position at the time of the call.
 * Solutions are short, though not the shortest, and the same position always gets the same one.
 *
 * @example
 * ```ts
 * import { FreeCellBoard, solve } from 'hanoi-board/freecell';
 *
 * const board = new FreeCellBoard({ deal: 617 });
 * const result = await solve(board, { signal: AbortSignal.timeout(5000) });
 * if (result.status === 'solved') for (const move of result.moves) board.move(move);
 * board.isComplete; // true
 * ```
 */
export async function solve(
  board: FreeCellBoard,
  options: SolveOptions = {},
): Promise<SolveResult> {
  // By its looks, since a board may come from another copy of the package.
  const isBoard = typeof board?.getSnapshot === 'function' && Array.isArray(board.cells);
  if (!isBoard) throw badSetting('The board', 'a FreeCellBoard', board);
  checkNames(options, ['maxStates', 'signal']);
  const { maxStates = DEFAULT_MAX_STATES, signal } = options;
  checkWhole('maxStates', maxStates, 1, 10_000_000);
  checkSignal(signal);
  // A snapshot is frozen, so later moves on the board leave it as it is.
  const outcome = await runPasses(board.getSnapshot(), maxStates, signal);
  if (typeof outcome === 'string') return { status: outcome };
  return { status: 'solved', moves: outcome.map((step) => formatMove(moveOf(step))) };
}
