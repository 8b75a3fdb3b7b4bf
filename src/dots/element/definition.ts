import type { FullKind } from '../../element/features/view.js';
import { DotsBoard } from '../board.js';
import { parseMoveLog } from '../notation.js';
import { GAME, SETTINGS } from '../rules.js';
import { type DotsMessages, dotsMessages } from './messages.js';

/** What the shared parts of the element need to know of Dots and Boxes. */
export const dotsKind: FullKind<DotsBoard, DotsMessages> = {
  name: GAME,
  Board: DotsBoard,
  parseMoveLog,
  messages: dotsMessages,
  setupProperties: SETTINGS,
  words: ['restart', 'quit', 'opponent'],
};
