import { getSetup } from '../core/game.js';
import type { Referee } from '../match/match.js';
import { PegMatch } from '../match/peg-match.js';
import { timelineOf } from '../match/timeline.js';
import type { LondonBoard } from './board.js';
import { pegsOf } from './rules.js';
import { searchToGoal } from './search.js';

/** A game of the Tower of London being played and watched. */
export type LondonMatch = PegMatch<LondonBoard>;

/** Makes a match of the Tower of London. */
export function createMatch(board: LondonBoard, referee: Referee): LondonMatch {
  return new PegMatch(board, referee, {
    solve: (board) => timelineOf(board, searchToGoal(getSetup(board)).moves(board.stacks)),
    spell: (move) => pegsOf(move).join('>'),
    looksExceeded: ({ hasExceededTarget }) => hasExceededTarget,
  });
}
