import type { FullElement } from '../../src/element/features/full-element.js';
import { dots } from '../dots/element/driver.js';
import { freecell } from '../freecell/element/driver.js';
import { hanoi, hanoiLite } from '../hanoi/element/driver.js';
import { touch } from '../support/input.js';
import { london, londonLite } from '../london/element/driver.js';
import { env } from '../support/env.js';
import type { Driver } from './driver.js';
import { addControls, create, playByMouse, settled, show } from './support.js';

const drivers = [hanoi, hanoiLite, london, londonLite, dots, freecell] as unknown as Driver[];
const fullDrivers = drivers.filter(({ isLite }) => !isLite);

/** A driver, with the steps that the shared suites take again and again. */
function withSteps(driver: Driver) {
  /** A board after the first moves of the driver's game. */
  function boardAfter(count = driver.moves.length) {
    const board = driver.createBoard();
    for (const move of driver.moves.slice(0, count)) board.move(move);
    return board;
  }
  function make(attributes = {}) {
    const element = create<FullElement>(driver.tag, { ...driver.setup, ...attributes });
    if (driver.isLite) addControls(element);
    return element;
  }
  return {
    ...driver,
    boardAfter,
    jsonAfter: (count?: number) => JSON.stringify(boardAfter(count).toLog()),
    make,
    mount: (attributes = {}, around?: string) => show(make(attributes), around),
    /** Plays moves `from` up to `to` of the driver's game with the mouse. */
    play: (element: FullElement, to = 1, from = 0) =>
      playByMouse(driver, element, driver.moves.slice(from, to)),
    playByFinger(element: FullElement, move: string) {
      const { from, to } = driver.gesture(element, move);
      return driver.isTapped ? touch.tap(from) : touch.drag(from, to);
    },
    /** The picture once it is at rest. */
    async seen(element: FullElement) {
      await settled(element);
      return driver.picture(element);
    },
    pictureAfter: (count?: number) => driver.pictureOf(boardAfter(count)),
  };
}

type Suite = (this: Mocha.Suite, game: ReturnType<typeof withSteps>) => void;

const smokeTests = new Set<Mocha.Test>();

/** Declares a test of a shared suite that every element takes, since each has code of its own for it. */
export function smoke(title: string, test: () => Promise<void>) {
  smokeTests.add(it(title, test));
}

/** Declares a suite in full once for each element. `GAME` may narrow that to one game. */
export function describeUnabridged(title: string, suite: Suite, chosen = fullDrivers) {
  const prefix = env.GAME === 'all' ? '' : (env.GAME ?? '');
  for (const driver of chosen.filter(({ tag }) => tag.startsWith(prefix))) {
    describe(`<${driver.tag}> ${title}`, function () {
      suite.call(this, withSteps(driver));
    });
  }
}

/**
 * Declares a shared suite. `<hanoi-board>` takes all of it, and the other elements its smoke tests.
 * With `GAME`, that game's elements, or `all`, take all of it.
 */
export function describeOnEveryTag(title: string, suite: Suite, chosen = drivers) {
  const shortened: Suite = function (game) {
    suite.call(this, game);
    const isInFull = env.GAME ?? game.tag === hanoi.tag;
    if (!isInFull) this.tests = this.tests.filter((test) => smokeTests.has(test));
  };
  describeUnabridged(title, shortened, chosen);
}

/** The same, without the lite elements. */
export const describeOnFullTags = (title: string, suite: Suite) =>
  describeOnEveryTag(title, suite, fullDrivers);
