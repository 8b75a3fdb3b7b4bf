// The main thread's time for one animated move, against chessground, the board of Lichess.
import { readFileSync } from 'node:fs';
import { solve } from 'hanoi-board';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../support/browsers.mjs';
import { machine, report } from './measure.mjs';
import { openTimed, peer } from './pages.mjs';

const ROUNDS = 4;
const TARGETS = { 'hanoi-lite': 0.7, 'hanoi-board': 0.9 };
/** The share of a replay's beat that a disk is in the air. The others get as long. */
const FLIGHT_SHARE = 0.9;

// Each page has a function `run(count, pace)`, which plays so many more moves.

const RUN_BY_TIMER = `let index = 0;
  async function run(count, pace) {
    for (const end = index + count; index < end; index++) {
      play(index);
      await new Promise((resolve) => setTimeout(resolve, pace));
    }
  }`;

const chessground = (config) => `<style>${peer.styles}</style>
  ${peer.box}
  <script>${peer.script}
    const board = peer.Chessground(document.querySelector('div'), ${JSON.stringify(config)});
    const knights = ['g1 f3', 'g8 f6', 'f3 g1', 'f6 g8'];
    const play = (index) => board.move(...knights[index % 4].split(' '));
    ${RUN_BY_TIMER}
  </script>`;

/** The least that any board could do. */
const bareBox = (duration) => `<div style="width: 80px; height: 30px; background: teal"></div>
  <script>
    const { style } = document.querySelector('div');
    function play(index) {
      const from = style.translate || '0px';
      style.translate = index % 2 ? '0px' : '400px';
      document.querySelector('div').animate({ translate: [from, style.translate] }, ${duration});
    }
    ${RUN_BY_TIMER}
  </script>`;

const element = (tag) => `<script>${readFileSync(`dist/${tag}.min.js`)}</script>
  <${tag} disks="10"></${tag}>
  <script>const element = document.querySelector('${tag}');</script>`;

const played = (tag) => `${element(tag)}<script>
    const moves = ${JSON.stringify([...solve({ disks: 10 })].map(String))};
    const play = (index) => element.move(moves[index]);
    ${RUN_BY_TIMER}
  </script>`;

const replayed = (tag) => `${element(tag)}<script>
    async function run(count, pace) {
      element.replay = pace;
      element.play();
      await new Promise((resolve) => setTimeout(resolve, (count + ${FLIGHT_SHARE}) * pace));
      element.pause();
    }
  </script>`;

const browser = await puppeteer.launch(launchOptions('chromium'));

/** Reports the best time of each page against that of the peer. They take turns. */
async function compare(title, count, pace, peerPage, pages) {
  console.log(`${title}, ${pace} ms apart, in ${await browser.version()}, on ${machine}`);
  const opened = [];
  for (const body of [peerPage, ...Object.values(pages)])
    opened.push(await openTimed(browser, body));
  const best = opened.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, { timeOf }] of opened.entries()) {
      best[at] = Math.min(best[at], (await timeOf(`run(${count}, ${pace})`)) / count);
    }
  }
  const [peerTime, ...times] = best;
  for (const [at, name] of Object.keys(pages).entries()) {
    const ratio = times[at] / peerTime;
    const figure = `${times[at].toFixed(1)} ms against chessground's ${peerTime.toFixed(1)} ms, ${ratio.toFixed(2)}× its time`;
    const most = TARGETS[name];
    report(name, figure, most && `at most ${most}×`, ratio <= most);
  }
}

const forEachTag = (pageOf) =>
  Object.fromEntries(Object.keys(TARGETS).map((tag) => [tag, pageOf(tag)]));

try {
  // This is longer than either board takes over a move as it comes: 320 ms here and 200 ms there.
  await compare('Moves by hand', 12, 400, chessground({}), forEachTag(played));
  const duration = FLIGHT_SHARE * 100;
  await compare('A replay', 40, 100, chessground({ animation: { duration } }), {
    ...forEachTag(replayed),
    'One bare box moved by animate()': bareBox(duration),
  });
} finally {
  await browser.close();
}
