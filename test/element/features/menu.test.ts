import { expect, waitUntil } from '@open-wc/testing';
import '../../../src/london/element/index.js';
import type { LondonBoardElement } from '../../../src/london/element/index.js';
import { mount } from '../../dots/element/support.js';
import {
  itInChromium,
  itNotInWebKit,
  keyboard,
  mouse,
  setViewport,
  touch,
} from '../../support/input.js';
import { describeUnabridged } from '../drivers.js';
import { button, create, find, part, press, record, show } from '../support.js';

const isOpen = (element: Parameters<typeof find>[0]) => find(element, '#menu').checkVisibility();

describeUnabridged('with its menu or Help open', (game) => {
  for (const [hand, test, tap] of [
    ['click', it, mouse.click],
    ['tap', itNotInWebKit, touch.tap],
  ] as const) {
    test(`only closes the menu at a ${hand} on the board or a button`, async () => {
      const element = await game.mount();
      const events = [record(element, 'board-pick'), record(element, 'board-change')];
      for (const target of [game.gesture(element, game.moves[0]).from, button(element, 'help')]) {
        await press(element, 'menu');
        expect(isOpen(element)).to.equal(true);
        await tap(target);
        expect([isOpen(element), events.flat(), !!part(element, 'panel')]).to.eql([
          false,
          [],
          false,
        ]);
      }
      await game.play(element);
      expect(element.board.moveCount).to.equal(1);
    });
  }

  itNotInWebKit('keeps Help in the window after a resize and a rotation', async () => {
    await setViewport(740, 360);
    const element = await game.mount();
    await press(element, 'help');
    for (const [width, height] of [
      [360, 640],
      [740, 360],
    ]) {
      await mouse.drag(find(element, '.handle'), { x: 5, y: innerHeight - 5 });
      await setViewport(width, height);
      await waitUntil(() => {
        const { left, top, right, bottom } = part(element, 'panel').getBoundingClientRect();
        return Math.min(left, top, width - right, height - bottom) > -1;
      });
    }
  });
});

describe('the menu', () => {
  it('keeps the press that closes it from another board', async () => {
    const other = await mount({ rows: 2, columns: 2, style: 'height: 250px' });
    const element = await mount({ style: 'height: 250px' });
    await press(element, 'menu');
    await mouse.click(part(other, 'line-a1-a2'));
    expect([isOpen(element), other.board.moves]).to.deep.equal([false, []]);
  });

  // Only there does automation reach a list that has dropped down.
  itInChromium('closes after a choice from a list, but not at each arrow key', async () => {
    const element = await show(create<LondonBoardElement>('london-board'));
    const { minimumMoves } = element.board;
    await press(element, 'menu');
    const lengths = find(element, '#menu select');
    lengths.focus();
    await keyboard.press('ArrowUp');
    expect([element.board.minimumMoves, isOpen(element)]).to.deep.equal([minimumMoves - 1, true]);
    await mouse.click(lengths);
    await waitUntil(() => lengths.matches(':open'));
    await keyboard.press('ArrowUp', 'Enter');
    await waitUntil(() => element.board.minimumMoves === minimumMoves - 2);
    expect(isOpen(element)).to.equal(false);
  });
});
