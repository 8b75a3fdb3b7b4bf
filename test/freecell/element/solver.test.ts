import { expect, oneEvent, waitUntil } from '@open-wc/testing';
import { button, findAll, nextFrame, press, record, status } from '../../element/support.js';
import { click, DEAD_END, home, type Host, mount, RUNS, textOf } from './support.js';

const THINKING = 'Looking for a way to win…';

/** Asks the solver with a button, and gives its answer. */
async function ask(element: Host, action: string) {
  await press(element, action);
  await waitUntil(() => status(element) !== THINKING, 'no answer', { timeout: 15_000 });
  return status(element);
}

describe('the solver of <freecell-board>', () => {
  it('gives hints that win the game, each marking its cards and their destination', async () => {
    const element = await mount({ layout: RUNS });
    for (let hints = 0; hints < 30 && !element.board.isComplete; hints++) {
      expect(await ask(element, 'hint')).to.match(/^Move the /);
      const cards = findAll(element, '.hinted').map((one) => one.dataset.card!);
      const { columns, cells } = element.board;
      const from = [...columns, ...cells.map((one) => [one])].findIndex((pile) =>
        pile.includes(cards[0]),
      );
      const to = findAll(element, '.target')[0].dataset.pile!;
      const length = columns[+to - 1]?.length === 0 && cards.length > 1 ? `v${cards.length}` : '';
      element.board.move('12345678abcd'[from] + to + length);
    }
    expect(element.board.isComplete).to.equal(true);
  });

  it('says that a game can be won without showing a move or counting a hint', async () => {
    const element = await mount({ deal: 617 });
    expect(await ask(element, 'winnable')).to.equal('Yes, this game can still be won.');
    expect([findAll(element, '.hinted'), element.board.toLog().hints ?? 0]).to.deep.equal([[], 0]);
  });

  for (const action of ['winnable', 'hint', 'solve']) {
    it(`answers ${action} in a lost game by saying so`, async () => {
      const element = await mount({ layout: DEAD_END });
      await click(element, '1d');
      expect(await ask(element, action)).to.contain('This game can no longer be won.');
    });
  }

  it('proves deal 11982 lost while the page goes on', async () => {
    const element = await mount({ deal: 11982 });
    button(element, 'winnable').click();
    await element.updateComplete;
    expect(status(element)).to.equal(THINKING);
    await waitUntil(() => status(element) === 'This deal cannot be won.', '', { timeout: 15_000 });
  });

  const ends: Record<string, (element: Host) => unknown> = {
    'a move': (element) => element.board.move('1a'),
    Escape: (element) =>
      button(element, 'hint').dispatchEvent(
        new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, composed: true }),
      ),
  };
  for (const [name, end] of Object.entries(ends)) {
    it(`drops a search at ${name}`, async () => {
      const element = await mount({ deal: 11982 });
      const witness = await mount({ deal: 11982 });
      button(element, 'hint').click();
      end(element);
      // The same search, started later, says when the first would have ended.
      button(witness, 'hint').click();
      await waitUntil(() => status(witness).includes('cannot be won'), '', { timeout: 15_000 });
      await nextFrame();
      expect(status(element)).to.equal('Bring every card home, from ace to king.');
    });
  }

  it('plays every move home in the solution of a board with no-auto-moves', async () => {
    const element = await mount({ layout: RUNS, 'no-auto-moves': '' });
    const moves = record(element, 'board-move');
    element.replay = 0;
    await oneEvent(element, 'board-replay-end');
    await element.updateComplete;
    expect(moves.filter(({ move }) => move[1] === 'h')).to.have.length(24);
    expect([home(element), textOf(element, '[part=result]')]).to.deep.equal([
      'KC KD KH KS',
      'none',
    ]);
  });

  it('has no question to ask where hints are off', async () => {
    const element = await mount({ deal: 1, controls: 'new solve' });
    expect(button(element, 'winnable')).to.equal(null);
  });
});
