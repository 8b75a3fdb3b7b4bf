// The pictures, as their disks and their games grow.
import assert from 'node:assert/strict';
import { Board, solve } from 'hanoi-board';
import { positionSvg, stateGraphSvg } from 'hanoi-board/pictures';
import { machine, reportGrowth } from './measure.mjs';

const assertDrawn = (svg) => assert.ok(svg.trimEnd().endsWith('</svg>'));

/** A game of five disks that goes to the goal and back until it has so many moves. */
function logOf(length) {
  const board = new Board({ disks: 5 });
  const there = [...solve({ disks: 5 })];
  const round = [...there, ...there.toReversed().map(({ from, to }) => ({ from: to, to: from }))];
  while (board.moveCount < length) board.move(round[board.moveCount % round.length]);
  return board.toLog();
}

console.log(`The pictures, on ${machine}`);
await reportGrowth('positionSvg, 1000 pictures of # disks', 3, (disks) => () => {
  for (let count = 0; count < 1000; count++) assertDrawn(positionSvg('123'.repeat(disks / 3)));
});
for (const length of [30, 10_000]) {
  await reportGrowth('stateGraphSvg, five disks and # moves', length, (moves) => {
    const log = logOf(moves);
    return () => assertDrawn(stateGraphSvg(log));
  });
}
