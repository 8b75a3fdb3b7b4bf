import { expect, fixture } from '@open-wc/testing';
import { emulateMedia, isChromium } from '../support/input.js';
import { contrast, groundOf, SURFACES, worstText } from './colors.js';
import { describeOnEveryTag, describeOnFullTags, smoke } from './drivers.js';
import { button, findAll, part, playByMouse, settled } from './support.js';

const isDark = (element: Element) => groundOf(element).every((channel) => channel < 128);

function expectLegibleOnEverySurface(element: HTMLElement) {
  for (const surface of SURFACES) {
    element.style.setProperty('--board-surface', surface);
    const worst = worstText(element);
    expect(worst.contrast, `"${worst.text}" on ${surface}`).to.be.at.least(4.5);
  }
}

describeOnEveryTag("in the page's theme", (game) => {
  smoke('is dark on a dark page', async () => {
    const element = await game.mount({}, '<div style="color-scheme: dark"></div>');
    expect(isDark(part(element, 'frame'))).to.equal(true);
  });

  // No other browser's automation can emulate media features.
  if (isChromium) {
    it('follows a dark system only where the page does', async () => {
      await emulateMedia({ 'prefers-color-scheme': 'dark' });
      const element = await game.mount();
      expect(isDark(part(element, 'frame'))).to.equal(false);
      element.parentElement!.style.colorScheme = 'light dark';
      expect(isDark(part(element, 'frame'))).to.equal(true);
    });
  }

  it('is legible on any one colour, in a refusal and at the end', async () => {
    const element = await game.mount({ style: 'color-scheme: dark' });
    await playByMouse(game, element, [game.moves[0], game.illegal.move]);
    expectLegibleOnEverySurface(element);
    element.log = game.jsonAfter();
    await settled(element);
    expectLegibleOnEverySurface(element);
  });

  it('is legible where the page gives only a dark playing area', async () => {
    const element = await game.mount({ style: '--board-background: #123', log: game.jsonAfter(2) });
    expect(worstText(element).contrast).to.be.at.least(4.5);
  });

  it("takes the page's own text and field in place of the derived ones", async () => {
    const style = '--board-surface: #123; --board-text: #ff0; --board-background: #400';
    const element = await game.mount({ style });
    expect(getComputedStyle(part(element, 'status')).color).to.equal('rgb(255, 255, 0)');
    expect(groundOf(part(element, 'board'))).to.deep.equal([68, 0, 0]);
  });

  const sizesOf = (element: HTMLElement & { updateComplete: Promise<boolean> }) =>
    findAll(element, '[part]').flatMap((one) => {
      const { width, height } = one.getBoundingClientRect();
      return [Math.round(width), Math.round(height), getComputedStyle(one).fontSize];
    });

  smoke('is the same under a root font of 10px, an indent and spaced letters', async () => {
    const element = await game.mount({ log: game.jsonAfter(2) });
    const usual = sizesOf(element);
    document.documentElement.style.fontSize = '10px';
    element.parentElement!.style.cssText = 'text-indent: 3em; letter-spacing: 0.5em';
    try {
      await settled(element);
      expect(sizesOf(element)).to.deep.equal(usual);
    } finally {
      document.documentElement.style.fontSize = '';
    }
  });

  it('is scaled by its own font size', async () => {
    const element = await game.mount({}, '<div style="width: 400px"></div>');
    const fontSize = () => parseFloat(getComputedStyle(part(element, 'status')).fontSize);
    const before = fontSize();
    element.style.fontSize = '30px';
    expect(fontSize() / before).to.be.closeTo(2, 0.01);
  });

  for (const width of [360, 760]) {
    it(`fills the space that the manual's rule reserves, ${width}px wide`, async () => {
      const manual = await (await fetch('/docs/embedding.md')).text();
      const [, rule] = /## Reserve the space[^]*?```css\s+hanoi-board \{([^}]+)/.exec(manual)!;
      const page = await fixture(
        `<div style="width: ${width}px"><not-yet-defined style="${rule}"></not-yet-defined></div>`,
      );
      const reserved = page.clientHeight;
      const element = game.make({ style: rule });
      page.replaceChildren(element);
      await settled(element);
      expect([page.clientHeight, part(element, 'frame').offsetHeight]).to.deep.equal([
        reserved,
        reserved,
      ]);
      expect(part(element, 'board').offsetHeight).to.be.above(reserved / 2);
    });
  }
});

describeOnFullTags('to a page that styles its parts', (game) => {
  smoke('names each button, field and the scrubber', async () => {
    const element = await game.mount({ log: game.jsonAfter(2) });
    element.replayIndex = 1;
    await settled(element);
    for (const one of findAll(element, '[part~=button]'))
      expect([...one.part]).to.include(`button-${one.dataset.action}`);
    for (const one of findAll(element, 'input:not([type=file]), select'))
      expect([...one.part]).to.include(one.matches('[type=range]') ? 'scrubber' : 'field');
  });

  it('has no loud button before the first move', async () => {
    const element = await game.mount();
    const surface = groundOf(part(element, 'frame'));
    expect(contrast(groundOf(button(element, 'new')), surface)).to.be.below(1.3);
  });
});
