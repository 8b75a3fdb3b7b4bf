import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { analyze, Board, distance, solve, verify } from '../../../src/hanoi/index.js';
import { searchFor } from '../../../src/hanoi/solver/search.js';
import { arbitraryMoveLog, arbitraryPosition } from '../../../src/hanoi/testing/index.js';
import { check } from '../../support/property.js';
import { after, afterAll, distancesTo, textbook } from '../naive.js';
import { logOf, readData } from '../support.js';

for (const [pegs, disks] of [
  [3, 1],
  [3, 4],
  [4, 3],
  [5, 2],
  [8, 2],
]) {
  test(`between all positions of ${disks} disks on ${pegs} pegs, the solver agrees with breadth-first search`, () => {
    for (const goal of distancesTo('1'.repeat(disks), pegs).keys()) {
      for (const [start, expected] of distancesTo(goal, pegs)) {
        const moves = [...solve({ start, goal, pegs })];
        assert.equal(distance(start, goal, pegs), BigInt(expected));
        assert.deepEqual([moves.length, afterAll(start, pegs, moves)], [expected, goal]);
      }
    }
  });
}

test('the distance between all positions of five disks is that of breadth-first search', () => {
  for (const goal of distancesTo('11111', 3).keys()) {
    for (const [start, expected] of distancesTo(goal, 3)) {
      assert.equal(distance(start, goal), BigInt(expected));
    }
  }
});

test('known distances and best first moves are found, also where the largest disk moves twice', () => {
  type Case = { pegs: number; start: string; goal: string; distance: number };
  for (const known of readData<Case & { bestFirstMoves: string[] }>('distances')) {
    const { pegs, start, goal } = known;
    const board = new Board({ pegs, start, goal });
    assert.equal(distance(start, goal, pegs), BigInt(known.distance));
    assert.equal(board.minimumMoves, known.distance);
    assert.ok(!known.distance || known.bestFirstMoves.includes(`${board.hint()}`));
    for (let left = known.distance; left > 0; left--) board.move(board.hint()!);
    assert.deepEqual([board.position, board.isOptimal, board.hint()], [goal, true, undefined]);
  }
});

test('towers on four pegs take the moves of OEIS A007664', () => {
  const published = [
    1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129, 161, 193, 225, 257, 289, 321, 385,
    449, 513, 577, 641, 705, 769, 897, 1025, 1153, 1281,
  ];
  published.forEach((expected, index) => {
    const [start, goal] = ['3'.repeat(index + 1), '2'.repeat(index + 1)];
    const moves = [...solve({ start, goal, pegs: 4 })];
    assert.equal(distance(start, goal, 4), BigInt(expected));
    assert.deepEqual([moves.length, afterAll(start, 4, moves)], [expected, goal]);
  });
});

test('on five to eight pegs, a tower of 64 disks arrives in the moves that were promised', () => {
  for (let pegs = 5; pegs <= 8; pegs++) {
    const [start, goal] = ['1'.repeat(64), `${pegs}`.repeat(64)];
    const moves = [...solve({ disks: 64, pegs })];
    assert.equal(afterAll(start, pegs, moves), goal);
    assert.equal(BigInt(moves.length), distance(start, goal, pegs));
  }
  assert.equal(distance('11111', '55555', 5), BigInt(distancesTo('55555', 5).get('11111')!));
});

test('a tower on three pegs is solved as in the textbook, as often as it is iterated', () => {
  const solution = solve({ disks: 9 });
  assert.deepEqual([...solution].map(String), textbook(9));
  assert.deepEqual([...solution].map(String), textbook(9));
  assert.equal(solve().length, 15n);
});

test('at and positionAt agree with playing the solution through', () => {
  const setups = fc.constantFrom(3, 3, 4).chain((pegs) => {
    const start = arbitraryPosition({ disks: 5, pegs });
    return fc.record({ start, goal: start, pegs: fc.constant(pegs) });
  });
  const towers = fc.constant({ start: '2222222', goal: '4444444', pegs: 5 });
  check(
    fc.property(fc.oneof(setups, towers), (setup) => {
      const solution = solve(setup);
      let position = setup.start;
      let k = 0;
      for (const move of solution) {
        assert.deepEqual([solution.at(k), solution.positionAt(BigInt(k++))], [move, position]);
        position = after(position, setup.pegs, move);
      }
      assert.equal(solution.length, BigInt(k));
      assert.deepEqual([solution.at(k), solution.positionAt(k)], [undefined, setup.goal]);
      assert.deepEqual([solution.at(k + 1), solution.positionAt(k + 1)], [undefined, undefined]);
    }),
  );
});

test('the middle move of 64 disks is found without making those before it', () => {
  const solution = solve({ disks: 64 });
  assert.equal(solution.length, 18_446_744_073_709_551_615n);
  assert.equal(`${solution.at(2n ** 63n - 1n)}`, '64,3');
  assert.equal(solution.positionAt(2 ** 63), `${'2'.repeat(63)}3`);
});

