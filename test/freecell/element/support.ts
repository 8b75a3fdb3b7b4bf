import type { FreeCellBoardElement } from '../../../src/freecell/element/index.js';
import { mouse } from '../../support/input.js';
import { create, find, findAll, nextFrame, part, settled, show } from '../../element/support.js';
import { cardsOn } from './driver.js';

export type Host = FreeCellBoardElement;

/** Runs of several lengths and one empty column. The eights are buried, so nothing flies. */
export const RUNS = `Foundations: C-7 D-7 H-7 S-7
Freecells: KH
: 8C KS QH JS TH
: 8D KC
: 8H KD QC JD
: 8S QS JH
: 9C TC
: 9D TS 9H
: TD QD JC 9S
:`;

/** Won by `1a 1b`, which uncovers the queen of clubs. */
export const TWO_TO_WIN = 'Foundations: C-J D-J H-J S-J\nQC KC KS\nKD QD\nKH QH\nQS';

/** The only legal moves are into cell d, and after `1d` there is none. */
export const DEAD_END = `Foundations: C-7 D-7 H-7 S-7
Freecells: KC KD KH
: 8C TC JC KS
: 8D TD JD
: 8H TH JH
: 8S TS JS
: QC 9C
: QD 9D
: QH 9H
: QS 9S`;

/** Mounts an element whose cards move at once, unless the attributes give a `style`. */
export const mount = (attributes = {}) =>
  show(create<Host>('freecell-board', { style: '--board-duration: 0s', ...attributes }));

export const pile = (element: Host, name: string) => part(element, `pile-${name}`);
export const card = (element: Host, name: string) => part(element, `card-${name}`);
export const timer = (element: Host) => part(element, 'timer').textContent;

/** Clicks piles one after another. Spaces are only for the reader: `'1a 23'`. */
export async function click(element: Host, piles: string) {
  for (const name of piles.replaceAll(' ', '')) {
    await mouse.click(pile(element, name));
    await element.updateComplete;
  }
}

/** The cards drawn on each of some piles, such as `8D KC / -`. */
export const drawn = (element: Host, piles: string) =>
  [...piles].map((name) => cardsOn(element, name).join(' ') || '-').join(' / ');

/** The cards drawn on top of the foundations. */
export const home = (element: Host) =>
  [...new Map(cardsOn(element, 'h').map((name) => [name[1], name])).values()].join(' ') || '-';

/** The cards whose ink is lighter than their face. */
export function inverted(element: Host) {
  const green = (colour: string) => Number(colour.match(/[\d.]+/g)![1]);
  return findAll(element, '[part~=card]')
    .filter((one) => {
      const { color, backgroundColor } = getComputedStyle(one);
      return green(color) > 200 && green(backgroundColor) < 100;
    })
    .map((one) => one.dataset.card!);
}

/** The words of a part of the element on one line, or `none` where it is absent. */
export const textOf = (element: Host, selector: string) =>
  (find(element, selector) as HTMLElement | null)?.innerText.replace(/\s+/g, ' ').trim() ?? 'none';

/** Played, won, streak and best streak, as the open panel of scores shows them. */
export const totals = (element: Host) => findAll(element, 'dd').map((one) => +one.textContent);

/** Stops the page's clock until the test ends. Returns what puts it forward and renders. */
export function stopClock() {
  let now = 1000;
  performance.now = () => now;
  return async (element: Host, seconds: number) => {
    // The stopwatch starts at the end of the first frame in which the element is shown.
    await nextFrame();
    await nextFrame();
    now += seconds * 1000;
    element.requestUpdate();
    await settled(element);
  };
}

/** Tells the page that its tab has been hidden or shown. */
export function setPageHidden(value: boolean) {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

afterEach(() => {
  Reflect.deleteProperty(performance, 'now');
  Reflect.deleteProperty(document, 'hidden');
});
