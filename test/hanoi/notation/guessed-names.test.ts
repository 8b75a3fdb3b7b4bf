import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  Board,
  Disk,
  DiskMove,
  randomPuzzle,
  randomPuzzles,
  solve,
  verify,
} from '../../../src/hanoi/index.js';
import { LondonBoard } from '../../../src/london/index.js';

const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

test('a move has from and to, also as JSON, and equals the same move made by hand', () => {
  const move = new Board({ disks: 1 }).hint()!;
  assert.deepEqual([move.from, move.to], [1, 3]);
  assert.deepEqual(asJson(move), { disk: 1, peg: 3, from: 1, to: 3 });
  assert.deepEqual(move, new DiskMove(1, 3));
  const board = new Board({ disks: 2 });
  for (const played of asJson([new DiskMove(1, 2), ...solve({ start: '21', goal: '33' })]))
    board.move(played);
  assert.equal(board.isOptimal, true);
});

test("a disk's JSON has its number and its place, and makes the same disks again", () => {
  const board = new Board(new Disk(40, 'tomato'), new Disk(70));
  board.move(1, 2);
  assert.deepEqual(
    asJson(board.display()).map(({ disk }: { disk: object }) => disk),
    [
      { diameter: 40, color: 'tomato', index: 1, peg: 2, level: 1 },
      { diameter: 70, index: 2, peg: 1, level: 1 },
    ],
  );
  assert.deepEqual(new Board({ disks: asJson(board.disks) }).setup, board.setup);
});

test('canMove takes all that move takes', () => {
  const board = new Board({ disks: 2 });
  const [small, large] = board.disks;
  assert.deepEqual(
    [
      board.canMove(small, 2),
      board.canMove(1, 2),
      board.canMove({ from: 1, to: 3 }),
      board.canMove(new DiskMove(1, 2)),
    ],
    [true, true, true, true],
  );
  assert.deepEqual(
    [board.canMove(large, 2), board.canMove(1, 9), board.canMove({ from: 2, to: 3 })],
    [false, false, false],
  );
  const london = new LondonBoard();
  assert.deepEqual(
    [london.canMove({ from: 1, to: 3 }), london.canMove({ from: 3, to: 1 })],
    [true, false],
  );
});

test("a board's setup follows its target", () => {
  const board = new Board({ disks: 2 });
  assert.deepEqual(board.setup, { pegs: 3, start: '11', goal: '33', movesTarget: 3 });
  board.reset(9);
  assert.equal(board.setup.movesTarget, 9);
});

test('verify takes a solution, any iterable of moves, or a board', () => {
  const puzzle = { disks: 4, pegs: 4 };
  const board = new Board(puzzle);
  for (const move of solve(puzzle)) board.move(move);
  const answers = [solve(puzzle), board.moves.values(), board];
  assert.deepEqual(
    answers.map((answer) => verify(answer, puzzle).optimal),
    [true, true, true],
  );
  assert.equal(verify(board).moveCount, 9);
  assert.equal(verify(board, { disks: 5 }).error?.code, 'bad-setup');
  assert.equal(verify(solve({ disks: 64 }), { disks: 32 }).complete, false);
});

test("the manual's daily puzzle is nearly always another, all year", () => {
  const days = Array.from({ length: 365 }, (_, day) => new Date(Date.UTC(2027, 0, 1 + day)));
  const puzzles = days.map((day) =>
    JSON.stringify(randomPuzzle({ disks: 7, distance: 20, seed: day.toJSON().slice(0, 10) })),
  );
  assert.ok(new Set(puzzles).size > 350);
});

test('a set from one start says how few puzzles there are', () => {
  const options = { start: '11111111', pegs: 4, distance: 33, count: 1000 };
  assert.throws(() => randomPuzzles(options), /Only 6 such/);
});
