// Hints on four or more pegs, and sets of random puzzles. Each case has a process of its own, since
// a player's first hint comes before anything is compiled or remembered.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Board, distance, randomPuzzles } from '../../dist/hanoi/index.js';
import { machine, report } from './measure.mjs';

function timeOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const anyPosition = (disks, pegs) =>
  Array.from({ length: disks }, () => 1 + Math.floor(Math.random() * pegs)).join('');

const CASES = {
  /** The slowest hint of a whole game from a random position. */
  hints(disks, pegs) {
    const board = new Board({ pegs, start: anyPosition(disks, pegs) });
    let slowest = 0;
    while (!board.isComplete) {
      slowest = Math.max(
        slowest,
        timeOf(() => board.move(board.hint())),
      );
    }
    return slowest;
  },
  /** One search of all positions. */
  search: (disks, pegs) =>
    timeOf(() => distance('1'.repeat(disks - 1) + '2', `${pegs}`.repeat(disks), pegs)),
  /** Finding out that there are too few puzzles. */
  puzzles: (disks, pegs) =>
    timeOf(() => {
      try {
        randomPuzzles({ start: '1'.repeat(disks), pegs, distance: 49, count: 1000 });
      } catch (error) {
        if (error.option !== 'count') throw error;
      }
    }),
};

/** The median of five fresh processes, in ms. */
function measure(...call) {
  const run = () =>
    Number(execFileSync(process.execPath, [fileURLToPath(import.meta.url), ...call]));
  return Array.from({ length: 5 }, run).sort((a, b) => a - b)[2];
}

const [name, ...sizes] = process.argv.slice(2);
if (name) {
  console.log(CASES[name](...sizes.map(Number)));
} else {
  console.log(`Hints and random puzzles, on ${machine}`);
  const search = measure('search', 10, 4);
  const describe = (time) => `${time.toFixed(0)} ms, ${(time / search).toFixed(2)}× one search`;
  report('One search of 10 disks on 4 pegs', `${search.toFixed(0)} ms`);
  for (const [disks, pegs] of [
    [10, 4],
    [11, 4],
    [32, 4],
    [9, 5],
    [32, 6],
    [16, 8],
    [32, 8],
  ]) {
    const time = measure('hints', disks, pegs);
    report(
      `Slowest hint, ${disks} disks on ${pegs} pegs`,
      describe(time),
      'under 50 ms',
      time < 50,
    );
  }
  report('Too few puzzles, 10 disks on 4 pegs', describe(measure('puzzles', 10, 4)));
}
