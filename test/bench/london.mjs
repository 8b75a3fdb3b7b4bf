// London's analysis, against only playing the same moves.
import assert from 'node:assert/strict';
import { analyze, LondonBoard } from 'hanoi-board/london';
import { machine, reportGrowth } from './measure.mjs';

/** A game that wanders, and is the same in each run. */
function logOf(length) {
  const board = new LondonBoard();
  for (let seed = 1; board.moveCount < length; seed = (seed * 48_271) % (2 ** 31 - 1)) {
    const moves = board.legalMoves();
    board.move(moves[seed % moves.length]);
  }
  return board.toLog();
}

/** Work on a game of some length. It gives a count of moves, which shows that it did the whole job. */
const onGame = (work) => (length) => {
  const log = logOf(length);
  return () => assert.equal(work(log), length);
};

console.log(`The Tower of London, on ${machine}`);
await reportGrowth(
  'analyze, # moves',
  100_000,
  onGame((log) => analyze(log).length),
  { name: 'fromLog', prepare: onGame((log) => LondonBoard.fromLog(log).moveCount) },
);
