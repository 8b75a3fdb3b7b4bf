import { expect, waitUntil } from '@open-wc/testing';
import { button, findAll, press, record, settled, status } from '../../element/support.js';
import {
  click,
  type Host,
  mount,
  RUNS,
  stopClock,
  textOf,
  timer,
  totals,
  TWO_TO_WIN,
} from './support.js';

const KEY = 'hanoi-board/scores/freecell/key';
const STORED = {
  format: 'hanoi-board/freecell-scores',
  version: 1,
  played: 9,
  won: 7,
  streak: 2,
  bestStreak: 4,
  best: { 617: { time: 3_725_000, moves: 104 } },
  recent: [{ puzzle: '617', isWon: true }],
};

const mountKept = (attributes = {}) =>
  mount({ layout: TWO_TO_WIN, 'storage-key': 'key', ...attributes });

/** Played, won, streak and best streak, as they are stored. */
function stored() {
  const { played, won, streak, bestStreak } = JSON.parse(localStorage.getItem(KEY)!);
  return [played, won, streak, bestStreak] as number[];
}

async function again(element: Host, moves: string) {
  await press(element, 'restart');
  await click(element, moves);
}

describe('the scores of <freecell-board>', () => {
  it('are neither kept nor offered without a storage-key', async () => {
    const element = await mount({ layout: TWO_TO_WIN });
    await click(element, '1a 1b');
    expect([localStorage.length, button(element, 'scores')]).to.deep.equal([0, null]);
  });

  it('go on from version 1 of the stored format', async () => {
    localStorage.setItem(KEY, JSON.stringify(STORED));
    const element = await mountKept();
    await click(element, '1a 1b');
    await press(element, 'scores');
    expect(totals(element)).to.deep.equal([10, 8, 3, 4]);
    expect(textOf(element, 'tbody tr')).to.equal('Deal 617 1:02:05 104');
    await expect(element).to.be.accessible();
  });

  it('end a streak with a game that is given up', async () => {
    const element = await mountKept();
    await click(element, '1a 1b');
    await again(element, '1a 1b');
    await again(element, '1a');
    await again(element, '1a 1b');
    expect(stored()).to.deep.equal([4, 3, 1, 2]);
  });

  it('count a game once, through undos, a reload and a second win', async () => {
    const first = await mountKept();
    await click(first, '1a');
    await press(first, 'undo');
    first.remove();
    const element = await mountKept();
    await click(element, '1a 1b');
    await press(element, 'undo');
    await click(element, '1c');
    expect(stored()).to.deep.equal([1, 1, 1, 1]);
  });

  it('keep the best time and the fewest moves, even from different games', async () => {
    const wait = stopClock();
    const element = await mountKept();
    await click(element, '1a');
    await wait(element, 50);
    await click(element, '1b');
    await again(element, '1a a8');
    await wait(element, 30);
    await click(element, '1b');
    await press(element, 'scores');
    expect(textOf(element, 'tbody')).to.equal('Custom layout 0:30 2');
  });

  it('count a win with hints, and none that the solver began', async () => {
    const element = await mountKept();
    await press(element, 'hint');
    await click(element, '1a 1b');
    await press(element, 'restart');
    element.replayIndex = 1;
    await waitUntil(() => element.replayIndex === 1);
    await click(element, '1d');
    expect(textOf(element, '[part=result]')).to.contain('not counted as a win');
    expect(stored()).to.deep.equal([1, 1, 1, 1]);
  });

  it("count a win by hand after all of the solver's moves were undone", async () => {
    const element = await mountKept();
    element.replayIndex = 1;
    await waitUntil(() => element.replayIndex === 1);
    await click(element, '1d');
    expect(textOf(element, '[part=result]')).not.to.match(/You won|0:00/);
    while (element.undo());
    await click(element, '1a 1b');
    expect(textOf(element, '[part=result]')).to.contain('You won!');
    expect(stored()[1]).to.equal(1);
  });

  it("count nothing of a game that was begun elsewhere, and call it nobody's win", async () => {
    const element = await mountKept();
    const log = { ...element.board.toLog(), moves: ['1a', '1b'] };
    for (const game of [log, { ...log, times: [1000, 9000] }]) {
      element.log = game;
      await settled(element);
      expect(textOf(element, '[part=result]')).to.contain('Solved').and.not.contain('You won');
    }
    for (const times of [[1000], undefined]) {
      element.log = { ...log, moves: [times ? '1a' : '1c'], times };
      await settled(element);
      await click(element, '1b');
      expect(textOf(element, '[part=result]')).to.contain('not played here from its first move');
      expect([element.board.isComplete, localStorage.getItem(KEY)]).to.deep.equal([true, null]);
      localStorage.clear();
    }
    expect(textOf(element, '[part=result]')).not.to.match(/You won|0:00/);
  });

  it('count a game once that is stored, won, loaded and won again', async () => {
    const element = await mountKept();
    await click(element, '1a');
    for (const action of ['games', 'store', 'close']) await press(element, action);
    await click(element, '1b');
    await again(element, '1c');
    for (const action of ['games', 'load']) await press(element, action);
    await click(element, '1b');
    expect([element.board.isComplete, stored()]).to.deep.equal([true, [2, 1, 1, 1]]);
  });

  it('count the win of a game whose entry has no start', async () => {
    const first = await mountKept();
    await click(first, '1a');
    first.remove();
    localStorage.setItem(KEY, localStorage.getItem(KEY)!.replace(/,"start":\d+/, ''));
    await click(await mountKept(), '1b');
    expect(stored()).to.deep.equal([1, 1, 1, 1]);
  });

  it('count the win when a listener stops the event and starts the next game', async () => {
    const element = await mountKept();
    const onMove = (event: Event) => {
      event.stopPropagation();
      if (element.board.isComplete) element.board.reset();
    };
    element.parentElement!.addEventListener('board-move', onMove, { capture: true });
    await click(element, '1a 1b');
    expect(stored()).to.deep.equal([1, 1, 1, 1]);
  });

  it('can be brought back after clearing, with the games since', async () => {
    localStorage.setItem(KEY, JSON.stringify(STORED));
    const element = await mountKept();
    await press(element, 'scores');
    await press(element, 'clear-scores');
    expect([stored(), findAll(element, 'table')]).to.deep.equal([[0, 0, 0, 0], []]);
    await click(element, '1a 1b');
    await press(element, 'restore-scores');
    expect(stored()).to.deep.equal([10, 8, 3, 4]);
  });

  it('add to what another tab has stored meanwhile', async () => {
    const element = await mountKept();
    await click(element, '1a');
    localStorage.setItem(KEY, JSON.stringify(STORED));
    await click(element, '1b');
    expect(stored()).to.deep.equal([10, 8, 3, 4]);
  });

  const unreadable = {
    'cut off': ['{"format":', 'bad-scores'],
    damaged: [JSON.stringify({ ...STORED, best: { 1: null } }), 'bad-scores'],
    newer: [JSON.stringify({ ...STORED, version: 2 }), 'unsupported-version'],
  };
  for (const [kind, [text, code]] of Object.entries(unreadable)) {
    it(`are left alone when ${kind}, which is said once`, async () => {
      localStorage.setItem(KEY, text);
      const element = await mountKept();
      const errors = record(element, 'board-error');
      await click(element, '1a');
      expect(status(element)).to.contain('No scores are kept');
      await click(element, '1b');
      await press(element, 'scores');
      expect(textOf(element, '.content')).to.contain('No scores are kept');
      expect(errors.map(({ error }) => error.code)).to.deep.equal([code]);
      expect([localStorage.getItem(KEY), element.board.isComplete]).to.deep.equal([text, true]);
    });
  }
});

