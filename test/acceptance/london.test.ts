import type { LondonBoardElement } from '../../src/london/element/index.js';
import { london } from '../london/element/driver.js';
import { acceptance } from '../support/acceptance.js';
import { keyboard } from '../support/input.js';
import { create, findAll, part, playByMouse, press, show, status } from '../element/support.js';

const TWO_MOVES = { goal: '- / blue green / red' };

const mount = (attributes = {}) => show(create<LondonBoardElement>('london-board', attributes));
const play = (element: LondonBoardElement, moves: string) =>
  playByMouse(london, element, moves.split(' '));
const count = (element: LondonBoardElement) => part(element, 'count').textContent;

/** The balls on screen, peg by peg and bottom first. */
function pegs(element: LondonBoardElement) {
  const { stacks } = london.picture(element) as { stacks: string[][] };
  return stacks.map((stack) => stack.join(' ') || '-').join(' / ');
}

/** How many balls would fit on each peg, as it is drawn. */
function heights(element: LondonBoardElement) {
  const ball = part(element, 'ball').getBoundingClientRect().height;
  return findAll(element, '[part~=peg] [part=rod]').map((rod) =>
    Math.floor(rod.getBoundingClientRect().height / ball),
  );
}

describe('Tower of London', () => {
  acceptance(
    {
      requirement: 'A peg is as tall as the balls that it takes, and each ball has a mark.',
      data: 'An element with no attribute.',
      expected: {
        Pegs: 'green red / blue / -',
        'Heights in balls': [3, 2, 1],
        Marks: ['B', 'G', 'R'],
        Count: '0',
      },
    },
    async () => {
      const element = await mount();
      return {
        Pegs: pegs(element),
        'Heights in balls': heights(element),
        Marks: findAll(element, '[data-ball]')
          .map(({ textContent }) => textContent.trim())
          .sort(),
        Count: count(element),
      };
    },
  );

  acceptance(
    {
      requirement: 'The goal is always shown, large enough to read on a phone.',
      data: 'Goal "- / blue green / red", on a board 304 px wide, as on a phone of 320 px.',
      expected: {
        'Read aloud': 'Peg 1, for 3: empty. Peg 2, for 2: green, blue. Peg 3, for 1: red',
        'Its balls are at least 20 px wide': true,
      },
    },
    async () => {
      const element = await mount({ ...TWO_MOVES, style: 'width: 304px' });
      const balls = findAll(element, '[part=goal] .piece');
      return {
        'Read aloud': findAll(element, '[part=goal] [role=img]')[0].ariaLabel!,
        'Its balls are at least 20 px wide':
          balls.length === 3 && balls.every((ball) => ball.getBoundingClientRect().width >= 20),
      };
    },
  );

  acceptance(
    {
      requirement: 'A full peg and an empty peg are refused, each with its reason.',
      data: 'Drag red to peg 3, and green to peg 3. Type 1 and 2, and then 1.',
      expected: {
        Messages: ['Peg 3 is full. Please choose another peg.', 'Peg 1 has no ball to move.'],
        Pegs: '- / blue green / red',
      },
    },
    async () => {
      const element = await mount();
      await play(element, '1>3 1>3');
      const Messages = [status(element)];
      await keyboard.press('1', '2', '1');
      Messages.push(status(element));
      await play(element, '2>2');
      return { Messages, Pegs: pegs(element) };
    },
  );

  acceptance(
    {
      requirement: 'The end tells whether the fewest moves were made.',
      data: 'Goal "- / blue green / red". Drag 1>3 1>2. Then New game, and drag 1>2 2>3 1>2.',
      expected: {
        Messages: [
          'You have successfully completed the game with the minimum number of moves',
          'You have successfully completed the game but not with the minimum number of moves, which is 2',
        ],
        'Exceeded theme': ['off', 'on'],
      },
    },
    async () => {
      const element = await mount(TWO_MOVES);
      const [Messages, themes]: string[][] = [[], []];
      for (const moves of ['1>3 1>2', '1>2 2>3 1>2']) {
        await play(element, moves);
        Messages.push(status(element));
        themes.push(element.hasAttribute('exceeded') ? 'on' : 'off');
        await press(element, 'new');
      }
      return { Messages, 'Exceeded theme': themes };
    },
  );

  acceptance(
    {
      requirement: 'A hint names a first move of a shortest way.',
      data: 'Goal "- / blue green / red". Press Hint.',
      expected: { Message: 'Move the red ball to peg 3.' },
    },
    async () => {
      const element = await mount(TWO_MOVES);
      await press(element, 'hint');
      return { Message: status(element) };
    },
  );

  acceptance(
    {
      requirement: 'Other pegs and balls can be set.',
      data: 'Capacities "2 2 2 1", with the balls cat, cow and dog. Drag 1>4.',
      expected: {
        Pegs: 'cat / dog / - / cow',
        'Heights in balls': [2, 2, 2, 1],
        Marks: ['Ca', 'Co', 'Do'],
      },
    },
    async () => {
      const element = await mount({
        capacities: '2 2 2 1',
        start: 'cat cow / dog / - / -',
        goal: '- / - / cow cat / dog',
      });
      await play(element, '1>4');
      return {
        Pegs: pegs(element),
        'Heights in balls': heights(element),
        Marks: findAll(element, '[data-ball]').map(({ textContent }) => textContent.trim()),
      };
    },
  );
});
