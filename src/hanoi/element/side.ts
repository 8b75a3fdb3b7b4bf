import type { Controller, Feature } from '../../element/definition.js';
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
import { moveListStyles } from '../../element/pegs/move-list-styles.js';
import type { NamedAction } from '../../element/actions.js';
import { renderChip } from '../../element/pegs/picture.js';

interface HanoiSide extends Controller {
  /** Starts the next larger puzzle, where the player may. */
  oneMoreDisk(): NamedAction | undefined;
}

/** What stands beside the pegs: the move count, the fields for the disks and the target, and the moves. */
export const hanoiSide: Feature<HanoiMatch, HanoiSideMessages, HanoiProperties, HanoiSide> = {
  styles: [widgetStyles, sideStyles, moveListStyles],
  messages: hanoiSideMessages,
  words: ['target', 'moves'],
  create(services) {
    const view = services.use(hanoi);
    const fields = new SetupFields(services);
    const side = new Side<Board>(
      services,
      {
        draw: ({ disk, from, peg }) => renderChip(view.figure, disk, view.spellPegs(from, peg)),
        judge: (board, first) => analyzeFrom(board, first).map(({ wasted }) => wasted),
      },
      ['size', 'target'],
    );
    return {
      classes: () => side.classes(),
      startGame: () => fields.startGame(),
      oneMoreDisk: () => fields.oneMoreDisk(),
      places: { beside: () => side.render(fields.render()) },
    };
  },
};
