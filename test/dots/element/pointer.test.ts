import { expect, waitUntil } from '@open-wc/testing';
import type { DotsBoardElement } from '../../../src/dots/element/index.js';
import {
  itInChromium,
  keyboard,
  mouse,
  setViewport,
  isWebKit,
  touch,
} from '../../support/input.js';
import { find, findAll, nextFrame, part, pause, press } from '../../element/support.js';
import { translate } from '../../element/translator.js';
import { unhandledKeys } from '../../element/unhandled-keys.js';
import { draw, isInView, lineOf, mount, score, spot } from './support.js';

/** The free lines that are painted as if they were about to be drawn. */
const previewed = (element: DotsBoardElement) =>
  findAll(element, '[data-line]:not([data-player])')
    .filter((line) => getComputedStyle(line, '::after').backgroundColor !== 'rgba(0, 0, 0, 0)')
    .map(({ dataset }) => dataset.line);

const TALL_PAGE = '<div style="padding-bottom: 2000px"></div>';

const gapOf = (element: DotsBoardElement) => lineOf(element, 'a1-b1').offsetWidth;

describe('<dots-board> under a mouse', () => {
  it('previews the nearest line, from inside a box and from just outside the grid', async () => {
    const element = await mount();
    for (const [right, down, line] of [
      [2.5, 3.35, 'c4-d4'],
      [2.5, 3.65, 'c5-d5'],
      [2.35, 3.5, 'c4-c5'],
      [2.65, 3.5, 'd4-d5'],
      [7.2, 6.8, 'h7-h8'],
      [0.4, -0.2, 'a1-b1'],
    ] as const) {
      await mouse.move(spot(element, right, down));
      expect(previewed(element)).to.deep.equal([line]);
    }
    await mouse.move(part(element, 'status'));
    expect(previewed(element)).to.deep.equal([]);
  });

  it('previews in the colour of the player to move', async () => {
    const element = await mount({
      style: '--dots-player-1-color: red; --dots-player-2-color: lime; --board-background: black',
    });
    await mouse.move(lineOf(element, 'c3-d3'));
    const colour = () => getComputedStyle(lineOf(element, 'c3-d3'), '::after').backgroundColor;
    expect(colour()).to.equal('color(srgb 0.6 0 0)');
    element.board.move('a1-b1');
    await element.updateComplete;
    expect(colour()).to.equal('color(srgb 0 0.6 0)');
  });

  it('previews nothing where no line may be drawn', async () => {
    const element = await mount({ readonly: '' });
    await mouse.move(lineOf(element, 'c3-d3'));
    expect(previewed(element)).to.deep.equal([]);
    element.readonly = false;
    await press(element, 'quit');
    await mouse.move(lineOf(element, 'a1-b1'));
    expect(previewed(element)).to.deep.equal([]);
  });

  it('draws on release, the line that the pointer has come to', async () => {
    const element = await mount();
    await mouse.move(lineOf(element, 'a1-b1'));
    await mouse.down();
    await mouse.move(spot(element, 4.2, 4.5), 2);
    expect([previewed(element), element.board.moves]).to.deep.equal([['e5-e6'], []]);
    await mouse.up();
    expect(element.board.moves).to.deep.equal(['e5-e6']);
  });

  it('draws the line that a stroke from dot to dot has traced, even if it overshoots', async () => {
    const element = await mount();
    await mouse.drag(spot(element, 1, 1), spot(element, 2.2, 1));
    await mouse.drag(spot(element, 4, 4), spot(element, 4.2, 3));
    expect(element.board.moves).to.deep.equal(['b2-c2', 'e4-e5']);
  });

  it('draws nothing far beside a narrow grid', async () => {
    const element = await mount({ rows: 8, columns: 2 });
    await mouse.click(spot(element, 2.5, 3.5));
    await mouse.click(spot(element, 1.5, 4.5));
    expect(element.board.moves).to.deep.equal(['b5-b6']);
  });

  it('draws nothing where a drag ends just beside the grid', async () => {
    const element = await mount();
    await mouse.move(lineOf(element, 'c3-d3'));
    await mouse.down();
    await mouse.move(spot(element, 7.25, 2.5), 2);
    expect(previewed(element)).to.deep.equal([]);
    await mouse.up();
    expect(element.board.moves).to.deep.equal([]);
  });

  it('draws one line at a double click, and refuses nothing', async () => {
    const element = await mount();
    await mouse.doubleClick(lineOf(element, 'c3-d3'));
    const { moves, rejected } = element.board.toLog();
    expect([moves, rejected]).to.deep.equal([['c3-d3'], []]);
  });

  it('goes on scoring after a translator has replaced its text nodes', async () => {
    const element = await mount({ log: 'a1-b1 a1-a2 b1-b2' });
    translate(element);
    await draw(element, 'a2-b2');
    expect([score(element), part(element, 'box-a1').textContent]).to.deep.equal(['0–1', '2']);
  });

  it('marks the keys that it uses as handled', async () => {
    const element = await mount();
    element.focus();
    const keys = ['Space', 'End', 'Enter', 'PageDown', 'ArrowLeft', 'x'];
    expect(await unhandledKeys(element, keys)).to.deep.equal(['x']);
    expect(element.board.moves).to.deep.equal(['a1-b1', 'g1-h1']);
  });

  it('hands the keys over at the line that was drawn', async () => {
    const element = await mount();
    await draw(element, 'c3-d3');
    await keyboard.press('ArrowRight', 'Enter');
    expect(element.board.moves).to.deep.equal(['c3-d3', 'd3-e3']);
  });
});

