import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as testing from '../../../src/hanoi/testing/index.js';
import { check } from '../../support/property.js';
import { afterAll, refusalOf, stacksOf } from '../naive.js';
import { untyped } from '../support.js';

const { arbitraryBoard, arbitraryMoveAttempt, arbitraryMoveLog, arbitraryPosition } = testing;
const sample = <Value>(arbitrary: fc.Arbitrary<Value>) =>
  fc.sample(arbitrary, { seed: 1883, numRuns: 500 });
const distinct = (values: unknown[]) => [...new Set(values)].sort();

test('positions have 1 to 8 disks on three pegs, unless other bounds are given', () => {
  const positions = sample(arbitraryPosition());
  assert.deepEqual(distinct(positions.map(({ length }) => length)), [1, 2, 3, 4, 5, 6, 7, 8]);
  assert.deepEqual(distinct([...positions.join('')]), ['1', '2', '3']);
  assert.equal(distinct(sample(arbitraryPosition({ disks: 2, pegs: 4 }))).length, 16);
  const tall = sample(arbitraryPosition({ disks: { min: 20 }, pegs: { min: 4, max: 5 } }));
  assert.ok(tall.every((position) => /^[1-5]{20}$/.test(position)));
  assert.ok(tall.join().includes('5'));
});

test('games are legal and within their bounds, and some reach the goal', () => {
  const logs = sample(arbitraryMoveLog({ disks: { min: 3, max: 4 }, maxMoves: 30 }));
  const ends = logs.map(({ setup, moves }) => afterAll(setup.start, setup.pegs, moves));
  assert.deepEqual(distinct(ends.map(({ length }) => length)), [3, 4]);
  assert.equal(Math.max(...logs.map(({ moves }) => moves.length)), 30);
  assert.ok(ends.includes('3333'));
  assert.ok(distinct(ends).length > (3 ** 3 + 3 ** 4) / 2, `${distinct(ends).length} positions`);
});

test('an attempt is judged as the naive rules judge it', () => {
  check(
    fc.property(
      arbitraryMoveAttempt({ pegs: { max: 8 }, buried: true, outside: true }),
      (attempt) => {
        const { position, stacks, disk, from, to, legal, code } = attempt;
        const isOutside = [from, to].some((peg) => !stacks[peg - 1]);
        const source = stacks[from - 1] ?? [];
        const byPegs = isOutside ? 'no-such-peg' : source.length ? undefined : 'empty-peg';
        const expected = byPegs ?? refusalOf(position, stacks.length, disk, to);
        assert.deepEqual(stacks, stacksOf(position, stacks.length));
        assert.ok(source.length ? source.includes(disk) : disk === 0);
        assert.deepEqual([legal, code, 'code' in attempt], [!expected, expected, !!expected]);
      },
    ),
  );
});

test('an attempt has the stacks after it, which share nothing with those before it', () => {
  const attempts = arbitraryMoveAttempt({ pegs: { max: 8 }, buried: true, outside: true });
  check(
    fc.property(attempts, ({ stacks, from, to, legal, after }) => {
      if (legal) stacks[to - 1].push(stacks[from - 1].pop()!);
      assert.deepEqual(after, stacks);
      assert.ok(after.every((stack) => !stacks.includes(stack)));
    }),
  );
});

test('empty pegs are tried unless told not to, and buried disks and outside pegs when asked for', () => {
  const codes = (constraints?: testing.AttemptConstraints) =>
    distinct(sample(arbitraryMoveAttempt(constraints)).map(({ code }) => code ?? 'legal'));
  const usual = ['larger-on-smaller', 'legal', 'same-peg'];
  assert.deepEqual(codes(), ['empty-peg', ...usual]);
  assert.deepEqual(codes({ empty: false }), usual);
  assert.deepEqual(codes({ empty: false, buried: true }), [...usual, 'not-on-top'].sort());
  assert.deepEqual(codes({ empty: false, outside: true }), [...usual, 'no-such-peg'].sort());
  const attempts = sample(arbitraryMoveAttempt({ outside: true }));
  for (const end of ['from', 'to'] as const)
    assert.deepEqual(distinct(attempts.map((attempt) => attempt[end])), [0, 1, 2, 3, 4]);
});

