import { expect, waitUntil } from '@open-wc/testing';
import { keyboard, mouse } from '../support/input.js';
import { describeOnFullTags, smoke } from './drivers.js';
import {
  button,
  findAll,
  pause,
  playByMouse,
  press,
  record,
  setAttributes,
  spoken,
  status,
} from './support.js';

describeOnFullTags('in play', (game) => {
  const [first, second] = game.moves;

  smoke('tells of a move before and after it, with events that cross shadow roots', async () => {
    const element = await game.mount();
    const outer = document.createElement('div');
    element.replaceWith(outer);
    outer.attachShadow({ mode: 'open' }).append(element);
    const order: string[] = [];
    for (const name of ['board-before-move', 'board-move', 'board-change']) {
      outer.addEventListener(name, () => order.push(`${name} at ${element.board.moveCount}`));
    }
    const moves = record(outer, 'board-move');
    await game.play(element);
    expect(order).to.deep.equal(['board-before-move at 0', 'board-move at 1', 'board-change at 1']);
    const time = element.board.toLog().times![0];
    expect(moves).to.deep.equal([{ move: first, moveCount: 1, time, source: 'user' }]);
    expect(time).to.be.above(0);
  });

  it('does not play a move that a listener cancels', async () => {
    const element = await game.mount();
    element.addEventListener('board-before-move', (event) => event.preventDefault());
    await game.play(element);
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(0));
  });

  it('drops a move whose listener sets up another game', async () => {
    const element = await game.mount({ name: 'answer' });
    const moves = record(element, 'board-move');
    element.addEventListener('board-before-move', () => setAttributes(element, game.otherSetup));
    await game.play(element);
    expect([moves, element.board.moveCount]).to.deep.equal([[], 0]);
  });

  smoke('says, tells and notes why a move is refused', async () => {
    const element = await game.mount();
    const refusals = record(element, 'board-illegal-move');
    await playByMouse(game, element, [first, game.illegal.move]);
    const [{ time, message }] = refusals;
    expect(refusals).to.deep.equal([{ ...game.illegal, time, message }]);
    expect(status(element)).to.contain(message);
    expect(element.board.toLog().rejected).to.deep.equal([{ after: 1, ...game.illegal, time }]);
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
  });

  it('follows moves that the page makes, and fires nothing for them', async () => {
    const element = await game.mount();
    const events = [record(element, 'board-change'), record(element, 'board-move')];
    element.board.move(first);
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
    expect(events).to.deep.equal([[], []]);
  });

  it('undoes and redoes by button and by the usual keys', async () => {
    const element = await game.mount();
    await game.play(element, 3);
    const changes = record(element, 'board-change');
    const counts = [];
    for (const step of ['undo', 'Control+z', 'Meta+z', 'redo', 'Control+y', 'Control+Shift+Z']) {
      await (step.includes('+') ? keyboard.press(step) : press(element, step));
      counts.push(element.board.moveCount);
    }
    expect(counts).to.deep.equal([2, 1, 0, 1, 2, 3]);
    expect(changes.map(({ cause }) => cause).join()).to.equal('undo,undo,undo,redo,redo,redo');
    expect(element.board.toLog().undos).to.equal(3);
  });

  it('ignores keys while the focus is elsewhere', async () => {
    const element = await game.mount(
      { log: game.jsonAfter(1) },
      '<p id="slot"><button>b</button></p>',
    );
    await mouse.click(element.previousElementSibling!);
    await keyboard.press('Control+z');
    await game.typeMove(element, second);
    expect(element.board.moveCount).to.equal(1);
  });

  smoke('gives a hint and counts it, without moving', async () => {
    const element = await game.mount();
    const before = status(element);
    await press(element, 'hint');
    await waitUntil(() => element.board.toLog().hints, 'no hint', { timeout: 15_000 });
    await element.updateComplete;
    expect(status(element)).not.to.equal(before);
    expect(element.board.toLog()).to.include({ hints: 1 }).and.deep.include({ moves: [] });
  });

  it('has buttons and keys only for the actions that are on', async () => {
    const element = await game.mount({ controls: 'help Save' });
    const actions = () => findAll(element, '[data-action]').map(({ dataset }) => dataset.action);
    expect(actions()).to.have.members(['help', 'menu', 'save']);
    await game.play(element);
    await keyboard.press('Control+z');
    expect(element.board.moveCount).to.equal(1);
    element.controls = 'none';
    await element.updateComplete;
    expect(actions()).to.deep.equal([]);
  });

  it('names a word in controls that is no action', async () => {
    const element = await game.mount({ controls: 'new udno' });
    expect(status(element)).to.contain('"udno"');
    expect(button(element, 'new')).to.exist;
  });

  smoke('labels every control, with a tooltip', async () => {
    const element = await game.mount({ log: game.jsonAfter(2) });
    await press(element, 'replay');
    for (const control of findAll(element, '[data-action]')) {
      const labels = (control as HTMLInputElement).labels ?? [];
      const label = control.ariaLabel ?? (labels[0] ?? control).textContent;
      expect(label.trim(), control.dataset.action).not.to.equal('');
      expect(control.title, control.dataset.action).not.to.be.oneOf(['', 'undefined']);
    }
  });

  smoke(
    'takes no moves while readonly, and offers nothing that would change the game',
    async () => {
      const element = await game.mount({ readonly: '', log: game.jsonAfter(1) });
      await game.play(element, 2, 1);
      element.focus();
      await game.typeMove(element, second);
      await keyboard.press('Control+z');
      expect(element.board.moveCount).to.equal(1);
      expect(['new', 'undo', 'open'].map((name) => button(element, name))).to.deep.equal([
        null,
        null,
        null,
      ]);
    },
  );

  it('takes its texts from messages', async () => {
    const element = await game.mount({ log: game.jsonAfter(1) });
    element.messages = { undo: 'Zurück', undone: 'Zug zurückgenommen.', help: undefined };
    await press(element, 'undo');
    expect(button(element, 'undo').textContent.trim()).to.equal('Zurück');
    expect(button(element, 'help').textContent.trim()).to.equal('Help');
    expect(spoken(element)).to.contain('Zug zurückgenommen.');
    expect(findAll(element, '[role=status]')).to.have.length(1);
  });

  it('counts time only from when it is first shown', async () => {
    const element = await game.mount({}, '<details id="slot"></details>');
    await pause(300);
    const shownAt = performance.now();
    element.closest('details')!.open = true;
    await game.play(element);
    expect(element.board.toLog().times![0]).to.be.within(1, performance.now() - shownAt + 1);
  });
});
