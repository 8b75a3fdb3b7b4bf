import { expect } from '@open-wc/testing';
import type { DotsBoardElement } from '../../../src/dots/element/index.js';
import { contrast, groundOf, painted, SURFACES } from '../../element/colors.js';
import { find, findAll, part, settled } from '../../element/support.js';
import { setViewport } from '../../support/input.js';
import { draw, lineOf, mount } from './support.js';

/** WCAG's least contrast for a graphic that must be seen. */
const VISIBLE = 3;

/** The colours of the inside and the edge of a drawn line. */
function paintOf(element: DotsBoardElement, line: string) {
  const { backgroundColor, borderTopColor } = getComputedStyle(lineOf(element, line), '::after');
  return { inside: painted(backgroundColor), edge: painted(borderTopColor) };
}

describe('the look of <dots-board>', () => {
  for (const scheme of ['light', 'dark']) {
    it(`has faint free lines and two blues far apart, on a ${scheme} page`, async () => {
      const page = `<div style="color-scheme: ${scheme}"></div>`;
      const element = await mount({ log: 'a1-b1 a1-a2' }, page);
      const field = groundOf(part(element, 'board'));
      expect(contrast(groundOf(lineOf(element, 'c3-d3')), field)).to.be.within(1.1, 1.5);
      const [first, second] = ['a1-b1', 'a1-a2'].map((line) => paintOf(element, line).inside);
      expect(contrast(first, second)).to.be.at.least(4.5);
    });
  }

  it("sets each player's lines off from any surface, by their colour or their edge", async () => {
    const element = await mount({ log: 'a1-b1 a1-a2' });
    for (const surface of SURFACES) {
      element.style.setProperty('--board-surface', surface);
      const field = groundOf(part(element, 'board'));
      for (const line of ['a1-b1', 'a1-a2']) {
        const { inside, edge } = paintOf(element, line);
        const best = Math.max(contrast(inside, field), contrast(edge, field));
        expect(best, `${line} on ${surface}`).to.be.at.least(VISIBLE);
      }
    }
  });

  it('fills the score of the player to move with their colour', async () => {
    const element = await mount({
      style: '--board-duration: 0s; --dots-player-1-color: red; --dots-player-2-color: lime',
    });
    const grounds = () => findAll(element, '[part~=score]').map((score) => `${groundOf(score)}`);
    expect(grounds()).to.deep.equal(['255,0,0', '255,255,255']);
    await draw(element, 'a1-b1');
    expect(grounds()).to.deep.equal(['255,255,255', '0,255,0']);
  });

  for (const [width, height, toolbarRows] of [
    [360, 640, 2],
    [600, 650, 2],
    [740, 360, 1],
    [1280, 650, 1],
  ]) {
    it(`fits ${width} × ${height}, with the opponent and the size labelled in view`, async () => {
      await setViewport(width, height);
      const element = await mount({ opponent: 'medium' });
      await settled(element);
      const labels = findAll(element, '[part=toolbar] label > span')
        .filter((label) => label.offsetWidth > 20 && label.scrollWidth <= label.offsetWidth)
        .map(({ textContent }) => textContent);
      expect(labels).to.deep.equal(['Opponent', 'Rows', 'Columns']);
      const tops = findAll(element, '[part=toolbar] [data-action]')
        .filter((control) => control.checkVisibility())
        .map((control) => Math.round(control.getBoundingClientRect().top / 4));
      expect(new Set(tops).size).to.equal(toolbarRows);
      expect(element.offsetHeight).to.be.at.most(height);
      expect(find(element, '[data-scrolls]')).to.equal(null);
    });
  }
});
