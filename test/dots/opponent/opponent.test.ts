import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { chooseMove, DotsBoard } from '../../../src/dots/index.js';
import { arbitraryEndgame, arbitraryGame, freeLines, minimax, openBoxes } from '../naive.js';
import { allBut, boardOf, checkAsync, knownPositions, shapes } from '../support.js';

const LEVELS = ['easy', 'medium', 'hard'] as const;
const unhurried = { timeLimit: Infinity, seed: 1 };

/** The boxes that stay open when a line is drawn and everything that falls is taken. */
function survivors(boxes: string[][], line: string): string[][] {
  const rest = boxes.map((sides) => sides.filter((it) => it !== line)).filter((it) => it.length);
  const next = rest.find((sides) => sides.length === 1);
  return next ? survivors(rest, next[0]) : rest;
}

test('every level chooses a free line and leaves the board alone, even with no time', () =>
  checkAsync(
    fc.asyncProperty(arbitraryGame(9), fc.constantFrom(...LEVELS), async (game, level) => {
      const free = freeLines(game);
      fc.pre(free.length > 0);
      const board = boardOf(game);
      assert.ok(free.includes(await chooseMove(board, { level, timeLimit: 0 })));
      assert.deepEqual(board.moves, game.moves);
    }),
  ));

test('easy and medium take a box whenever they can', () =>
  checkAsync(
    fc.asyncProperty(arbitraryEndgame(30), fc.integer(), async (game, seed) => {
      const captures = openBoxes(game).filter((sides) => sides.length === 1);
      fc.pre(captures.length > 0);
      for (const level of ['easy', 'medium'] as const) {
        assert.ok(captures.flat().includes(await chooseMove(boardOf(game), { level, seed })));
      }
    }),
  ));

test('easy otherwise draws any line, third sides too', async () => {
  const game = { rows: 3, columns: 3, moves: ['a1-b1', 'a1-a2'] };
  const chosen = new Set();
  for (let seed = 0; seed < 200; seed++) {
    chosen.add(await chooseMove(boardOf(game), { level: 'easy', seed }));
  }
  assert.deepEqual([...chosen].sort(), freeLines(game));
});

test('with nothing to take, medium gives away as few boxes as it can', () =>
  checkAsync(
    fc.asyncProperty(arbitraryEndgame(30), fc.integer(), async (game, seed) => {
      const boxes = openBoxes(game);
      fc.pre(boxes.every((sides) => sides.length > 1));
      const kept = (line: string) => survivors(boxes, line).length;
      const line = await chooseMove(boardOf(game), { level: 'medium', seed });
      assert.equal(kept(line), Math.max(...freeLines(game).map(kept)));
    }),
  ));

test('with no time to think, hard still takes a box, or else draws a safe line', () =>
  checkAsync(
    fc.asyncProperty(arbitraryEndgame(30), fc.integer(), async (game, seed) => {
      const boxes = openBoxes(game);
      const line = await chooseMove(boardOf(game), { timeLimit: 0, seed });
      const captures = boxes.filter((sides) => sides.length === 1).flat();
      const safe = freeLines(game).filter((it) => survivors(boxes, it).length === boxes.length);
      fc.pre(captures.length + safe.length > 0);
      assert.ok((captures.length ? captures : safe).includes(line));
    }),
  ));

test('hard finds a best line in every known position', async () => {
  for (const game of knownPositions) {
    assert.ok(game.bestMoves.includes(await chooseMove(boardOf(game), unhurried)));
  }
});

test('given time, hard agrees with plain minimax in any endgame', () =>
  checkAsync(
    fc.asyncProperty(arbitraryEndgame(16), fc.integer(), async (game, seed) => {
      const line = await chooseMove(boardOf(game), { ...unhurried, seed });
      assert.ok(minimax(game).bestMoves.includes(line));
    }),
  ));

for (const [shape, game] of Object.entries(shapes)) {
  test(`hard plays ${shape} perfectly to the end, after any first line`, async () => {
    for (const first of freeLines(game)) {
      const board = boardOf({ ...game, moves: [...game.moves, first] });
      while (!board.isComplete) {
        const { bestMoves } = minimax({ ...game, moves: [...board.moves] });
        board.move(await chooseMove(board, unhurried));
        assert.ok(bestMoves.includes(board.moves.at(-1)!));
      }
    }
  });
}

