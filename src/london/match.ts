import { isRecord } from '../core/checks.js';
import { getSetup } from '../core/game.js';
import { PuzzleMatch } from '../match/peg-match.js';
import { type Timeline, timelineOf } from '../match/timeline.js';
import type { LondonBoard } from './board.js';
import { pegsOf } from './rules.js';
import { searchToGoal } from './search.js';

/** A game of the Tower of London being played and watched. */
export class LondonMatch extends PuzzleMatch<LondonBoard> {
  override findSolution(): Timeline<LondonBoard> {
    return timelineOf(this.board, searchToGoal(getSetup(this.board)).moves(this.board.stacks));
  }

  protected override spell(proposal: unknown): string {
    return isRecord(proposal) ? pegsOf(proposal).join('>') : String(proposal);
  }
}
