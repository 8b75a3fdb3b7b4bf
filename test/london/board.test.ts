import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  analyze,
  distance,
  formatMoveLog,
  LondonBoard,
  parseMoveLog,
  randomPuzzle,
  solutions,
  solve,
} from '../../src/london/index.js';
import { check } from '../support/property.js';
import known from './data/distances.json' with { type: 'json' };

type Stacks = readonly (readonly string[])[];
const CLASSIC = [['green', 'red'], ['blue'], []];

/** The rules, as plainly as they can be written: the next position, or why there is none. */
function naiveMove(stacks: Stacks, capacities: number[], from: number, to: number) {
  if (!stacks[from - 1] || !stacks[to - 1]) return 'no-such-peg';
  const next = stacks.map((stack) => [...stack]);
  const ball = next[from - 1].pop();
  if (!ball) return 'empty-peg';
  if (from === to) return 'same-peg';
  return next[to - 1].push(ball) > capacities[to - 1] ? 'peg-full' : next;
}

function naiveDistances(start: Stacks, capacities: number[]) {
  const distances = new Map([[JSON.stringify(start), 0]]);
  for (const [position, distance] of distances) {
    for (let pair = 0; pair < 25; pair++) {
      const next = naiveMove(
        JSON.parse(position),
        capacities,
        (pair % 5) + 1,
        Math.floor(pair / 5) + 1,
      );
      if (typeof next !== 'string' && !distances.has(JSON.stringify(next)))
        distances.set(JSON.stringify(next), distance + 1);
    }
  }
  return distances;
}

test('a board follows the naive rules through any attempts, and undoes them all', () => {
  const peg = fc.integer({ min: 0, max: 5 });
  check(
    fc.property(
      fc.constantFrom(...known),
      fc.array(fc.tuple(peg, peg), { size: 'medium' }),
      ({ setup }, attempts) => {
        const board = new LondonBoard(setup);
        for (const [from, to] of attempts) {
          const next = naiveMove(board.stacks, setup.capacities, from, to);
          assert.equal(board.legalMoves().includes(`${from}>${to}`), typeof next !== 'string');
          if (typeof next === 'string')
            assert.throws(() => board.move({ from, to }), { code: next });
          else assert.deepEqual((board.move(`${from}>${to}`), board.stacks), next);
        }
        while (board.undo());
        assert.deepEqual(board.stacks, setup.start);
      },
    ),
  );
});

test('distances, solutions and analyses agree with a naive search on every pair of positions', () => {
  const capacities = [3, 2, 1];
  const positions = [...naiveDistances(CLASSIC, capacities).keys()];
  assert.equal(positions.length, 36);
  const stepsFrom = (stacks: Stacks) =>
    ['1>2', '1>3', '2>1', '2>3', '3>1', '3>2'].flatMap((move) => {
      const next = naiveMove(stacks, capacities, +move[0], +move[2]);
      return typeof next === 'string' ? [] : { move, next };
    });
  for (const goal of positions.map((text) => JSON.parse(text))) {
    const known = naiveDistances(goal, capacities);
    const left = (stacks: Stacks) => known.get(JSON.stringify(stacks))!;
    const ways = (stacks: Stacks): string[][] =>
      left(stacks)
        ? stepsFrom(stacks)
            .filter(({ next }) => left(next) < left(stacks))
            .flatMap(({ move, next }) => ways(next).map((rest) => [move, ...rest]))
        : [[]];
    for (const start of positions.map((text) => JSON.parse(text))) {
      assert.equal(distance({ start, goal }), left(start));
      assert.deepEqual(solutions({ start, goal }).sort(), ways(start).sort());
      for (const { move, next } of left(start) ? stepsFrom(start) : []) {
        const board = new LondonBoard({ start, goal });
        board.move(move);
        const [remaining, wasted] = [left(next), left(next) + 1 - left(start)];
        assert.deepEqual(analyze(board.toLog()), [{ move, position: next, remaining, wasted }]);
      }
    }
  }
});

test('a game that passes its positions again and again is judged as each move alone', () => {
  const board = new LondonBoard();
  const { goal, capacities } = board.toLog().setup;
  const known = naiveDistances(goal, capacities);
  const left = () => known.get(JSON.stringify(board.stacks))!;
  const expected = Array.from({ length: 500 }, (_, index) => {
    const before = left();
    const moves = board.legalMoves();
    const move = moves[Math.floor(Math.sqrt(index) * 1000) % moves.length];
    board.move(move);
    return { move, position: board.stacks, remaining: left(), wasted: left() + 1 - before };
  });
  assert.deepEqual(analyze(board.toLog()), expected);
});

test('minima, counts of shortest ways, solutions and hints agree with the known ones', () => {
  for (const { setup, distance, shortestWays } of known) {
    const [solved, hinted] = [new LondonBoard(setup), new LondonBoard(setup)];
    assert.deepEqual([solved.minimumMoves, solved.shortestWays], [distance, shortestWays]);
    for (const move of solve(setup)) solved.move(move);
    while (hinted.hint()) hinted.move(hinted.hint()!);
    for (const board of [solved, hinted]) {
      assert.deepEqual(
        [board.stacks, board.moveCount, board.isOptimal],
        [setup.goal, distance, true],
      );
    }
  }
});

