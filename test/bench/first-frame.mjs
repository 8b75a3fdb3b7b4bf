// The main thread's time from the start of an element's script to its first frame, in a new page.
import { readFileSync } from 'node:fs';
import { formatMoveLog, Board, solve } from 'hanoi-board';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../support/browsers.mjs';
import { machine, report } from './measure.mjs';
import { openTimed, peer } from './pages.mjs';

const ROUNDS = 3;
const browser = await puppeteer.launch(launchOptions('chromium'));

/** In a task of the page's own, since the clock leaves out what the debugger runs. */
const untilPainted = (script) => `new Promise((resolve) => setTimeout(() => {
  document.head.append(Object.assign(document.createElement('script'), { text: ${JSON.stringify(script)} }));
  requestAnimationFrame(() => requestAnimationFrame(resolve));
}))`;

async function firstFrame(body, script) {
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    // Some text has the page's fonts loaded, which is no board's cost.
    const page = await openTimed(
      browser,
      `<p style="font: 1em system-ui">A <b>page</b></p>${body}`,
    );
    best = Math.min(best, await page.timeOf(untilPainted(script)));
    await page.close();
  }
  return best;
}

const elements = (tag, attributes = '', count = 1) =>
  firstFrame(
    `<${tag} ${attributes}></${tag}>`.repeat(count),
    `${readFileSync(`dist/${tag}.min.js`)}`,
  );

function hanoiLog(count) {
  const board = new Board({ disks: 10 });
  for (const move of [...solve({ disks: 10 })].slice(0, count)) board.move(move);
  return `log="${formatMoveLog(board, 'compact')}"`;
}

try {
  console.log(`The first frame in ${await browser.version()}, on ${machine}`);
  const peerTime = await firstFrame(
    `<style>${peer.styles}</style>${peer.box}`,
    `${peer.script}; peer.Chessground(document.querySelector('div'));`,
  );
  report('chessground', `${peerTime.toFixed(0)} ms`);
  for (const game of [
    'hanoi-lite',
    'hanoi-board',
    'london-lite',
    'london-board',
    'dots-board',
    'freecell-board',
  ]) {
    const one = await elements(game);
    const ten = await elements(game, '', 10);
    const figure = `${one.toFixed(0)} ms, ${(one / peerTime).toFixed(1)}× chessground's; ten take ${(ten / one).toFixed(1)}× as long`;
    report(`<${game}>`, figure, 'ten in under 10×', ten / one < 10);
  }
  for (const [work, tag, usual, large] of [
    ['1,000 moves against 100', 'hanoi-board', hanoiLog(100), hanoiLog(1000)],
    ['32 disks against 3', 'hanoi-board', 'disks="3"', 'disks="32"'],
    ['20 × 20 dots against 6 × 6', 'dots-board', 'rows="6" columns="6"', 'rows="20" columns="20"'],
  ]) {
    const ratio = (await elements(tag, large)) / (await elements(tag, usual));
    report(`<${tag}> with ${work}`, `${ratio.toFixed(1)}× as long`, 'under 10×', ratio < 10);
  }
} finally {
  await browser.close();
}