const LONG_CHAIN = 'a3-a4 b3-b4 c3-c4 d3-d4 e3-e4 f3-f4';

test('hard declines the last two boxes of a chain to keep control', async () => {
  const board = boardOf(allBut(4, 6, `b1-b2 b1-c1 ${LONG_CHAIN}`));
  assert.equal(await chooseMove(board, unhurried), 'b1-c1');
});

test('hard declines the last four boxes of a loop to keep control', async () => {
  const board = boardOf(allBut(4, 6, `a2-b2 b2-b3 b2-c2 ${LONG_CHAIN}`));
  assert.equal(await chooseMove(board, unhurried), 'b2-b3');
});

test('hard opens a chain of two in the middle, so that it cannot be declined', async () => {
  const board = boardOf(allBut(4, 6, `a1-a2 b1-b2 b1-c1 ${LONG_CHAIN}`));
  assert.equal(await chooseMove(board, unhurried), 'b1-b2');
});

test('hard sacrifices, though safe lines are left, where only that wins control', async () => {
  const sacrifices = knownPositions.filter((game) => {
    const boxes = openBoxes(game);
    const isSafe = (line: string) => survivors(boxes, line).length === boxes.length;
    const hasOffer = boxes.some((sides) => sides.length === 1);
    return !hasOffer && freeLines(game).some(isSafe) && !game.bestMoves.some(isSafe);
  });
  assert.ok(sacrifices.length > 0);
  for (const game of sacrifices) {
    assert.ok(game.bestMoves.includes(await chooseMove(boardOf(game), unhurried)));
  }
});

test('without a seed the choice varies', async () => {
  const choices = Array.from({ length: 20 }, () => chooseMove(new DotsBoard()));
  assert.ok(new Set(await Promise.all(choices)).size > 1);
});

test('a seed repeats a choice, and other seeds vary it', async () => {
  for (const level of LEVELS) {
    const choose = (seed: number) => chooseMove(new DotsBoard(), { level, seed });
    const seeds = [0, 1, -2, 2 ** 40 + 3];
    const lines = await Promise.all(seeds.map(choose));
    assert.deepEqual(await Promise.all(seeds.map(choose)), lines);
    assert.ok(new Set(lines).size > 1);
  }
});

test('a signal that is already aborted rejects at every level', async () => {
  for (const level of LEVELS) {
    const answer = chooseMove(new DotsBoard(), { level, signal: AbortSignal.abort() });
    await assert.rejects(answer, { name: 'AbortError' });
  }
});

test('a board from another copy of the package is read through its snapshot', async () => {
  const { getSnapshot } = new DotsBoard({ rows: 2, columns: 3 });
  assert.equal(await chooseMove({ getSnapshot } as DotsBoard, unhurried), 'b1-b2');
});

test('there is no line to choose in a finished game', async () => {
  await assert.rejects(chooseMove(boardOf(allBut(2, 2, ''))), {
    code: 'game-over',
    message: /Every line is drawn/,
  });
});

test('wrong arguments to chooseMove are bad-setup', async () => {
  for (const board of [undefined, null, 'a1-b1', {}, { getSnapshot: () => ({ position: '11' }) }]) {
    await assert.rejects(chooseMove(board as never), {
      code: 'bad-setup',
      message: /board must be a DotsBoard/,
    });
  }
  for (const [options, message] of [
    ['hard', /settings must be an object/],
    [{ level: 'expert' }, /level must be "easy", "medium" or "hard"/],
    [{ timeLimit: -1 }, /timeLimit must be a number of milliseconds/],
    [{ timeLimit: NaN }, /timeLimit/],
    [{ timeLimit: '50' }, /timeLimit/],
    [{ seed: 0.5 }, /seed must be a whole number/],
    [{ signal: true }, /signal must be an AbortSignal/],
    [{ signal: null }, /signal/],
    [{ time: 50 }, /"time" is not a setting/],
  ]) {
    const answer = chooseMove(new DotsBoard(), options as never);
    await assert.rejects(answer, { code: 'bad-setup', message });
  }
});
