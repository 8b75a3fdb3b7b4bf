// The arbitraries, against fast-check's own for a list of as many numbers.
import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import {
  arbitraryBoard,
  arbitraryMoveAttempt,
  arbitraryMoveLog,
  arbitraryPosition,
} from 'hanoi-board/testing';
import { machine, reportGrowth } from './measure.mjs';

const draw = (arbitrary, numRuns) => () =>
  assert.equal(fc.sample(arbitrary, { numRuns, seed: 1 }).length, numRuns);
const numbers = (maxLength) => fc.array(fc.nat(), { maxLength, size: 'max' });

console.log(`The arbitraries, on ${machine}`);
for (const [name, arbitrary] of [
  ['arbitraryPosition', arbitraryPosition()],
  ['arbitraryMoveAttempt', arbitraryMoveAttempt()],
]) {
  await reportGrowth(`${name}, # values`, 1000, (count) => draw(arbitrary, count), {
    name: 'lists of up to 10 numbers',
    prepare: (count) => draw(numbers(10), count),
  });
}
for (const [name, arbitraryOf] of [
  ['arbitraryMoveLog', (maxMoves) => arbitraryMoveLog({ disks: 10, maxMoves })],
  ['arbitraryBoard', (maxMoves) => arbitraryBoard({ disks: 10, maxMoves })],
  ['arbitraryMoveLog, finished', (maxMoves) => arbitraryMoveLog({ finished: true, maxMoves })],
]) {
  await reportGrowth(
    `${name}, 100 games of up to # moves`,
    50,
    (most) => draw(arbitraryOf(most), 100),
    {
      name: 'lists of as many numbers',
      prepare: (most) => draw(numbers(most), 100),
    },
  );
}
