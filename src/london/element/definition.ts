import { getSetup } from '../../core/game.js';
import { plainText } from '../../core/lines.js';
import type { GameLog } from '../../core/move-log.js';
import type { GameDefinition } from '../../element/definition.js';
import { pegMembers, pegProperties, pegSetupOf, restyle } from '../../element/pegs/peg-game.js';
import { pegStyles } from '../../element/pegs/peg-styles.js';
import { LondonBoard } from '../board.js';
import { createMatch, type LondonMatch } from '../match.js';
import { readText } from '../own-text.js';
import { type MoveLog, SETUP_KEYS } from '../setup.js';
import { LondonView } from './london-view.js';
import { type LondonLiteMessages, londonLiteMessages } from './messages.js';
import type { LondonProperties } from './properties.js';
import { ballStyles } from './styles.js';
import { pegTheme } from '../../element/pegs/peg-theme.js';

const boardFromLog = (log: GameLog): LondonBoard => LondonBoard.fromLog(log as MoveLog);

/** The Tower of London, as the base element needs to know it. */
export const london: GameDefinition<LondonMatch, LondonLiteMessages, LondonProperties, LondonView> =
  {
    name: 'london',
    properties: { ...pegProperties, capacities: {} },
    setupProperties: SETUP_KEYS,
    optionProperties: ['movesTarget'],
    puzzleWord: 'size',
    styles: [pegTheme, pegStyles, ballStyles],
    messages: londonLiteMessages,
    members: pegMembers,
    setupOf: (settings) => pegSetupOf(settings, SETUP_KEYS),
    puzzleOf(board) {
      const { capacities, start, goal } = getSetup(board);
      const [from, to] = [start, goal].map((stacks) => stacks.map((it) => it.join(' ')).join('/'));
      return `${from} to ${to} on ${capacities.join(' ')}`;
    },
    summarize: ({ minimumMoves }, { text }) => ({ puzzle: text('puzzleName', minimumMoves) }),
    restyle: (board, model) => restyle(board, model, boardFromLog),
    setupForFile: getSetup,
    createBoard: (setup) => new LondonBoard(setup),
    boardFromLog,
    parseMoveLog: (input, setup) => readText(plainText(input), setup),
    createMatch: (referee) => createMatch(new LondonBoard(), referee),
    create: (services) => new LondonView(services),
  };