test('anywhere in a solution of 64 disks, the move is legal and one step nearer', () => {
  const half = arbitraryPosition({ disks: 32 });
  const position = fc.tuple(half, half).map((halves) => halves.join(''));
  check(
    fc.property(position, position, fc.bigInt(0n, 2n ** 64n), (start, goal, choice) => {
      fc.pre(start !== goal);
      const solution = solve({ start, goal });
      const k = choice % solution.length;
      const next = after(solution.positionAt(k)!, 3, solution.at(k));
      assert.equal(solution.positionAt(k + 1n), next);
      assert.equal(distance(start, next), k + 1n);
      assert.equal(distance(goal, next), solution.length - k - 1n);
    }),
  );
});

test('a search takes up to 2^20 positions, and large disks that are in place do not count', () => {
  for (const [pegs, most] of [
    [4, 10],
    [5, 8],
    [6, 7],
    [7, 7],
    [8, 6],
  ]) {
    const start = (disks: number) => `${'2'.repeat(disks - 1)}1`;
    const goal = (disks: number) => `${'2'.repeat(disks - 1)}3`;
    assert.equal(distance(`${start(most)}444`, `${goal(most)}444`, pegs), 1n);
    const expected = { code: 'too-large', message: new RegExp(`${pegs} pegs, at most ${most} `) };
    assert.throws(() => distance(start(most + 1), goal(most + 1), pegs), expected);
    assert.equal(new Board({ start: start(most), goal: goal(most), pegs }).minimumMoves, 1);
  }
});

test('past the limit of the search, the game is playable and its distances are undefined', () => {
  const setup = { pegs: 4, start: '21111111111' };
  const board = new Board(setup);
  board.move(1, 3);
  assert.deepEqual([board.minimumMoves, board.isOptimal], [undefined, undefined]);
  assert.ok(board.canMove(board.hint()!));
  assert.throws(() => solve(setup), { code: 'too-large' });
  const { legal, optimal, remaining } = verify(board.toLog());
  assert.deepEqual([legal, optimal, remaining], [true, undefined, undefined]);
  const [leaves, returns] = analyze(logOf({ pegs: 4, disks: 11 }, ['1,2', '1,1']));
  assert.deepEqual([leaves.remaining, leaves.wasted], [undefined, undefined]);
  assert.deepEqual([returns.remaining, returns.wasted], [65, undefined]);
});

test('a goal keeps its search from hint to hint, until four others have been used', () => {
  const search = searchFor('123', { goal: '444', pegs: 4 });
  const use = (goals: string[]) => goals.forEach((goal) => searchFor('123', { goal, pegs: 4 }));
  use(['111', '222', '333']);
  assert.equal(searchFor('321', { goal: '444', pegs: 4 }), search);
  use(['112']);
  assert.equal(searchFor('321', { goal: '444', pegs: 4 }), search);
  assert.notEqual(searchFor('321', { goal: '444', pegs: 5 }), search);
  use(['111', '222', '333']);
  assert.notEqual(searchFor('321', { goal: '444', pegs: 4 }), search);
});

test('analyze gives each move its source, the distance after it and what it wasted', () => {
  const goals = new Map([3, 4].map((pegs) => [pegs, distancesTo(`${pegs}`.repeat(4), pegs)]));
  check(
    fc.property(arbitraryMoveLog({ disks: 4, pegs: { max: 4 } }), (log) => {
      const { start, pegs } = log.setup;
      const distances = goals.get(pegs)!;
      let position = start;
      const expected = log.moves.map((move) => {
        const before = position;
        position = after(before, pegs, move);
        const remaining = distances.get(position)!;
        const wasted = remaining + 1 - distances.get(before)!;
        return { move, from: Number(before[parseInt(move) - 1]), position, remaining, wasted };
      });
      const found = analyze(log).map((entry) => ({ ...entry, move: entry.move.asText() }));
      assert.deepEqual(found, expected);
    }),
  );
});

test('the moves of a board and of the solver know their source, and are tied to no board', () => {
  const setups = [
    { start: '2113' },
    { disks: 5, pegs: 4 },
    { start: '241', pegs: 4 },
    { disks: 3, allowedMoves: 'adjacent' },
  ] as const;
  for (const setup of setups) {
    const board = new Board(setup);
    for (const move of solve(setup)) {
      const { position } = board;
      const offered = [move, board.hint()!, ...board.legalMoves()];
      board.move(move);
      for (const { disk, from } of [...offered, board.moves.at(-1)!])
        assert.equal(from, +position[disk - 1]);
    }
  }
  const board = new Board({ start: '2' });
  board.move(solve({ disks: 1 }).at(0)!);
  assert.equal(board.position, '3');
});
