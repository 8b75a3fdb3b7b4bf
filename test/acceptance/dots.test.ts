import { oneEvent } from '@open-wc/testing';
import type { DotsBoardElement } from '../../src/dots/element/index.js';
import { choose, draw, lineOf, mount, outlastComputer, score } from '../dots/element/support.js';
import { acceptance } from '../support/acceptance.js';
import { chooseFile, download, keyboard, mouse, setViewport } from '../support/input.js';
import { groundOf } from '../element/colors.js';
import { button, find, findAll, part, press, record, status } from '../element/support.js';

const ASKS_1 = 'Player 1, your move.';
const ASKS_2 = 'Player 2, your move.';

const inRows = (rows: string, lines: string) =>
  [...rows].map((row) => lines.replaceAll('#', row).replaceAll('+', `${+row + 1}`)).join(' ');

/**
 * All lines across, and then the lines down, row by row. Each row falls to the player who did not
 * open it, but Player 2 leaves the last two boxes. So Player 1 moves last, and loses by 23 to 26.
 */
const ALL_BUT_LAST_ROW = [
  inRows('12345678', 'a#-b# b#-c# c#-d# d#-e# e#-f# f#-g# g#-h#'),
  inRows('123456', 'a#-a+ b#-b+ c#-c+ d#-d+ e#-e+ f#-f+ g#-g+ h#-h+'),
].join(' ');
const LAST_ROW = 'a7-a8 b7-b8 c7-c8 d7-d8 e7-e8 f7-f8 h7-h8 g7-g8';
const ONE_BOX = 'a1-b1 a1-a2 b1-b2 a2-b2';

/** The times at which Restart, Quit and Help must work. */
const TIMES = {
  'At the start': () => mount(),
  'In mid-game': () => mount({ log: ONE_BOX }),
  'After a win': () => mount({ log: `${ALL_BUT_LAST_ROW} ${LAST_ROW}` }),
  'With Help open': async () => {
    const element = await mount({ log: ONE_BOX });
    await press(element, 'help');
    return element;
  },
};
type Time = keyof typeof TIMES;
const ALL_TIMES = Object.keys(TIMES) as Time[];

const each = (times: Time[], outcome: string[]) =>
  Object.fromEntries(times.map((time) => [time, outcome]));

async function observeAt(times: Time[], observe: (element: DotsBoardElement) => Promise<string[]>) {
  const seen: Record<string, string[]> = {};
  for (const time of times) {
    const element = await TIMES[time]();
    seen[time] = await observe(element);
    element.remove();
  }
  return seen;
}

/** What a person would call the colour that a piece is painted in. */
function colourOf(piece: Element) {
  const [red, green, blue] = groundOf(piece);
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 20) return 'grey';
  if (blue < Math.max(red, green) + 50) return 'another colour';
  return red + green + blue < 380 ? 'dark blue' : 'light blue';
}

const greys = (element: DotsBoardElement, name: string) =>
  findAll(element, `[part~=${name}]`).filter((piece) => colourOf(piece) === 'grey').length;

const greyPieces = (element: DotsBoardElement) =>
  `${greys(element, 'line')} grey lines and ${greys(element, 'box')} grey boxes`;

const helpState = (element: DotsBoardElement) =>
  part(element, 'panel')?.checkVisibility() ? 'Help open' : 'Help closed';

function helpCoversBoard(element: DotsBoardElement) {
  const [help, board] = ['panel', 'board'].map((name) =>
    part(element, name).getBoundingClientRect(),
  );
  const isBeside = help.left >= board.right || help.right <= board.left;
  return !isBeside && help.top < board.bottom && help.bottom > board.top;
}

