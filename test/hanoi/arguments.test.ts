// What plain JavaScript can pass, and types would have stopped.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as hanoi from '../../src/hanoi/index.js';
import { THREE, untyped } from './support.js';

const { analyze, Board, Disk, DiskMove, distance, formatMoveLog, parseMoveLog, solve, verify } =
  hanoi;
const NOT_WHOLE = [
  NaN,
  2.5,
  Infinity,
  '5',
  '',
  true,
  5n,
  {},
  Symbol(),
  () => 1,
  Object.create(null),
];
const badSetup = (message = /./) => ({ name: 'BoardError', code: 'bad-setup', message });

test('a number of disks or pegs must be whole and in range', () => {
  for (const disks of [...NOT_WHOLE, null, 0, 33, []]) {
    assert.throws(() => new Board(untyped({ disks })), badSetup(/disks must be .* from 1 to 32/));
  }
  for (const pegs of [...NOT_WHOLE, null, 2, 9]) {
    assert.throws(() => new Board(untyped({ pegs })), badSetup(/^pegs must be .* from 3 to 8/));
    assert.throws(() => distance('1', '2', untyped(pegs)), badSetup());
  }
  assert.throws(() => solve({ disks: 65 }), badSetup(/from 1 to 64, not 65/));
});

test('a target must be a whole number from 1, and may be under the minimum', () => {
  for (const movesTarget of [...NOT_WHOLE, 0, -1]) {
    assert.throws(() => new Board(untyped({ movesTarget })), badSetup(/moves target must be/));
    assert.throws(() => new Board(new Disk(1), untyped(movesTarget)), badSetup());
  }
  assert.equal(new Board({ movesTarget: 1 }).movesTarget, 1);
});

test('a position must be a text with one peg digit for each disk', () => {
  for (const position of [111, null, '', '11', '1111', '114', '101', '1 1', 'AAA', [1, 1, 1]]) {
    const expected = /must be a text of 3 digits from 1 to 3/;
    assert.throws(() => new Board(untyped({ disks: 3, start: position })), badSetup(expected));
    assert.throws(() => new Board(untyped({ start: '111', goal: position })), badSetup(/^goal/));
    assert.throws(() => distance('111', untyped(position)), badSetup(expected));
  }
  assert.throws(() => distance(untyped(undefined), '3333'), badSetup(/^start/));
  assert.throws(() => distance('1111', untyped(undefined)), badSetup(/^goal/));
  assert.equal(new Board({ goal: '22' }).position, '11');
});

test('a setup must be an object with no unknown field', () => {
  for (const setup of [null, 5, '1111', [], true]) {
    assert.throws(() => new Board(untyped(setup)), badSetup(/must be an object with disks, pegs/));
    assert.throws(() => solve(untyped(setup)), badSetup());
    assert.throws(() => verify('1,2', untyped(setup)), badSetup());
  }
  assert.throws(() => new Board(untyped({ discs: 3 })), badSetup(/"discs" is not a setting/));
});

test('disks need positive, different diameters, and colours that are texts', () => {
  for (const diameter of [0, -1, NaN, Infinity, '5', null, undefined]) {
    assert.throws(() => new Disk(untyped(diameter)), badSetup(/diameter must be a positive/));
  }
  assert.throws(() => new Disk(1, untyped(0xff0000)), badSetup(/color must be a text/));
  assert.throws(() => new Board(new Disk(2), new Disk(2)), badSetup(/different diameter/));
  for (const disks of [[null], [1, 2], [{ diameter: 1, colour: 'red' }], Array(2)]) {
    assert.throws(() => new Board(untyped({ disks })), badSetup());
  }
});

test('a disk or a peg that is no whole number does not exist', () => {
  const board = new Board();
  for (const value of [...NOT_WHOLE, '1', '2', null, 0, -1].map(untyped)) {
    assert.throws(() => board.move(value, 2), { code: 'no-such-disk' });
    assert.throws(() => board.move(1, value), { code: 'no-such-peg' });
    assert.throws(() => board.move(untyped({ disk: 1, peg: value })), { code: 'no-such-peg' });
    assert.throws(() => new DiskMove(value, 2), { code: 'no-such-disk', message: /^A disk is/ });
    assert.throws(() => new DiskMove(1, value), { code: 'no-such-peg', message: /^A peg is/ });
    assert.equal(board.canStartMove(value) || board.canDrop(value, 2), false);
    assert.equal(board.canDrop(1, value), false);
  }
  for (const disk of [1, board.disks[0]]) {
    assert.throws(() => board.move(untyped(disk)), { code: 'no-such-peg' });
  }
  assert.equal(board.moveCount, 0);
});

test('a move as text must be disk,peg', () => {
  for (const text of ['', '1', '1,', '1,2,3', 'x1,2', '1.5,2', 'A->C', null, undefined, ['1,2']]) {
    const expected = { code: 'bad-notation', message: /as disk,peg/ };
    assert.throws(() => new Board().move(untyped(text)), expected);
    assert.throws(() => new DiskMove(untyped(text)), expected);
  }
});

test('an option outside its choices is refused, with the choices', () => {
  for (const [call, message] of [
    [() => verify('1,2', untyped({ firstPeg: '0' })), /firstPeg must be 0 or 1, not "0"/],
    [() => verify('1,2', untyped({ pairs: 'to-from' })), /pairs must be "disk-peg" or "from-to"/],
    [
      () => parseMoveLog('1,2', untyped({ extract: true })),
      /extract must be "answer" or "last", not true/,
    ],
    [
      () => formatMoveLog(THREE, untyped('xml')),
      /format must be "json", "text", "csv" or "compact"/,
    ],
    [() => new Board().setGameTheme(untyped('yes')), /hasExceededTarget must be true or false/],
  ] as const) {
    assert.throws(call, badSetup(message));
  }
  assert.equal(verify('1,2', { disks: 4, start: undefined, pairs: undefined }).position, '2111');
});

test('an index into a solution must be whole and not negative', () => {
  for (const k of [-1, -1n, 0.5, NaN, Infinity, '1', null, undefined].map(untyped)) {
    assert.throws(() => solve().at(k), badSetup(/^k must be a whole number from 0/));
    assert.throws(() => solve().positionAt(k), badSetup());
  }
});

test('what is neither text, bytes nor a log is a bad log', () => {
  for (const input of [undefined, 12, {}, Symbol()].map(untyped)) {
    const code = input === undefined ? 'no-answer' : 'bad-log';
    assert.equal(verify(input, { disks: 3 }).error?.code, code);
    assert.throws(() => parseMoveLog(input), { code: 'bad-log' });
    assert.throws(() => analyze(input), { code: 'bad-log' });
  }
});
