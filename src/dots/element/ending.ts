import type { Services } from '../../element/definition.js';
import { labelsOf } from '../../element/widgets/button.js';
import type { DotsMatch } from '../match.js';
import type { DotsControlMessages } from './game-controls.js';
import type { DotsViewMessages } from './messages.js';
import { nameOf } from './picture.js';
import type { Ending } from '../../element/ending.js';

/** The result has the winner and both scores, and leads on to a rematch. */
export function dotsEnding({
  match,
  text,
  listActions,
}: Services<DotsMatch, DotsViewMessages & DotsControlMessages>): Ending {
  const { winner, scores } = match.board;
  const actions = listActions();
  const restart = actions.restart ?? actions.new;
  return {
    title: winner === 'draw' ? text('resultDraw') : text('resultWin', nameOf(match, text, winner!)),
    facts: [
      [scores[0], nameOf(match, text, 1)],
      [scores[1], nameOf(match, text, 2)],
    ],
    next: restart && { ...restart, ...labelsOf(text, 'rematch'), name: 'rematch' },
  };
}
