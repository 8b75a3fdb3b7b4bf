import { isAllByHand } from '../../match/notes.js';
import type { PegMatch } from '../../match/peg-match.js';
import type { Services } from '../definition.js';
import type { Ending, Fact } from '../ending.js';
import type { SideMessages } from './messages.js';

type EndingServices = Pick<Services<PegMatch, SideMessages>, 'match' | 'text' | 'listActions'>;

/** The result of a puzzle on pegs: its moves against the minimum, and its time from the first touch. */
export function pegEnding({ match, text, listActions }: EndingServices): Ending {
  const { board, notes, isOwnFinish } = match;
  const { moveCount, minimumMoves, isOptimal } = board;
  const { times = [], pickups = [] } = notes;
  const facts: Fact[] = [[moveCount, text('count', moveCount)]];
  if (minimumMoves !== undefined) facts.push([minimumMoves, text('resultMinimum')]);
  const isTimed = isAllByHand(notes, moveCount);
  return {
    title: text(isOptimal && isOwnFinish && !notes.hints ? 'resultPerfect' : 'resultSolved'),
    facts,
    time: isTimed ? times[moveCount - 1]! - (pickups[0] ?? times[0]!) : undefined,
    again: listActions().new,
  };
}
