import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attempt, BoardError, isBoardError, locate, quote } from '../../src/core/errors.js';
import { checkLog, formatJson, makeLog } from '../../src/core/move-log.js';

const LOG = makeLog('chess', {}, ['e4', 'e5']);
const ATTEMPT = { after: 2, move: 'Ke3', code: 'too-far' };

test('a malformed field is refused by name', () => {
  const faults = {
    format: [undefined, 'pgn'],
    version: [undefined, 0, 1.5, '1'],
    game: [undefined, 'go'],
    setup: [undefined, null, [], 'standard'],
    moves: [undefined, 'e4', [1], Array(1)],
    times: [null, [1], [1, 2, 3], [1, -1], [1, '2'], [1, NaN], [1, Infinity], Array(2)],
    rejected: [
      null,
      [null],
      ...[{ after: 3 }, { after: -1 }, { move: 1 }, { code: null }, { time: -1 }].map((fault) => [
        { ...ATTEMPT, ...fault },
      ]),
    ],
    hints: [null, -1, 0.5, '1'],
    undos: [null, -1, 0.5, '1'],
  };
  for (const [field, values] of Object.entries(faults)) {
    for (const value of values) {
      const fault = { code: 'bad-log', message: new RegExp(`"${field}" must be`) };
      assert.throws(() => checkLog({ ...LOG, [field]: value }, 'chess'), fault);
    }
  }
});

test('a time may be zero, a fraction or unknown', () => {
  const rejected = [ATTEMPT, { ...ATTEMPT, time: null }, { ...ATTEMPT, time: 0.5 }];
  const log = { ...LOG, times: [0, null], rejected };
  assert.equal(checkLog(log, 'chess'), log);
});

test('a higher version is refused by its number, whatever else has changed', () => {
  assert.throws(() => checkLog({ format: LOG.format, version: 3 }, 'chess'), {
    code: 'unsupported-version',
    message: /version 3/,
  });
});

test('JSON has one field a line', () => {
  const lines = formatJson(LOG).split('\n');
  assert.deepEqual(lines.slice(-4), ['  "setup": {},', '  "moves": ["e4","e5"]', '}', '']);
});

test('an error says where its fault is, in its message and in its fields', () => {
  const fault = new BoardError('bad-notation', 'No.');
  assert.deepEqual(Object.keys(fault.toJSON()).sort(), ['code', 'message', 'name']);
  for (const [place, message] of [
    [{ line: 3 }, 'Line 3: No.'],
    [{ moveNumber: 2 }, 'Move 2: No.'],
    [{ line: 3, moveNumber: 2 }, 'Line 3, move 2: No.'],
  ] as const) {
    const expected = { name: 'BoardError', code: 'bad-notation', message, ...place };
    assert.deepEqual(locate(fault, place).toJSON(), expected);
  }
});

test('a BoardError is known from another copy of the package, and no other error is caught', () => {
  const foreign = Object.assign(new Error(), { name: 'BoardError' });
  assert.deepEqual([foreign, new Error(), null].map(isBoardError), [true, false, false]);
  class OwnError extends BoardError {}
  assert.deepEqual(
    [foreign instanceof BoardError, new Error() instanceof BoardError, foreign instanceof OwnError],
    [true, false, false],
  );
  assert.ok(new OwnError('own', '') instanceof OwnError);
  assert.equal(
    attempt(() => assert.fail(foreign)),
    foreign,
  );
  assert.throws(() => attempt(() => assert.fail(new RangeError())), RangeError);
});

test('any value can be quoted in a message, briefly', () => {
  assert.deepEqual(
    ['a', 'a'.repeat(61), 1n, NaN, null, Symbol('s'), [], Object.create(null)].map(quote),
    ['"a"', `"${'a'.repeat(60)}…"`, '1n', 'NaN', 'null', 'Symbol(s)', 'a list', 'an object'],
  );
});
