import { expect, oneEvent } from '@open-wc/testing';
import type { FullElement } from '../../src/element/features/full-element.js';
import type { LondonBoardElement } from '../../src/london/element/index.js';
import { chooseFile, itNotInWebKit, keyboard } from '../support/input.js';
import { describeOnEveryTag, describeOnFullTags, smoke } from './drivers.js';
import {
  button,
  create,
  find,
  findAll,
  part,
  press,
  record,
  setAttributes,
  show,
  status,
} from './support.js';

const FORM = '<form></form>';
const CONGRATULATION = /You won|successfully/;

const isDrawn = (element: FullElement) =>
  part(element, 'board').checkVisibility({ visibilityProperty: true });
const allText = (element: FullElement) => find(element, '.body').textContent;

describeOnFullTags('choosing which game to show', (game) => {
  const kept = { 'storage-key': 'key' };
  const otherPicture = () => game.pictureOf(game.createOtherBoard());

  /** Plays the first moves of the driver's game as the player. */
  function play(element: FullElement, count = game.moves.length, from = 0) {
    for (const move of game.moves.slice(from, count)) expect(element.move(move)).to.equal(true);
    return element;
  }

  async function earlierCount(element: FullElement) {
    await press(element, 'games');
    const { length } = findAll(element, '[data-action=load-earlier]');
    await press(element, 'close');
    return length;
  }

  smoke("shows nothing of one pupil's game after a logout, or to the next pupil", async () => {
    const element = await game.mount({ 'storage-key': 'one', required: '', name: 'answer' }, FORM);
    play(element, 2).newGame();
    play(element);
    expect(element.checkValidity()).to.equal(true);
    for (const key of [null, 'two']) {
      element.storageKey = key;
      expect(await game.seen(element)).to.deep.equal(game.pictureAfter(0));
      expect([element.checkValidity(), element.canUndo]).to.deep.equal([false, false]);
      expect([button(element, 'bring-back'), await earlierCount(element)]).to.deep.equal([null, 0]);
    }
    element.storageKey = 'one';
    expect([element.checkValidity(), localStorage.getItem('two')]).to.deep.equal([true, null]);
  });

  it("starts the page's own board again for the next pupil", async () => {
    const element = await game.mount({ 'storage-key': 'one' });
    const board = game.createBoard();
    element.board = board;
    play(element, 2).storageKey = 'two';
    expect([element.board === board, board.moveCount]).to.deep.equal([true, 0]);
    expect(JSON.parse(localStorage.getItem('one')!).moves).to.have.length(2);
  });

  it("keeps a board that the page assigns just before the next pupil's key", async () => {
    const element = play(await game.mount({ 'storage-key': 'one' }), 1);
    element.board = game.boardAfter(3);
    await element.updateComplete;
    element.storageKey = 'two';
    expect(element.board.moveCount).to.equal(3);
    await element.updateComplete;
    expect(button(element, 'bring-back')).to.equal(null);
  });

  it('shows no game under a key that comes with a src that fails', async () => {
    const element = play(await game.mount({ 'storage-key': 'one' }), 2);
    Object.assign(element, { storageKey: 'two', src: '/no-such-game.json' });
    await oneEvent(element, 'board-error');
    await element.updateComplete;
    expect([isDrawn(element), element.move(game.moves[0])]).to.deep.equal([false, false]);
    expect([element.board.moveCount, localStorage.getItem('two')]).to.deep.equal([0, null]);
  });

  smoke("shows today's task, and lists yesterday's game as an earlier one", async () => {
    play(await game.mount(kept), 2).remove();
    const element = await game.mount({ ...kept, ...game.otherSetup });
    expect(await game.seen(element)).to.deep.equal(otherPicture());
    expect(await earlierCount(element)).to.equal(1);
    element.move(element.board.legalMoves()[0]);
    element.remove();
    const again = await game.mount(kept);
    expect([again.board.moveCount, await earlierCount(again)]).to.deep.equal([0, 2]);
    await press(again, 'bring-back');
    expect(await game.seen(again)).to.deep.equal(game.pictureAfter(2));
  });

  it('tells tasks apart by their opening moves', async () => {
    play(await game.mount({ ...kept, log: game.jsonAfter(1) }), 3, 1).remove();
    const counts = [];
    for (const opening of [0, 2, 1]) {
      counts.push((await game.mount({ ...kept, log: game.jsonAfter(opening) })).board.moveCount);
    }
    expect(counts).to.deep.equal([0, 2, 3]);
  });

  it('shows each of two boards that share a key its own puzzle', async () => {
    const [one, other] = [
      await game.mount(kept),
      await game.mount({ ...kept, ...game.otherSetup }),
    ];
    play(one, 2);
    dispatchEvent(new Event('storage'));
    expect(await game.seen(other)).to.deep.equal(otherPicture());
  });

  it('goes on, and lists nothing, where the page hands the game back as its log', async () => {
    const element = await game.mount(kept);
    element.addEventListener('board-move', () => (element.log = element.board.toLog()));
    const changes = record(element, 'board-change');
    play(element, 3);
    await element.updateComplete;
    expect([changes.length, await earlierCount(element)]).to.deep.equal([3, 0]);
  });

  smoke('shows the newer game when it is attached again', async () => {
    const cached = play(await game.mount(kept), 1);
    const parent = cached.parentElement!;
    cached.remove();
    play(await game.mount(kept), 3, 1).remove();
    parent.append(cached);
    expect(await game.seen(cached)).to.deep.equal(game.pictureAfter(3));
  });

  smoke('can redo after a reload, with the times of the undone moves', async () => {
    const first = play(await game.mount(kept), 3);
    const { times } = first.board.toLog();
    while (first.undo());
    first.remove();
    const element = await game.mount(kept);
    while (element.redo());
    expect(element.board.toLog()).to.deep.include({ moves: game.moves.slice(0, 3), times });
  });

  smoke("leads back to the page's own puzzle from any other, also after a reload", async () => {
    const page = { ...kept, ...game.otherSetup };
    const first = await game.mount(page);
    expect(button(first, 'original')).to.equal(null);
    first.board = game.createBoard();
    play(first, 1).remove();
    const element = await game.mount(page);
    await press(element, 'original');
    expect(await game.seen(element)).to.deep.equal(otherPicture());
  });

  it('has no game, and keeps the stored one, where its first src fails', async () => {
    play(await game.mount(kept)).remove();
    const stored = { ...localStorage };
    const element = game.make({ ...kept, src: '/no-such-game.json', required: '', name: 'answer' });
    await Promise.all([oneEvent(element, 'board-error'), show(element, FORM)]);
    await element.updateComplete;
    expect([isDrawn(element), element.newGame(), element.value]).to.deep.equal([false, false, '']);
    expect([...new FormData(element.form!)]).to.deep.equal([]);
    expect([element.form!.reportValidity(), document.activeElement]).to.deep.equal([
      false,
      element,
    ]);
    expect(element.validationMessage).to.contain('could not be loaded');
    expect({ ...localStorage }).to.deep.equal(stored);
    element.src = null;
    expect(element.checkValidity()).to.equal(true);
  });

  smoke('is not valid after a later bad value, although its game stays', async () => {
    const element = play(await game.mount({ required: '' }, FORM));
    setAttributes(element, game.badSetup);
    expect([element.board.isComplete, element.checkValidity()]).to.deep.equal([true, false]);
    setAttributes(element, game.setup);
    expect(element.checkValidity()).to.equal(true);
  });

  smoke(
    'has nothing that would do the homework while required, unless controls lists it',
    async () => {
      const helps = ['hint', 'solve', 'open', game.puzzleAction, 'winnable', 'another'];
      const element = await game.mount({ required: '' }, FORM);
      const offered = () => helps.filter((name) => button(element, name));
      expect([offered(), !!button(element, 'undo')]).to.deep.equal([[], true]);
      element.replayIndex = 1;
      await element.updateComplete;
      expect(button(element, 'play-on')?.ariaDisabled ?? 'true').to.equal('true');
      element.controls = 'open';
      await element.updateComplete;
      expect(offered()).to.deep.equal(['open']);
    },
  );

  it("restores a form's state only under its own task and key", async () => {
    const { setFormValue } = ElementInternals.prototype;
    let state: unknown;
    ElementInternals.prototype.setFormValue = (_, given) => (state = given);
    play(await game.mount({ name: 'answer' }, FORM), 2);
    ElementInternals.prototype.setFormValue = setFormValue;
    const counts = [];
    for (const page of [{}, game.otherSetup, kept]) {
      const element = await game.mount({ name: 'answer', ...page }, FORM);
      Reflect.get(element, 'formStateRestoreCallback').call(element, state);
      counts.push(element.board.moveCount);
    }
    expect(counts).to.deep.equal([2, 0, 0]);
  });

  if (!game.solves) return;

  smoke("congratulates the player's own finish, also after a reload", async () => {
    play(await game.mount(kept)).remove();
    expect(allText(await game.mount(kept))).to.match(CONGRATULATION);
  });

  itNotInWebKit('congratulates nobody on a solved game that was opened', async () => {
    const content = play(await game.mount()).value;
    const first = await game.mount(kept);
    const opened = oneEvent(first, 'board-change');
    await chooseFile(() => press(first, 'open'), { name: 'game.json', content });
    await opened;
    for (const element of [first, await game.mount(kept)]) {
      await element.updateComplete;
      expect(element.board.isComplete).to.equal(true);
      expect(allText(element)).not.to.match(CONGRATULATION);
    }
  });

  smoke(
    "congratulates nobody on the solver's game, also after Undo, a reload and Redo",
    async () => {
      const first = game.make({ ...kept, replay: '0' });
      await Promise.all([oneEvent(first, 'board-replay-end'), show(first)]);
      await press(first, 'play-on');
      while (first.undo());
      first.remove();
      const element = await game.mount(kept);
      while (element.redo());
      await element.updateComplete;
      expect(element.board.isComplete).to.equal(true);
      expect(allText(element)).not.to.match(CONGRATULATION);
    },
  );
});

