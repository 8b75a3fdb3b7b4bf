import '../../../src/dots/element/index.js';
import { DotsBoard } from '../../../src/dots/index.js';
import { centerOf, keyboard } from '../../support/input.js';
import type { Driver } from '../../element/driver.js';
import { find, findAll, part } from '../../element/support.js';

export const dots: Driver<DotsBoard> = {
  tag: 'dots-board',
  setup: { rows: '2', columns: '3' },
  otherSetup: { rows: '4', columns: '5' },
  badSetup: { rows: 'many' },
  puzzleAction: 'size',
  isTapped: true,
  solves: false,
  createBoard: () => new DotsBoard({ rows: 2, columns: 3 }),
  createOtherBoard: () => new DotsBoard({ rows: 4, columns: 5 }),
  moves: ['a1-b1', 'a1-a2', 'b1-b2', 'a2-b2', 'b1-c1', 'c1-c2', 'b2-c2'],
  illegal: { move: 'a1-b1', code: 'line-taken' },

  /** A slide along the line, so that the shared suites meet a real drag. */
  gesture(element, move) {
    const line = part(element, `line-${move}`);
    const { width, height } = line.getBoundingClientRect();
    const { x, y } = centerOf(line);
    const along = (share: number) =>
      width > height ? { x: x + width * share, y } : { x, y: y + height * share };
    // A line that is drawn is pressed at its other end, or that would be a double click.
    const share = line.dataset.player ? -0.15 : 0.15;
    return { from: along(-share), to: along(share) };
  },

  /** Goes to the line's row, where lines across and down take turns, and then along it. */
  async typeMove(element, move) {
    await element.updateComplete;
    const placeOf = (line: string) => {
      const [from, to] = line.split('-');
      return { row: +from.slice(1) + +to.slice(1), column: from.charCodeAt(0) - 97 };
    };
    const start = placeOf(find(element, '[data-line][tabindex="0"]').dataset.line!);
    const { row, column } = placeOf(move);
    const times = (count: number, key: string) => Array<string>(Math.abs(count)).fill(key);
    await keyboard.press(
      ...times(row - start.row, row < start.row ? 'ArrowUp' : 'ArrowDown'),
      'Home',
      ...times(column, 'ArrowRight'),
      'Enter',
    );
  },

  emptySpot(element) {
    const { left, top, width, height } = part(element, 'box-a1').getBoundingClientRect();
    return { x: left + width * 0.7, y: top + height / 2 };
  },

  /** Who has each line, the marks in the boxes row by row, and the scores. */
  picture: (element) => ({
    lines: Object.fromEntries(
      findAll(element, '[data-line][data-player]').map(({ dataset }) => [
        dataset.line!,
        Number(dataset.player),
      ]),
    ),
    boxes: findAll(element, '[part~=box]').map((box) => Number(box.textContent) || null),
    scores: findAll(element, '[part~=score]').map((score) => Number(score.textContent)),
  }),

  pictureOf(board) {
    const { lines, boxes, scores } = board.getSnapshot();
    return { lines, boxes: boxes.flat(), scores };
  },
};
