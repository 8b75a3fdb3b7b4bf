import { attempt, isBoardError } from '../core/errors.js';
import type { Game } from '../core/game.js';
import type { PlayNotes } from '../core/move-log.js';
import type { BoardEventDetails } from './events.js';
import { Match } from './match.js';

/** The board of a puzzle that is to be solved in the fewest moves. */
export interface PuzzleBoard extends Game {
  readonly movesTarget: number | null;
  readonly hasExceededTarget: boolean;
  readonly minimumMoves: number | undefined;
  readonly isOptimal: boolean | undefined;
  /** A first move of a shortest way. May throw `too-large`. */
  hint(): { toString(): string } | undefined;
}

/** A match of such a puzzle. */
export abstract class PuzzleMatch<Board extends PuzzleBoard = PuzzleBoard> extends Match<Board> {
  /** Whether the moves shown are more than the target. */
  get isPastTarget(): boolean {
    return this.replay.index > (this.board.movesTarget ?? Infinity);
  }

  /** Notes that the player has put a piece back on its peg. */
  putBack(from: number): void {
    const entry = { after: this.history.count, from, time: this.clock.time };
    if (!this.replay.offset) this.note((notes) => (notes.putBacks ??= []).push(entry));
  }

  /** An empty list says that there was no put-back, and none that they were not recorded. */
  protected override ownNotes(): PlayNotes {
    return { putBacks: this.notes.putBacks ?? [] };
  }

  protected milestones(board: Board): Partial<BoardEventDetails> {
    const { moveCount, movesTarget } = board;
    return {
      ...(board.hasExceededTarget && {
        'board-target-exceeded': { moveCount, movesTarget: movesTarget! },
      }),
      ...(board.isComplete && { 'board-complete': { ...this.result, optimal: board.isOptimal } }),
    };
  }

  protected findHint(): string | undefined {
    return this.withinReach(() => this.shown.board.hint()?.toString());
  }

  /** The result of a search, or nothing if it is too large. That is then published. */
  protected withinReach<Result>(search: () => Result): Result | undefined {
    const result = attempt(search);
    if (!isBoardError(result)) return result;
    this.publish('search', 'too-large');
    return undefined;
  }
}
