import { expect } from '@open-wc/testing';
import type { FullElement } from '../../src/element/features/full-element.js';
import { emulateMedia, isChromium } from '../support/input.js';
import { describeOnEveryTag, smoke } from './drivers.js';
import { findAll, part, playByMouse, press, settled } from './support.js';

type States = Record<string, (element: FullElement) => unknown>;

const menuStates: States = {
  'with the menu open': (element) => press(element, 'menu'),
  'with stored games': async (element) => {
    element.newGame();
    await press(element, 'games');
    await press(element, 'store');
    await expect(element).to.be.accessible();
    element.undo();
  },
  'with Help': (element) => press(element, 'help'),
};

describeOnEveryTag('for every player', (game) => {
  const states: States = {
    'at the start': () => {},
    'after a refusal': (element) => playByMouse(game, element, [game.moves[0], game.illegal.move]),
    ...(!game.isLite && menuStates),
    'in a replay': (element) => (element.replayIndex = 1),
    'at the end': (element) => (element.log = game.jsonAfter()),
  };
  for (const scheme of ['light', 'dark']) {
    (scheme === 'light' ? smoke : it)(
      `gives axe nothing to find in any state, ${scheme}`,
      async () => {
        const element = await game.mount({ style: `color-scheme: ${scheme}` });
        for (const enter of Object.values(states)) {
          await enter(element);
          await settled(element);
          await expect(element).to.be.accessible();
        }
      },
    );
  }

  smoke('has controls of 24 px or more on a small phone', async () => {
    const element = await game.mount(
      { log: game.jsonAfter(2) },
      '<div style="width: 304px"></div>',
    );
    element.replayIndex = 1;
    await settled(element);
    for (const control of findAll(element, '[data-action], [data-peg]').filter((one) =>
      one.checkVisibility(),
    )) {
      const { width, height } = control.getBoundingClientRect();
      expect(Math.min(width, height), control.dataset.action).to.be.at.least(24);
    }
  });

  it('doubles its text at 200%, and cuts none off', async () => {
    const element = await game.mount();
    const fontSize = () => parseFloat(getComputedStyle(part(element, 'status')).fontSize);
    const before = fontSize();
    document.documentElement.style.fontSize = '200%';
    try {
      expect(fontSize() / before).to.be.within(1.8, 2);
      for (const box of [part(element, 'status'), element]) {
        expect(box.scrollWidth).to.be.at.most(box.clientWidth);
        expect(box.scrollHeight).to.be.at.most(box.clientHeight);
      }
    } finally {
      document.documentElement.style.fontSize = '';
    }
  });

  // No other browser's automation can emulate media features.
  if (!isChromium) return;

  smoke('animates nothing with reduced motion', async () => {
    await emulateMedia({ 'prefers-reduced-motion': 'reduce' });
    const element = await game.mount();
    element.board.move(game.moves[0]);
    await element.updateComplete;
    expect(element.shadowRoot!.getAnimations()).to.deep.equal([]);
    expect(game.picture(element)).to.deep.equal(game.pictureAfter(1));
  });

  it("follows the player's forced colours", async () => {
    const element = await game.mount();
    await emulateMedia({ 'forced-colors': 'active' });
    await expect(element).to.be.accessible();
  });
});
