import { expect, oneEvent } from '@open-wc/testing';
import type { FullElement } from '../../src/element/features/full-element.js';
import { itNotInWebKit, chooseFile } from '../support/input.js';
import { describeUnabridged } from './drivers.js';
import { create, findAll, press, record, show } from './support.js';

/** What the games in each folder had come to when they were stored. */
const REACHED: Record<string, Record<string, object>> = {
  'version-1': {
    hanoi: { position: '221', movesTarget: 9, moveCount: 3 },
    dots: { scores: [0, 1], turn: 2, moveCount: 4 },
    freecell: { cells: ['2H', '8C', null, null], moveCount: 3 },
  },
  'version-1-notes': {
    hanoi: { position: '321', movesTarget: 21, moveCount: 3 },
    london: { stacks: [['green', 'blue'], [], ['red']], moveCount: 2 },
    dots: { scores: [0, 0], turn: 1, moveCount: 2 },
    freecell: { cells: ['2H', null, null, null], moveCount: 2 },
  },
  'release-c33195b': {
    hanoi: { position: '3311', movesTarget: 9, moveCount: 3 },
    london: { stacks: [['red'], ['blue'], ['green']], moveCount: 3 },
    dots: { scores: [0, 1], winner: 2, moveCount: 4 },
    freecell: { cells: ['2H', '8C', null, null], moveCount: 3 },
  },
  'earlier-games-1': {
    hanoi: { position: '3321', movesTarget: 9, moveCount: 4 },
    london: { stacks: [['red'], ['blue'], ['green']], moveCount: 3 },
    dots: { scores: [0, 1], winner: 2, moveCount: 4 },
    freecell: { cells: ['2H', '8C', null, null], moveCount: 3 },
  },
  'release-827b447': {
    hanoi: { position: '3311', movesTarget: 9, moveCount: 3 },
    london: { stacks: [['red'], ['blue'], ['green']], moveCount: 3 },
    dots: { scores: [0, 1], turn: 2, moveCount: 4 },
    freecell: { cells: ['2H', '8C', null, null], moveCount: 3 },
  },
};
const WITH_EARLIER_GAMES = ['earlier-games-1', 'release-827b447'];

const read = async (path: string) => (await fetch(`/test/fixtures/${path}`)).text();
const gameOf = (tag: string) => tag.replace('-board', '');

async function mountOverStorage(folder: string, tag: string, attributes = {}) {
  Object.assign(localStorage, JSON.parse(await read(`${folder}/${gameOf(tag)}.storage.json`)));
  const element = create<FullElement>(tag, attributes);
  const errors = record(element, 'board-error');
  await show(element);
  expect(errors).to.deep.equal([]);
  return element;
}

for (const [folder, reached] of Object.entries(REACHED)) {
  describeUnabridged(`opens the fixtures of ${folder}`, ({ tag, otherSetup }) => {
    const game = gameOf(tag);
    if (!reached[game]) return;
    const readAs = (ending: string) => read(`${folder}/${game}.${ending}`);

    function expectWhole({ board }: FullElement, saved: string) {
      const log = JSON.parse(saved);
      delete log.storedAt;
      expect(board).to.deep.include(reached[game]);
      expect(board.toLog()).to.deep.equal(log);
    }

    itNotInWebKit('in a saved file', async () => {
      const element = await show(create<FullElement>(tag));
      const file = { name: `${game}.json`, content: await readAs('json') };
      const opened = oneEvent(element, 'board-change');
      await chooseFile(() => press(element, 'open'), file);
      await opened;
      expectWhole(element, file.content);
    });

    /** The page on which the game was played: its key, and its puzzle with no moves. */
    async function itsPage() {
      const { format, version, game, setup } = JSON.parse(await readAs('json'));
      const log = JSON.stringify({ format, version, game, setup, moves: [] });
      return { 'storage-key': 'game', log };
    }

    it('under its storage key', async () => {
      expectWhole(await mountOverStorage(folder, tag, await itsPage()), await readAs('json'));
    });

    it('under its storage key, as an earlier game where the page has another puzzle', async () => {
      const attributes = { ...otherSetup, 'storage-key': 'game' };
      const element = await mountOverStorage(folder, tag, attributes);
      const saved = await readAs('json');
      await press(element, 'bring-back');
      expectWhole(element, saved);
    });

    it('under a name', async () => {
      const stored = JSON.parse(await readAs('storage.json'));
      const element = await mountOverStorage(folder, tag);
      await press(element, 'games');
      await press(element, 'load');
      expectWhole(element, stored[`hanoi-board/games/${game}/Mine`]);
    });

    if (WITH_EARLIER_GAMES.includes(folder)) {
      it('among the earlier games', async () => {
        const stored = JSON.parse(await readAs('storage.json'));
        const { games } = JSON.parse(stored[`hanoi-board/earlier/${game}/game`]);
        const { storedAt, ...log } = games[0];
        const element = await mountOverStorage(folder, tag, await itsPage());
        await press(element, 'games');
        expect(element.shadowRoot!.textContent).to.contain(new Date(storedAt).getFullYear());
        expect(findAll(element, '[data-action=load-earlier]')).to.have.length(games.length);
        await press(element, 'load-earlier');
        expect(element.board.toLog()).to.deep.equal(log);
      });
    }

    it('as text', async () => {
      const { board } = await show(create<FullElement>(tag, { log: await readAs('txt') }));
      expect(board).to.deep.include(reached[game]);
    });
  });
}

/** The page on which each game of `resume-1` was played, and its moves, the last two of them undone. */
const RESUMED = {
  'hanoi-board': { page: { disks: '3', log: '1,3' }, moves: ['1,3', '2,2', '1,2', '3,3'] },
  'london-board': { page: {}, moves: ['1>3', '1>2', '3>1'] },
  'dots-board': { page: { rows: '3', columns: '3' }, moves: ['a1-b1', 'a1-a2', 'b1-b2'] },
  'freecell-board': { page: { deal: '1' }, moves: ['1a', '2b', '3c'] },
};

for (const [tag, { page, moves }] of Object.entries(RESUMED)) {
  it(`<${tag}> knows the task of resume-1, and redoes its moves at their times`, async () => {
    const element = await mountOverStorage('resume-1', tag, { ...page, 'storage-key': 'game' });
    const { resume, ...log } = JSON.parse(localStorage.getItem('game')!);
    expect(element.board.toLog()).to.deep.equal(log);
    while (element.redo());
    const times = [...log.times, ...resume.undone.times];
    expect(element.board.toLog()).to.deep.include({ moves, times });
  });
}

it('<hanoi-board> opens the CSV of version-1, with its times and refusals', async () => {
  const log = await read('version-1/hanoi.csv');
  const { board } = await show(create<FullElement>('hanoi-board', { log }));
  const { moves, times, rejected } = JSON.parse(await read('version-1/hanoi.json'));
  expect(board).to.deep.include(REACHED['version-1'].hanoi);
  expect(board.toLog()).to.deep.include({ moves, times, rejected });
});

for (const [folder, expected] of Object.entries({
  'version-1': '2 1 1 1 0:01 6',
  'release-c33195b': '2 0 0 0',
  'earlier-games-1': '2 0 0 0',
  'release-827b447': '3 0 0 0',
})) {
  it(`<freecell-board> shows the scores of ${folder}`, async () => {
    const element = await mountOverStorage(folder, 'freecell-board', { 'storage-key': 'game' });
    await press(element, 'scores');
    const shown = findAll(element, '.panel :is(dd, td)').map(({ textContent }) => textContent);
    expect(shown.join(' ')).to.equal(expected);
  });
}
