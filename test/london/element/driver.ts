import '../../../src/london/element/index.js';
import '../../../src/london/lite/index.js';
import { LondonBoard } from '../../../src/london/index.js';
import { centerOf, keyboard } from '../../support/input.js';
import type { Driver } from '../../element/driver.js';
import { findAll, part } from '../../element/support.js';

const setup = { goal: 'blue / green red / -' };
const otherSetup = { goal: 'red / green / blue' };

/** The balls in each peg's column, from the bottom up. */
function ballsOn(element: Parameters<typeof part>[0]) {
  const balls = findAll(element, '[data-ball]').sort((a, b) => centerOf(b).y - centerOf(a).y);
  return findAll(element, '[part~=peg]').map((peg) =>
    balls.filter((ball) => Math.abs(centerOf(ball).x - centerOf(peg).x) < 1),
  );
}

export const london: Driver<LondonBoard> = {
  tag: 'london-board',
  setup,
  otherSetup,
  badSetup: { goal: 'many' },
  puzzleAction: 'size',
  solves: true,
  createBoard: () => new LondonBoard(setup),
  createOtherBoard: () => new LondonBoard(otherSetup),
  moves: ['1>2', '1>3', '2>1', '2>1', '3>2', '1>3', '1>2', '3>1'],
  illegal: { move: '1>2', code: 'peg-full' },

  gesture(element, move) {
    const [from, to] = move.split('>');
    const piece = ballsOn(element)[+from - 1].at(-1)!;
    return { from: centerOf(piece), to: centerOf(part(element, `peg-${to}`)), piece };
  },

  typeMove: (_, move) => keyboard.press(...move.split('>')),

  emptySpot: (element) => centerOf(part(element, 'peg-3')),

  picture: (element) => ({
    stacks: ballsOn(element).map((balls) => balls.map(({ dataset }) => dataset.ball)),
    count: Number(part(element, 'count')?.textContent ?? element.replayIndex),
  }),

  pictureOf: (board) => ({ stacks: board.stacks, count: board.moveCount }),
};

export const londonLite: Driver<LondonBoard> = { ...london, tag: 'london-lite', isLite: true };
