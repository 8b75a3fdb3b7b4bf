import { expect, fixture, oneEvent } from '@open-wc/testing';
import type { FullElement } from '../../src/element/features/full-element.js';
import { centerOf, mouse, setViewport } from '../support/input.js';
import { describeOnEveryTag, smoke } from './drivers.js';
import { watchForLeaks } from './leaks.js';
import { findAll, nextFrame, part, playByMouse, press, record, settled } from './support.js';

const sizeOf = (element: Element) => {
  const { width, height } = element.getBoundingClientRect();
  return [Math.round(width), Math.round(height)];
};

function expectInside(element: FullElement, box: Element) {
  const outer = box.getBoundingClientRect();
  const visible = findAll(element, '[part]').filter((inner) => inner.checkVisibility());
  for (const inner of [element, ...visible]) {
    const { left, right, top, bottom } = inner.getBoundingClientRect();
    const overhang = Math.max(
      outer.left - left,
      right - outer.right,
      outer.top - top,
      bottom - outer.bottom,
    );
    expect(overhang, inner.getAttribute('part') ?? 'host').to.be.below(1);
  }
}

describeOnEveryTag('on any page', (game) => {
  const [first] = game.moves;

  const ancestors = {
    scaled: 'transform: scale(0.6); transform-origin: 30% 0',
    translated: 'translate: 70px 40px; width: 600px',
    zoomed: 'zoom: 0.7',
    'scrolled far down': 'margin: 2000px 0',
  };
  for (const [kind, style] of Object.entries(ancestors)) {
    (kind === 'scaled' ? smoke : it)(
      `keeps the piece under the pointer where the page is ${kind}`,
      async () => {
        const element = await game.mount({}, `<div style="${style}"></div>`);
        element.scrollIntoView();
        const { from, to, piece } = game.gesture(element, first);
        const start = piece && centerOf(piece);
        await mouse.move(from);
        await mouse.down();
        await mouse.move(to, 2);
        if (start) {
          const { x, y } = centerOf(piece);
          expect(Math.hypot(x - start.x - to.x + from.x, y - start.y - to.y + from.y)).to.be.below(
            2,
          );
          // The first frame after the release must show the piece where it was let go.
          element.style.setProperty('--board-duration', '1000s');
          await mouse.up();
          await nextFrame();
          const drift = () => Math.hypot(centerOf(piece).x - x, centerOf(piece).y - y);
          expect(drift()).to.be.below(15);
          // So must a frame whose time is before the flight's start, as Chromium's can be.
          const animations = element.shadowRoot!.getAnimations();
          for (const animation of animations) animation.currentTime = -1000;
          await nextFrame();
          expect(drift()).to.be.below(15);
          for (const animation of animations) animation.finish();
        } else {
          await mouse.up();
        }
        expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
      },
    );
  }

  smoke('follows a page that scrolls in mid-drag', async () => {
    const element = await game.mount({}, '<div style="padding: 80px 0 2000px"></div>');
    const { from, to, piece } = game.gesture(element, first);
    await mouse.move(from);
    await mouse.down();
    await mouse.move(to, 2);
    const before = piece && centerOf(piece);
    scrollTo(0, 60);
    await nextFrame();
    await nextFrame();
    if (before) expect(centerOf(piece).y).to.be.closeTo(before.y, 1);
    await mouse.move({ x: to.x, y: to.y - 60 });
    await mouse.up();
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
  });

  it('lets fifty replays go on when one is removed, and leaves nothing behind', async () => {
    const wrapper = await fixture('<div></div>');
    const leaks = watchForLeaks();
    try {
      const attributes = { log: game.jsonAfter(), replay: '20' };
      const [removed, ...others] = Array.from({ length: 50 }, () => game.make(attributes));
      const [moves, ends] = [record(removed, 'board-move'), record(wrapper, 'board-replay-end')];
      removed.addEventListener('board-move', () => removed.remove());
      wrapper.append(removed, ...others);
      await Promise.all(others.map((element) => oneEvent(element, 'board-replay-end')));
      expect([moves.length, ends.length]).to.deep.equal([1, 49]);
      expect(leaks.pending.size).to.be.above(0);
      others[0].play();
      wrapper.replaceChildren();
      await others[0].updateComplete;
      expect([...leaks.pending]).to.deep.equal([]);
    } finally {
      leaks.stop();
    }
  });

  it('keeps its game and its replay when moved, and fires each event once', async () => {
    const element = await game.mount();
    await game.play(element);
    const parent = element.parentElement!;
    for (let times = 0; times < 2; times++) parent.append(parent.removeChild(element));
    const changes = record(element, 'board-change');
    await game.play(element, 2, 1);
    expect(changes).to.deep.equal([{ cause: 'move' }]);
    const moves = record(element, 'board-move');
    element.replay = 30;
    await element.updateComplete;
    parent.append(element);
    await oneEvent(element, 'board-replay-end');
    expect(moves.map(({ move }) => move)).to.deep.equal(game.moves.slice(0, 2));
  });

  it('catches up with moves that were made while it was off the page', async () => {
    const element = await game.mount();
    const parent = element.parentElement!;
    element.remove();
    await element.updateComplete;
    element.board.move(first);
    parent.append(element);
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(1));
  });

  const hidingPlaces: Record<string, [string, (wrapper: HTMLDialogElement) => unknown]> = {
    hidden: ['<div hidden></div>', (wrapper) => (wrapper.hidden = false)],
    'in closed details': ['<details></details>', (wrapper) => (wrapper.open = true)],
    'in a modal dialog': ['<dialog></dialog>', (wrapper) => wrapper.showModal()],
    'in a shadow root': [
      '<div hidden></div>',
      (wrapper) => {
        wrapper.attachShadow({ mode: 'closed' }).append(wrapper.firstChild!);
        wrapper.hidden = false;
      },
    ],
  };
  for (const [place, [around, reveal]] of Object.entries(hidingPlaces)) {
    it(`is right as soon as it shows, when mounted ${place}`, async () => {
      const element = await game.mount({ log: game.jsonAfter(1) }, around);
      reveal(element.parentElement as HTMLDialogElement);
      expect(game.picture(element)).to.deep.equal(game.pictureAfter(1));
      await game.play(element, 2, 1);
      if (!game.isLite) for (const action of ['help', 'close']) await press(element, action);
      expect(await game.seen(element)).to.deep.equal(game.pictureAfter(2));
    });
  }

  const boxes = {
    'a narrow flex row': ['display: flex; width: 280px', ''],
    'a narrow grid cell': ['display: grid; grid-template-columns: 1fr; width: 280px', ''],
    'a given width': ['width: 500px', 'width: 500px'],
    'a given height': ['height: 380px', 'height: 380px'],
  };
  for (const [box, [style, ownStyle]] of Object.entries(boxes)) {
    (box === 'a narrow flex row' ? smoke : it)(
      `fits ${box}, and keeps its size throughout a game`,
      async () => {
        await setViewport(800, 900);
        const element = await game.mount({ style: ownStyle }, `<div style="${style}"></div>`);
        const size = sizeOf(element);
        expect(size[0]).to.equal(sizeOf(element.parentElement!)[0]);
        expectInside(element, element.parentElement!);
        await playByMouse(game, element, [first, game.illegal.move]);
        expect(sizeOf(element)).to.deep.equal(size);
        await game.play(element, game.moves.length, 1);
        expect([element.board.isComplete, sizeOf(element)]).to.deep.equal([true, size]);
        element.replayIndex = 1;
        await settled(element);
        expect(sizeOf(element)).to.deep.equal(size);
        expectInside(element, element.parentElement!);
      },
    );
  }

  it('shows the reason for a refusal in a window that is lower than the board', async () => {
    await setViewport(800, 420);
    const element = await game.mount({}, '<div style="padding: 20px 0 2000px"></div>');
    await playByMouse(game, element, [first, game.illegal.move]);
    expect(part(element, 'status').getBoundingClientRect().bottom).to.be.at.most(innerHeight);
  });

  it('gives the room of a status that the page hides to the board', async () => {
    const around = '<div><style>::part(status) { display: none }</style></div>';
    const element = await game.mount({ controls: 'none' }, around);
    element.replaceChildren();
    await settled(element);
    const [whole, board] = [element, part(element, 'board')].map((box) =>
      box.getBoundingClientRect(),
    );
    expect(whole.bottom - board.bottom).to.be.below(12);
  });

  it('keeps its styles and its size in a frame with no doctype', async () => {
    const element = await game.mount(
      { log: game.jsonAfter(1) },
      '<div style="width: 600px"></div>',
    );
    const [size, picture] = [sizeOf(element), game.picture(element)];
    const frame = await fixture<HTMLIFrameElement>('<iframe width="600" height="2000"></iframe>');
    const { body, compatMode } = frame.contentDocument!;
    body.style.margin = '0';
    body.append(element);
    expect([compatMode, await game.seen(element)]).to.deep.equal(['BackCompat', picture]);
    expect(sizeOf(element)[1]).to.be.within(size[1] - 20, size[1] + 200);
  });

  smoke('follows the screen in a right-to-left page, by mouse and by keys', async () => {
    const element = await game.mount({}, '<div dir="rtl"></div>');
    await game.play(element);
    element.focus();
    await game.typeMove(element, game.moves[1]);
    expect(await game.seen(element)).to.deep.equal(game.pictureAfter(2));
    expect(getComputedStyle(part(element, 'board')).direction).to.equal('ltr');
  });
});
