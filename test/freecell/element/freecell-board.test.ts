import { expect, waitUntil } from '@open-wc/testing';
import { FreeCellBoard } from '../../../src/freecell/index.js';
import {
  centerOf,
  itNotInWebKit,
  emulateMedia,
  itInChromium,
  keyboard,
  mouse,
  setViewport,
  touch,
} from '../../support/input.js';
import { button, find, part, press, record, settled, status } from '../../element/support.js';
import { translate } from '../../element/translator.js';
import { cardsOn } from './driver.js';
import { card, click, drawn, mount, pile, RUNS, stopClock, textOf, TWO_TO_WIN } from './support.js';

/** The longest column that a deal can grow: seven cards, and the run down from a king. */
const NINETEEN = `AC 2C 3D 5C TC 7C KS QH JS TH 9C 8H 7S 6H 5S 4H 3S 2H AS
AD AH KC KD QC JD TS 9S
2D 2S 3C 3H 4C
4D 4S 5D 5H
6C 6D 6S 7D 7H
8C 8D 8S 9D 9H TD
JC JH QD QS KH
:`;
const ALL_IN_ONE = `${NINETEEN.slice(0, -2).replaceAll('\n', ' ')}${'\n:'.repeat(7)}`;

describe('<freecell-board>', () => {
  for (const [layout, length] of [
    [NINETEEN, 19],
    [ALL_IN_ONE, 52],
  ] as const) {
    itNotInWebKit(
      `shows the rank and suit of all ${length} cards of a column on a 360 px phone`,
      async () => {
        await setViewport(360, 640);
        const element = await mount({ layout });
        const cards = cardsOn(element, '1').map((name) => card(element, name));
        // A column longer than any deal's is reached by scrolling.
        if (length > 19) part(element, 'board').scrollTop = 10_000;
        const board = part(element, 'board').getBoundingClientRect();
        expect(cards).to.have.length(length);
        cards.forEach((one, index) => {
          const { top, right } = one.getBoundingClientRect();
          const covered = cards[index + 1]?.getBoundingClientRect().top ?? board.bottom;
          const suit = one.querySelector('.suit')!.getBoundingClientRect();
          const size = parseFloat(getComputedStyle(one.firstElementChild!).fontSize);
          expect(size).to.be.within(14, covered - top + 0.1);
          expect(suit.width).to.be.at.least(10);
          expect([suit.right <= right, suit.bottom <= covered]).to.deep.equal([true, true]);
        });
        expect(cards.at(-1)!.getBoundingClientRect().bottom).to.be.at.most(board.bottom);
      },
    );
  }

  it('scrolls a column that its height cannot show legibly, and drags from there', async () => {
    const element = await mount({ layout: NINETEEN, 'no-auto-moves': '' });
    element.style.height = '380px';
    const board = part(element, 'board');
    const rank = card(element, 'QH').firstElementChild!;
    expect(parseFloat(getComputedStyle(rank).fontSize)).to.be.at.least(14);
    await mouse.move(board);
    await mouse.wheel(1000);
    await waitUntil(() => board.scrollTop + board.clientHeight >= board.scrollHeight - 1);
    const start = centerOf(card(element, 'AS'));
    const end = { x: centerOf(pile(element, '8')).x, y: start.y - 20 };
    expect(start.y).to.be.below(board.getBoundingClientRect().bottom);
    await mouse.move(start);
    await mouse.down();
    await mouse.move(end, 2);
    expect(centerOf(card(element, 'AS')).x).to.be.closeTo(end.x, 1.5);
    expect(centerOf(card(element, 'AS')).y).to.be.closeTo(end.y, 1.5);
    await mouse.up();
    expect(element.board.moves).to.deep.equal(['18']);
  });

  for (const [width, height] of [
    [360, 640],
    [740, 360],
  ]) {
    itNotInWebKit(
      `asks about a run without covering a column at ${width} × ${height}`,
      async () => {
        await setViewport(width, height);
        const element = await mount({ layout: NINETEEN, 'no-auto-moves': '' });
        element.focus();
        await keyboard.press('1', '8');
        const { top, bottom } = part(element, 'dialog').getBoundingClientRect();
        expect(top).to.be.at.least(0);
        expect(bottom).to.be.at.most(card(element, 'AC').getBoundingClientRect().top);
      },
    );
  }

  itInChromium('lets a finger scroll a long column from a place without a card', async () => {
    const element = await mount({ layout: NINETEEN, 'no-auto-moves': '', style: 'height: 380px' });
    const board = part(element, 'board');
    const { x } = centerOf(pile(element, '8'));
    const { y } = centerOf(board);
    await touch.drag({ x, y: y + 60 }, { x, y: y - 60 });
    await waitUntil(() => board.scrollTop > 0);
    expect(status(element)).to.contain('Bring every card home');
  });

  it('scrolls the run that it asks about from under the question', async () => {
    const layout = NINETEEN.replace('2D 2S 3C 3H 4C', '4C 3H').replace('4D 4S', '2D 2S 3C 4D 4S');
    const element = await mount({
      layout,
      'no-auto-moves': '',
      style: 'width: 344px; height: 380px',
    });
    part(element, 'board').scrollTop = 1000;
    element.focus();
    await keyboard.press('3', '8');
    const { bottom } = part(element, 'dialog').getBoundingClientRect();
    expect(bottom).to.be.at.most(card(element, '4C').getBoundingClientRect().top);
  });

  it('goes on counting after a translator has replaced its text nodes', async () => {
    const element = await mount({ deal: 1 });
    const wait = stopClock();
    translate(element);
    await click(element, '1a');
    await wait(element, 7);
    expect(textOf(element, '.facts')).to.equal('Deal 1 1 move 0:07');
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
    expect(textOf(element, '.facts > span')).to.match(/^Deal \d+$/);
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

  it('offers no new game at the end where that is off, and no dialog while readonly', async () => {
    const element = await mount({ layout: TWO_TO_WIN, controls: 'none' });
    element.log = { ...element.board.toLog(), moves: ['1a', '1b'] };
    await settled(element);
    expect(textOf(element, 'dialog')).to.equal('Solved All home in 2 moves. Close');
    expect(button(element, 'new')).to.equal(null);
    element.readonly = true;
    await settled(element);
    expect(textOf(element, 'dialog')).to.equal('none');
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
