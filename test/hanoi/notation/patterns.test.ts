// What a pattern writes, the same pattern reads.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatMoveLog, type Notation, parseMoveLog } from '../../../src/hanoi/index.js';
import { arbitraryMoveLog } from '../../../src/hanoi/testing/index.js';
import { check } from '../../support/property.js';
import { textbook } from '../naive.js';
import { logOf, THREE } from '../support.js';

const FIELDS = [
  ['from', 'to'],
  ['to', 'from'],
  ['disk', 'to'],
  ['to', 'disk'],
  ['disk', 'from', 'to'],
  ['from', 'to', 'disk'],
  ['from', 'disk', 'to'],
];
const GAPS = [
  '',
  ' ',
  '\t',
  ',',
  ';',
  '-',
  '.',
  ':',
  '/',
  '|',
  '*',
  '->',
  ' to ',
  'x',
  '", "',
  '#',
];
const FRAMES = [
  '@',
  '{number}. @',
  '{number} @',
  '@ ({number})',
  '[@]',
  '[[@]]',
  '["@"],',
  '{"move": "@"}',
  'moves = @',
  '# @',
  '- @',
  'Move @:',
  '@ {*}',
];
const NAMES: Notation[] = [
  {},
  { firstPeg: 0 },
  { pegNames: ['A', 'B', 'C'] },
  { pegNames: ['Rome', 'Oslo', 'New York'] },
];

const notations = fc
  .tuple(...[FIELDS, GAPS, FRAMES, NAMES].map((all) => fc.nat(all.length - 1)))
  .map(([fields, gap, frame, names]): Notation => {
    const move = FIELDS[fields].map((field) => `{${field}}`).join(GAPS[gap]);
    return { pattern: FRAMES[frame].replace('@', move), firstPeg: 1, ...NAMES[names] };
  });

test('any game reads back from any pattern', () => {
  const long = logOf({ pegs: 3, start: '1'.repeat(10), goal: '3'.repeat(10) }, textbook(10));
  const games = arbitraryMoveLog({ disks: { max: 12 }, pegs: 3, maxMoves: 40 });
  check(
    fc.property(fc.oneof(games, fc.constant(long)), notations, (log, notation) => {
      fc.pre(log.moves.length > 0);
      const text = formatMoveLog(log, notation);
      const { start, goal } = log.setup;
      assert.deepEqual(parseMoveLog(text, { start, goal, ...notation }).moves, log.moves);
    }),
    2,
  );
});

test('a pattern whose number would run into its disk is refused', () => {
  const pattern = '{number}{disk} {to}';
  assert.throws(() => formatMoveLog(THREE, { pattern }), { option: 'pattern' });
});
