import { expect, waitUntil } from '@open-wc/testing';
import {
  centerOf,
  itInChromium,
  itNotInWebKit,
  keyboard,
  mouse,
  setViewport,
  touch,
} from '../../support/input.js';
import { find, findAll, nextFrame, part, press, settled, status } from '../../element/support.js';
import { cardsOn, freecell, stripOf } from './driver.js';
import { card, click, drawn, type Host, mount, pile, RUNS } from './support.js';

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

/** Too low for that column, and too narrow for the wide layout. */
const LOW = 'width: 344px; height: 380px';

const boxOf = (element: Host, name: string) => part(element, name).getBoundingClientRect();

/** Whether the arrow that tells of more cards below can be seen. */
function showsArrow(element: Host) {
  const arrow = find(element, '.more .icon');
  const { x, y } = centerOf(arrow);
  arrow.style.pointerEvents = 'auto';
  const isSeen = arrow.contains(element.shadowRoot!.elementFromPoint(x, y));
  arrow.style.pointerEvents = '';
  return isSeen;
}

describe('the layout of <freecell-board>', () => {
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
          expect(size).to.be.within(length > 19 ? 11.5 : 14, covered - top + 0.1);
          expect(suit.width).to.be.at.least(length > 19 ? 9 : 10);
          expect([suit.right <= right, suit.bottom <= covered]).to.deep.equal([true, true]);
        });
        expect(cards.at(-1)!.getBoundingClientRect().bottom).to.be.at.most(board.bottom);
      },
    );
  }

  it('scrolls a column that its height cannot show legibly, and drags from there', async () => {
    const element = await mount({
      layout: NINETEEN,
      'no-auto-moves': '',
      style: `${LOW}; --board-duration: 0s`,
    });
    // Until it has drawn the board, the browser does not know that it scrolls.
    await nextFrame();
    await nextFrame();
    const board = part(element, 'board');
    const rank = card(element, 'QH').firstElementChild!;
    expect(parseFloat(getComputedStyle(rank).fontSize)).to.be.at.least(11.5);
    await mouse.move(board);
    await mouse.wheel(1000);
    await waitUntil(() => board.scrollTop + board.clientHeight >= board.scrollHeight - 1);
    const start = centerOf(card(element, 'AS'));
    const end = { x: centerOf(pile(element, '8')).x, y: centerOf(board).y };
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
        const { top, bottom, left } = boxOf(element, 'dialog');
        const columns = boxOf(element, 'pile-8');
        expect([top >= 0, bottom <= height]).to.deep.equal([true, true]);
        expect(bottom <= boxOf(element, 'card-AC').top || left >= columns.right).to.equal(true);
      },
    );
  }

  itInChromium('lets a finger scroll a long column from a place without a card', async () => {
    const element = await mount({ layout: NINETEEN, 'no-auto-moves': '', style: LOW });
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
      style: LOW,
    });
    part(element, 'board').scrollTop = 1000;
    element.focus();
    await keyboard.press('3', '8');
    const { bottom } = part(element, 'dialog').getBoundingClientRect();
    expect(bottom).to.be.at.most(card(element, '4C').getBoundingClientRect().top);
  });

  itNotInWebKit(
    'shows every rank of the longest column, and the toolbar, at 740 × 360',
    async () => {
      await setViewport(740, 360);
      const element = await mount({ layout: NINETEEN });
      const board = part(element, 'board');
      expect(boxOf(element, 'toolbar').bottom).to.be.at.most(360);
      expect([board.scrollHeight, showsArrow(element)]).to.deep.equal([board.clientHeight, false]);
      for (const name of NINETEEN.split('\n')[0].split(' ')) {
        const { x, y } = centerOf(card(element, name).querySelector('.suit')!);
        expect(element.shadowRoot!.elementFromPoint(x, y) === card(element, name), name).to.equal(
          true,
        );
      }
    },
  );

  it('lays the cells and the foundations beside the columns of a wide table, and plays there', async () => {
    const element = await mount({
      ...freecell.setup,
      style: '--board-duration: 0s; height: 340px',
    });
    expect(boxOf(element, 'pile-d').right).to.be.below(boxOf(element, 'pile-1').left);
    expect(boxOf(element, 'pile-8').right).to.be.below(boxOf(element, 'pile-h').left);
    await click(element, '17 17 1a 12 1d');
    expect(drawn(element, '1abcd')).to.equal('9C TC / KC / - / - / JC');
    await mouse.drag(card(element, 'TC'), pile(element, 'c'));
    expect(cardsOn(element, 'h')).to.have.length(52);
  });

  it('walks the piles of a wide table by arrow keys as they lie on screen', async () => {
    const element = await mount({ layout: RUNS, style: 'height: 340px' });
    element.focus();
    let visited = '';
    for (const key of 'Up Left Down Left Up Left Left Right Right'.split(' ')) {
      await keyboard.press(`Arrow${key}`);
      visited += (element.shadowRoot!.activeElement as HTMLElement).dataset.pile;
    }
    expect(visited).to.equal('1bdcah8ha');
  });

  it('marks a column that goes on below, until its end is in view', async () => {
    const element = await mount({ layout: NINETEEN, style: LOW });
    expect(showsArrow(element)).to.equal(true);
    expect(centerOf(find(element, '.more .icon')).x).to.be.closeTo(
      centerOf(pile(element, '1')).x,
      1,
    );
    part(element, 'board').scrollTop = 1000;
    await nextFrame();
    expect(showsArrow(element)).to.equal(false);
    expect(boxOf(element, 'card-AS').bottom).to.be.at.most(boxOf(element, 'board').bottom);
  });

  it('scrolls under a card that is dragged to its edge, so that it reaches a cell', async () => {
    const element = await mount({ layout: NINETEEN, 'no-auto-moves': '', style: LOW });
    const board = part(element, 'board');
    board.scrollTop = 1000;
    expect(boxOf(element, 'pile-c').bottom).to.be.below(boxOf(element, 'board').top);
    await mouse.move(card(element, 'AS'));
    await mouse.down();
    const edge = { x: centerOf(pile(element, 'c')).x, y: boxOf(element, 'board').top + 12 };
    await mouse.move(edge, 2);
    await waitUntil(() => board.scrollTop === 0);
    expect(centerOf(card(element, 'AS')).y).to.be.closeTo(edge.y, 1.5);
    await mouse.up();
    expect(element.board.moves).to.deep.equal(['1c']);
  });

  itInChromium('lets a finger scroll from a buried card, and moves nothing', async () => {
    const element = await mount({ layout: NINETEEN, 'no-auto-moves': '', style: LOW });
    await click(element, '2');
    const { x, y } = stripOf(element, '7C');
    await touch.drag({ x, y }, { x, y: y - 50 });
    await waitUntil(() => part(element, 'board').scrollTop > 0);
    expect(status(element)).to.equal('Choose a place for the 9 of spades.');
  });

  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [568, 320],
    [740, 360],
  ]) {
    itNotInWebKit(`moves no card for its longest messages at ${width} × ${height}`, async () => {
      await setViewport(width, height);
      const element = await mount({ layout: RUNS });
      await click(element, '7b 5c');
      const boxes = () =>
        findAll(element, '[part=board], .card').map(
          (one) => one.getBoundingClientRect().toJSON() as object,
        );
      const before = boxes();
      await mouse.drag(stripOf(element, 'QH'), pile(element, '8'));
      expect([status(element), boxes()]).to.deep.equal([
        'That run has 3 cards, and there is room to move only 2. Please free a cell or a column first.',
        before,
      ]);
      await click(element, 'h');
      expect(boxes()).to.deep.equal(before);
    });
  }

  it("keeps its layout when a replay's bar opens", async () => {
    const element = await mount({ deal: 1, log: '1a', style: 'width: 760px; height: 470px' });
    const isCellAbove = () => boxOf(element, 'pile-a').bottom <= boxOf(element, 'pile-1').top + 1;
    expect(isCellAbove()).to.equal(true);
    await press(element, 'replay');
    expect(isCellAbove()).to.equal(true);
  });

  it('scales its cards and their ranks with its font size', async () => {
    const sizes: number[][] = [];
    for (const size of [10, 20]) {
      const element = await mount({
        layout: NINETEEN,
        style: `font-size: ${size}px; width: 36em; height: 36em`,
      });
      await settled(element);
      const rank = getComputedStyle(card(element, 'QH').firstElementChild!).fontSize;
      sizes.push([boxOf(element, 'card-QH').width / size, parseFloat(rank) / size]);
    }
    sizes[0].forEach((length, index) => expect(sizes[1][index] / length).to.be.closeTo(1, 0.1));
  });
});
