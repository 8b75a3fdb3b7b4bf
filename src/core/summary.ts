import type { Game } from './game.js';

/**
 * The usual measures of one trial of a tower puzzle. Times are in milliseconds of play. What the log
 * did not record is `null`.
 */
export interface Summary {
  /** Whether the moves end at the goal. */
  solved: boolean;
  /** How many moves there are, without those that were undone. */
  moveCount: number;
  /** The fewest moves from the start to the goal, or `null` where that is too large a search. */
  minimumMoves: number | null;
  /** How many moves more than the fewest a solved game took, or else `null`. */
  excessMoves: number | null;
  /** The time until the first pick-up. */
  planningTime: number | null;
  /** The time from the first pick-up to the last move. */
  executionTime: number | null;
  /** How many attempts the rules refused. Letting go beside the board does not count. */
  violations: number | null;
  /** How often a piece was picked up and put back. */
  putBacks: number | null;
  /** How often a move was taken back. */
  undos: number | null;
  /** Hints asked for, and moves that the solver played. */
  hints: number | null;
}

/** The measures of the game on a board. */
export function summarizeBoard(board: Game & { minimumMoves: number | undefined }): Summary {
  const { isComplete: solved, moveCount, minimumMoves = null } = board;
  const { times, pickups, rejected, putBacks, undos = null, hints = null } = board.toLog();
  const planningTime = pickups?.[0] ?? null;
  const end = times?.at(-1) ?? null;
  return {
    solved,
    moveCount,
    minimumMoves,
    excessMoves: solved && minimumMoves !== null ? moveCount - minimumMoves : null,
    planningTime,
    executionTime: planningTime === null || end === null ? null : end - planningTime,
    violations: rejected?.filter(({ code }) => code !== 'off-board').length ?? null,
    putBacks: putBacks?.length ?? null,
    undos,
    hints,
  };
}
