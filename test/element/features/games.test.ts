import { expect } from '@open-wc/testing';
import type { FullElement } from '../../../src/element/features/full-element.js';
import { download, itNotInWebKit } from '../../support/input.js';
import { describeOnFullTags, smoke } from '../drivers.js';
import { button, create, find, findAll, press, show, status } from '../support.js';

const KEPT = { 'storage-key': 'key' };

const titles = (element: FullElement) =>
  findAll(element, '.earlier .name > span').map(({ textContent }) => textContent);
/** How many moves each unfinished earlier game is said to have. */
const counts = (element: FullElement) =>
  titles(element).map((title) => Number(/(\d+) moves?, unfinished$/.exec(title)![1]));

describe('the list of earlier games', () => {
  const cases: [tag: string, attributes: object, moves: string, title: string][] = [
    ['hanoi-board', { disks: '2' }, '1,2 2,3 1,3', '2 disks · solved in 3 moves'],
    ['hanoi-board', { disks: '1', pegs: '4' }, '1,2', '1 disk on 4 pegs · 1 move, unfinished'],
    [
      'london-board',
      { start: 'green red / blue / -', goal: 'green / blue / red' },
      '1>2 2>3',
      '1-move puzzle · solved in 2 moves',
    ],
    ['freecell-board', { deal: '617' }, '1a 2b', 'Deal 617 · 2 moves, unfinished'],
    ['dots-board', { rows: '2', columns: '3' }, 'a1-b1', '2 × 3 dots · 1 move, unfinished'],
    [
      'dots-board',
      { rows: '2', columns: '2' },
      'a1-b1 a1-a2 b1-b2 a2-b2',
      '2 × 2 dots · Player 2 won 1–0',
    ],
  ];
  for (const [tag, attributes, moves, title] of cases) {
    it(`says "${title}"`, async () => {
      const element = await show(create<FullElement>(tag, attributes));
      for (const move of moves.split(' ')) expect(element.move(move), move).to.equal(true);
      element.newGame();
      await press(element, 'games');
      expect(titles(element)).to.deep.equal([title]);
      expect(find(element, '.games').textContent).not.to.contain('No stored games');
    });
  }
});

describeOnFullTags('with earlier games', (game) => {
  /** Plays games of so many moves, and starts again after each. */
  async function mountAfter(attributes: object, ...lengths: number[]) {
    const element = await game.mount(attributes);
    for (const length of lengths) {
      for (const move of game.moves.slice(0, length)) element.move(move);
      // In FreeCell, New would deal other cards.
      (button(element, 'restart') ?? button(element, 'new')).click();
    }
    await element.updateComplete;
    return element;
  }

  async function reload(element: FullElement, attributes: object = KEPT) {
    element.remove();
    const next = await game.mount(attributes);
    await press(next, 'games');
    return next;
  }

  smoke('offers the previous game until the first move, and lists it after that', async () => {
    const element = await mountAfter({}, 2);
    expect(button(element, 'bring-back')).to.exist;
    element.move(element.board.legalMoves()[0]);
    await element.updateComplete;
    expect(button(element, 'bring-back')).to.equal(null);
    await press(element, 'games');
    await press(element, 'load-earlier');
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(2));
  });

  it('offers it again once all moves are taken back, also with no list of games', async () => {
    const element = await mountAfter({ controls: 'new undo' }, 2);
    element.move(element.board.legalMoves()[0]);
    element.undo();
    await press(element, 'bring-back');
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(2));
  });

  it('says on the Undo button when that would bring a game back', async () => {
    const element = await mountAfter({}, 2);
    const undo = () => [button(element, 'undo').textContent.trim(), button(element, 'undo').title];
    expect(undo()).to.deep.equal(['Bring back', 'Bring back the previous game (Ctrl+Z)']);
    await press(element, 'undo');
    expect(element.board.moveCount).to.equal(2);
    expect(undo()).to.deep.equal(['Undo', 'Undo the last move (Ctrl+Z)']);
  });

  itNotInWebKit('confirms that a file was saved', async () => {
    const element = await game.mount();
    const { name } = await download(() => press(element, 'save'));
    expect(status(element)).to.equal(`Saved to the file "${name}".`);
  });

  it('says that there are no games only where there are none', async () => {
    const element = await game.mount();
    await press(element, 'games');
    expect(find(element, '.games').textContent).to.equal('No stored games yet.');
  });

  for (const attributes of [{}, KEPT]) {
    it(`deletes one and the way back to it, with ${JSON.stringify(attributes)}`, async () => {
      const element = await mountAfter(attributes, 2, 3);
      await press(element, 'games');
      await press(element, 'delete-earlier');
      expect([counts(element), status(element)]).to.deep.equal([[3, 2], 'Game deleted.']);
      expect([button(element, 'bring-back'), element.canUndo]).to.deep.equal([null, false]);
      await press(element, 'close');
      await press(element, 'games');
      expect(counts(element)).to.deep.equal([2]);
    });
  }

  it('deletes one for good, unless it is restored', async () => {
    let element = await reload(await mountAfter(KEPT, 2, 3));
    await press(element, 'delete-earlier');
    await press(element, 'restore-earlier');
    element = await reload(element);
    expect(counts(element)).to.deep.equal([3, 2]);
    await press(element, 'delete-earlier');
    expect(counts(await reload(element))).to.deep.equal([2]);
  });

  it("deletes another task's game that is still under the key", async () => {
    const first = await game.mount(KEPT);
    first.move(game.moves[0]);
    const element = await reload(first, { ...KEPT, ...game.otherSetup });
    await press(element, 'delete-earlier');
    expect(Object.keys(localStorage).filter((key) => !key.includes('scores'))).to.deep.equal([]);
  });

  it('saves the current game once a deletion has made room for it', async () => {
    const element = await mountAfter(KEPT, 6);
    const { setItem } = Storage.prototype;
    const size = (values: object) => Object.values(values).join('').length;
    const quota = size(localStorage);
    Storage.prototype.setItem = function (key, value) {
      if (size({ ...localStorage, [key]: value }) > quota) throw new DOMException('full');
      setItem.call(this, key, value);
    };
    try {
      await game.play(element);
      expect(status(element)).to.contain('Not saved');
      await press(element, 'games');
      await press(element, 'delete-earlier');
      expect(status(element)).not.to.contain('Not saved');
      expect(JSON.parse(localStorage.getItem('key')!).moves).to.have.length(1);
    } finally {
      Storage.prototype.setItem = setItem;
    }
  });

  it("goes on after a reload with another task's game that the player has brought back", async () => {
    const today = { ...KEPT, ...game.otherSetup };
    const first = await game.mount(KEPT);
    await game.play(first, 2);
    first.remove();
    const element = await game.mount(today);
    await press(element, 'bring-back');
    expect((await reload(element, today)).board.moveCount).to.equal(2);
  });
});
