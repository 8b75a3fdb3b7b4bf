import { isRecord } from '../core/checks.js';
import { attempt, isBoardError } from '../core/errors.js';
import type { Game } from '../core/game.js';
import type { PlayNotes } from '../core/move-log.js';
import type { PageEvent } from './channel.js';
import { Match, type Referee } from './match.js';
import type { Timeline } from './timeline.js';

/** The board of a puzzle on pegs, which is to be solved in the fewest moves. */
export interface PegBoard extends Game {
  readonly movesTarget: number | null;
  readonly hasExceededTarget: boolean;
  readonly minimumMoves: number | undefined;
  readonly isOptimal: boolean | undefined;
  /** A good move, and the best where that can be known. May throw `too-large`. */
  hint(): { toString(): string } | undefined;
}

/** What differs between such puzzles. */
export interface PegPuzzle<Board> {
  /** The game so far and a way on. May throw `too-large`. */
  solve(board: Board): Timeline<Board>;
  /** A move given as an object, which may be illegal, as the log has it. */
  spell(move: Record<string, unknown>, board: Board): string;
  /** Whether the board asks for the exceeded theme. */
  looksExceeded(board: Board): boolean;
}

/** A match of a puzzle on pegs. */
export class PegMatch<Board extends PegBoard = PegBoard> extends Match<Board> {
  readonly #puzzle: PegPuzzle<Board>;

  constructor(board: Board, referee: Referee, puzzle: PegPuzzle<Board>) {
    super(board, referee);
    this.#puzzle = puzzle;
  }

  /** Whether the exceeded theme shows for the position shown. */
  get isPastTarget(): boolean {
    const { replay, board } = this;
    if (!replay.offset) return this.#puzzle.looksExceeded(board);
    return replay.index > (board.movesTarget ?? Infinity);
  }

  /** Notes that the player has put a piece back on its peg. */
  putBack(from: number): void {
    if (this.replay.offset) return;
    const entry = { after: this.history.count, from, time: this.clock.time };
    this.note((notes) => {
      notes.putBacks ??= [];
      notes.putBacks.push(entry);
    });
  }

  override findSolution(): Timeline<Board> | undefined {
    return this.#withinReach(() => this.#puzzle.solve(this.board));
  }

  protected findHint(): string | undefined {
    return this.#withinReach(() => this.shown.board.hint()?.toString());
  }

  protected override spell(proposal: unknown): string {
    return isRecord(proposal) ? this.#puzzle.spell(proposal, this.shown.board) : String(proposal);
  }

  /** An empty list says that there was no put-back, and none that they were not recorded. */
  protected override ownNotes(): PlayNotes {
    return { putBacks: this.notes.putBacks ?? [] };
  }

  protected milestones(board: Board): PageEvent[] {
    const { moveCount, movesTarget } = board;
    const events: PageEvent[] = [];
    if (board.hasExceededTarget && movesTarget !== null) {
      events.push({ name: 'board-target-exceeded', detail: { moveCount, movesTarget } });
    }
    if (board.isComplete) {
      events.push({ name: 'board-complete', detail: { ...this.result, optimal: board.isOptimal } });
    }
    return events;
  }

  /** The result of a search, or nothing if it is too large. That is then published. */
  #withinReach<Result>(search: () => Result): Result | undefined {
    const result = attempt(search);
    if (!isBoardError(result)) return result;
    this.channel.publish('search', 'too-large');
    return undefined;
  }
}