describe('Dots and Boxes', () => {
  acceptance(
    {
      requirement: 'The interface is shown correctly at the start.',
      data: 'An element with no attribute.',
      expected: {
        Dots: '8 × 8',
        Board: '112 grey lines and 49 grey boxes',
        Buttons: ['Quit', 'Restart', 'Help'],
        Score: '0–0',
        Status: ASKS_1,
      },
    },
    async () => {
      const element = await mount();
      const dots = findAll(element, '.dot').map((dot) => dot.getBoundingClientRect());
      const count = (axis: 'x' | 'y') => new Set(dots.map((dot) => dot[axis])).size;
      return {
        Dots: `${count('y')} × ${count('x')}`,
        Board: greyPieces(element),
        Buttons: ['quit', 'restart', 'help']
          .map((action) => button(element, action))
          .filter((one) => one.checkVisibility())
          .map((one) => one.innerText.trim()),
        Score: score(element),
        Status: status(element),
      };
    },
  );

  acceptance(
    {
      requirement: "A clicked line takes its player's colour, and the turn passes.",
      data: 'Click a1-b1, d4-d5 and h7-h8.',
      expected: {
        'a1-b1': ['dark blue', '0–0', ASKS_2],
        'd4-d5': ['light blue', '0–0', ASKS_1],
        'h7-h8': ['dark blue', '0–0', ASKS_2],
        Board: '109 grey lines and 49 grey boxes',
      },
    },
    async () => {
      const element = await mount();
      const seen: Record<string, string[]> = {};
      for (const line of ['a1-b1', 'd4-d5', 'h7-h8']) {
        await draw(element, line);
        seen[line] = [colourOf(lineOf(element, line)), score(element), status(element)];
      }
      return { ...seen, Board: greyPieces(element) };
    },
  );

  const AGAIN_1 = 'Player 1, you scored. Move again.';
  const AGAIN_2 = 'Player 2, you scored. Move again.';
  acceptance(
    {
      requirement: 'The fourth side fills a box, scores one and keeps the turn.',
      data:
        'Click the four sides of each corner box, the centre box and the middle box of each side. ' +
        'Then click the six lines around the boxes b2 and c2, and c2-c3 between them.',
      expected: {
        a1: ['light blue', '0–1', AGAIN_2],
        g1: ['dark blue', '1–1', AGAIN_1],
        a7: ['light blue', '1–2', AGAIN_2],
        g7: ['dark blue', '2–2', AGAIN_1],
        d4: ['light blue', '2–3', AGAIN_2],
        d1: ['dark blue', '3–3', AGAIN_1],
        a4: ['light blue', '3–4', AGAIN_2],
        g4: ['dark blue', '4–4', AGAIN_1],
        d7: ['light blue', '4–5', AGAIN_2],
        'b2 and c2': ['light blue', 'light blue', '4–7', AGAIN_2],
      },
    },
    async () => {
      const element = await mount();
      const seen: Record<string, string[]> = {};
      for (const [boxes, lines] of Object.entries({
        a1: ONE_BOX,
        g1: 'g1-h1 g1-g2 g2-h2 h1-h2',
        a7: 'a7-a8 a8-b8 b7-b8 a7-b7',
        g7: 'g7-h7 h7-h8 g8-h8 g7-g8',
        d4: 'd4-e4 d4-d5 e4-e5 d5-e5',
        d1: 'd1-d2 e1-e2 d2-e2 d1-e1',
        a4: 'a4-b4 a5-b5 b4-b5 a4-a5',
        g4: 'g4-h4 g5-h5 g4-g5 h4-h5',
        d7: 'd7-e7 d7-d8 e7-e8 d8-e8',
        'b2 and c2': 'b2-c2 c2-d2 b3-c3 c3-d3 b2-b3 d2-d3 c2-c3',
      })) {
        await draw(element, lines);
        const colours = boxes.split(' and ').map((box) => colourOf(part(element, `box-${box}`)));
        seen[boxes] = [...colours, score(element), status(element)];
      }
      return seen;
    },
  );

  const TAKEN = 'That line is taken. Player 1, please choose an unselected line.';
  acceptance(
    {
      requirement: 'A line that is taken is refused, and the turn stays.',
      data: 'Click a1-b1 and c3-c4, then both again, then e5-f5.',
      expected: {
        'Own line': ['dark blue', TAKEN],
        "Other player's line": ['light blue', TAKEN],
        'Free line': ['dark blue', ASKS_2],
      },
    },
    async () => {
      const element = await mount();
      await draw(element, 'a1-b1 c3-c4');
      async function click(line: string) {
        await draw(element, line);
        return [colourOf(lineOf(element, line)), status(element)];
      }
      return {
        'Own line': await click('a1-b1'),
        "Other player's line": await click('c3-c4'),
        'Free line': await click('e5-f5'),
      };
    },
  );

  acceptance(
    {
      requirement: 'The player with more boxes wins, and equal scores are a draw.',
      data:
        'Draw all lines across, and then the lines down row by row, ending with h7-h8 and g7-g8. ' +
        'On 3 × 3 dots, draw all lines across, and then the lines down row by row.',
      expected: {
        'Last line': 'dark blue',
        '8 × 8': ['23–26', 'Player 2 wins, with 26 boxes to 23.'],
        '3 × 3': ['2–2', 'It is a draw, with 2 boxes each.'],
      },
    },
    async () => {
      const large = await mount({ log: ALL_BUT_LAST_ROW });
      await draw(large, LAST_ROW);
      const won = {
        'Last line': colourOf(lineOf(large, 'g7-g8')),
        '8 × 8': [score(large), status(large)],
      };
      large.remove();
      const small = await mount({ rows: 3, columns: 3 });
      await draw(small, `${inRows('123', 'a#-b# b#-c#')} ${inRows('12', 'a#-a+ b#-b+ c#-c+')}`);
      return { ...won, '3 × 3': [score(small), status(small)] };
    },
  );

  acceptance(
    {
      requirement: 'Restart clears the board at any time.',
      data: 'Click Restart at the start, after one box, after a whole game, and with Help open.',
      expected: each(ALL_TIMES, ['112 grey lines and 49 grey boxes', '0–0', ASKS_1]),
    },
    () =>
      observeAt(ALL_TIMES, async (element) => {
        await press(element, 'restart');
        return [greyPieces(element), score(element), status(element)];
      }),
  );

  acceptance(
    {
      requirement: 'Quit closes the game at any time, and a new one can be started.',
      data:
        'At the same four times click Quit, c3-d3, New game and c3-d3 again. ' +
        'Then quit while the computer thinks about its answer to a1-b1.',
      expected: {
        ...each(ALL_TIMES, [
          '1 board-quit',
          'Help closed',
          'You have quit the game. Start a new game to play again.',
          'then c3-d3',
        ]),
        'Against the computer': ['a1-b1'],
      },
    },
    async () => {
      const seen = await observeAt(ALL_TIMES, async (element) => {
        const [quits, moves] = [record(element, 'board-quit'), record(element, 'board-move')];
        await press(element, 'quit');
        await draw(element, 'c3-d3');
        const closed = [`${quits.length} board-quit`, helpState(element), status(element)];
        await press(element, 'new');
        await draw(element, 'c3-d3');
        return [...closed, `then ${moves.map(({ move }) => move).join(' ')}`];
      });
      const element = await mount({ opponent: 'easy', log: 'a1-b1' });
      button(element, 'quit').click();
      await outlastComputer();
      return { ...seen, 'Against the computer': element.board.moves };
    },
  );

  const HELP_TIMES = ALL_TIMES.slice(0, 3);
  acceptance(
    {
      requirement: 'Help gives the rules and controls, moves off the board and lets play go on.',
      data:
        'Open and close Help at the start, after one box and after a whole game. In a wide window, ' +
        'drag it aside and click h7-h8; open it again, press → 12 times and click g8-h8.',
      expected: {
        ...each(HELP_TIMES, ['fourth side', 'Click or tap', 'arrow keys', 'Help closed']),
        'Covers the board when opened': true,
        'When dragged': false,
        'When moved by keys': false,
        'Played meanwhile': ['h7-h8', 'g8-h8', 'Help open'],
      },
    },
    async () => {
      const seen = await observeAt(HELP_TIMES, async (element) => {
        await press(element, 'help');
        const told = part(element, 'panel').innerText.match(/fourth side|Click or tap|arrow keys/g);
        await press(element, 'close');
        return [...(told ?? []), helpState(element)];
      });
      await setViewport(1200, 700);
      const element = await mount({}, '<div style="width: 600px"></div>');
      await press(element, 'help');
      const opened = helpCoversBoard(element);
      await mouse.drag(find(element, '.handle'), { x: 950, y: 40 });
      const dragged = helpCoversBoard(element);
      await draw(element, 'h7-h8');
      await press(element, 'close');
      await press(element, 'help');
      await keyboard.press(...Array<string>(12).fill('ArrowRight'));
      await draw(element, 'g8-h8');
      return {
        ...seen,
        'Covers the board when opened': opened,
        'When dragged': dragged,
        'When moved by keys': helpCoversBoard(element),
        'Played meanwhile': [...element.board.moves, helpState(element)],
      };
    },
  );

  acceptance(
    {
      requirement: 'Games are saved and opened, on a grid of any size.',
      data: 'Choose 5 rows and 9 columns, close the box a1 and save. Open the file in a new element.',
      needs: 'files',
      expected: {
        Chosen: '76 grey lines and 32 grey boxes',
        File: 'dots.json',
        Opened: ['72 grey lines and 31 grey boxes', '0–1'],
        'After h5-i5': ['light blue', ASKS_1],
      },
    },
    async () => {
      const first = await mount();
      await choose(first, 'Rows', -3);
      await choose(first, 'Columns', 1);
      const Chosen = greyPieces(first);
      await draw(first, ONE_BOX);
      const { name, text } = await download(() => press(first, 'save'));
      first.remove();

      const second = await mount();
      const loaded = oneEvent(second, 'board-change');
      await chooseFile(() => press(second, 'open'), { name, content: text });
      await loaded;
      await second.updateComplete;
      const Opened = [greyPieces(second), score(second)];
      await draw(second, 'h5-i5');
      const after = [colourOf(lineOf(second, 'h5-i5')), status(second)];
      return { Chosen, File: name, Opened, 'After h5-i5': after };
    },
  );
});