describe('<dots-board> on a phone', () => {
  // WebKit has no window so narrow.
  if (isWebKit) return;
  beforeEach(() => setViewport(360, 700));

  it('shows all of 8 × 8, with the dots 36 px or more apart', async () => {
    const element = await mount();
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = part(element, 'board');
    expect([scrollWidth, scrollHeight]).to.deep.equal([clientWidth, clientHeight]);
    expect(gapOf(element)).to.be.at.least(36);
  });

  it('previews under a finger, draws at a tap and never at a swipe, and leaves no focus ring', async () => {
    const element = await mount();
    const finger = await touch.down(lineOf(element, 'c3-d3'));
    expect(previewed(element)).to.deep.equal(['c3-d3']);
    await finger.move(lineOf(element, 'c2-d2'), 3);
    await finger.up();
    expect([previewed(element), element.board.moves]).to.deep.equal([[], []]);
    await touch.tap(lineOf(element, 'e5-e6'));
    expect(element.board.moves).to.deep.equal(['e5-e6']);
    expect(findAll(element, '[data-line]:focus-visible').length).to.equal(0);
  });

  it('draws the line that a finger traces from a dot, in each direction', async () => {
    const element = await mount({}, TALL_PAGE);
    await touch.drag(spot(element, 1, 1), spot(element, 2, 1));
    await touch.drag(spot(element, 4.2, 4.1), spot(element, 4.3, 2.7));
    await touch.drag(spot(element, 7, 7), spot(element, 6.4, 7.2));
    await touch.drag(spot(element, -0.1, 2.8), spot(element, 0, 4));
    expect([element.board.moves.join(' '), scrollY]).to.deep.equal(['b2-c2 e4-e5 g8-h8 a4-a5', 0]);
  });

  it('previews a trace, and draws nothing if the finger goes back to its dot', async () => {
    const element = await mount();
    const finger = await touch.down(spot(element, 2, 2));
    await finger.move(spot(element, 2, 3), 3);
    await waitUntil(() => previewed(element).join() === 'c3-c4');
    await finger.move(spot(element, 2, 2), 3);
    await finger.up();
    expect([previewed(element), element.board.moves]).to.deep.equal([[], []]);
  });

  it('draws nothing for a swipe from a dot that goes far, aslant or off the grid', async () => {
    const element = await mount();
    await touch.drag(spot(element, 3, 6), spot(element, 3, 3));
    await touch.drag(spot(element, 1, 1), spot(element, 2, 2));
    await touch.drag(spot(element, 7, 3), spot(element, 7.6, 3));
    expect(element.board.moves).to.deep.equal([]);
  });

  it('keeps a trace from a carousel around it', async () => {
    const element = await mount({}, '<div></div>');
    let heard = 0;
    element.parentElement!.addEventListener('pointermove', ({ pointerType }) => {
      if (pointerType === 'touch') heard++;
    });
    await touch.drag(spot(element, 1, 1), spot(element, 2, 1));
    expect([element.board.moves, heard]).to.deep.equal([['b2-c2'], 0]);
  });

  for (const [from, right, down, attributes] of [
    ['the middle of a box', 3.5, 5.5, {}],
    ['the middle of a line', 3, 5.5, {}],
    ['a dot of a readonly board', 3, 5, { readonly: '' }],
  ] as const) {
    itInChromium(`scrolls the page and draws nothing at a swipe from ${from}`, async () => {
      const element = await mount(attributes, TALL_PAGE);
      await touch.drag(spot(element, right, down), spot(element, right, down - 1.4));
      await waitUntil(() => scrollY > 0);
      expect(element.board.moves).to.deep.equal([]);
      for (let last = -1; last !== scrollY; await pause(100)) last = scrollY;
    });
  }

  it('plays a whole game by taps that miss each line by a third of a box', async () => {
    const element = await mount({ rows: 2, columns: 3 });
    const taps = [0.5, 0.33, 0.33, 0.5, 0.67, 0.5, 0.5, 0.67, 1.5, 0.33, 1.67, 0.5, 1.5, 0.67];
    while (taps.length) await touch.tap(spot(element, taps.shift()!, taps.shift()!));
    expect(element.board.moves.join(' ')).to.equal('a1-b1 a1-a2 b1-b2 a2-b2 b1-c1 c1-c2 b2-c2');
    expect([score(element), element.board.toLog().rejected]).to.deep.equal(['0–2', []]);
  });

  it('keeps the dots of a large grid 24 px apart, and scrolls it inside the board', async () => {
    const element = await mount({ rows: 20, columns: 20 });
    expect(gapOf(element)).to.equal(24);
    expect(document.documentElement.scrollWidth).to.be.at.most(360);
    expect([isInView(element, 'a1-a2'), isInView(element, 't1-t2')]).to.deep.equal([true, false]);
    part(element, 'board').scrollLeft = 1000;
    await nextFrame();
    await touch.tap(lineOf(element, 't1-t2'));
    expect(element.board.moves).to.deep.equal(['t1-t2']);
  });

  it('draws no line that is scrolled out of sight', async () => {
    const element = await mount({ rows: 3, columns: 20 }, '<div style="width: 250px"></div>');
    await mouse.drag(lineOf(element, 'a1-b1'), lineOf(element, 'l1-m1'));
    expect(element.board.moves).to.deep.equal([]);
  });

  it('brings the last line into view, and leaves the page still', async () => {
    const element = await mount(
      { rows: 20, columns: 20, style: 'height: 450px' },
      '<div style="padding-top: 600px"></div>',
    );
    element.board.move('s20-t20');
    await waitUntil(() => isInView(element, 's20-t20'));
    expect(scrollY).to.equal(0);
  });

  it('brings the line that the keys reach into view', async () => {
    const element = await mount({ rows: 3, columns: 20 });
    element.focus();
    await keyboard.press('End');
    await waitUntil(() => isInView(element, 's1-t1'));
  });

  // Firefox's automation sends touches to the page, past the part of it that scrolls.
  itInChromium('lets a finger scroll a large grid, even from a line', async () => {
    const element = await mount({ rows: 5, columns: 20 });
    const board = part(element, 'board');
    await waitUntil(() => find(element, '[data-scrolls]'));
    await touch.drag(lineOf(element, 'i3-j3'), lineOf(element, 'c3-d3'));
    await waitUntil(() => board.scrollLeft > 0);
    expect([previewed(element), element.board.moves]).to.deep.equal([[], []]);
    for (let last = -1; last !== board.scrollLeft; await pause(100)) last = board.scrollLeft;
  });
});
