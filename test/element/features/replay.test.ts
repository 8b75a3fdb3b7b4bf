import { expect, oneEvent, waitUntil } from '@open-wc/testing';
import { keyboard } from '../../support/input.js';
import { describeOnFullTags, smoke } from '../drivers.js';
import { button, find, pause, playByMouse, press, record, show, status } from '../support.js';

const patiently = { timeout: 15_000 };

describeOnFullTags('in a replay', (game) => {
  const { length } = game.moves;
  const mountPaused = async (attributes = {}) => {
    const element = await game.mount({ log: game.jsonAfter(4), ...attributes });
    element.replayIndex = 2;
    await element.updateComplete;
    return element;
  };

  smoke('plays each move in turn, and alters neither board, storage nor form', async () => {
    const log = game.jsonAfter();
    localStorage.setItem('key', log);
    const element = game.make({ 'storage-key': 'key', name: 'game', replay: '10' });
    const [moves, changes] = [record(element, 'board-move'), record(element, 'board-change')];
    const values = new Set<unknown>();
    element.addEventListener('board-move', () => {
      values.add(new FormData(element.form!).get('game')).add(localStorage.getItem('key'));
      values.add(JSON.stringify(element.board.toLog()));
    });
    await Promise.all([oneEvent(element, 'board-replay-end'), show(element, '<form></form>')]);
    expect(moves).to.deep.equal(
      game.moves.map((move, index) => ({
        move,
        moveCount: index + 1,
        time: null,
        source: 'replay',
      })),
    );
    expect([...values]).to.deep.equal([log]);
    expect(changes).to.deep.equal([]);
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter());
  });

  it('starts over with loop, and stops when the attribute is removed', async () => {
    const element = game.make({ log: game.jsonAfter(2), replay: '5', loop: '' });
    const moves = record(element, 'board-move');
    await show(element);
    await waitUntil(() => moves.length >= 4, 'no second pass', patiently);
    element.removeAttribute('replay');
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(2));
    const seen = moves.splice(0).map(({ moveCount }) => moveCount);
    expect(seen.slice(0, 4)).to.deep.equal([1, 2, 1, 2]);
    await pause(60);
    expect(moves).to.deep.equal([]);
  });

  it('pauses, seeks and plays on by script', async () => {
    const element = await game.mount({ log: game.jsonAfter(), replay: '60000' });
    element.pause();
    element.replay = 5;
    element.pause();
    element.replayIndex = 3;
    await pause(50);
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(3));
    element.play();
    await oneEvent(element, 'board-replay-end');
    expect(element.replayIndex).to.equal(length);
    element.replayIndex = -5;
    expect(element.replayIndex).to.equal(0);
  });

  it('steps either way, scrubs, changes speed and closes by its controls', async () => {
    const element = await mountPaused();
    await press(element, 'forward');
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(3));
    await press(element, 'back');
    await press(element, 'back');
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
    find(element, '[type=range]').focus();
    await keyboard.press('Home');
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(0));
    button(element, 'speed').focus();
    await keyboard.press('End');
    await Promise.all([oneEvent(element, 'board-replay-end'), press(element, 'play')]);
    await press(element, 'back');
    await press(element, 'close');
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(4));
    expect(element.shadowRoot!.activeElement).not.to.equal(null);
  });

  it('lets the player go on from a point, by the button', async () => {
    const element = await mountPaused();
    await press(element, 'play-on');
    expect(element.board.moves.map(String)).to.deep.equal(game.moves.slice(0, 2));
    await press(element, 'redo');
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(3));
  });

  smoke('lets the player go on from a point, by making a move', async () => {
    const element = await mountPaused();
    await game.play(element, 3, 2);
    expect(element.board.moves.map(String)).to.deep.equal(game.moves.slice(0, 3));
    expect(find(element, '[type=range]')).to.equal(null);
  });

  it('is no way around an undo that is off', async () => {
    const element = await mountPaused({ controls: 'replay' });
    await game.play(element, 3, 2);
    await press(element, 'play-on');
    expect(element.board.moveCount).to.equal(4);
  });

  it('takes no moves while it plays', async () => {
    const element = await game.mount({ log: game.jsonAfter(4), replay: '60000' });
    await game.play(element);
    expect([element.replayIndex, element.board.moveCount]).to.deep.equal([0, 4]);
    expect(status(element)).to.equal('Watching a replay.');
  });

  if (!game.solves) return;

  it('plays a solution where there are no moves', async () => {
    const element = game.make({ replay: '1' });
    const moves = record(element, 'board-move');
    await Promise.all([oneEvent(element, 'board-replay-end'), show(element)]);
    const board = game.createBoard();
    for (const { move } of moves) board.move(move);
    expect([board.isComplete, element.board.moveCount]).to.deep.equal([true, 0]);

    await press(element, 'close');
    await Promise.all([oneEvent(element, 'board-replay-end'), press(element, 'replay')]);
  });

  it('starts after a refused move, and after being moved at once', async () => {
    const element = await game.mount({ log: game.jsonAfter(1) });
    await playByMouse(game, element, [game.illegal.move]);
    element.replay = 1;
    await oneEvent(element, 'board-replay-end');

    const solving = game.make({ replay: '1' });
    const ended = oneEvent(solving, 'board-replay-end');
    element.after(solving);
    await solving.updateComplete;
    element.before(solving);
    await ended;
  });

  it("solves from where the player stands, and counts the solver's moves as hints", async () => {
    const element = await game.mount({ log: game.jsonAfter(1) });
    const shown = oneEvent(element, 'board-move');
    await press(element, 'solve');
    expect((await shown).detail.moveCount).to.equal(2);
    expect(element.paused).to.equal(false);
    element.pause();
    expect(element.paused).to.equal(true);
    element.replayIndex = 3;
    expect(element.board.moveCount).to.equal(1);
    await press(element, 'play-on');
    const { moves, hints } = element.board.toLog();
    expect([moves[0], moves.length, hints]).to.deep.equal([game.moves[0], 3, 2]);
  });
});
