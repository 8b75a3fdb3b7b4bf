import type { Services } from '../../element/definition.js';
import { isAllByHand } from '../../match/notes.js';
import type { FreeCellMatch } from '../match.js';
import type { FreeCellViewMessages } from './messages.js';
import { scores } from './scores-panel.js';
import { timeAt } from './timer.js';
import type { Ending } from '../../element/ending.js';

/** The result lies on the empty columns, says whether the win counts, and leads on to a new deal. */
export function freeCellEnding({
  match,
  text,
  listActions,
  use,
}: Services<FreeCellMatch, FreeCellViewMessages>): Ending {
  const { board, notes, isSolversGame, isOwnFinish } = match;
  const { moveCount } = board;
  // If only some moves have times, those are not the time of the game.
  const time = isAllByHand(notes, moveCount) ? timeAt(notes, moveCount) : undefined;
  const actions = listActions();
  // Where the player may not choose a deal, New starts the same one again.
  const newDeal = actions.deal && actions.new;
  return {
    title: text(isOwnFinish && time !== undefined ? 'youWon' : 'gameOver'),
    facts: [[moveCount, text('count', moveCount)]],
    time,
    remark: isSolversGame ? text('bySolver') : use(scores).remarkOnWin(),
    next: newDeal && { ...newDeal, name: 'new-deal', label: text('newDeal') },
    again: actions.restart ?? (newDeal ? undefined : actions.new),
    hasRoom: true,
  };
}
