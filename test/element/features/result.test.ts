import { expect } from '@open-wc/testing';
import { keyboard, setViewport } from '../../support/input.js';
import { describeOnFullTags, smoke } from '../drivers.js';
import { find, findAll, nextFrame, part, press, settled } from '../support.js';

describeOnFullTags('at the end of a game', (game) => {
  const last = game.moves.length - 1;

  async function finish(attributes = {}) {
    const element = await game.mount({ log: game.jsonAfter(last), ...attributes });
    await game.play(element, last + 1, last);
    return element;
  }

  for (const [width, height] of [
    [360, 640],
    [740, 360],
    [1280, 800],
  ]) {
    it(`shows a whole result, which covers no piece, at ${width} × ${height}`, async () => {
      const element = await finish();
      await setViewport(width, height);
      await settled(element);
      const result = part(element, 'result');
      const box = result.getBoundingClientRect();
      const pieces = findAll(element, '[part~=board] :is(.piece, [part~=card], [part~=box])');
      const covered = pieces.filter((piece) => {
        const { left, right, top, bottom } = piece.getBoundingClientRect();
        return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
      });
      expect([pieces.length > 0, covered.length]).to.deep.equal([true, 0]);
      expect(result.scrollHeight).to.be.at.most(result.clientHeight);
      expect(box.bottom).to.be.at.most(element.getBoundingClientRect().bottom);
    });
  }

  smoke('waits until the last piece has landed', async () => {
    const element = await game.mount({ log: game.jsonAfter(last), style: '--board-duration: 99s' });
    element.move(game.moves[last]);
    await nextFrame();
    expect(part(element, 'result')).to.equal(null);
    for (const animation of element.shadowRoot!.getAnimations()) animation.finish();
    element.style.setProperty('--board-duration', '0s');
    await nextFrame();
    expect(part(element, 'result')).to.not.equal(null);
  });

  smoke('leads on by its main button, and the keyboard goes on working', async () => {
    const element = await finish();
    find(element, '[part=result] .main').focus();
    await keyboard.press('Enter');
    await settled(element);
    expect([element.board.moveCount, part(element, 'result')]).to.deep.equal([0, null]);
    expect(element.shadowRoot!.activeElement!.closest('[part~=board]')).to.not.equal(null);
  });

  it('leaves the focus on the board, and closes by Escape, its button or an undo', async () => {
    const element = await game.mount({ log: game.jsonAfter(last) });
    element.focus();
    await game.typeMove(element, game.moves[last]);
    await settled(element);
    const closings = [
      () => keyboard.press('Escape'),
      () => press(element, 'dismiss'),
      () => element.undo(),
    ];
    for (const close of closings) {
      expect(part(element, 'result')).to.not.equal(null);
      await close();
      await settled(element);
      expect(part(element, 'result')).to.equal(null);
      element.undo();
      await settled(element);
      element.redo();
      await settled(element);
    }
  });

  smoke('offers only what controls allows', async () => {
    const actionsOf = async (controls: string) => {
      const element = await game.mount({ log: game.jsonAfter(), controls });
      return findAll(element, '[part=result] button').map(({ dataset }) => dataset.action);
    };
    expect(await actionsOf('undo')).to.deep.equal(['dismiss']);
    expect(await actionsOf('new')).to.have.length(2);
  });

  it('has no loud button that would clear the answer in a form', async () => {
    const element = await game.mount({ log: game.jsonAfter(), required: '' });
    expect([!!part(element, 'result'), find(element, '[part=result] .main')]).to.deep.equal([
      true,
      null,
    ]);
  });

  for (const attributes of [{ readonly: '' }, { controls: 'none' }, { 'no-status': '' }]) {
    it(`shows no result with ${Object.keys(attributes)[0]}`, async () => {
      const element = await game.mount({ log: game.jsonAfter(), ...attributes });
      expect(part(element, 'result')).to.equal(null);
    });
  }
});