test('an attempt may be in any position', () => {
  const attempts = fc.sample(arbitraryMoveAttempt({ disks: 3, pegs: 4 }), {
    seed: 1,
    numRuns: 3000,
  });
  assert.equal(distinct(attempts.map(({ position }) => position)).length, 4 ** 3);
});

test('a finished game reaches the goal with its last move, within its bounds', () => {
  for (const constraints of [
    { disks: 8 },
    { pegs: { max: 8 } },
    { maxMoves: 20 },
    { disks: { max: 3 }, pegs: 4, allowedMoves: 'cyclic' },
  ] as const) {
    const logs = fc.sample(arbitraryMoveLog({ ...constraints, finished: true }), {
      seed: 1,
      numRuns: 40,
    });
    for (const { setup, moves } of logs) {
      const positions = [setup.start];
      for (const move of moves) positions.push(afterAll(positions.at(-1)!, setup.pegs, [move]));
      assert.equal(positions.indexOf(setup.goal), moves.length);
      assert.ok(!('maxMoves' in constraints) || moves.length <= 20);
    }
    assert.ok(logs.some(({ setup, moves }) => moves.length > setup.movesTarget!));
  }
  assert.throws(
    () => arbitraryMoveLog({ disks: 5, maxMoves: 30, finished: true }),
    /5 disks .* 30 moves/,
  );
});

test('a failing game shrinks to a short one on a small board, which prints as code', () => {
  for (let seed = 0; seed < 10; seed++) {
    const property = fc.property(
      arbitraryBoard({ pegs: { max: 8 } }),
      (board) => board.moveCount < 2,
    );
    const [board] = fc.check(property, { seed }).counterexample!;
    assert.deepEqual([board.moveCount, board.stacks.length], [2, 3]);
    assert.ok(board.disks.length <= 2);
    assert.equal(fc.stringify(board), `Board.fromLog(${JSON.stringify(board.toLog())})`);
  }
});

test('a failing attempt shrinks to two disks on three pegs', () => {
  for (let seed = 0; seed < 10; seed++) {
    const property = fc.property(
      arbitraryMoveAttempt({ pegs: { max: 8 } }),
      ({ code }) => code !== 'larger-on-smaller',
    );
    const [attempt] = fc.check(property, { seed }).counterexample!;
    assert.deepEqual([attempt.position.length, attempt.stacks.length], [2, 3]);
  }
});

test('the largest disk is taken away where the failure does not need it', () => {
  const property = fc.property(arbitraryPosition(), (position) => !position.startsWith('23'));
  for (let seed = 0; seed < 10; seed++) {
    assert.deepEqual(fc.check(property, { seed }).counterexample, ['23']);
  }
});

test('a property that moves on its board gets an untouched one while other values shrink', () => {
  const seen = new Set<unknown>();
  let runs = 0;
  const property = fc.property(arbitraryBoard(), fc.nat(), (board, number) => {
    runs++;
    seen.add(board);
    board.move(board.legalMoves()[0]);
    return number < 1000;
  });
  const [board, number] = fc.check(property, { seed: 1883 }).counterexample!;
  assert.deepEqual([number, seen.size], [1000, runs]);
  assert.match(fc.stringify(board), /"moves":\[\]/);
});

test('bad constraints are refused at once', () => {
  const bounds = [{ disks: 0 }, { disks: 33 }, { pegs: '3' }, { pegs: { min: 5, max: 4 } }];
  for (const bad of [...bounds, { disks: { most: 3 } }, { maxMoves: -1 }, { size: 3 }, null]) {
    for (const arbitrary of Object.values(testing)) {
      assert.throws(() => arbitrary(untyped(bad)), { code: 'bad-setup' });
    }
  }
  assert.throws(() => arbitraryMoveAttempt(untyped({ buried: 1 })), { code: 'bad-setup' });
});

test('a counter-example is reported as it was given, also where the code under test moves on its stacks', () => {
  const { counterexample } = fc.check(
    fc.property(arbitraryMoveAttempt(), ({ stacks, legal }) => {
      for (const stack of stacks) stack.length = 0;
      return !legal;
    }),
    { seed: 1 },
  );
  const [{ stacks, from, disk }] = JSON.parse(fc.stringify(counterexample));
  assert.equal(stacks[from - 1].at(-1), disk);
});
