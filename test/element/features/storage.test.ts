import { expect, fixture, oneEvent } from '@open-wc/testing';
import type { FullElement } from '../../../src/element/features/full-element.js';
import { chooseFile, download, itNotInWebKit, keyboard, mouse } from '../../support/input.js';
import { describeOnFullTags, smoke } from '../drivers.js';
import {
  button,
  create,
  find,
  findAll,
  pause,
  press,
  record,
  setAttributes,
  show,
  status,
} from '../support.js';

const stored = (key = 'key') => localStorage.getItem(key);
const storedMoves = () => JSON.parse(stored()!).moves;

async function open(element: FullElement, content: string, outcome: string) {
  const told = oneEvent(element, outcome);
  await chooseFile(() => press(element, 'open'), { name: 'game.json', content });
  await told;
  await element.updateComplete;
}

async function storeAs(element: FullElement, name: string) {
  await mouse.click(find(element, '.panel input'));
  await keyboard.press('Control+a');
  await keyboard.type(name);
  await keyboard.press('Enter');
  await element.updateComplete;
}

/** The moves of each earlier game under the key, as they are stored. */
function storedEarlier(element: FullElement) {
  const text = stored(`hanoi-board/earlier/${element.board.toLog().game}/key`);
  return JSON.parse(text!).games.map(({ moves }: { moves: string[] }) => moves.length);
}

const listed = (element: FullElement) =>
  findAll(element, '.named .name > span').map(({ textContent }) => textContent);

