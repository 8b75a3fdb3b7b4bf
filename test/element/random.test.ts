import { expect } from '@open-wc/testing';
import type { GameLog } from '../../src/core/move-log.js';
import type { FullElement } from '../../src/element/features/full-element.js';
import { env } from '../support/env.js';
import { isWebKit, keyboard, mouse } from '../support/input.js';
import { describeOnFullTags } from './drivers.js';
import { button, press, record, setAttributes, settled } from './support.js';

// `SEED` and `RUNS` in the environment explore further.
const { SEED = 1883, RUNS = 1 } = env;
const STEPS = 40;

/** The Lehmer generator of Park and Miller. Gives a whole number below `bound`. */
function generator(seed: number) {
  let state = ((seed * 7919) % 2147483646) + 1;
  return (bound: number) => (state = (state * 48271) % 2147483647) % bound;
}

describeOnFullTags('shaken at random', (game) => {
  const { length } = game.moves;

  /**
   * Each step acts on the element and on a naive model of it: how many of the driver's moves are
   * played, how many are known to redo, and where a paused replay stands.
   */
  function stepsOf(element: FullElement, below: (bound: number) => number) {
    const model = { played: 0, known: 0, watched: undefined as number | undefined };
    const become = (played: number, known = played) =>
      Object.assign(model, { played, known, watched: undefined });
    const shown = () => model.watched ?? model.played;
    const move = (play: (move: string) => Promise<unknown>) => async () => {
      if (shown() === length) return;
      await play(game.moves[shown()]);
      become(shown() + 1);
    };
    let loads = 0;

    const steps: Record<string, () => unknown> = {
      mouse: move((text) =>
        mouse.drag(game.gesture(element, text).from, game.gesture(element, text).to),
      ),
      ...(!isWebKit && { touch: move((text) => game.playByFinger(element, text)) }),
      keys: move((text) => (element.focus(), game.typeMove(element, text))),
      async refusal() {
        if (shown() !== 1) return;
        const { from, to } = game.gesture(element, game.illegal.move);
        await mouse.drag(from, to);
      },
      async undo() {
        // The model knows no way back from a game that the page has just given.
        if (button(element, 'bring-back') && !element.board.toLog().times) return;
        element.focus();
        await keyboard.press('Control+z');
        if (model.played && shown() === model.played) become(model.played - 1, model.known);
      },
      async redo() {
        await press(element, 'redo');
        if (model.played < model.known && shown() === model.played)
          become(model.played + 1, model.known);
      },
      async 'New and Undo'() {
        if (!model.played) return;
        await press(element, 'new');
        await press(element, 'undo');
        model.watched = undefined;
      },
      seek() {
        if (model.played) element.replayIndex = model.watched = below(model.played + 1);
      },
      async 'play a little'() {
        if (!model.played) return;
        element.replay = 1;
        await element.updateComplete;
        element.replay = false;
        model.watched = undefined;
      },
      async 'play on'() {
        if (model.watched === undefined) return;
        await press(element, 'play-on');
        become(model.watched, model.known);
      },
      async 'a burst of changes with no render between'() {
        element.replay = 1;
        element.log = game.jsonAfter(below(length)) + '\n'.repeat(++loads);
        element.board.undo();
        element.parentElement!.append(element);
        element.replayIndex = 0;
        await Promise.resolve();
        element.board = game.boardAfter(become(below(length + 1)).played);
        element.replay = false;
      },
      load() {
        // Otherwise a game of the same task would go on, or be resumed.
        element.board = game.createBoard();
        element.pause();
        localStorage.clear();
        element.log = game.jsonAfter(become(below(length + 1)).played) + ' '.repeat(++loads);
      },
      'bad load': () => (element.log = `{"format":${++loads}}`),
      assign: () => (element.board = game.boardAfter(become(below(length + 1)).played)),
      'move by the page'() {
        if (model.played < length)
          element.board.move(game.moves[become(model.played + 1).played - 1]);
      },
      async 'another setup and back'() {
        localStorage.clear();
        setAttributes(element, game.otherSetup);
        await element.updateComplete;
        setAttributes(element, game.setup);
        become(0);
      },
      async 'mount again in mid-drag'() {
        if (shown() === length) return;
        const { from, to } = game.gesture(element, game.moves[shown()]);
        await mouse.move(from);
        await mouse.down();
        await mouse.move(to);
        element.parentElement!.append(element);
        await mouse.up();
      },
      async 'readonly for a moment'() {
        element.readonly = true;
        await element.updateComplete;
        expect(button(element, 'new')).to.equal(null);
        element.readonly = false;
      },
    };
    return { model, shown, steps: Object.entries(steps) };
  }

  for (let seed = +SEED; seed < +SEED + +RUNS; seed++) {
    it(`shows what the engine holds after every step, with seed ${seed}`, async () => {
      const below = generator(seed);
      const element = await game.mount({ name: 'answer', 'storage-key': 'key' }, '<form></form>');
      const errors = record(element, 'board-error');
      const { model, shown, steps } = stepsOf(element, below);
      const taken: string[] = [];
      while (taken.length < STEPS) {
        const [name, step] = steps[below(steps.length)];
        taken.push(name);
        await step();
        await settled(element);
        const story = taken.join(', ');
        expect(element.board.moves.map(String), story).to.deep.equal(
          game.moves.slice(0, model.played),
        );
        expect(element.board.canRedo, story).to.equal(model.known > model.played);
        expect(game.picture(element), story).to.deep.equal(game.pictureAfter(shown()));
        const log = element.board.toLog();
        // A pick-up alone is written out only with the next change.
        const played = (log: GameLog) => ({
          ...log,
          resume: undefined,
          pickups: log.moves.map((_, at) => log.pickups?.[at] ?? null),
        });
        const expectLog = (json: unknown) =>
          expect(played(JSON.parse(json as string)), story).to.deep.equal(played(log));
        expectLog(new FormData(element.form!).get('answer'));
        // A game that the page gives is stored once it is played.
        if (log.times) expectLog(localStorage.getItem('key'));
        expect(errors.splice(0), story).to.have.length(name === 'bad load' ? 1 : 0);
      }
    }).timeout(90_000);
  }
});