describeOnEveryTag('whose first task cannot be read', (game) => {
  const tasks = { attribute: game.badSetup, log: { log: '{"format": "hanoi-board/move-log"}' } };
  for (const [kind, attributes] of Object.entries(tasks)) {
    smoke(
      `shows the error of a bad ${kind} and nothing to play, until that is mended`,
      async () => {
        const element = game.make({ ...attributes, replay: '1', 'no-status': '' });
        const errors = record(element, 'board-error');
        await show(element);
        await press(element, 'undo');
        element.readonly = true;
        await element.updateComplete;
        element.readonly = false;
        expect([element.move(game.moves[0]), element.paused]).to.deep.equal([false, true]);
        await element.updateComplete;
        expect([isDrawn(element), status(element)]).to.deep.equal([false, errors[0].error.message]);
        expect(part(element, 'status').offsetWidth).to.be.above(100);
        await expect(element).to.be.accessible();
        Object.assign(element, { log: null, replay: null });
        setAttributes(element, game.setup);
        await element.updateComplete;
        await game.play(element);
        expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
      },
    );
  }
});

it("<london-board> lists the length of the page's puzzle after another was chosen", async () => {
  const mount = () =>
    show(
      create<LondonBoardElement>('london-board', {
        capacities: '5 4 3',
        start: 'red / yellow green purple blue / -',
        goal: 'yellow blue / - / purple green red',
        'storage-key': 'key',
      }),
    );
  async function choose(element: LondonBoardElement, key: string) {
    await press(element, 'menu');
    button(element, 'size').focus();
    await keyboard.press(key, 'Escape');
    return element.board.minimumMoves;
  }
  const first = await mount();
  const { setup } = first.board.toLog();
  expect(await choose(first, 'Home')).to.equal(1);
  first.remove();
  const element = await mount();
  expect([element.board.minimumMoves, await choose(element, 'End')]).to.deep.equal([1, 9]);
  expect(element.board.toLog().setup).to.deep.equal(setup);
});
