import { expect } from '@open-wc/testing';
import { define } from '../../src/element/define.js';
import { describeOnEveryTag, smoke } from './drivers.js';
import { create, part } from './support.js';

const { supports } = CSS;
const lacking = (pattern: RegExp) =>
  (CSS.supports = (...feature: [string]) => !pattern.test(feature.join()) && supports(...feature));

// Sheets are made once for a window, so these come first in a file of their own.
describeOnEveryTag('in a browser with neither light-dark() nor round()', (game) => {
  afterEach(() => (CSS.supports = supports));

  smoke('uses neither, and plays', async () => {
    lacking(/light-dark|round/);
    const element = await game.mount();
    const rules = element.shadowRoot!.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
    expect(rules.map(({ cssText }) => cssText).join()).not.to.match(/light-dark\(|\bround\(/);
    expect(getComputedStyle(part(element, 'board')).backgroundColor).to.equal('rgb(237, 241, 246)');
    await game.play(element);
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
  });
});

it('gives a browser with no popovers a sentence for a full element, and a lite one as it is', () => {
  lacking(/popover/);
  for (const tag of ['old-board', 'old-lite']) define(tag, class extends HTMLElement {});
  CSS.supports = supports;
  expect(create('old-board').shadowRoot!.textContent).to.equal('This game needs a newer browser.');
  expect(create('old-lite').shadowRoot).to.equal(null);
});
