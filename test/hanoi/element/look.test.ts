import { expect, oneEvent } from '@open-wc/testing';
import type { HanoiBoardElement } from '../../../src/hanoi/element/index.js';
import '../../../src/hanoi/element/index.js';
import { contrast, groundOf, inkOf, SURFACES, worstText } from '../../element/colors.js';
import {
  button,
  create,
  find,
  findAll,
  part,
  press,
  settled,
  show,
  spoken,
} from '../../element/support.js';
import { keyboard, setViewport } from '../../support/input.js';

const mount = (attributes = {}, around?: string) =>
  show(create<HanoiBoardElement>('hanoi-board', attributes), around);
const textOf = (element: Element) => element.textContent.replace(/\s+/g, ' ').trim();

describe("<hanoi-board>'s look", () => {
  const PAST_TARGET = { disks: '2', log: '1,2 1,1 1,2 1,1' };

  it('has a legible exceeded theme on any surface, which is warm and clearly another', async () => {
    const calm = await mount({ disks: '2' });
    const exceeded = await mount(PAST_TARGET);
    for (const surface of SURFACES) {
      const [before, after] = [calm, exceeded].map((element) => {
        element.style.setProperty('--board-surface', surface);
        return groundOf(part(element, 'frame'));
      });
      expect(worstText(exceeded).contrast, surface).to.be.at.least(4.5);
      const [red, green, blue] = after;
      expect(red, surface).to.be.above(Math.max(green, blue));
      const distance = Math.hypot(...before.map((channel, index) => channel - after[index]));
      expect(distance, surface).to.be.above(30);
    }
  });

  it('has pegs that stand out from any surface', async () => {
    const element = await mount();
    for (const surface of SURFACES) {
      element.style.setProperty('--board-surface', surface);
      const [rod, field] = [part(element, 'rod'), part(element, 'board')].map(groundOf);
      expect(contrast(rod, field), surface).to.be.at.least(3);
    }
  });

  it('colours one disk through its part, with a numeral that can be read', async () => {
    const around = '<div><style>::part(disk-2) { --hanoi-disk-color: navy }</style></div>';
    const element = await mount({ disks: '3', log: '1,3 2,2' }, around);
    for (const disk of findAll(element, '[part~=disk-2]')) {
      expect([groundOf(disk), inkOf(disk)]).to.deep.equal([
        [0, 0, 128],
        [255, 255, 255],
      ]);
    }
    expect(groundOf(part(element, 'disk-1'))).to.not.deep.equal([0, 0, 128]);
  });

  it('lists each move with a small disk of its colour', async () => {
    const element = await mount({ disks: '3', log: '1,3 2,2' });
    const chips = findAll(element, '[part=moves] [part~=disk]');
    const disks = [1, 2].map((disk) => part(element, `disk-${disk}`));
    expect(chips.map(groundOf)).to.deep.equal(disks.map(groundOf));
    expect(chips[0].offsetWidth).to.be.below(chips[1].offsetWidth);
  });

  it('lists and announces every move of a slow replay, and catches up with a fast one', async () => {
    for (const [replay, isSlow] of [
      ['400', true],
      ['30', false],
    ] as const) {
      const element = await mount({ disks: '4', replay });
      while (element.replayIndex < 2) await oneEvent(element, 'board-seek');
      await element.updateComplete;
      expect(spoken(element).includes('moved to')).to.equal(isSlow);
      if (!isSlow) element.pause();
      await element.updateComplete;
      expect(findAll(element, '[data-move]')).to.have.length(element.replayIndex);
      element.remove();
    }
  });

  it('shows the count against the target, in figures and as a bar', async () => {
    const element = await mount({ disks: '2', 'moves-target': '4', log: '1,2' });
    const [bar, filled] = ['.meter', '.meter i'].map(
      (selector) => find(element, selector).getBoundingClientRect().width,
    );
    expect(textOf(find(element, '.tally'))).to.equal('1 / 4 moves');
    expect(filled / bar).to.be.closeTo(1 / 4, 0.01);
  });

  it('gives the moves, the minimum, the time and the hints in the result', async () => {
    const log = { ...(await mount({ disks: '1', log: '1,2 1,3' })).board.toLog() };
    const notes = { pickups: [9_000, 70_000], times: [10_000, 74_500], hints: 1 };
    const element = await mount({ log: JSON.stringify({ ...log, ...notes }) });
    expect(textOf(find(element, '.facts'))).to.equal('2 moves 1 minimum 1:05 time 1 hint');
  });

  it('keeps the board as large above the result of another goal, and offers that again', async () => {
    await setViewport(360, 640);
    const element = await mount({ start: '11', goal: '21' });
    const height = part(element, 'board').offsetHeight;
    await element.hint();
    element.move('1,2');
    await settled(element);
    expect(part(element, 'board').offsetHeight).to.be.closeTo(height, 12);
    expect(textOf(find(element, '#result-title'))).to.equal('Solved!');
    expect(textOf(find(element, '[part=result] .main'))).to.equal('Play again');
  });

  it('has the main button of its result one Tab from the board', async () => {
    const element = await mount({ disks: '1' });
    element.focus();
    await keyboard.press('1', '3');
    await settled(element);
    await keyboard.press('Tab', 'Enter');
    expect(element.board.disks).to.have.length(2);
  });

  it('states a restricted rule in Help', async () => {
    const element = await mount({ 'allowed-moves': 'adjacent' });
    await press(element, 'help');
    expect(textOf(part(element, 'panel'))).to.include('only to a neighbouring peg');
  });

  it('keeps the board still under a long message', async () => {
    const element = await mount({}, '<div style="width: 320px"></div>');
    element.messages = { notOnTop: () => 'Not on top. '.repeat(20) };
    const height = part(element, 'board').offsetHeight;
    element.move('4,2');
    await settled(element);
    expect(find(element, '.error').offsetHeight).to.be.above(part(element, 'status').offsetHeight);
    expect(part(element, 'board').offsetHeight).to.equal(height);
  });

  for (const [width, height] of [
    [360, 640],
    [740, 360],
    [1280, 800],
  ]) {
    it(`is a board and one slim bar where it only shows a replay, at ${width} × ${height}`, async () => {
      await setViewport(width, height);
      const element = await mount({ replay: '99999', readonly: '', controls: 'replay' });
      expect([part(element, 'toolbar'), button(element, 'close')]).to.deep.equal([null, null]);
      expect(element.offsetHeight - part(element, 'board').offsetHeight).to.be.below(64);
    });
  }
});
