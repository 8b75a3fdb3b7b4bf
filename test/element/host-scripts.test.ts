// What the scripts of a page do to an element: shortcuts, frameworks that write flags, and morphing.
import { expect } from '@open-wc/testing';
import type { LitElement } from 'lit';
import type { FullElement } from '../../src/element/features/full-element.js';
import { countByRole, itNotInWebKit, keyboard, mouse } from '../support/input.js';
import { describeOnEveryTag, describeUnabridged, smoke } from './drivers.js';
import { find, nextFrame, press, record, settled } from './support.js';

/** For each game with a moves target, a move and the one that takes it back. */
const DETOURS: Partial<Record<string, string[]>> = {
  hanoi: ['1,2', '1,1'],
  london: ['1>2', '2>1'],
};

/** The keys that reach the page while some work is done, as `keyup f`. */
async function keysOnPage(work: () => Promise<void>) {
  const heard: string[] = [];
  const listening = new AbortController();
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    document.addEventListener(type, ({ key }) => heard.push(`${type} ${key}`), listening);
  }
  await work();
  listening.abort();
  return heard;
}

/** Removes the attributes that the server did not send, and asks before each, as Turbo 8 does. */
function morph(element: Element, sent: string[]) {
  for (const attributeName of element.getAttributeNames().filter((name) => !sent.includes(name))) {
    const detail = { attributeName, mutationType: 'remove' };
    const question = new CustomEvent('turbo:before-morph-attribute', { detail, cancelable: true });
    if (element.dispatchEvent(question)) element.removeAttribute(attributeName);
  }
}

function flagsOf(element: FullElement) {
  const { elementProperties } = element.constructor as typeof LitElement;
  return [...elementProperties]
    .filter(([, { type }]) => type === Boolean)
    .map(([property, { attribute }]) => ({ property, name: String(attribute ?? property) }));
}

describeOnEveryTag('among the scripts of a page', (game) => {
  smoke('keeps every event of a key that it uses from the page, and no other', async () => {
    const element = await game.mount();
    element.focus();
    expect(await keysOnPage(() => game.typeMove(element, game.moves[0]))).to.deep.equal([]);
    expect(element.board.moveCount).to.equal(1);
    const heard = await keysOnPage(() => keyboard.press('s'));
    expect(heard).to.deep.equal(['keydown s', 'keypress s', 'keyup s']);
  });

  smoke('takes "false" for off in every flag, and "true" for on', async () => {
    const element = await game.mount();
    const flags = flagsOf(element);
    expect(flags.map(({ name }) => name)).to.include.members(['no-status', 'readonly']);
    for (const { name, property } of flags) {
      for (const value of ['false', 'true', 'false', '', 'false']) {
        element.setAttribute(name, value);
        await element.updateComplete;
        expect(Reflect.get(element, property), `${name}="${value}"`).to.equal(value !== 'false');
      }
    }
  });

  smoke('plays where the server has written "false" in every flag', async () => {
    const names = [...flagsOf(game.make()).map(({ name }) => name), 'replay'];
    const element = game.make(Object.fromEntries(names.map((name) => [name, 'false'])));
    const errors = record(element, 'board-error');
    (await game.mount()).replaceWith(element);
    await game.play(element);
    expect([element.board.moveCount, element.paused, errors]).to.deep.equal([1, true, []]);
  });

  const detour = DETOURS[game.createBoard().toLog().game];
  if (detour) {
    smoke('keeps the exceeded theme where a morph removes its attribute', async () => {
      const element = await game.mount();
      const colour = () => getComputedStyle(find(element, '.frame')).backgroundColor;
      const usual = colour();
      for (let count = 0; count < 20; count++) element.move(detour[count % 2]);
      await settled(element);
      const exceeded = colour();
      morph(element, Object.keys(game.setup));
      await nextFrame();
      expect([element.hasAttribute('exceeded'), colour()]).to.deep.equal([true, exceeded]);
      expect(exceeded).not.to.equal(usual);
    });
  }

  itNotInWebKit('is a group with the name of its aria-label', async () => {
    await game.mount({ 'aria-label': 'Question 1' });
    expect(await countByRole('group', 'Question 1')).to.equal(1);
  });
});

describeUnabridged('as a control of a page', (game) => {
  it("keeps what is typed in a field from the page's shortcuts", async () => {
    const element = await game.mount();
    await press(element, 'games');
    const field = find(element, '.panel input') as HTMLInputElement;
    await mouse.click(field);
    expect(await keysOnPage(() => keyboard.type('fs/?'))).to.deep.equal([]);
    expect(field.value).to.equal('fs/?');
  });

  it('is checked by its form with readonly="false" and disabled="false"', async () => {
    const element = await game.mount({ required: '' }, '<form></form>');
    for (const name of ['readonly', 'disabled']) {
      element.setAttribute(name, 'false');
      await settled(element);
      expect(element.form!.checkValidity(), name).to.equal(false);
    }
  });

  it('keeps through a morph what a script has set, and not what the server sent before', async () => {
    const element = await game.mount({ required: '' }, '<form></form>');
    const settings = { name: 'answer', readonly: true, disabled: true };
    Object.assign(element, settings);
    await settled(element);
    morph(element, Object.keys(game.setup));
    await settled(element);
    expect(element).to.include({ ...settings, required: false });
    expect(element.getAttributeNames()).to.include.members(Object.keys(settings));
    element.removeAttribute('disabled');
    expect(element.disabled).to.equal(false);
  });

  itNotInWebKit('is a group with the name of its label, also when that changes', async () => {
    const element = await game.mount({ id: 'game' }, '<div><label for="game">Task 1</label></div>');
    expect(await countByRole('group', 'Task 1')).to.equal(1);
    element.labels[0].textContent = 'Task 2';
    await nextFrame();
    expect(await countByRole('group', 'Task 2')).to.equal(1);
  });
});
