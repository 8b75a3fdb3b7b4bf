import { getSetup } from '../../core/game.js';
import type { GameLog } from '../../core/move-log.js';
import type { GameDefinition } from '../../element/definition.js';
import { pegMembers, pegProperties, pegSetupOf, restyle } from '../../element/pegs/peg-game.js';
import { pegStyles } from '../../element/pegs/peg-styles.js';
import { numeric } from '../../element/properties.js';
import { Board } from '../board.js';
import { allowsAll, directionsOf } from '../directions.js';
import { createMatch, type HanoiMatch } from '../match.js';
import { parseOwnLog } from '../own-text.js';
import { type MoveLog, SETUP_KEYS } from '../setup.js';
import { HanoiView } from './hanoi-view.js';
import { type HanoiLiteMessages, hanoiLiteMessages } from './messages.js';
import type { HanoiProperties } from './properties.js';
import { diskStyles } from './styles.js';
import { pegTheme } from '../../element/pegs/peg-theme.js';

const boardFromLog = (log: GameLog): Board => Board.fromLog(log as MoveLog);

/** The Towers of Hanoi, as the base element needs to know them. */
export const hanoi: GameDefinition<HanoiMatch, HanoiLiteMessages, HanoiProperties, HanoiView> = {
  name: 'hanoi',
  properties: {
    ...pegProperties,
    disks: numeric,
    pegs: numeric,
    allowedMoves: { attribute: 'allowed-moves' },
    showGoal: { type: Boolean, attribute: 'show-goal' },
  },
  setupProperties: SETUP_KEYS,
  optionProperties: ['movesTarget'],
  puzzleWord: 'size',
  styles: [pegTheme, pegStyles, diskStyles],
  messages: hanoiLiteMessages,
  members: pegMembers,
  setupOf(settings) {
    const setup = pegSetupOf(settings, SETUP_KEYS);
    // A framework may pass a position of digits as a number.
    for (const name of ['start', 'goal']) {
      if (typeof setup[name] === 'number') setup[name] = `${setup[name]}`;
    }
    return setup;
  },
  puzzleOf(board) {
    const setup = getSetup(board);
    const { start, goal, pegs } = setup;
    const ways = directionsOf(setup).map((pair) => pair.join('>'));
    const rules = allowsAll(setup) ? '' : ` by ${ways.sort().join(' ')}`;
    return `${start} to ${goal} on ${pegs} pegs${rules}`;
  },
  summarize: ({ disks, stacks }, { text }) => ({
    puzzle: text('puzzleName', disks.length, stacks.length),
  }),
  restyle: (board, model) => restyle(board, model, boardFromLog),
  createBoard: (setup) => new Board(setup),
  boardFromLog,
  parseMoveLog: parseOwnLog,
  createMatch: (referee) => createMatch(new Board(), referee),
  create: (services) => new HanoiView(services),
};
