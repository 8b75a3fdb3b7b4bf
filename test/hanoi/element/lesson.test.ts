// What a page needs in order to teach with a board: marks, a look of its own, and no answer given away.
import { expect } from '@open-wc/testing';
import type { HanoiBoardElement } from '../../../src/hanoi/element/index.js';
import { verify } from '../../../src/hanoi/index.js';
import { centerOf, emulateMedia, itInChromium, mouse } from '../../support/input.js';
import {
  create,
  find,
  findAll,
  part,
  record,
  settled,
  show,
  spoken,
  status,
} from '../../element/support.js';
import { translate } from '../../element/translator.js';
import './driver.js';

for (const tag of ['hanoi-board', 'hanoi-lite']) {
  const mount = (attributes = {}, around?: string) =>
    show(create<HanoiBoardElement>(tag, attributes), around);

  /** Each arrow by the pegs over which it starts and ends, as drawn. */
  function arrows(element: HanoiBoardElement) {
    const pegs = findAll(element, '[data-peg]');
    const pegAt = (x: number) => pegs.findIndex((peg) => x < peg.getBoundingClientRect().right) + 1;
    return findAll(element, '.arc').map((arc) => {
      const { left, right } = arc.getBoundingClientRect();
      const ends = getComputedStyle(arc).scale === 'none' ? [left, right] : [right, left];
      return ends.map(pegAt).join('>');
    });
  }

  describe(`<${tag}>'s marks`, () => {
    it('arc from peg to peg, also after a resize and a move', async () => {
      const element = await mount({ marks: '1>3 C>B', 'peg-names': 'A B C' });
      expect(arrows(element)).to.deep.equal(['1>3', '3>2']);
      element.style.width = '300px';
      element.move('1,2');
      await settled(element);
      expect(arrows(element)).to.deep.equal(['1>3', '3>2']);
      element.marks = null;
      await element.updateComplete;
      expect(findAll(element, '[part=mark]')).to.deep.equal([]);
    });

    it("show a verdict's fault, to a screen reader too", async () => {
      const element = await mount();
      const { log, error } = verify('1>3 1>3', { disks: 3 });
      Object.assign(element, { log, marks: [{ ...error!.move, tone: 'error' }] });
      await settled(element);
      expect(arrows(element)).to.deep.equal(['1>3']);
      expect(find(element, '.ring').parentElement!.dataset.disk).to.equal('2');
      expect(find(element, '[aria-live]').textContent).to.contain(
        'Marked as wrong: disk 2, from peg 1 to peg 3.',
      );
    });

    it('take no input', async () => {
      const element = await mount();
      element.marks = [{ disk: 1 }, { peg: 2 }];
      await element.updateComplete;
      await mouse.drag(centerOf(part(element, 'disk-1')), centerOf(part(element, 'peg-2')));
      expect(element.board.toLog().moves).to.deep.equal(['1,2']);
    });

    it('are refused in words where they are no marks', async () => {
      const element = await mount();
      const errors = record(element, 'board-error');
      element.marks = 'left to right';
      await settled(element);
      expect([errors.length, status(element)]).to.satisfy(
        ([count, text]: [number, string]) => count === 1 && text.includes('"1>3 2>3"'),
      );
    });

    it('are how a hint is drawn', async () => {
      const element = await mount({ disks: '2' });
      await element.hint();
      await element.updateComplete;
      expect(arrows(element)).to.deep.equal(['1>2']);
    });

    itInChromium('stand out from the board in forced colours', async () => {
      await emulateMedia({ 'forced-colors': 'active' });
      const element = await mount({ marks: '1>3' });
      expect(getComputedStyle(part(element, 'mark')).borderTopColor).to.not.equal(
        getComputedStyle(part(element, 'board')).backgroundColor,
      );
    });
  });

  describe(`<${tag}> in a lesson`, () => {
    it("takes the page's look, in the goal's picture too", async () => {
      const parts = ['frame', 'rod', 'base', 'peg-label', 'disk-2'];
      const style = `<style>${parts.map((name) => `::part(${name})`).join()} { background: red }</style>`;
      const element = await mount({ start: '123', goal: '321' }, `<div>${style}</div>`);
      const painted = parts.map(
        (name) =>
          findAll(element, `[part~=${name}]`).filter(
            (found) => getComputedStyle(found).backgroundColor === 'rgb(255, 0, 0)',
          ).length,
      );
      expect(painted).to.deep.equal([1, 6, 2, 3, 2]);
    });

    it('keeps its status for screen readers alone, with no-status', async () => {
      const element = await mount({ 'no-status': '' });
      expect(part(element, 'status').offsetHeight).to.be.at.most(1);
      expect(spoken(element)).to.contain('Move all the disks');
    });

    it('says a restriction in words', async () => {
      expect(status(await mount({ 'allowed-moves': 'adjacent' }))).to.contain('neighbouring peg');
      expect(status(await mount({ 'allowed-moves': 'cyclic' }))).to.contain('one peg to the right');
    });

    it('does not play the solution for an empty answer', async () => {
      const lengths = [];
      for (const given of [{}, { log: '' }, { log: '# disks=3' }]) {
        const element = await mount({ disks: '3', replay: '', readonly: '', ...given });
        element.replayIndex = 7;
        lengths.push(element.replayIndex);
      }
      expect(lengths).to.deep.equal([7, 0, 0]);
    });
  });
}

describe('<hanoi-board> in a form', () => {
  it('is passed over when readonly is set as a property', async () => {
    const element = await show(
      create<HanoiBoardElement>('hanoi-board', { name: 'game', required: '' }),
      '<form></form>',
    );
    const validity = [];
    for (const readonly of [true, false]) {
      element.readonly = readonly;
      await element.updateComplete;
      validity.push(element.closest('form')!.checkValidity());
    }
    expect(validity).to.deep.equal([true, false]);
  });
});

describe('<hanoi-board> in a translated page', () => {
  it('goes on counting and telling', async () => {
    const element = await show(create<HanoiBoardElement>('hanoi-board', { disks: '1' }));
    translate(element);
    element.move('1,3');
    await element.updateComplete;
    expect(part(element, 'count').textContent).to.equal('1');
    expect(status(element)).to.contain('successfully').and.not.contain('Move all');
  });
});