describe('the timer of <freecell-board>', () => {
  it('waits for the first move, and then ticks by itself', async () => {
    const wait = stopClock();
    const element = await mount({ layout: RUNS });
    await wait(element, 30);
    await click(element, '7b');
    expect(timer(element)).to.equal('0:00');
    const later = performance.now() + 2000;
    performance.now = () => later;
    await waitUntil(() => timer(element) === '0:02', 'no tick', { timeout: 15_000 });
  });

  it('goes on from a log, shows its times in a replay, and starts over at Restart', async () => {
    const wait = stopClock();
    const element = await mount({ layout: RUNS });
    const times = [5000, 12_000, 70_000];
    element.log = { ...element.board.toLog(), moves: ['7b', '53', '12'], times };
    await settled(element);
    await wait(element, 10);
    const shown = [timer(element)];
    element.replayIndex = 2;
    await settled(element);
    shown.push(timer(element));
    await press(element, 'restart');
    expect([...shown, timer(element)]).to.deep.equal(['1:15', '0:07', '0:00']);
  });

  it('is not set back by New and Bring back, or by undoing to the start and reloading', async () => {
    const wait = stopClock();
    const first = await mountKept();
    await click(first, '1a');
    await wait(first, 40);
    await press(first, 'new');
    await press(first, 'bring-back');
    expect(timer(first)).to.equal('0:40');
    await press(first, 'undo');
    await wait(first, 20);
    first.remove();
    const element = await mountKept();
    expect(timer(element)).to.equal('1:00');
    await click(element, '1a 1b');
    await press(element, 'scores');
    expect([totals(element), textOf(element, 'tbody')]).to.deep.equal([
      [1, 1, 1, 1],
      'Custom layout 1:00 2',
    ]);
  });

  it('is not set back by a reload of a window that has followed another', async () => {
    const wait = stopClock();
    const [follower, first] = [
      await mountKept({ layout: RUNS }),
      await mountKept({ layout: RUNS }),
    ];
    first.move('7b');
    first.remove();
    dispatchEvent(new Event('storage'));
    await wait(follower, 5);
    follower.remove();
    expect(timer(await mountKept({ layout: RUNS }))).to.equal('0:05');
  });

  it('is not set back by a second window', async () => {
    const wait = stopClock();
    const element = await mountKept({ layout: RUNS });
    await click(element, '7b');
    await wait(element, 60);
    const second = await mountKept({ layout: RUNS });
    await wait(second, 2);
    second.remove();
    dispatchEvent(new Event('storage'));
    await wait(element, 0);
    expect(timer(element)).to.equal('1:02');
  });

  it('leaves out the time after the end, when that is undone', async () => {
    const wait = stopClock();
    const element = await mount({ layout: TWO_TO_WIN });
    await click(element, '1a');
    await wait(element, 10);
    await click(element, '1b');
    await wait(element, 600);
    await press(element, 'undo');
    await wait(element, 5);
    expect(timer(element)).to.equal('0:15');
  });
});
