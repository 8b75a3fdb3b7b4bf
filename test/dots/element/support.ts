import { oneEvent } from '@open-wc/testing';
import type { DotsBoardElement } from '../../../src/dots/element/index.js';
import { centerOf, keyboard, mouse, type Point } from '../../support/input.js';
import { create, findAll, part, show } from '../../element/support.js';
import './driver.js';

/** An element on the page. Nothing in it is animated, so that no test waits for that. */
export const mount = (attributes = {}, around?: string) =>
  show(
    create<DotsBoardElement>('dots-board', { style: '--board-duration: 0s', ...attributes }),
    around,
  );

export const lineOf = (element: DotsBoardElement, line: string) => part(element, `line-${line}`);

/** Clicks lines with the real mouse. */
export async function draw(element: DotsBoardElement, lines: string) {
  for (const line of lines.split(' ')) await mouse.click(lineOf(element, line));
  await element.updateComplete;
}

/** The place on screen so many gaps to the right of the dot a1, and below it. */
export function spot(element: DotsBoardElement, right: number, down: number): Point {
  const { left, width } = lineOf(element, 'a1-b1').getBoundingClientRect();
  return { x: left + right * width, y: centerOf(lineOf(element, 'a1-b1')).y + down * width };
}

/** The scores on screen, such as `2–1`. */
export const score = (element: DotsBoardElement) =>
  findAll(element, '[part~=score]')
    .map(({ textContent }) => textContent)
    .join('–');

/** Whether the middle of a line is within the board, and so not scrolled away. */
export function isInView(element: DotsBoardElement, line: string) {
  const { x, y } = centerOf(lineOf(element, line));
  const { left, right, top, bottom } = part(element, 'board').getBoundingClientRect();
  return x > left && x < right && y > top && y < bottom;
}

/** Moves one of the toolbar's lists so many choices down, or up, with the keys. */
export async function choose(element: DotsBoardElement, label: string, steps: number) {
  findAll(element, 'select')
    .find(({ title }) => title === label)!
    .focus();
  const key = steps < 0 ? 'ArrowUp' : 'ArrowDown';
  await keyboard.press(...Array<string>(Math.abs(steps)).fill(key));
  await element.updateComplete;
}

/** Waits until the computer has ended its turn, or the game. */
export async function reply(element: DotsBoardElement) {
  while (element.board.turn === 2 && !element.board.isComplete) {
    await oneEvent(element, 'board-change');
  }
  await element.updateComplete;
}

/** Waits as long as a computer that is thinking would take: until one that starts later has moved. */
export async function outlastComputer() {
  const other = await mount({ rows: 2, columns: 2, opponent: 'easy', log: 'a1-b1' });
  await reply(other);
  other.remove();
}
