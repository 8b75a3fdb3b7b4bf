import { oneEvent } from '@open-wc/testing';
import type { HanoiBoardElement } from '../../src/hanoi/element/index.js';
import { hanoi } from '../hanoi/element/driver.js';
import { acceptance } from '../support/acceptance.js';
import { chooseFile, keyboard, mouse } from '../support/input.js';
import {
  button,
  create,
  findAll,
  part,
  playByMouse,
  press,
  record,
  settled,
  show,
  status,
} from '../element/support.js';

const PERFECT = '1,2 2,3 1,3 3,2 1,1 2,2 1,2 4,3 1,3 2,1 1,1 3,3 1,2 2,3 1,3';
const BEST = 'You have successfully completed the game with the minimum number of moves';
const LONGER =
  'You have successfully completed the game but not with the minimum number of moves, which is 15';

const mount = (attributes = {}) => show(create<HanoiBoardElement>('hanoi-board', attributes));
const play = (element: HanoiBoardElement, moves: string) =>
  playByMouse(hanoi, element, moves.split(' '));
const count = (element: HanoiBoardElement) => part(element, 'count').textContent;
const listed = (element: HanoiBoardElement) =>
  part(element, 'moves').textContent.trim().split('\n').join(' ');

/** The disks on screen, peg by peg and bottom first, such as `432 / 1 / -`. */
function pegs(element: HanoiBoardElement) {
  const { stacks } = hanoi.picture(element) as { stacks: number[][] };
  return stacks.map((stack) => stack.join('') || '-').join(' / ');
}

