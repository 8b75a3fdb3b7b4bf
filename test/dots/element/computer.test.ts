import { expect, oneEvent, waitUntil } from '@open-wc/testing';
import type { DotsBoardElement } from '../../../src/dots/element/index.js';
import { itNotInWebKit, chooseFile } from '../../support/input.js';
import { watchForLeaks } from '../../element/leaks.js';
import { button, findAll, press, record, status } from '../../element/support.js';
import { choose, draw, lineOf, mount, outlastComputer, reply, score } from './support.js';

/** On 3 × 5 dots, two chains of four boxes. Player 1 has just opened the upper one. */
const TWO_CHAINS = 'a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a1-a2';

/** An element whose computer has just begun to think. */
const mountThinking = (attributes = {}) =>
  mount({ rows: 3, columns: 3, opponent: 'easy', log: 'a1-b1', ...attributes });

describe('<dots-board> against the computer', () => {
  it('plays a whole game, and tells who made each move', async () => {
    const element = await mount({ rows: 2, columns: 2, opponent: 'easy' });
    const [moves, ends] = [record(element, 'board-move'), record(element, 'board-complete')];
    while (!element.board.isComplete) {
      await draw(element, element.board.legalMoves()[0]);
      await reply(element);
    }
    expect(moves.map(({ source }) => source).join(' ')).to.equal('user computer user computer');
    expect(ends).to.deep.equal([{ moveCount: 4, hints: 0, winner: 2 }]);
    expect(status(element)).to.equal('Computer wins, with 1 box to 0.');
  });

  it('takes a whole chain at medium, and declines its last two boxes at hard', async () => {
    const [medium, hard] = await Promise.all(
      ['medium', 'hard'].map((opponent) =>
        mount({ rows: 3, columns: 5, log: TWO_CHAINS, opponent }),
      ),
    );
    await Promise.all([reply(medium), reply(hard)]);
    expect([score(medium), score(hard)]).to.deep.equal(['0–4', '0–2']);
    expect(hard.board.moves.slice(13)).to.deep.equal(['b1-b2', 'c1-c2', 'e1-e2']);
  });

  it('takes no line and gives no hint on its turn', async () => {
    const element = await mountThinking();
    lineOf(element, 'c2-c3').click();
    expect(element.board.moves).to.deep.equal(['a1-b1']);
    expect(button(element, 'hint').ariaDisabled).to.equal('true');
    expect(status(element)).to.equal('It is the computer’s move.');
  });

  it("undoes to the person's last decision, and redoes to the next", async () => {
    const log = `${TWO_CHAINS} b1-b2 c1-c2 e1-e2 d1-d2`;
    const element = await mount({ rows: 3, columns: 5, opponent: 'hard', log });
    const counts = [];
    for (const action of ['undo', 'undo', 'undo', 'redo', 'redo', 'redo']) {
      await press(element, action);
      counts.push(element.board.moveCount);
    }
    expect(counts).to.deep.equal([16, 12, 10, 12, 16, 17]);
  });

  itNotInWebKit('offers the game that Open replaced, even after it has moved', async () => {
    const element = await mount({ rows: 3, columns: 3, opponent: 'easy', log: 'b1-c1 a1-a2' });
    const opened = oneEvent(element, 'board-change');
    await chooseFile(() => press(element, 'open'), { name: 'game.txt', content: 'a1-b1' });
    await opened;
    await reply(element);
    await press(element, 'bring-back');
    expect(element.board.moves).to.deep.equal(['b1-c1', 'a1-a2']);
  });

  for (const [saved, now, controls, expected] of [
    ['hard', '', null, 'hard'],
    [null, 'easy', null, undefined],
    ['hard', 'easy', 'undo', 'easy'],
    [undefined, 'easy', null, 'easy'],
  ]) {
    it(`is ${expected} for a game saved with ${saved}, on a page with "${now}" and controls ${controls}`, async () => {
      const element = await mount({
        rows: 3,
        columns: 3,
        opponent: now,
        ...(controls && { controls }),
      });
      element.log = { ...element.board.toLog(), opponent: saved };
      await element.updateComplete;
      expect(element.opponent).to.equal(expected);
    });
  }

  it('is chosen and dismissed in the toolbar, and the game goes on', async () => {
    const element = await mount({ rows: 3, columns: 3, log: 'a1-b1' });
    await choose(element, 'Opponent', 1);
    await reply(element);
    expect([element.opponent, element.board.moveCount]).to.deep.equal(['easy', 2]);
    await choose(element, 'Opponent', -1);
    await draw(element, element.board.legalMoves()[0]);
    expect(status(element)).to.equal('Player 2, your move.');
  });

  it("is the page's on a required board, unless controls lists the choice", async () => {
    const element = await mount({ rows: 3, columns: 3, opponent: 'hard', required: '' });
    element.log = { ...element.board.toLog(), opponent: 'easy' };
    await element.updateComplete;
    expect([!!button(element, 'opponent'), element.opponent]).to.deep.equal([false, 'hard']);
    element.controls = 'opponent';
    await element.updateComplete;
    await choose(element, 'Opponent', -1);
    expect(element.opponent).to.equal('medium');
  });

  it('is stored before the first line, and with a game that was started afresh', async () => {
    const stored = { rows: 3, columns: 3, 'storage-key': 'opponent' };
    const first = await mount(stored);
    await choose(first, 'Opponent', 1);
    first.remove();
    const second = await mount(stored);
    expect(second.opponent).to.equal('easy');
    await draw(second, 'a1-b1');
    second.newGame();
    second.remove();
    const third = await mount(stored);
    expect([third.opponent, third.board.moveCount]).to.deep.equal(['easy', 0]);
    localStorage.clear();
  });

  it("is the page's again under the next key, and the player's under their own", async () => {
    const element = await mount({ rows: 3, columns: 3, opponent: 'easy', 'storage-key': 'one' });
    await choose(element, 'Opponent', -1);
    const opponents = [];
    for (const key of [null, 'two', 'one']) {
      element.storageKey = key;
      await element.updateComplete;
      opponents.push(element.opponent);
    }
    expect(opponents).to.deep.equal(['easy', 'easy', undefined]);
  });

  it('is stored when it is chosen after the end, and the result stays', async () => {
    const stored = { rows: 2, columns: 2, 'storage-key': 'key' };
    const first = await mount(stored);
    await draw(first, 'a1-b1 a1-a2 b1-b2 a2-b2');
    await choose(first, 'Opponent', 1);
    first.remove();
    const second = await mount(stored);
    expect(second.opponent).to.equal('easy');
    expect(status(second)).to.equal('Player 2 wins, with 1 box to 0.');
  });

  it("waits while it follows another tab's game, until a line is clicked", async () => {
    const stored = { rows: 3, columns: 3, opponent: 'easy', 'storage-key': 'key' };
    const [element, otherTab] = [await mount(stored), await mount(stored)];
    otherTab.move('a1-b1');
    otherTab.remove();
    const text = localStorage.getItem('key');
    dispatchEvent(new Event('storage'));
    await outlastComputer();
    expect([element.board.moves, localStorage.getItem('key')]).to.deep.equal([['a1-b1'], text]);
    await draw(element, 'c2-c3');
    await reply(element);
    expect(element.board.moveCount).to.equal(2);
  });

  it('replies by itself where the tab in which the person moved has gone', async () => {
    const stored = { rows: 3, columns: 3, opponent: 'easy', 'storage-key': 'key' };
    const [element, otherTab] = [await mount(stored), await mount(stored)];
    otherTab.move('a1-b1');
    otherTab.remove();
    dispatchEvent(new Event('storage'));
    await reply(element);
    expect(JSON.parse(localStorage.getItem('key')!).moves).to.have.length(2);
  });

  it('never touches a game that has changed while it thought', async () => {
    const changes: [(element: DotsBoardElement) => unknown, string[]][] = [
      [(element) => button(element, 'restart').click(), []],
      [(element) => button(element, 'undo').click(), []],
      [(element) => (element.log = 'b1-c1 a1-a2'), ['b1-c1', 'a1-a2']],
      [(element) => (element.rows = 4), []],
      [(element) => (element.opponent = null), ['a1-b1']],
      [(element) => (element.readonly = true), ['a1-b1']],
      [(element) => (element.disabled = true), ['a1-b1']],
      [(element) => (element.replayIndex = 0), ['a1-b1']],
      [(element) => element.remove(), ['a1-b1']],
    ];
    const elements = [];
    for (const [change] of changes) {
      elements.push(await mountThinking());
      change(elements.at(-1)!);
    }
    await outlastComputer();
    expect(elements.map(({ board }) => board.moves)).to.deep.equal(changes.map(([, left]) => left));
  });

  it('leaves no timer behind when removed, and moves once when put back', async () => {
    const element = await mount({ rows: 3, columns: 3, opponent: 'hard' });
    const parent = element.parentElement!;
    const leaks = watchForLeaks();
    try {
      element.board.move('a1-b1');
      await element.updateComplete;
      expect(leaks.pending.size).to.be.above(0);
      element.remove();
      await element.updateComplete;
      expect([...leaks.pending]).to.deep.equal([]);
    } finally {
      leaks.stop();
    }
    const moves = record(element, 'board-move');
    parent.append(element);
    await reply(element);
    expect(moves.length).to.equal(1);
  });

  it('waits while a replay is open, and moves once it is closed', async () => {
    const element = await mountThinking({ replay: 0 });
    await outlastComputer();
    expect([element.replayIndex, status(element)]).to.deep.equal([1, 'Watching a replay.']);
    await press(element, 'close');
    await reply(element);
    expect(element.board.moveCount).to.equal(2);
  });

  it('does not insist on a move that the page cancels, and tries again when asked', async () => {
    const element = await mountThinking();
    element.addEventListener('board-before-move', (event) => event.preventDefault(), {
      once: true,
    });
    await oneEvent(element, 'board-before-move');
    await outlastComputer();
    expect(status(element)).to.contain('held back');
    await draw(element, 'c2-c3');
    await reply(element);
    expect(element.board.moveCount).to.equal(2);
  });

  it('names a level that does not exist, and lets two people play', async () => {
    const element = await mount();
    const errors = record(element, 'board-error');
    element.setAttribute('opponent', 'expert');
    await element.updateComplete;
    expect(errors.map(({ error }) => error.code)).to.deep.equal(['bad-setup']);
    expect(status(element)).to.match(/opponent.*easy.*expert/);
    await draw(element, 'a1-b1 a1-a2');
    expect(element.board.moveCount).to.equal(2);
  });
});

describe('a hint in <dots-board>', () => {
  it("marks hard's line, whatever the opponent, until the next move", async () => {
    // Player 1 has taken one box of a chain of three. Declining the rest wins the other chain.
    const log = 'a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3 a1-a2 b1-b2';
    const element = await mount({ rows: 3, columns: 4, log, opponent: 'easy' });
    const marked = () =>
      findAll(element, '[data-line]')
        .filter((line) => getComputedStyle(line, '::after').outlineStyle === 'dashed')
        .map(({ dataset }) => dataset.line);
    await press(element, 'hint');
    await waitUntil(() => marked().length);
    expect([marked(), status(element)]).to.deep.equal([['d1-d2'], 'Try the line from d1 to d2.']);
    await draw(element, 'c1-c2');
    expect(marked()).to.deep.equal([]);
  });
});
