// Measures <hanoi-board> in Chromium, with the CPU slowed four times.
import { readFileSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import { Board, solve } from 'hanoi-board';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../support/browsers.mjs';
import { machine, report } from './measure.mjs';

const SLOWDOWN = 4;
const SAMPLE_MS = 3000;
const script = readFileSync(new URL(import.meta.resolve('hanoi-board/dist/hanoi-board.min.js')));
const browser = await puppeteer.launch(launchOptions('chromium'));

/** A page of boards. It counts the callbacks of timers and frames in `window.callbacks`. */
async function open(attributes, { count = 1, columns = 1, slowdown = SLOWDOWN } = {}) {
  const page = await browser.newPage();
  await page.setViewport({ width: 900, height: 700 });
  const layout = `display: grid; grid-template-columns: repeat(${columns}, 1fr)`;
  const boards = `<hanoi-board ${attributes}></hanoi-board>`.repeat(count);
  // A blank page has no storage, and one from a file has.
  await page.goto(new URL('.', import.meta.url).href);
  await page.setContent(`<!doctype html><body style="${layout}">${boards}`);
  await page.evaluate(() => {
    const { window } = globalThis;
    window.callbacks = 0;
    window.nextFrame = window.requestAnimationFrame.bind(window);
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const schedule = window[name];
      window[name] = (callback, delay) => schedule(() => (window.callbacks++, callback()), delay);
    }
    window.element = window.document.querySelector('hanoi-board');
  });
  await page.addScriptTag({ content: script.toString() });
  await page.emulateCPUThrottling(slowdown);
  await wait(500);
  return page;
}

/** Frames a second, and layouts, while some work is done again and again. */
async function watch(page, work = () => wait(100)) {
  const before = await page.metrics();
  let isDone = false;
  const counting = page.evaluate(async (duration) => {
    const start = await new Promise(globalThis.nextFrame);
    let [frames, now] = [0, start];
    for (; now - start < duration; frames++) now = await new Promise(globalThis.nextFrame);
    return (frames * 1000) / (now - start);
  }, SAMPLE_MS);
  counting.then(() => (isDone = true));
  for (let round = 0; !isDone; round++) await work(round);
  return { rate: await counting, layouts: (await page.metrics()).LayoutCount - before.LayoutCount };
}

function reportRate(work, { rate }, idle) {
  const figure = `${rate.toFixed(1)} frames a second, ${(rate / idle.rate).toFixed(2)}× an idle page`;
  report(work, figure, 'at least 58', rate >= 58);
}

/** The median time of a move with its render and layout, over the next 200 of the solution. */
async function moveCost(page, played) {
  const board = new Board({ disks: 17 });
  const moves = [...solve({ disks: 17 })].slice(0, played + 200).map(String);
  for (const move of moves.slice(0, played)) board.move(move);
  // A player's log has two times for each move.
  const times = board.moves.map((_, index) => (index + 1) * 900);
  return page.evaluate(
    async (log, next) => {
      const { element } = globalThis;
      element.log = log;
      const costs = [];
      for (const [disk, peg] of next.map((move) => move.split(','))) {
        await new Promise(globalThis.nextFrame);
        const start = performance.now();
        for (const choice of [element.board.position[disk - 1], peg]) {
          element.shadowRoot.querySelector(`[data-peg="${choice}"]`).click();
        }
        await element.updateComplete;
        element.getBoundingClientRect();
        costs.push(performance.now() - start);
      }
      return costs.sort((a, b) => a - b)[costs.length / 2];
    },
    { ...board.toLog(), times, pickups: times.map((time) => time - 500) },
    moves.slice(played),
  );
}

try {
  console.log(`<hanoi-board> in ${await browser.version()}, ${SLOWDOWN}× slower, on ${machine}`);

  const page = await open('disks="10"');
  const idle = await watch(page);
  const { x, y, width, height } = await (await page.$('>>> [data-disk="1"]')).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 40, { steps: 4 });
  await wait(200);
  const drag = await watch(page, (round) =>
    page.mouse.move(380 + 300 * Math.sin(round / 20), 150 + 80 * Math.cos(round / 13)),
  );
  // With no move made, the replays below play the solution.
  await page.keyboard.press('Escape');
  await page.mouse.up();
  reportRate('Dragging across the pegs', drag, idle);
  report('Layouts during that drag', drag.layouts, 'none', drag.layouts === 0);

  await wait(1000);
  const callbacks = () => page.evaluate(() => globalThis.callbacks);
  const before = await callbacks();
  await wait(SAMPLE_MS);
  const ran = (await callbacks()) - before;
  report('Timer and frame callbacks of an idle board', ran, 'none', ran === 0);

  for (const pace of [600, 100]) {
    await page.evaluate((replay) => (globalThis.element.replay = replay), pace);
    const index = () => page.evaluate(() => globalThis.element.replayIndex);
    const [first, replay, last] = [await index(), await watch(page), await index()];
    reportRate(`Replay of ${last - first} moves, ${pace} ms apart`, replay, idle);
  }
  await page.close();

  async function replayRate(layout) {
    const crowd = await open('disks="5" replay loop', { ...layout, slowdown: 1 });
    await wait(2000);
    const { rate } = await watch(crowd);
    await crowd.close();
    return rate;
  }
  const alone = await replayRate();
  for (const [layout, columns, least] of [
    ['stacked', 1, 90],
    ['in four columns', 4, 67],
  ]) {
    const share = Math.round((100 * (await replayRate({ count: 50, columns }))) / alone);
    const figure = `${share}% of one board's frame rate`;
    report(`Fifty replays at full speed, ${layout}`, figure, `at least ${least}%`, share >= least);
  }

  for (const [attributes, move] of [
    ['', 100_000],
    ['name="answer"', 10_000],
    ['storage-key="game"', 10_000],
    ['name="answer" storage-key="both"', 10_000],
  ]) {
    const long = await open(attributes);
    // The first run also warms the compiler up, so each is measured twice.
    const costs = [];
    for (const played of [10, move, 10, move]) costs.push(await moveCost(long, played));
    await long.close();
    const [early, late] = [Math.min(costs[0], costs[2]), Math.min(costs[1], costs[3])];
    report(
      `A move at move ${move.toLocaleString('en')}${attributes && `, with ${attributes}`}`,
      `${late.toFixed(1)} ms, ${(late / early).toFixed(2)}× one at move 10`,
      'the same, within a quarter',
      late / early < 1.25,
    );
  }
} finally {
  await browser.close();
}
