import { HISTORY } from '../core/game.js';
import type { PlayNotes } from '../core/move-log.js';
import type { PageEvent } from '../match/channel.js';
import { Match } from '../match/match.js';
import { type Timeline, timelineOf } from '../match/timeline.js';
import { FreeCellBoard } from './board.js';
import { formatLayout } from './layout.js';
import type { Position } from './position.js';
import { solve } from './solver/solve.js';

const keyOf = (board: FreeCellBoard): string => `${formatLayout(board)}${String(board.autoMoves)}`;

/** When the timer started. Older logs have only the time of their first move. */
export const firstMoveTime = ({ firstMoveTime, times }: PlayNotes): number | undefined =>
  firstMoveTime ?? times?.[0] ?? undefined;

/** A game of FreeCell being played and watched, with its solver. */
export class FreeCellMatch extends Match<FreeCellBoard> {
  /**
   * The rest of the last solution, from each position along it. A fresh search after each hint could
   * find another way each time, and lead the player in a circle.
   */
  readonly #plan = new Map<string, string[]>();

  /** The position before the last move shown. Its history steps there and back, unseen by anyone. */
  get positionBefore(): Position {
    const history = this.shown.board[HISTORY];
    history.seek(history.count - 1);
    const position = history.rules.view(history.count) as Position;
    history.seek(history.count + 1);
    return position;
  }

  /** Moves that win from the position shown. Where there are none, it publishes why. */
  async findWin(): Promise<string[] | undefined> {
    const { signal } = this.channel;
    const { board } = this.shown;
    const known = this.#plan.get(keyOf(board));
    if (known) return known;
    const result = await this.channel.search(() => solve(board, { signal }));
    if (!result || signal.aborted) return undefined;
    const { status } = result;
    this.channel.publish('search', status === 'solved' ? 'found' : status);
    if (status !== 'solved') return undefined;
    this.#remember(board, result.moves);
    return result.moves;
  }

  override async findSolution(): Promise<Timeline<FreeCellBoard> | undefined> {
    const { signal } = this.channel;
    const moves = await this.findWin();
    return moves && !signal.aborted ? timelineOf(this.board, moves) : undefined;
  }

  protected async findHint(): Promise<string | undefined> {
    return (await this.findWin())?.[0];
  }

  protected milestones({ isComplete }: FreeCellBoard): PageEvent[] {
    return isComplete ? [{ name: 'board-complete', detail: this.result }] : [];
  }

  /** Another first move, after Undo, must not start the timer again. */
  protected override ownNotes(): PlayNotes {
    return { firstMoveTime: firstMoveTime(this.notes) };
  }

  #remember(start: FreeCellBoard, moves: string[]): void {
    const board = new FreeCellBoard({ layout: formatLayout(start), autoMoves: start.autoMoves });
    this.#plan.clear();
    moves.forEach((move, index) => {
      this.#plan.set(keyOf(board), moves.slice(index));
      board.move(move);
    });
  }
}