describe('Towers of Hanoi', () => {
  acceptance(
    {
      requirement: 'The interface is shown correctly at the start.',
      data: 'An element with no attribute.',
      expected: {
        Pegs: '4321 / - / -',
        'Peg labels': ['1', '2', '3'],
        'Disk colours': 4,
        Count: '0',
        Target: '15',
        Button: 'New game',
        Status: 'Move all the disks to peg 3, one at a time. No disk may go on a smaller one.',
      },
    },
    async () => {
      const element = await mount();
      const colours = findAll(element, '[part~=disk]').map(
        (disk) => getComputedStyle(disk).backgroundColor,
      );
      return {
        Pegs: pegs(element),
        'Peg labels': findAll(element, '[part~=peg]').map((peg) => peg.innerText),
        'Disk colours': new Set(colours).size,
        Count: count(element),
        Target: (button(element, 'target') as HTMLInputElement).value,
        Button: button(element, 'new').innerText.trim(),
        Status: status(element),
      };
    },
  );

  acceptance(
    {
      requirement: 'A disk is dragged from one peg to another.',
      data: 'Drag disk 1 to peg 2.',
      expected: { Pegs: '432 / 1 / -' },
    },
    async () => {
      const element = await mount();
      await play(element, '1,2');
      return { Pegs: pegs(element) };
    },
  );

  acceptance(
    {
      requirement: 'Valid moves are stored, and refused ones are not.',
      data: 'Drag 1,2, then 2,2 (refused), then 2,3.',
      expected: { List: '1: 1 → 2 2: 1 → 3', Log: ['1,2', '2,3'] },
    },
    async () => {
      const element = await mount();
      await play(element, '1,2 2,2 2,3');
      return { List: listed(element), Log: element.board.toLog().moves };
    },
  );

  acceptance(
    {
      requirement: 'Moves are counted.',
      data: 'Drag 1,2, then 2,3, then 2,2 (refused), then 1,3.',
      expected: { 'Count after each': ['1', '2', '2', '3'] },
    },
    async () => {
      const element = await mount();
      const counts = [];
      for (const move of ['1,2', '2,3', '2,2', '1,3']) {
        await play(element, move);
        counts.push(count(element));
      }
      return { 'Count after each': counts };
    },
  );

  acceptance(
    {
      requirement: 'A 15-move game gives the first message.',
      data: `Drag ${PERFECT}, and then try 1,1.`,
      expected: { Count: '15', Pegs: '- / - / 4321', Status: BEST },
    },
    async () => {
      const element = await mount();
      await play(element, `${PERFECT} 1,1`);
      return { Count: count(element), Pegs: pegs(element), Status: status(element) };
    },
  );

  acceptance(
    {
      requirement: 'A longer game gives the second message.',
      data: 'Drag 1,3, and then the 15 moves above.',
      expected: { Count: '16', Status: LONGER },
    },
    async () => {
      const element = await mount();
      await play(element, `1,3 ${PERFECT}`);
      return { Count: count(element), Status: status(element) };
    },
  );

  const refusals = [
    [
      'Moving several disks at once is refused.',
      'Drag disk 3, with 1 and 2 on it, to peg 2.',
      '3,2',
    ],
    ['Moving the bottom disk is refused.', 'Drag disk 4 to peg 3.', '4,3'],
    ['Moving the second disk from the top is refused.', 'Drag disk 2 to peg 2.', '2,2'],
  ];
  for (const [requirement, data, move] of refusals) {
    const Status = `Disk ${move[0]} is not on top. Please move the disks above it first.`;
    acceptance(
      { requirement, data, expected: { Pegs: '4321 / - / -', Count: '0', Status } },
      async () => {
        const element = await mount();
        await play(element, move);
        return { Pegs: pegs(element), Count: count(element), Status: status(element) };
      },
    );
  }

  acceptance(
    {
      requirement: 'A larger disk on a smaller is refused.',
      data: 'Drag 1,2, then disk 2 to peg 2.',
      expected: {
        Pegs: '432 / 1 / -',
        Count: '1',
        Status: 'Disk 2 cannot go on the smaller disk 1. Please choose another peg.',
      },
    },
    async () => {
      const element = await mount();
      await play(element, '1,2 2,2');
      return { Pegs: pegs(element), Count: count(element), Status: status(element) };
    },
  );

  acceptance(
    {
      requirement: 'A new game in mid-play zeroes the count and restacks the disks.',
      data: 'Drag 1,2 2,3 1,3, and press New game.',
      expected: { Before: '43 / - / 21', After: '4321 / - / -', Count: '0' },
    },
    async () => {
      const element = await mount();
      await play(element, '1,2 2,3 1,3');
      const Before = pegs(element);
      await press(element, 'new');
      await settled(element);
      return { Before, After: pegs(element), Count: count(element) };
    },
  );

  acceptance(
    {
      requirement: 'Passing the target changes the theme and shows the message.',
      data: 'Two disks. Type the target 4, press New game, and drag 1,2 1,3 1,2 1,3 1,2.',
      expected: {
        'Exceeded after each': ['no', 'no', 'no', 'no', 'yes'],
        'Background changed': true,
        Status: 'That is more moves than the target of 4. Never mind, keep going!',
      },
    },
    async () => {
      const element = await mount({ disks: '2' });
      const background = () => getComputedStyle(part(element, 'board')).backgroundColor;
      const before = background();
      await mouse.doubleClick(button(element, 'target'));
      await keyboard.type('4');
      await press(element, 'new');
      const exceeded = [];
      for (const move of ['1,2', '1,3', '1,2', '1,3', '1,2']) {
        await play(element, move);
        exceeded.push(element.hasAttribute('exceeded') ? 'yes' : 'no');
      }
      return {
        'Exceeded after each': exceeded,
        'Background changed': background() !== before,
        Status: status(element),
      };
    },
  );

  acceptance(
    {
      requirement: 'An unfinished stored game is loaded and finished.',
      data: 'Open a file with the first 12 of the 15 moves and target 20. Drag 1,2 2,3 1,3.',
      needs: 'files',
      expected: { Loaded: '21 / - / 43', Target: '20', Count: '15', Status: BEST },
    },
    async () => {
      const element = await mount();
      const content = ['# disks=4 target=20', ...PERFECT.split(' ').slice(0, 12)].join('\n');
      const loaded = oneEvent(element, 'board-change');
      await chooseFile(() => press(element, 'open'), { name: 'game.txt', content });
      await loaded;
      await settled(element);
      const Loaded = pegs(element);
      await play(element, '1,2 2,3 1,3');
      const Target = (button(element, 'target') as HTMLInputElement).value;
      return { Loaded, Target, Count: count(element), Status: status(element) };
    },
  );

  acceptance(
    {
      requirement: 'A completed game is replayed on a timer.',
      data: 'Load the two-disk game 1,2 2,3 1,3, and press Replay.',
      expected: {
        'First shown': '21 / - / -',
        Replayed: ['1,2', '2,3', '1,3'],
        'Took 3 × 600 ms or more': true,
        'Last shown': '- / - / 21',
        'Moves kept': 3,
      },
    },
    async () => {
      const element = await mount({ log: '# disks=2\n1,2\n2,3\n1,3' });
      const moves = record(element, 'board-move');
      const ended = oneEvent(element, 'board-replay-end');
      let first = '';
      element.addEventListener('board-move', () => (first ||= pegs(element)));
      const start = performance.now();
      await press(element, 'replay');
      await ended;
      const took = performance.now() - start;
      await settled(element);
      return {
        'First shown': first,
        Replayed: moves.map(({ move }) => move),
        'Took 3 × 600 ms or more': took >= 1795,
        'Last shown': pegs(element),
        'Moves kept': element.board.moveCount,
      };
    },
  );
});
