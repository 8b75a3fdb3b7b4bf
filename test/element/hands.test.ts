import { expect, fixture, waitUntil } from '@open-wc/testing';
import type { FullElement } from '../../src/element/features/full-element.js';
import {
  centerOf,
  isWebKit,
  itInChromium,
  itNotInWebKit,
  keyboard,
  mouse,
  touch,
} from '../support/input.js';
import { describeOnEveryTag, smoke } from './drivers.js';
import {
  button,
  find,
  findAll,
  nextFrame,
  part,
  pause,
  press,
  record,
  settled,
  spoken,
} from './support.js';

const TALL_PAGE = '<div style="padding: 100px 0 2000px"></div>';

describeOnEveryTag('in real hands', (game) => {
  const [first, second] = game.moves;

  /** Starts the first move and stops short of letting go. */
  async function startDrag(element: FullElement, move = first) {
    const { from, to } = game.gesture(element, move);
    await mouse.move(from);
    await mouse.down();
    await mouse.move(to, 2);
  }

  for (const [hand, drag] of Object.entries({ click: mouse.drag, tap: touch.drag })) {
    if (hand === 'tap' && isWebKit) continue;
    smoke(`takes a ${hand} that slips by 10 px for a ${hand}`, async () => {
      const element = await game.mount();
      for (const move of game.moves.slice(0, 4)) {
        const { from, to } = game.gesture(element, move);
        for (const { x, y } of game.isTapped ? [from] : [from, to]) {
          await drag({ x, y }, { x: x + 8, y: y + 6 });
          await settled(element);
        }
      }
      expect(await game.seen(element)).to.deep.equal(game.pictureAfter(4));
    });
  }

  if (!game.isTapped)
    smoke('puts a piece back that is dragged away and brought back', async () => {
      const element = await game.mount();
      const { from } = game.gesture(element, first);
      await startDrag(element);
      await mouse.move(from, 2);
      await mouse.up();
      expect(findAll(element, '[aria-pressed=true]')).to.have.length(0);
      expect(await game.seen(element)).to.deep.equal(game.pictureAfter(0));
    });

  itNotInWebKit('plays by finger, and leaves the page where it is', async () => {
    const element = await game.mount({}, TALL_PAGE);
    await game.playByFinger(element, first);
    expect([await game.seen(element), scrollY]).to.deep.equal([game.pictureAfter(1), 0]);
  });

  // Firefox's automation sends touches to the page, past the part of it that scrolls.
  itInChromium('lets a finger scroll the page from empty board', async () => {
    const element = await game.mount({}, TALL_PAGE);
    const spot = game.emptySpot(element);
    await touch.drag(spot, { x: spot.x, y: spot.y - 90 });
    await waitUntil(() => scrollY > 0);
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(0));
    for (let last = -1; last !== scrollY; await pause(100)) last = scrollY;
  });

  itNotInWebKit('goes on with a drag when a second finger comes down', async () => {
    const element = await game.mount();
    const { from, to } = game.gesture(element, first);
    const finger = await touch.down(from);
    if (!game.isTapped) await finger.move(to, 2);
    const other = await touch.down(game.gesture(element, second).to);
    await finger.up();
    await other.up();
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
  });

  const accidents: Record<string, (element: FullElement) => unknown> = {
    Escape: () => keyboard.press('Escape'),
    'a right click': () => mouse.down('right').then(() => mouse.up('right')),
    'a lost pointer': async (element) => {
      const { pointerId, clientX, clientY } = lastMove;
      lastTarget.releasePointerCapture(pointerId);
      await mouse.move({ x: clientX + 1, y: clientY });
      await element.updateComplete;
    },
    'being moved on the page': (element) => element.parentElement!.append(element),
  };
  let lastMove: PointerEvent;
  let lastTarget: Element;
  for (const [accident, happen] of Object.entries(accidents)) {
    (accident === 'a right click' ? itNotInWebKit : it)(
      `puts the piece back at ${accident} in mid-drag`,
      async () => {
        const element = await game.mount();
        const watch = (event: PointerEvent) => {
          lastMove = event;
          lastTarget = event.composedPath()[0] as Element;
        };
        element.addEventListener('pointermove', watch, { capture: true });
        await startDrag(element);
        await happen(element);
        expect(await game.seen(element)).to.deep.equal(game.pictureAfter(0));
        await mouse.up();
        expect(element.board.moveCount).to.equal(0);
        await game.play(element);
        expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
      },
    );
  }

  smoke('refuses a piece that is let go beside the board', async () => {
    const element = await game.mount();
    const refusals = record(element, 'board-illegal-move');
    const { from, piece } = game.gesture(element, first);
    await mouse.drag(from, { x: 2, y: 2 });
    expect(refusals.map(({ code }) => code)).to.deep.equal(piece ? ['off-board'] : []);
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(0));
  });

  const changes: Record<string, (element: FullElement) => unknown> = {
    New: (element) => button(element, 'new').click(),
    Undo: (element) => button(element, 'undo').click(),
    'a load': (element) => (element.log = game.jsonAfter(3)),
  };
  const activities: Record<string, (element: FullElement) => unknown> = {
    'a drag': (element) => startDrag(element, second),
    'an animation': async (element) => {
      element.style.setProperty('--board-duration', '150ms');
      element.board.move(second);
      await nextFrame();
    },
    'a replay': (element) => press(element, 'replay'),
    'a search for a hint': (element) => button(element, 'hint').click(),
  };
  for (const [activity, begin] of Object.entries(activities)) {
    for (const [change, make] of Object.entries(changes)) {
      // In a replay Undo is off.
      if (activity === 'a replay' && change === 'Undo') continue;
      it(`ends ${activity} at ${change}, and leaves the new game alone`, async () => {
        const element = await game.mount({ log: game.jsonAfter(1) });
        await begin(element);
        make(element);
        const log = element.board.toLog();
        if (activity === 'a drag') await mouse.up();
        await pause(50);
        expect(await game.seen(element)).to.deep.equal(game.pictureOf(element.board));
        expect(element.board.toLog()).to.deep.equal(log);
        expect(find(element, '[type=range]')).to.equal(null);
      });
    }
  }

  it('ends up matching the engine when undo and redo are hammered', async () => {
    const element = await game.mount({ log: game.jsonAfter(5) });
    element.focus();
    for (const key of 'zzzyzzzzzyyzyyyzy') {
      if (game.isLite) await mouse.click(button(element, key === 'z' ? 'undo' : 'redo'));
      else await keyboard.press(`Control+${key}`);
    }
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(4));
  });

  smoke(
    'is played by keyboard alone, announcing each step and never losing the focus',
    async () => {
      const element = await game.mount({}, '<p id="slot"><button>Before</button></p>');
      (element.previousElementSibling as HTMLElement).focus();
      await keyboard.press('Tab');
      const heard = [spoken(element)];
      for (const move of game.moves.toSpliced(1, 0, game.illegal.move)) {
        await game.typeMove(element, move);
        await settled(element);
        expect(spoken(element), move).not.to.equal(heard.at(-1));
        heard.push(spoken(element));
        expect(document.activeElement).to.equal(element);
      }
      expect(element.board.isComplete).to.equal(true);
    },
  );

  smoke("plays by a screen reader's press, as Firefox sends it", async () => {
    const element = await game.mount();
    const { from, to } = game.gesture(element, first);
    for (const { x, y } of game.isTapped ? [from] : [from, to]) {
      const pressed = element
        .shadowRoot!.elementsFromPoint(x, y)
        .find((one) => one.matches('button'))!;
      pressed.dispatchEvent(
        new PointerEvent('click', { detail: 1, pointerType: '', bubbles: true }),
      );
    }
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
  });

  it('takes the focus as soon as it is added', async () => {
    const element = game.make();
    (await fixture('<div></div>')).append(element);
    element.focus();
    await game.typeMove(element, first);
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
  });

  if (game.isLite) return;

  it('keeps the keyboard after Escape in the menu, and after a click on Hint', async () => {
    const element = await game.mount();
    await press(element, 'menu');
    const items = findAll(element, '#menu button');
    await waitUntil(() => element.shadowRoot!.activeElement === items[0]);
    await keyboard.press('Tab');
    expect(element.shadowRoot!.activeElement).to.equal(items[1]);
    await keyboard.press('Escape');
    expect(element.shadowRoot!.activeElement).to.equal(button(element, 'menu'));
    await press(element, 'hint');
    await waitUntil(() => element.board.toLog().hints);
    await keyboard.press('ArrowRight');
    expect(part(element, 'board').contains(element.shadowRoot!.activeElement)).to.equal(true);
  });

  it('has a Help that follows the pointer while a replay moves', async () => {
    const element = await game.mount({ log: game.jsonAfter(), replay: '10', loop: '' });
    await press(element, 'help');
    const handle = find(element, '.handle');
    await mouse.move(handle);
    await mouse.down();
    await pause(60);
    await mouse.move({ x: 400, y: 560 }, 2);
    await mouse.up();
    expect(centerOf(handle).y).to.be.closeTo(560, 2);
  });

  it('has a Help that moves by pointer and by keys, and lets play go on', async () => {
    const element = await game.mount(
      {},
      '<div style="width: 420px; overflow: hidden; scale: 0.9"></div>',
    );
    await press(element, 'help');
    const panel = part(element, 'panel');
    const start = centerOf(panel);
    await keyboard.press('ArrowRight');
    expect(centerOf(panel).x).to.be.above(start.x);
    await mouse.drag(find(element, '.handle'), { x: 799, y: 20 });
    expect(panel.getBoundingClientRect().right).to.be.closeTo(800, 1);
    await game.play(element);
    expect([element.board.moveCount, panel.checkVisibility()]).to.deep.equal([1, true]);
    await mouse.click(find(element, '.handle'));
    expect(panel.getBoundingClientRect().left).to.be.closeTo(0, 1);
    await keyboard.press('Escape');
    await element.updateComplete;
    expect(part(element, 'panel')).to.equal(null);
    expect(element.shadowRoot!.activeElement).to.equal(button(element, 'help'));
  });
});
