import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  Board,
  formatMoveLog,
  parseMoveLog,
  type Setup,
  solve,
  verify,
} from '../../src/hanoi/index.js';
import { parseOwnLog } from '../../src/hanoi/own-text.js';
import { check } from '../support/property.js';

const SETUPS: Setup[] = [
  { disks: 3 },
  { disks: 32, pegs: 8, movesTarget: null },
  { start: '1234', goal: '4321', pegs: 4, allowedMoves: 'cyclic', movesTarget: 500 },
  { start: '12', goal: '12' },
  {
    disks: 2,
    allowedMoves: [
      [1, 3],
      [3, 2],
      [2, 1],
    ],
  },
  {
    disks: [
      { diameter: 1.5, color: 'rgb(0 0 90 / 50%)' },
      { diameter: 7, color: '#f_é' },
    ],
  },
];

function play(setup: Setup, choices: number[]) {
  const board = new Board(setup);
  for (const choice of choices) {
    const moves = board.legalMoves();
    board.move(moves[choice % moves.length]);
  }
  return board;
}

test('a compact text needs no escaping in a URL, and gives the whole setup and the moves back', () => {
  check(
    fc.property(
      fc.constantFrom(...SETUPS),
      fc.array(fc.nat(), { maxLength: 60 }),
      (setup, choices) => {
        const board = play(setup, choices);
        const text = formatMoveLog(board, 'compact');
        assert.equal(new URLSearchParams({ game: text }).toString(), `game=${text}`);
        for (const read of [parseMoveLog, parseOwnLog])
          assert.deepEqual(read(` ${text}\n`), board.toLog());
      },
    ),
  );
});

test('it takes one character a move, and verify marks it', () => {
  const board = new Board({ disks: 8 });
  for (const move of solve({ disks: 8 })) board.move(move);
  const text = formatMoveLog(board, 'compact');
  assert.ok(text.length <= 255 + 45);
  assert.equal(verify(text, { disks: 8 }).optimal, true);
  assert.equal(verify(text, { disks: 7 }).error?.code, 'bad-setup');
});

test('a text that is cut off anywhere, or has any character changed, is refused', () => {
  const text = formatMoveLog(play(SETUPS[0], [0, 1, 2, 1, 0, 2, 1]), 'compact');
  for (let at = 1; at < text.length; at++) {
    const changed = text.slice(0, at) + (text[at] === 'B' ? 'C' : 'B') + text.slice(at + 1);
    for (const read of [parseMoveLog, parseOwnLog]) {
      for (const bad of [text.slice(0, at), changed])
        assert.throws(() => read(bad), { name: 'BoardError' }, bad);
    }
  }
  assert.throws(() => parseMoveLog(text.slice(0, -12)), /damaged or cut off/);
  assert.throws(() => parseMoveLog(text.replace('hanoi1', 'hanoi2')), {
    code: 'unsupported-version',
  });
});

test('version 1 opens', () => {
  const fixture = new URL('../fixtures/compact-1.json', import.meta.url);
  for (const { text, setup, moves } of JSON.parse(readFileSync(fixture, 'utf8'))) {
    const log = parseMoveLog(text);
    assert.deepEqual([log.setup, log.moves], [setup, moves]);
  }
});