describeOnFullTags('storing games', (game) => {
  const { getItem, setItem } = Storage.prototype;
  afterEach(() => Object.assign(Storage.prototype, { getItem, setItem }));

  itNotInWebKit('saves to a file that opens again, whole', async () => {
    const element = await game.mount();
    await game.play(element, 2);
    const log = element.board.toLog();
    const { name, text } = await download(() => press(element, 'save'));
    expect(name).to.equal(`${log.game}.json`);
    expect(element.shadowRoot!.activeElement).to.equal(find(element, '[data-action=menu]'));
    await press(element, 'new');
    await open(element, text, 'board-change');
    const { elapsed, ...opened } = element.board.toLog();
    expect(opened).to.deep.equal(log);
    expect(elapsed).to.be.above(log.times![1]!);
  });

  itNotInWebKit(
    'says why a file cannot be read, and brings back the game that a good one replaced',
    async () => {
      const element = await game.mount({ log: game.jsonAfter(2) });
      const errors = record(element, 'board-error');
      await open(element, game.jsonAfter(4).slice(0, 60), 'board-error');
      expect(status(element)).to.equal('That is not a saved game that this board can open.');
      expect(errors[0].error.message).to.contain('damaged or cut off');
      expect(element.board.moveCount).to.equal(2);
      await open(element, ' \n', 'board-error');
      expect(status(element)).to.contain('empty');
      await open(element, game.jsonAfter(4), 'board-change');
      await press(element, 'undo');
      expect(await game.seen(element)).to.deep.equal(game.pictureAfter(2));
      await press(element, 'bring-back');
      expect(await game.seen(element)).to.deep.equal(game.pictureAfter(4));
    },
  );

  smoke('takes a file with neither a puzzle nor a move for no game', async () => {
    const element = await game.mount({ log: game.jsonAfter(2) });
    for (const content of ['# notes', 'Notes:', '[]']) await open(element, content, 'board-error');
    expect(element.board.moveCount).to.equal(2);
  });

  itNotInWebKit('opens another puzzle only where the player may change it', async () => {
    const other = game.createOtherBoard();
    const element = await game.mount({ controls: 'open' });
    await open(element, JSON.stringify(other.toLog()), 'board-error');
    expect(status(element)).to.contain('another puzzle');
    element.controls = `open ${game.puzzleAction}`;
    await open(element, JSON.stringify(other.toLog()), 'board-change');
    expect(await game.seen(element)).to.deep.equal(game.pictureOf(other));
  });

  it('stores, loads, deletes and restores games by name, overwriting none', async () => {
    const element = await game.mount({ log: game.jsonAfter(2) });
    await press(element, 'games');
    await storeAs(element, 'Mine');
    element.board.undo();
    await storeAs(element, 'Mine');
    expect(listed(element)).to.deep.equal(['Mine (2)', 'Mine']);
    expect(find(element, '.games .name').textContent).to.match(/· 1 move, unfinished.*\d{4}/s);
    await press(element, 'delete');
    expect(localStorage.length).to.equal(1);
    await press(element, 'restore');
    element.board.undo();
    await press(element, 'load');
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
    await press(element, 'games');
    await press(element, 'delete');
    await press(element, 'close');
    await press(element, 'games');
    expect(listed(element)).to.deep.equal(['Mine']);
  });

  it('can restore a deleted game after another was stored under its name', async () => {
    const element = await game.mount({ log: game.jsonAfter(2) });
    await press(element, 'games');
    await storeAs(element, 'Mine');
    await press(element, 'delete');
    element.board.undo();
    await storeAs(element, 'Mine');
    await press(element, 'restore');
    expect([listed(element), localStorage.length]).to.deep.equal([['Mine (2)', 'Mine'], 2]);
  });

  it('shows HTML in a name, a log or a message as text', async () => {
    const markup = '<img src=/never.png>';
    const log = game.jsonAfter(0).replace('"moves":[]', `"moves":["${game.moves[0]}","${markup}"]`);
    const element = await game.mount();
    element.log = log;
    await element.updateComplete;
    element.messages = { help: markup };
    expect(status(element)).to.contain(markup);
    await press(element, 'games');
    await storeAs(element, markup);
    expect(listed(element)).to.deep.equal([markup]);
    expect(find(element, 'img')).to.equal(null);
  });

  it('deletes nothing at a double click on Store', async () => {
    const element = await game.mount({ log: game.jsonAfter(2) });
    await press(element, 'games');
    await storeAs(element, 'Monday');
    await keyboard.press('Control+a');
    await keyboard.type('Tuesday');
    await mouse.doubleClick(button(element, 'store'));
    await element.updateComplete;
    expect([listed(element), localStorage.length]).to.deep.equal([['Tuesday', 'Monday'], 2]);
  });

  it('says so where another tab has deleted a listed game', async () => {
    const element = await game.mount({ log: game.jsonAfter(2) });
    await press(element, 'games');
    await storeAs(element, 'Mine');
    localStorage.clear();
    await mouse.click(button(element, 'load'));
    await element.updateComplete;
    expect(status(element)).to.contain('no longer stored');
  });

  it('stores the clock as its page is left, and goes on from there', async () => {
    const element = await game.mount({ 'storage-key': 'key' });
    await game.play(element);
    await pause(200);
    dispatchEvent(new Event('pagehide'));
    const { times, elapsed } = JSON.parse(stored()!);
    expect(elapsed - times[0]).to.be.at.least(199);
  });

  it('submits and stores the same log, with a name and a key', async () => {
    const element = await game.mount({ 'storage-key': 'key', name: 'answer' }, '<form></form>');
    await game.play(element);
    const submitted = JSON.parse(new FormData(element.form!).get('answer') as string);
    expect(submitted).to.deep.equal(element.board.toLog());
    expect(JSON.parse(stored()!)).to.deep.include(submitted);
  });

  smoke('offers a game that New replaced, also after a reload', async () => {
    const first = await game.mount({ 'storage-key': 'key', controls: 'new' });
    await game.play(first, 2);
    await press(first, 'new');
    expect(button(first, 'bring-back')).to.exist;
    first.remove();
    const element = await game.mount({ 'storage-key': 'key', controls: 'new' });
    await press(element, 'bring-back');
    expect([storedMoves(), storedEarlier(element)]).to.deep.equal([game.moves.slice(0, 2), []]);
  });

  for (const attributes of [{}, { 'storage-key': 'key' }]) {
    it(`lists once a game that a form's resets replace, with ${JSON.stringify(attributes)}`, async () => {
      const element = await game.mount(attributes, '<form></form>');
      for (let times = 0; times < 3; times++) {
        for (const move of game.moves.slice(0, 2)) element.move(move);
        element.form!.reset();
      }
      await press(element, 'games');
      expect(listed(element)).to.deep.equal([]);
      expect(findAll(element, '[data-action=load-earlier]')).to.have.length(1);
      await press(element, 'load-earlier');
      expect(await game.seen(element)).to.deep.equal(game.pictureAfter(2));
    });
  }

  it('leaves the stored game at a reset, where there is no room to keep it', async () => {
    const element = await game.mount({ 'storage-key': 'key' }, '<form></form>');
    await game.play(element, 2);
    Storage.prototype.setItem = function (key, value) {
      if (key !== 'key') throw new DOMException('full');
      setItem.call(this, key, value);
    };
    element.form!.reset();
    await game.play(element);
    expect(storedMoves()).to.deep.equal(game.moves.slice(0, 2));
    expect(status(element)).to.contain('blocked or full');
  });

  it("follows another tab's moves while it has nothing unsaved", async () => {
    const element = await game.mount({ 'storage-key': 'key' });
    await game.play(element);
    const otherTab = await fixture<HTMLIFrameElement>('<iframe></iframe>');
    otherTab.contentWindow!.localStorage.setItem('key', game.jsonAfter(3));
    await oneEvent(element, 'board-change');
    await game.play(element, 4, 3);
    expect(storedMoves()).to.deep.equal(game.moves.slice(0, 4));
  });

  it('offers its game back where another tab has started afresh', async () => {
    const element = await game.mount({ 'storage-key': 'key' });
    await game.play(element, 2);
    const otherTab = await fixture<HTMLIFrameElement>('<iframe></iframe>');
    otherTab.contentWindow!.localStorage.setItem('key', game.jsonAfter(0));
    await oneEvent(element, 'board-change');
    await element.updateComplete;
    await press(element, 'bring-back');
    expect(storedMoves()).to.deep.equal(game.moves.slice(0, 2));
  });

  it('saves nothing unasked', async () => {
    await game.play(await game.mount(), game.moves.length);
    expect(localStorage.length).to.equal(0);
  });

  smoke('saves under storage-key after each change, and goes on from there', async () => {
    const element = await game.mount({ 'storage-key': 'key' });
    await game.play(element, 3);
    await press(element, 'undo');
    expect(storedMoves()).to.deep.equal(game.moves.slice(0, 2));
    element.remove();
    const later = await game.mount({ 'storage-key': 'key' });
    expect(later.board.toLog()).to.deep.equal(element.board.toLog());
    await game.play(later, 3, 2);
    expect(storedMoves()).to.deep.equal(game.moves.slice(0, 3));
  });

  const lateSettings: Record<string, (element: FullElement) => unknown> = {
    'its puzzle': (element) => setAttributes(element, game.setup),
    'a log': (element) => (element.log = game.jsonAfter(1)),
    'a src': async (element) => {
      element.src = URL.createObjectURL(new Blob([game.jsonAfter(1)]));
      await oneEvent(element, 'board-change');
    },
  };
  for (const [setting, set] of Object.entries(lateSettings)) {
    smoke(`resumes a game that grew from ${setting}, which the page sets late`, async () => {
      localStorage.setItem('key', game.jsonAfter(2));
      const element = await show(create<FullElement>(game.tag, { 'storage-key': 'key' }));
      setAttributes(element, game.otherSetup);
      expect(await game.seen(element)).to.deep.equal(game.pictureOf(game.createOtherBoard()));
      await set(element);
      expect(await game.seen(element)).to.deep.equal(game.pictureAfter(2));
      expect([stored(), localStorage.length]).to.deep.equal([game.jsonAfter(2), 1]);
    });
  }

  it("shows the page's own board, and overwrites the stored game only at a move", async () => {
    localStorage.setItem('key', game.jsonAfter(3));
    const element = await game.mount({ 'storage-key': 'key' });
    element.board = game.createBoard();
    expect([element.board.moveCount, stored()]).to.deep.equal([0, game.jsonAfter(3)]);
    await game.play(element);
    expect([storedMoves(), storedEarlier(element)]).to.deep.equal([game.moves.slice(0, 1), [3]]);
  });

  it('takes its game to a first key, and not from one key to another', async () => {
    const element = await game.mount();
    await game.play(element);
    element.storageKey = 'key';
    await element.updateComplete;
    expect(storedMoves()).to.deep.equal(game.moves.slice(0, 1));
    await game.play(element, 2, 1);
    element.storageKey = 'other';
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(0));
    expect([element.canUndo, storedMoves()]).to.deep.equal([false, game.moves.slice(0, 2)]);
  });

  smoke('shows no stored game of another puzzle, where the player may not change it', async () => {
    const attributes = { ...game.otherSetup, 'storage-key': 'key' };
    const first = await game.mount(attributes);
    first.board = game.createBoard();
    for (const move of game.moves.slice(0, 2)) first.move(move);
    first.remove();
    const [early, late] = [
      await game.mount({ ...attributes, controls: 'undo' }),
      await game.mount(attributes),
    ];
    expect(late.board.moveCount).to.equal(2);
    late.controls = 'undo';
    for (const element of [early, late]) {
      expect(await game.seen(element)).to.deep.equal(game.pictureOf(game.createOtherBoard()));
      expect([element.canUndo, button(element, 'bring-back')]).to.deep.equal([false, null]);
    }
    expect(storedMoves()).to.deep.equal(game.moves.slice(0, 2));
  });

  const values = {
    unreadable: () => '{"format":"hanoi-board/move-log","ver',
    newer: () => game.jsonAfter(2).replace('"version":1', '"version":9'),
    'of the page itself': () => 'hello',
  };
  for (const [kind, value] of Object.entries(values)) {
    it(`plays on beside a stored value that is ${kind}, until the player moves it`, async () => {
      localStorage.setItem('key', value());
      const element = await game.mount({ 'storage-key': 'key' });
      expect(status(element)).to.contain('Not saved');
      await game.play(element);
      expect([element.board.moveCount, stored()]).to.deep.equal([1, value()]);
      expect(status(element)).to.contain('Not saved');
      await press(element, 'new');
      expect(stored()).to.equal(value());
      await press(element, 'keep-mine');
      expect(stored(`hanoi-board/games/${element.board.toLog().game}/key`)).to.equal(value());
      expect(storedMoves()).to.deep.equal([]);
      expect(status(element)).not.to.contain('Not saved');
    });
  }

  it('leaves a newer list of earlier games, and the game that it could not take', async () => {
    const element = await game.mount({ 'storage-key': 'key' });
    const key = `hanoi-board/earlier/${element.board.toLog().game}/key`;
    const newer = '{"format":"hanoi-board/earlier-games","version":2}';
    localStorage.setItem(key, newer);
    const errors = record(element, 'board-error');
    await game.play(element, 2);
    await press(element, 'new');
    expect([stored(key), storedMoves().length]).to.deep.equal([newer, 2]);
    expect(errors.map(({ error }) => error.code)).to.deep.equal(['unsupported-version']);
    await press(element, 'keep-mine');
    expect([storedMoves(), storedEarlier(element)]).to.deep.equal([[], [2]]);
    expect(Object.values(localStorage)).to.include(newer);
  });

  it("takes the key at a move, and makes another tab's game an earlier one", async () => {
    const element = await game.mount({ 'storage-key': 'key' });
    await game.play(element);
    localStorage.setItem('key', game.jsonAfter(5));
    await game.play(element, 3, 1);
    expect([storedMoves().length, storedEarlier(element)]).to.deep.equal([3, [5]]);
    expect(status(element)).not.to.contain('Not saved');
  });

  for (const [fault, method] of [
    ['blocked', 'getItem'],
    ['full', 'setItem'],
  ]) {
    it(`plays, and says so, where storage is ${fault}`, async () => {
      Storage.prototype[method] = () => {
        throw new DOMException(fault);
      };
      const element = await game.mount({ 'storage-key': 'key' });
      await game.play(element);
      expect(element.board.moveCount).to.equal(1);
      expect(status(element)).to.contain('blocked or full');
    });
  }
});
