import { expect } from '@open-wc/testing';
import { FreeCellBoard } from '../../../src/freecell/index.js';
import { emulateMedia, itInChromium, keyboard, mouse } from '../../support/input.js';
import { button, find, part, press, record, settled, status } from '../../element/support.js';
import { translate } from '../../element/translator.js';
import { card, click, drawn, mount, RUNS, stopClock, textOf, TWO_TO_WIN } from './support.js';

describe('<freecell-board>', () => {
  it('goes on counting after a translator has replaced its text nodes', async () => {
    const element = await mount({ deal: 1 });
    const wait = stopClock();
    translate(element);
    await click(element, '1a');
    await wait(element, 7);
    expect(textOf(element, '.caption')).to.equal('Deal 1 1 move 0:07');
  });

  itInChromium('tells red from black by shape in forced colours', async () => {
    await emulateMedia({ 'forced-colors': 'active' });
    const element = await mount({ layout: RUNS });
    const isHollow = (name: string) =>
      getComputedStyle(card(element, name).querySelector('svg')!).fill === 'none';
    expect(['TC', 'JD', 'TH', '9S'].map(isHollow)).to.deep.equal([false, true, true, false]);
  });

  it('takes its colours from custom properties, and its ranks from messages', async () => {
    const element = await mount({
      layout: RUNS,
      style: '--freecell-red: rgb(1, 2, 3); --freecell-card-color: rgb(4, 5, 6)',
    });
    element.messages = { rank: (rank) => (rank === 11 ? '<B>' : `${rank}`) };
    await settled(element);
    const { color, backgroundColor } = getComputedStyle(card(element, 'JD'));
    expect([color, backgroundColor]).to.deep.equal(['rgb(1, 2, 3)', 'rgb(4, 5, 6)']);
    expect(card(element, 'JD').textContent.trim()).to.equal('<B>');
  });

  it('gives a suit its own colour, and the others red or black', async () => {
    const element = await mount({
      layout: RUNS,
      style: '--freecell-red: rgb(1, 0, 0); --freecell-black: rgb(2, 0, 0)',
    });
    const reds = () =>
      ['TC', 'JD', 'TH', '9S'].map((name) => +getComputedStyle(card(element, name)).color[4]);
    const seen = [reds()];
    for (const [index, suit] of ['clubs', 'diamonds', 'hearts', 'spades'].entries()) {
      element.style.setProperty(`--freecell-${suit}`, `rgb(${index + 5}, 0, 0)`);
      seen.push(reds());
    }
    expect(seen.map((inks) => inks.join(''))).to.eql(['2112', '5112', '5612', '5672', '5678']);
  });

  it("lets a press on the deal's number choose another, and the keys then play it", async () => {
    const element = await mount({ deal: 1 });
    expect(button(element, 'choose-deal').innerText).to.equal('Deal 1');
    await press(element, 'choose-deal');
    await mouse.click(part(element, 'field'));
    await keyboard.type('617');
    await press(element, 'start-deal');
    await keyboard.press('1', 'a');
    expect([element.board.deal, element.board.moves]).to.deep.equal([617, ['1a']]);
  });

  for (const attributes of [{ controls: 'new undo' }, { readonly: '' }, { required: '' }]) {
    it(`shows the deal's number as plain text with ${Object.keys(attributes)[0]}`, async () => {
      const element = await mount({ deal: 1, ...attributes });
      expect(textOf(element, '.caption button')).to.equal('none');
      expect(textOf(element, '.caption')).to.contain('Deal 1');
    });
  }

  const badSetups = [
    [{ deal: '0' }, 'deal'],
    [{ deal: 'one' }, '"one"'],
    [{ deal: '1', layout: RUNS }, 'not both'],
    [{ layout: RUNS.replace(' 9S', '') }, '9S'],
  ] as const;
  for (const [attributes, words] of badSetups) {
    it(`says ${words} of a bad setup, and deals no game in its place`, async () => {
      const element = await mount(attributes);
      expect(status(element)).to.contain(words);
      expect(card(element, 'AS').checkVisibility({ visibilityProperty: true })).to.equal(false);
    });
  }

  it("reads somebody else's solution as moves of its deal, in either dialect", async () => {
    const element = await mount({ deal: 1, log: '5a 5b 5c 5d 5h b2' });
    expect([drawn(element, '5'), element.board.autoMoves]).to.deep.equal(['5D', false]);
    element.log = '5a 5b 5c 5d b2 8b a8 7a b7 58 a5';
    await settled(element);
    expect([drawn(element, '5'), element.board.autoMoves]).to.deep.equal(['8C', true]);
  });

  it('deals anew as no-auto-moves says, and Undo brings the old game back', async () => {
    const element = await mount({ layout: RUNS, 'no-auto-moves': '' });
    await click(element, '7b');
    await press(element, 'new');
    expect(element.board.autoMoves).to.equal(false);
    expect(textOf(element, '.caption > :first-child')).to.match(/^Deal \d+$/);
    await press(element, 'undo');
    expect(drawn(element, '7b')).to.equal('TD QD JC / 9S');
  });

  it('leaves an assigned board alone at New game, and deals by its rules', async () => {
    const element = await mount();
    const board = new FreeCellBoard({ deal: 1, autoMoves: false });
    element.board = board;
    await click(element, '1a');
    await press(element, 'new');
    expect([board.deal, board.moves, element.board.autoMoves]).to.deep.equal([1, ['1a'], false]);
  });

  it('keeps the deal at New game where the action deal is off', async () => {
    const element = await mount({ deal: 617, controls: 'new' });
    await click(element, '1a');
    await press(element, 'new');
    expect([element.board.deal, element.board.moveCount]).to.deep.equal([617, 0]);
  });

  it('reads a deal number as people write it, and refuses what is none', async () => {
    const element = await mount({ deal: 1 });
    const changes = record(element, 'board-change');
    const dealt = [];
    for (const text of ['#617', '1,000,000', '２４', '1.5', '1,2', '', '<b>']) {
      if (!find(element, '#number')) await press(element, 'deal');
      (find(element, '#number') as HTMLInputElement).value = text;
      await press(element, 'start-deal');
      dealt.push(element.board.deal);
    }
    expect([dealt, changes.length]).to.deep.equal([[617, 1_000_000, 24, 24, 24, 24, 24], 3]);
    await expect(element).to.be.accessible();
  });

  it('does not take the digits of a deal number for columns', async () => {
    const element = await mount({ layout: RUNS });
    await press(element, 'deal');
    await mouse.click(find(element, '#number'));
    await keyboard.type('53');
    expect(element.board.moves).to.deep.equal([]);
  });

  it('offers the same deal again at the end, where the player may not choose another', async () => {
    const element = await mount({ layout: TWO_TO_WIN, controls: 'new' });
    element.log = { ...element.board.toLog(), moves: ['1a', '1b'] };
    await settled(element);
    expect(textOf(element, '[part=result]')).to.equal('Solved 2 moves Play again Close');
  });

  it('shows any position in a replay of a million moves', async () => {
    const element = await mount({ layout: RUNS });
    const moves = Array.from({ length: 1_000_000 }, (_, index) => (index % 2 ? 'b6' : '6b'));
    element.log = { ...element.board.toLog(), moves };
    const seen = [];
    for (const index of [777_777, 2]) {
      element.replayIndex = index;
      await settled(element);
      seen.push(drawn(element, '6b'));
    }
    expect(seen).to.deep.equal(['9D TS / 9H', '9D TS 9H / -']);
  });
});
