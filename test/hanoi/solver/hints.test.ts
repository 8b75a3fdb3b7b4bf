import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Board, distance, type Setup, solve } from '../../../src/hanoi/index.js';
import { planGoodWay } from '../../../src/hanoi/solver/good-way.js';
import { check } from '../../support/property.js';

/** The fewest moves on four pegs for 1, 2, 3, … disks (OEIS A007664). */
const FOUR_PEGS = [
  1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161, 193, 225, 257, 289, 321, 385, 449,
  513, 577, 641, 705, 769, 897, 1025, 1153, 1281,
];

const positions = (pegs: number, minLength: number, maxLength = minLength) =>
  fc
    .array(fc.integer({ min: 1, max: pegs }), { minLength, maxLength, size: 'max' })
    .map((pegs) => pegs.join(''));

/** Any position of up to 32 disks on four or more pegs, with a tower on any peg as its goal. */
const puzzles = fc.integer({ min: 4, max: 8 }).chain((pegs) =>
  fc.tuple(positions(pegs, 1, 32), positions(pegs, 1)).map(([start, peg]) => ({
    pegs,
    start,
    goal: peg.repeat(start.length),
  })),
);

function followHints(setup: Setup, most: number) {
  const board = new Board(setup);
  while (!board.isComplete && board.moveCount <= most) board.move(board.hint()!);
  return board.moveCount;
}

test('following hints from a tower on four pegs takes the published number of moves', () => {
  for (const disks of [3, 10, 11, 15, 21, 32]) {
    assert.equal(followHints({ disks, pegs: 4 }, 2000), FOUR_PEGS[disks - 1]);
  }
});

test('following hints from a tower on more pegs takes the Frame–Stewart count', () => {
  for (const pegs of [5, 6, 7, 8]) {
    assert.equal(
      followHints({ disks: 32, pegs }, 900),
      new Board({ disks: 32, pegs }).minimumMoves,
    );
  }
});

test('a good way is legal, reaches the tower, and knows each position along it', () => {
  check(
    fc.property(puzzles, (puzzle) => {
      const way = solve(puzzle, { shortest: false });
      const board = new Board(puzzle);
      for (const move of way) {
        if (board.moveCount % 17 === 0)
          assert.equal(way.positionAt(board.moveCount), board.position);
        board.move({ from: move.from, to: move.to });
      }
      assert.deepEqual([board.isComplete, board.moveCount], [true, Number(way.length)]);
    }),
    0.5,
  );
});

test('following hints ends from any position, and takes no longer than the good way', () => {
  check(
    fc.property(puzzles, (puzzle) => {
      const most = Number(solve(puzzle, { shortest: false }).length);
      assert.ok(followHints(puzzle, most) <= most);
    }),
    0.1,
  );
});

test('a good way is on average at most 10% longer than the shortest', () => {
  for (const [pegs, disks] of [
    [4, 10],
    [5, 8],
    [6, 7],
    [8, 6],
  ]) {
    const goal = `${pegs}`.repeat(disks);
    const starts = fc.sample(positions(pegs, disks), { seed: 1883, numRuns: 200, unbiased: true });
    const ratios = starts.map(
      (start) =>
        Number(planGoodWay(start, disks, pegs, pegs).length) / Number(distance(start, goal, pegs)),
    );
    assert.ok(Math.min(...ratios) >= 1);
    assert.ok(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length <= 1.1);
  }
});

test('within reach of a search a hint is a best move, for any goal and rules', () => {
  const rules = fc.constantFrom(undefined, 'adjacent' as const, 'cyclic' as const);
  check(
    fc.property(positions(4, 6), positions(4, 6), rules, (start, goal, allowedMoves) => {
      const board = new Board({ pegs: 4, start, goal, allowedMoves, movesTarget: null });
      // All hints come first, while the search from the goal has not reached the position.
      while (!board.isComplete) board.move(board.hint()!);
      assert.equal(BigInt(board.moveCount), distance(start, goal, 4, allowedMoves));
    }),
    0.25,
  );
});

test('plain solve stays exact, and there is no good way to another goal or under other rules', () => {
  const start = '4123'.repeat(3);
  const tooLarge = { code: 'too-large' };
  assert.throws(() => solve({ pegs: 4, start }), tooLarge);
  for (const setup of [{ goal: '4321'.repeat(3) }, { allowedMoves: 'cyclic' as const }]) {
    assert.throws(() => solve({ pegs: 4, start, ...setup }, { shortest: false }), tooLarge);
  }
  assert.throws(() => solve({}, { shortest: 'no' } as never), { code: 'bad-setup' });
});
