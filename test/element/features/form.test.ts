import { expect, oneEvent } from '@open-wc/testing';
import { Board, solve } from '../../../src/hanoi/index.js';
import type { HanoiBoardElement } from '../../../src/hanoi/element/index.js';
import { mouse } from '../../support/input.js';
import { describeOnFullTags, smoke } from '../drivers.js';
import { button, create, press, setAttributes, show } from '../support.js';

const FORM = '<form><fieldset id="slot"></fieldset></form>';

describe('a long game in a form', () => {
  const moves = [...solve({ disks: 11 })].map(String);
  const countIn = (json: unknown) => JSON.parse(json as string).moves.length;

  /** A board with 1,500 moves, between fields of its own name and of another. */
  function mount() {
    const board = new Board({ disks: 11 });
    for (const move of moves.slice(0, 1500)) board.move(move);
    const attributes = { name: 'answer', log: JSON.stringify(board) };
    const around = `<form action="about:blank" target="sink"><input name="answer" value="first">
      <input name="other"><p id="slot"></p><input name="last"><iframe name="sink"></iframe></form>`;
    return show(create<HanoiBoardElement>('hanoi-board', attributes), around);
  }

  it('is in new FormData right after each move, in its place among the fields', async () => {
    const element = await mount();
    for (const count of [1501, 1502]) {
      element.move(moves[count - 1]);
      const data = new FormData(element.form!);
      const [first, answer] = data.getAll('answer');
      expect([...data.keys()]).to.deep.equal(['answer', 'other', 'answer', 'last']);
      expect([first, countIn(answer), countIn(element.value)]).to.deep.equal([
        'first',
        count,
        count,
      ]);
    }
  });

  it('is submitted with a move that has just been made', async () => {
    const element = await mount();
    const sent = oneEvent(element.form!, 'formdata') as Promise<unknown>;
    element.move(moves[1500]);
    element.form!.submit();
    const { formData } = (await sent) as FormDataEvent;
    expect(countIn(formData.getAll('answer')[1])).to.equal(1501);
  });

  it('has its last move in a form that is taken off the page', async () => {
    const element = await mount();
    const form = element.form!;
    const parent = form.parentElement!;
    element.move(moves[1500]);
    form.remove();
    const answer = new FormData(form).getAll('answer')[1];
    parent.append(form);
    expect(countIn(answer)).to.equal(1501);
  });
});

describeOnFullTags('in a form', (game) => {
  it('submits its log under its name, already when it tells of the change', async () => {
    const element = await game.mount({}, FORM);
    element.name = 'answer';
    const submitted = () => JSON.parse(new FormData(element.form!).get('answer') as string);
    await element.updateComplete;
    expect(submitted().moves).to.deep.equal([]);
    let atChange;
    element.addEventListener('board-change', () => (atChange = submitted()));
    await game.play(element);
    expect(atChange).to.deep.equal(element.board.toLog());
  });

  it('resets to the game that the page gave', async () => {
    const element = await game.mount({ name: 'answer', log: game.jsonAfter(1) }, FORM);
    await game.play(element, 3, 1);
    element.form!.reset();
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
  });

  smoke('is valid with required only while the game is complete', async () => {
    const last = game.moves.length;
    const element = await game.mount({ required: '', log: game.jsonAfter(last - 1) }, FORM);
    expect(element.form!.reportValidity()).to.equal(false);
    expect(document.activeElement).to.equal(element);
    expect(element.validationMessage).to.equal('Please finish the game.');
    await game.play(element, last, last - 1);
    expect(element.checkValidity()).to.equal(true);
    await press(element, 'undo');
    expect(element.validity.valueMissing).to.equal(true);
  });

  smoke("is not valid with another puzzle's finished game", async () => {
    const controls = `open ${game.puzzleAction}`;
    const attributes = { ...game.otherSetup, controls, required: '', 'storage-key': 'key' };
    localStorage.setItem('key', game.jsonAfter());
    const element = await game.mount(attributes, FORM);
    await press(element, 'bring-back');
    expect([element.board.isComplete, element.form!.checkValidity()]).to.deep.equal([true, false]);
    expect(element.validationMessage).to.contain('the puzzle that was set');
    setAttributes(element, game.setup);
    await press(element, 'bring-back');
    expect(element.form!.checkValidity()).to.equal(true);
  });

  it('judges its validity by the properties as they are now', async () => {
    const element = await game.mount({}, FORM);
    element.required = true;
    expect([element.willValidate, element.checkValidity()]).to.deep.equal([true, false]);
    element.log = game.jsonAfter();
    expect(element.validity.valid).to.equal(true);
  });

  it('takes the focus from its label', async () => {
    const element = await game.mount({ id: 'game' }, '<form><label for="game">Game</label></form>');
    await mouse.click(element.labels[0] as Element);
    expect(document.activeElement).to.equal(element);
  });

  for (const owner of ['itself', 'a fieldset']) {
    it(`takes nothing and submits nothing when disabled by ${owner}`, async () => {
      const element = await game.mount({ name: 'answer' }, FORM);
      const control = owner === 'itself' ? element : element.closest('fieldset')!;
      control.disabled = true;
      await game.play(element);
      expect(element.board.moveCount).to.equal(0);
      expect(button(element, 'new').matches(':disabled')).to.equal(true);
      expect([...new FormData(element.form!)]).to.deep.equal([]);
      control.disabled = false;
      await element.updateComplete;
      expect(button(element, 'new').matches(':disabled')).to.equal(false);
      await game.play(element);
      expect(element.board.moveCount).to.equal(1);
    });
  }
});
