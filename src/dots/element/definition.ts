import type { GameDefinition } from '../../element/definition.js';
import { givenSettings, numeric } from '../../element/properties.js';
import { DotsBoard } from '../board.js';
import { DotsMatch } from '../match.js';
import { parseMoveLog } from '../notation.js';
import { GAME, SETTINGS } from '../rules.js';
import type { MoveLog } from '../types.js';
import { DotsView } from './dots-view.js';
import { gridStyles } from './grid-styles.js';
import { type DotsViewMessages, dotsViewMessages } from './messages.js';
import type { DotsProperties } from './properties.js';
import { dotsStyles } from './styles.js';

/** Dots and Boxes, as the base element needs to know it. */
export const dots: GameDefinition<DotsMatch, DotsViewMessages, DotsProperties> = {
  name: GAME,
  properties: { rows: numeric, columns: numeric, opponent: {} },
  setupProperties: SETTINGS,
  puzzleWord: 'size',
  styles: [dotsStyles, gridStyles],
  messages: dotsViewMessages,
  setupOf: (settings) => givenSettings(settings, SETTINGS),
  puzzleOf: ({ rows, columns }) => `${rows} by ${columns}`,
  summarize(board, { text }) {
    const { rows, columns, scores, winner } = board;
    const puzzle = text('puzzleName', rows, columns);
    if (!winner) return { puzzle };
    if (winner === 'draw') return { puzzle, outcome: text('gameTied', scores[0]) };
    const isComputer = winner === 2 && board.toLog().opponent;
    const name = isComputer ? text('computer') : text('player', winner);
    return { puzzle, outcome: text('gameWon', name, Math.max(...scores), Math.min(...scores)) };
  },
  setupForFile: ({ rows, columns }) => ({ rows, columns }),
  createBoard: (setup) => new DotsBoard(setup),
  boardFromLog: (log) => DotsBoard.fromLog(log as MoveLog),
  parseMoveLog,
  createMatch: (referee, settings) => new DotsMatch(new DotsBoard(), referee, settings),
  create: (services) => new DotsView(services),
};
