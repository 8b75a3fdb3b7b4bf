import { expect } from '@open-wc/testing';
import { keyboard, mouse } from '../support/input.js';
import { describeOnEveryTag, smoke } from './drivers.js';
import { addControls, button, find, findAll, playByMouse, press, record } from './support.js';

describeOnEveryTag('driven by its page', (game) => {
  const [first, second] = game.moves;

  smoke(
    'moves, undoes, redoes and starts again as a player does, whatever controls says',
    async () => {
      const element = await game.mount({ controls: 'none' });
      const changes = record(element, 'board-change');
      const refusals = record(element, 'board-illegal-move');
      expect([element.canUndo, element.undo(), element.redo()]).to.deep.equal([
        false,
        false,
        false,
      ]);
      expect([first, game.illegal.move, second].map((move) => element.move(move))).to.deep.equal([
        true,
        false,
        true,
      ]);
      expect([element.undo(), element.canRedo, element.redo()]).to.deep.equal([true, true, true]);
      const { times, undos, rejected } = element.board.toLog();
      expect([times!.length, undos, rejected!.length]).to.deep.equal([2, 1, 1]);
      expect(refusals[0]).to.include(game.illegal);
      expect(await game.seen(element)).to.deep.equal(game.pictureAfter(2));
      expect(element.newGame()).to.equal(true);
      expect(changes.map(({ cause }) => cause).join()).to.equal('move,move,undo,redo,new');
    },
  );

  smoke('refuses what is no move at all, and throws nothing', async () => {
    const element = await game.mount();
    const refusals = record(element, 'board-illegal-move');
    const proposals = ['', 'what', '99,99', 'z9-z8', '11', null, undefined, {}, 7];
    for (const proposal of proposals) expect(element.move(proposal)).to.equal(false);
    expect(refusals.filter(({ message }) => !/\w+ \w+/.test(message))).to.deep.equal([]);
    expect(refusals).to.have.length(proposals.length);
  });

  it('gives a hint that can be played, and counts it', async () => {
    const element = await game.mount({ controls: 'none' });
    expect(element.move(await element.hint())).to.equal(true);
    expect(element.board.toLog().hints).to.equal(1);
  });

  it('does nothing while readonly', async () => {
    const element = await game.mount({ readonly: '', log: game.jsonAfter(1) });
    const results = [element.move(second), element.undo(), element.newGame(), await element.hint()];
    expect(results).to.deep.equal([false, false, false, undefined]);
  });

  it("runs the actions of the page's own controls, in place of its toolbar", async () => {
    const element = await game.mount({ log: game.jsonAfter(3) });
    addControls(element);
    await press(element, 'undo');
    expect(element.board.moveCount).to.equal(2);
    expect(find(element, '.toolbar')?.checkVisibility() ?? false).to.equal(false);
    if (game.isLite) return;
    element.controls = 'new';
    await mouse.click(button(element, 'undo'));
    expect(element.board.moveCount).to.equal(2);
  });

  it('tells each position of a replay, by whatever means it is reached', async () => {
    const element = await game.mount({ log: game.jsonAfter(4) });
    const seeks = record(element, 'board-seek');
    element.replayIndex = 2;
    await element.updateComplete;
    if (game.isLite) element.replayIndex = 1;
    else await press(element, 'back');
    await element.updateComplete;
    expect(seeks).to.deep.equal([{ index: 2 }, { index: 1 }]);
    expect([element.canUndo, element.undo()]).to.deep.equal([false, false]);
  });

  if (!game.isTapped) {
    it('tells of each pick-up, and notes the first before each move', async () => {
      const element = await game.mount();
      const picks = record(element, 'board-pick');
      await playByMouse(game, element, [first, game.illegal.move, second]);
      const { pickups, times } = element.board.toLog();
      expect(picks).to.have.length(3);
      expect(pickups).to.deep.equal([picks[0].time, picks[1].time]);
      expect(picks[1].time).to.be.within(times![0]!, times![1]!);
    });
  }

  if (/hanoi|london/.test(game.tag)) {
    smoke(
      'notes each piece that is put back: by a drag, a click, a key or taking another',
      async () => {
        const element = await game.mount();
        await playByMouse(game, element, [first]);
        expect(element.board.toLog().putBacks).to.deep.equal([]);
        const { from, to } = game.gesture(element, second);
        const picks = record(element, 'board-pick');
        await mouse.move(from);
        await mouse.down();
        for (const point of [to, from]) await mouse.move(point, 2);
        await mouse.up();
        await mouse.click(from);
        await keyboard.press('Escape');
        await mouse.click(from);
        await mouse.drag(findAll(element, '.movable:not(.held)')[0], { x: 1, y: 1 });
        const { putBacks, moves } = element.board.toLog();
        expect([moves.length, picks.length]).to.deep.equal([1, 4]);
        expect(putBacks!.map(({ after, from }) => [after, from])).to.deep.equal(
          Array(3).fill([1, picks[0].from]),
        );
        putBacks!.forEach(({ time }, at) =>
          expect(time).to.be.within(picks[at].time, picks[at + 1].time),
        );
      },
    );
  }

  if (game.isLite) return;

  it("stops the player's Undo at the start of the page's puzzle", async () => {
    const element = await game.mount({ log: game.jsonAfter(2), controls: 'undo' });
    await game.play(element, 3, 2);
    for (let times = 0; times < 2; times++) await press(element, 'undo');
    expect(element.board.moveCount).to.equal(2);
  });
});
