import type { FullKind } from '../../element/features/view.js';
import { FreeCellBoard } from '../board.js';
import { parseMoveLog } from '../move-log.js';
import { namesCards } from '../setup.js';
import { type FreeCellMessages, freeCellMessages } from './messages.js';

/** What the shared parts of the element need to know of FreeCell. */
export const freeCellKind: FullKind<FreeCellBoard, FreeCellMessages> = {
  name: 'freecell',
  Board: FreeCellBoard,
  parseMoveLog,
  messages: freeCellMessages,
  setupProperties: ['deal', 'layout', 'noAutoMoves'],
  // `autoMoves` is left unsaid otherwise, so that a solution can be read in either dialect.
  toSetup: ({ noAutoMoves, ...cards }) => (noAutoMoves ? { ...cards, autoMoves: false } : cards),
  isRandom: (setup) => !namesCards(setup),
  words: ['restart', 'deal', 'scores'],
  puzzleAction: 'deal',
};
