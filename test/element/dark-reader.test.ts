import { expect } from '@open-wc/testing';
import { disable, enable } from 'darkreader';
import { groundOf, inkOf, worstText } from './colors.js';
import { describeOnEveryTag, smoke } from './drivers.js';
import { findAll, nextFrame, part, pause, settled } from './support.js';

// Dark Reader patches the page's prototypes, so it has a file of its own.
describeOnEveryTag('under Dark Reader', (game) => {
  afterEach(() => disable());

  smoke('keeps the colours of its pieces, and can be read', async () => {
    const element = await game.mount({ log: game.jsonAfter(2) });
    const colors = () =>
      findAll(element, '[part~=disk], [part~=ball], [part~=card], .filled').map((piece) => [
        groundOf(piece),
        inkOf(piece),
      ]);
    const own = colors();
    enable({});
    while (groundOf(part(element, 'frame'))[0] > 128) await nextFrame();
    // It follows variables in further rounds.
    await pause(300);
    await settled(element);
    expect(colors()).to.deep.equal(own);
    const worst = worstText(element);
    expect(worst.contrast, worst.text).to.be.at.least(4.5);
  });
});
