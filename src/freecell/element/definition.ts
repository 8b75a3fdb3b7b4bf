import { getSetup } from '../../core/game.js';
import type { GameDefinition } from '../../element/definition.js';
import { givenSettings, numeric } from '../../element/properties.js';
import { FreeCellBoard, type MoveLog } from '../board.js';
import { formatLayout } from '../layout.js';
import { FreeCellMatch } from '../match.js';
import { parseMoveLog } from '../move-log.js';
import { namesCards, startOf } from '../setup.js';
import { cardStyles } from './card-styles.js';
import { FreeCellView } from './freecell-view.js';
import { type FreeCellViewMessages, freeCellViewMessages } from './messages.js';
import type { FreeCellProperties } from './properties.js';
import { tableStyles } from './table-styles.js';
import { freeCellStyles } from './styles.js';

/** FreeCell, as the base element needs to know it. */
export const freeCell: GameDefinition<FreeCellMatch, FreeCellViewMessages, FreeCellProperties> = {
  name: 'freecell',
  properties: {
    deal: numeric,
    layout: {},
    noAutoMoves: { type: Boolean, attribute: 'no-auto-moves' },
  },
  setupProperties: ['deal', 'layout', 'noAutoMoves'],
  optionProperties: ['noAutoMoves'],
  puzzleWord: 'deal',
  styles: [freeCellStyles, tableStyles, cardStyles],
  messages: freeCellViewMessages,
  setupOf(settings) {
    const cards = givenSettings(settings, ['deal', 'layout']);
    // `autoMoves` is left unsaid otherwise, so that a solution can be read in either dialect.
    return settings.noAutoMoves ? { ...cards, autoMoves: false } : cards;
  },
  isRandom: (setup) => !namesCards(setup),
  // A deal and its layout are one puzzle, whether cards fly home or not.
  puzzleOf: (board) => formatLayout(startOf(getSetup(board))),
  summarize: ({ deal }, { text }) => ({ puzzle: text('dealName', deal) }),
  setupForFile(board) {
    const { deal, layout } = getSetup(board);
    return { deal, layout };
  },
  createBoard: (setup) => new FreeCellBoard(setup),
  boardFromLog: (log) => FreeCellBoard.fromLog(log as MoveLog),
  parseMoveLog,
  createMatch: (referee) => new FreeCellMatch(new FreeCellBoard(), referee),
  create: (services) => new FreeCellView(services),
};