test('a bad setup is refused with its cause', () => {
  const faults: [object, RegExp][] = [
    [{ capacities: [3, 2] }, /3 to 5 whole numbers/],
    [{ capacities: '3 2 many' }, /3 to 5 whole numbers/],
    [{ start: 'green red / blue' }, /each of 3 pegs/],
    [{ start: 'green / - / red blue' }, /2 balls on peg 3, which takes 1/],
    [{ start: 'red red / blue / -' }, /different names/],
    [{ start: [['a b', 'c'], [], []] }, /one word, not "a b"/],
    [{ goal: 'green red / pink / -' }, /only one has "blue"/],
    [{ capacities: '1 1 1', start: 'a / b / c', goal: 'b / a / c' }, /cannot be reached/],
    [{ movesTarget: 0 }, /whole number from 1/],
  ];
  for (const [setup, message] of faults)
    assert.throws(() => new LondonBoard(setup), { code: 'bad-setup', message });
});

test('random puzzles are at their distance, from every start that allows it', () => {
  const capacities = [3, 2, 1];
  const positions = [...naiveDistances(CLASSIC, capacities).keys()];
  assert.equal(positions.length, 36);
  for (const distance of [1, 8]) {
    const starts = new Set<string>();
    for (let seed = 0; seed < 400; seed++) {
      const { start, goal } = randomPuzzle({ distance, seed });
      assert.equal(naiveDistances(start, capacities).get(JSON.stringify(goal)), distance);
      starts.add(JSON.stringify(start));
    }
    const possible = positions.filter((start) =>
      [...naiveDistances(JSON.parse(start), capacities).values()].includes(distance),
    );
    assert.deepEqual([...starts].sort(), possible.sort());
  }
  assert.throws(() => randomPuzzle({ distance: 9 }), { code: 'bad-setup', message: /is 8\./ });
  assert.throws(() => randomPuzzle({ capacities: '1 1 1', balls: 4, distance: 1 }), {
    message: /no room/,
  });
  assert.deepEqual(randomPuzzle({ start: CLASSIC, distance: 5 }).start, CLASSIC);
  const large = randomPuzzle({ capacities: '6 6 6 6 6', balls: 6, distance: 7, seed: 1 });
  assert.equal(new LondonBoard(large).minimumMoves, 7);
});

test('moves are read as people write them, and a fault names its line', () => {
  const texts = [
    '1>3 1>2',
    '1. 1 -> 3\n2. 1 → 2 # green',
    'from,to\n1,3\n"1","2"',
    '```\n- 1 to 3\n- 1-2\n```',
  ];
  for (const text of texts) assert.deepEqual(parseMoveLog(text).moves, ['1>3', '1>2']);
  assert.deepEqual(parseMoveLog('1 3 # first\n1 2').moves, ['1>3', '1>2']);
  assert.deepEqual(parseMoveLog('#1 1−3\n+ 1>2').moves, ['1>3', '1>2']);
  assert.throws(() => parseMoveLog('1>3\n\n2>3'), { code: 'peg-full', line: 3, moveNumber: 2 });
  assert.throws(() => parseMoveLog('1>3\n1 2 3'), { code: 'bad-notation', line: 2 });
  const saved = formatMoveLog(new LondonBoard(known[0].setup).toLog(), 'text');
  assert.deepEqual(parseMoveLog(saved).setup.goal, known[0].setup.goal);
  assert.throws(() => parseMoveLog(saved, { goal: known[1].setup.goal }), { code: 'bad-setup' });
  assert.throws(() => parseMoveLog(saved + saved), { code: 'bad-setup', line: 2 });
});

test('a distance is refused only past the largest that a naive search finds from any start', () => {
  for (const capacities of [
    [4, 3, 2],
    [2, 4, 2],
    [1, 3, 1, 2],
    [2, 2, 1],
    [1, 1, 1, 1, 1],
  ]) {
    const balls = ['a', 'b', 'c', 'd'];
    const left = [...balls];
    const first = capacities.map((capacity) => left.splice(0, capacity));
    // The balls' names make no difference, so one start of each shape will do.
    const starts = [...naiveDistances(first, capacities).keys()].map((key) => [
      key.replace(/\w/g, ''),
      JSON.parse(key),
    ]);
    const largest = Math.max(
      ...Object.values<Stacks>(Object.fromEntries(starts)).flatMap((start) => [
        ...naiveDistances(start, capacities).values(),
      ]),
    );
    for (let seed = 0; seed < 20; seed++) {
      const { start, goal } = randomPuzzle({ capacities, balls, distance: largest, seed });
      assert.equal(naiveDistances(start, capacities).get(JSON.stringify(goal)), largest);
      assert.throws(() => randomPuzzle({ capacities, balls, distance: largest + 1, seed }), {
        message: new RegExp(`largest distance is ${largest}\\.`),
      });
    }
  }
});

test('a table is read in the order of its heading, and a chain of pegs is refused', () => {
  const setup = { goal: 'blue / green red / -' };
  for (const text of ['to,from\n2,1\n3,1', 'from,to\n1,2\n1,3', 'To From\n1>2\n- 1>3'])
    assert.deepEqual(parseMoveLog(text, setup).moves, ['1>2', '1>3']);
  for (const text of ['1-2-1-3', '1 - 2 - 1 - 3'])
    assert.throws(() => parseMoveLog(text, setup), { code: 'bad-notation', line: 1 });
});
