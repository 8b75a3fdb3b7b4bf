// The clock here moves a fixed step each time that it is read. So a time limit buys a fixed amount
// of search, and these tests come out the same on any machine.
import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { chooseMove, DotsBoard } from '../../../src/dots/index.js';
import { openBoxes } from '../naive.js';
import { boardOf, knownPositions } from '../support.js';

function useSteppingClock(context: TestContext) {
  const clock = { time: 0 };
  context.mock.method(performance, 'now', () => (clock.time += 0.25));
  return clock;
}

/** Few enough safe lines to be searched, and far too many to be solved. */
const unsolvable = () => new DotsBoard({ rows: 4, columns: 5 });

/** Whether every free line is the third or fourth side of a box. */
function isEndgame({ rows, columns, moves }: DotsBoard): boolean {
  const boxes = openBoxes({ rows, columns, moves: [...moves] });
  const unsafe = boxes.filter((sides) => sides.length < 3).flat();
  return boxes.flat().every((line) => unsafe.includes(line));
}

test('hard uses most of its time, 800 ms by default, and answers before it is up', async (context) => {
  const clock = useSteppingClock(context);
  for (const timeLimit of [20, 200, undefined]) {
    const start = clock.time;
    await chooseMove(unsolvable(), { timeLimit });
    const share = (clock.time - start) / (timeLimit ?? 800);
    assert.ok(share > 0.7 && share < 0.97, `${share} of the limit`);
  }
});

test('hard answers at once when there is nothing to think about yet', async (context) => {
  const clock = useSteppingClock(context);
  await chooseMove(new DotsBoard());
  assert.ok(clock.time < 5);
});

test('early in a game, hard takes what it is given without a search', async (context) => {
  const clock = useSteppingClock(context);
  const moves = ['a1-b1', 'a1-a2', 'a2-b2', 'b1-c1', 'b2-c2'];
  assert.equal(await chooseMove(boardOf({ rows: 8, columns: 8, moves })), 'b1-b2');
  assert.ok(clock.time < 5);
});

test('other tasks run during a search, and can cancel it', async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort('enough'));
  const answer = chooseMove(unsolvable(), { timeLimit: Infinity, signal: controller.signal });
  await assert.rejects(answer, (reason) => reason === 'enough');
});

test('hard finds a best line in every known position in its default time', async (context) => {
  useSteppingClock(context);
  for (const game of knownPositions) {
    assert.ok(game.bestMoves.includes(await chooseMove(boardOf(game), { seed: 2 })));
  }
});

test('with little time, hard beats a medium that plays the endgame as hard does', async (context) => {
  useSteppingClock(context);
  for (let game = 0; game < 4; game++) {
    const board = new DotsBoard();
    const side = (game % 2) + 1;
    while (!board.isComplete) {
      const level = board.turn === side || isEndgame(board) ? 'hard' : 'medium';
      const seed = game * 1000 + board.moveCount;
      board.move(await chooseMove(board, { level, seed, timeLimit: 40 }));
    }
    assert.equal(board.winner, side);
  }
});
