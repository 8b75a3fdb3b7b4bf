import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DotsBoard, evaluate } from '../../../src/dots/index.js';
import { arbitraryEndgame, freeLines, minimax } from '../naive.js';
import { allBut, boardOf, checkAsync, knownPositions, shapes } from '../support.js';

test('every known position gets its margin and all of its best lines', async () => {
  for (const { margin, bestMoves, ...game } of knownPositions) {
    assert.deepEqual(await evaluate(boardOf(game)), { margin, bestMoves });
  }
});

test('the empty boards of 3 × 5 and 4 × 4 dots have their published margins', async () => {
  assert.equal((await evaluate(new DotsBoard({ rows: 3, columns: 5 }))).margin, 2);
  assert.equal((await evaluate(new DotsBoard({ rows: 4, columns: 4 }))).margin, -3);
});

test('any endgame gets the answer of plain minimax', () =>
  checkAsync(
    fc.asyncProperty(arbitraryEndgame(16), async (game) => {
      assert.deepEqual(await evaluate(boardOf(game)), minimax(game));
    }),
  ));

for (const [shape, game] of Object.entries(shapes)) {
  test(`${shape} gets the answer of plain minimax, also after any one line`, async () => {
    for (const extra of [[], ...freeLines(game).map((line) => [line])]) {
      const next = { ...game, moves: [...game.moves, ...extra] };
      assert.deepEqual(await evaluate(boardOf(next)), minimax(next));
    }
  });
}

test('a chain counts as one line, so a large board of few chains is solved', async () => {
  const all = freeLines({ rows: 20, columns: 20, moves: [] });
  const across = all.filter((line) => line[0] !== line.split('-')[1][0]);
  // Nineteen chains of nineteen boxes. The other player declines two of each but the last.
  const { margin } = await evaluate(boardOf({ rows: 20, columns: 20, moves: across }));
  assert.equal(margin, -(19 * 19 - 4 * 18));
});

test('a finished game has nothing left to gain', async () => {
  assert.deepEqual(await evaluate(boardOf(allBut(3, 3, ''))), { margin: 0, bestMoves: [] });
});

test('a position beyond the limit is too-large', async () => {
  await assert.rejects(evaluate(new DotsBoard({ rows: 2, columns: 9 })), {
    code: 'too-large',
    message: /at most 24 free lines.* has 25/,
  });
  await assert.rejects(evaluate(new DotsBoard()), { code: 'too-large' });
});

test('an evaluation can be cancelled while it runs', async () => {
  const controller = new AbortController();
  const answer = evaluate(new DotsBoard({ rows: 4, columns: 4 }), { signal: controller.signal });
  controller.abort('enough');
  await assert.rejects(answer, (reason) => reason === 'enough');
});

test('a board that changes during an evaluation does not disturb it', async () => {
  const board = new DotsBoard({ rows: 3, columns: 5 });
  const answer = evaluate(board);
  for (const line of board.legalMoves()) board.move(line);
  assert.equal((await answer).margin, 2);
});

test('wrong arguments to evaluate are bad-setup', async () => {
  await assert.rejects(evaluate(undefined as never), { code: 'bad-setup' });
  for (const options of [null, { level: 'hard' }, { signal: new AbortController() }]) {
    await assert.rejects(evaluate(new DotsBoard(), options as never), { code: 'bad-setup' });
  }
});
