import '../../../src/hanoi/element/index.js';
import '../../../src/hanoi/lite/index.js';
import { provideReader } from '../../../src/hanoi/element/notations.js';
import * as reader from '../../../src/hanoi/element/reader.js';
import { Board } from '../../../src/hanoi/index.js';
import { centerOf, keyboard } from '../../support/input.js';
import type { Driver } from '../../element/driver.js';
import { findAll, part } from '../../element/support.js';

// As in the classic script. test/package/on-demand.test.ts has the element that waits for it.
provideReader(reader);

export const hanoi: Driver<Board> = {
  tag: 'hanoi-board',
  setup: { disks: '3' },
  otherSetup: { disks: '5' },
  badSetup: { disks: 'many' },
  puzzleAction: 'size',
  solves: true,
  createBoard: () => new Board({ disks: 3 }),
  createOtherBoard: () => new Board({ disks: 5 }),
  moves: ['1,3', '2,2', '1,2', '3,3', '1,1', '2,3', '1,3'],
  illegal: { move: '2,3', code: 'larger-on-smaller' },

  gesture(element, move) {
    const [disk, peg] = move.split(',');
    const piece = part(element, `disk-${disk}`);
    return { from: centerOf(piece), to: centerOf(part(element, `peg-${peg}`)), piece };
  },

  async typeMove(element, move) {
    const [disk, peg] = move.split(',');
    // From the picture, which in a replay is not the current game.
    const { stacks } = hanoi.picture(element) as { stacks: number[][] };
    await keyboard.press(`${stacks.findIndex((stack) => stack.includes(+disk)) + 1}`, peg);
  },

  emptySpot: (element) => centerOf(part(element, 'peg-2')),

  /** The disks in each peg's column, from the bottom up, and the count. */
  picture(element) {
    const disks = findAll(element, '[data-disk]').sort((a, b) => centerOf(b).y - centerOf(a).y);
    const stacks = findAll(element, '[part~=peg]').map((peg) =>
      disks
        .filter((disk) => Math.abs(centerOf(disk).x - centerOf(peg).x) < 1)
        .map((disk) => Number(disk.textContent)),
    );
    return { stacks, count: Number(part(element, 'count')?.textContent ?? element.replayIndex) };
  },

  pictureOf: (board) => ({ stacks: board.getSnapshot().stacks, count: board.moveCount }),
};

export const hanoiLite: Driver<Board> = { ...hanoi, tag: 'hanoi-lite', isLite: true };
