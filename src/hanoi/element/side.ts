import type { Feature } from '../../element/definition.js';
import { Side } from '../../element/pegs/side.js';
import { sideStyles } from '../../element/pegs/side-styles.js';
import { widgetStyles } from '../../element/widgets/widget-styles.js';
import { analyzeFrom } from '../analyze.js';
import type { Board } from '../board.js';
import type { HanoiMatch } from '../match.js';
import { hanoi } from './definition.js';
import type { HanoiProperties } from './properties.js';
import { SetupFields } from './setup-fields.js';
import { type HanoiSideMessages, hanoiSideMessages } from './side-messages.js';

/** What stands beside the pegs: the move count, the fields for the disks and the target, and the moves. */
export const hanoiSide: Feature<HanoiMatch, HanoiSideMessages, HanoiProperties> = {
  styles: [widgetStyles, sideStyles],
  messages: hanoiSideMessages,
  words: ['target', 'moves'],
  create(services) {
    const view = services.use(hanoi);
    const fields = new SetupFields(services);
    const side = new Side<Board>(services, {
      spell: ({ disk, from, peg }) => `${disk}: ${view.spellPegs(from, peg)}`,
      judge: (board, first) => analyzeFrom(board, first).map(({ wasted }) => wasted),
    });
    return {
      classes: () => side.classes(),
      startGame: () => fields.startGame(),
      places: {
        beside: () => side.render(fields.render(), fields.showsCurrentTarget),
        offers: () => fields.renderOffer(),
      },
    };
  },
};
