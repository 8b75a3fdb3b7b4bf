import { expect } from '@open-wc/testing';
import type { HanoiLiteElement } from '../../../src/hanoi/lite/index.js';
import { centerOf, keyboard } from '../../support/input.js';
import { create, findAll, record, show, spoken, status } from '../../element/support.js';
import './driver.js';

for (const tag of ['hanoi-board', 'hanoi-lite']) {
  const mount = (attributes = {}) => show(create<HanoiLiteElement>(tag, attributes));
  const labels = (element: HanoiLiteElement) =>
    findAll(element, '[data-peg]').map(({ textContent }) => textContent.trim());

  describe(`<${tag}>'s pegs`, () => {
    it('carry the names that the page gives, in messages and as keys too', async () => {
      const element = await mount({ 'peg-names': 'A B C' });
      expect([labels(element), status(element)]).to.deep.equal([
        ['A', 'B', 'C'],
        'Move all the disks to peg C, one at a time. No disk may go on a smaller one.',
      ]);
      element.focus();
      await keyboard.press('a', 'b');
      expect(spoken(element)).to.contain('Disk 1 moved to peg B.');
    });

    it('keep their numbers where the names do not fit, and say so', async () => {
      const element = await mount({ 'peg-names': 'A B' });
      expect(labels(element)).to.deep.equal(['1', '2', '3']);
      expect(status(element)).to.contain('3 different names');
    });

    it('show which would take the held disk, unless no-cues', async () => {
      const element = await mount({ log: '1,2' });
      const picks = record(element, 'board-pick');
      const cued = () => findAll(element, '.open').map(({ dataset }) => dataset.peg);
      element.focus();
      await keyboard.press('1');
      expect([cued(), picks[0].from]).to.deep.equal([['3'], 1]);
      element.noCues = true;
      await element.updateComplete;
      expect(cued()).to.deep.equal([]);
    });

    it('draw the allowed directions, and refuse another in words', async () => {
      const element = await mount({ 'allowed-moves': 'cyclic', 'peg-names': 'A B C' });
      const refusals = record(element, 'board-illegal-move');
      const [a, b, c] = findAll(element, '[data-peg]').map((peg) => centerOf(peg).x);
      const arrows = findAll(element, '.arrow').map((arrow) => [
        Math.round((centerOf(arrow).x - a) / ((c - b) / 2)),
        arrow.matches('.right'),
      ]);
      // In halves of the way between two pegs: A to B, B to C, and a bow back from C to A.
      expect(arrows).to.deep.equal([
        [1, true],
        [3, true],
        [2, false],
      ]);
      element.focus();
      await keyboard.press('a', 'c');
      expect([refusals[0].code, status(element)]).to.deep.equal([
        'not-allowed',
        'No disk may go from peg A to peg C. From there, please choose peg B.',
      ]);
    });

    it('turn to the exceeded theme past the target', async () => {
      const element = await mount({ disks: '1' });
      for (const move of ['1,2', '1,1']) element.move(move);
      await element.updateComplete;
      expect([element.exceeded, element.hasAttribute('exceeded')]).to.deep.equal([true, true]);
    });
  });
}
