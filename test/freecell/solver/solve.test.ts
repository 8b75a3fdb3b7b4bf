import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import fc from 'fast-check';
import { FreeCellBoard, solve } from '../../../src/freecell/index.js';
import { Search } from '../../../src/freecell/solver/search.js';
import * as naive from '../naive.js';
import { arbitraryBoard, boardAfter, knownDeals, sketch } from '../support.js';

const LOST_DEAL = 11982;

/** Solves a board, and plays the solution on the naive model. */
async function assertWins(board: FreeCellBoard): Promise<string[]> {
  const result = await solve(board);
  assert.equal(result.status, 'solved');
  let table = naive.tableOf(board);
  for (const move of result.moves) {
    assert.equal(typeof naive.judge(table, move), 'number', move);
    table = naive.play(table, move, board.autoMoves);
  }
  assert.ok(naive.isWon(table));
  return result.moves;
}

test('every deal that Freecell Solver wins is won, with and without flying cards', async () => {
  for (const { deal } of knownDeals.filter((known) => known.explicit)) {
    for (const autoMoves of [true, false]) await assertWins(new FreeCellBoard({ deal, autoMoves }));
  }
});

test('solutions average at most 100 moves, counting every move home', async () => {
  let total = 0;
  for (let deal = 101; deal <= 200; deal++) {
    total += (await assertWins(new FreeCellBoard({ deal, autoMoves: false }))).length;
  }
  assert.ok(total <= 100 * 100, `${total} moves`);
});

test('from the middle of any game, a solution wins and a lost game has no way to win', async () => {
  const seen = new Set();
  for (const board of fc.sample(arbitraryBoard, { seed: 1978, numRuns: 200 })) {
    const { status } = await solve(board);
    seen.add(status);
    if (status === 'solved') await assertWins(board);
    else assert.ok(!naive.reachable(naive.tableOf(board), false, 200)?.some(naive.isWon));
  }
  assert.deepEqual(seen, new Set(['solved', 'unsolvable']));
});

test('deal 11982 is proved unsolvable', async () => {
  assert.deepEqual(await solve(new FreeCellBoard({ deal: LOST_DEAL })), { status: 'unsolvable' });
});

test('running out of states is giving up, never a proof', async () => {
  // Freecell Solver needs 35,265 states for its proof.
  for (const maxStates of [1, 700, 20_000]) {
    const result = await solve(new FreeCellBoard({ deal: LOST_DEAL }), { maxStates });
    assert.deepEqual(result, { status: 'gave-up' });
  }
  assert.equal((await solve(new FreeCellBoard({ deal: 1 }), { maxStates: 5 })).status, 'gave-up');
});

test('a won game needs no moves, and a stuck one is unsolvable', async () => {
  const won = new FreeCellBoard({ layout: sketch([]) });
  assert.deepEqual(await solve(won, { maxStates: 1 }), { status: 'solved', moves: [] });
  const columns = ['AC AD KC', 'AH AS KD', 'KH', 'KS', '9C', '9D', '9H', '9S'];
  const stuck = new FreeCellBoard({ layout: sketch(columns, '2C 2D 2H 2S') });
  assert.deepEqual(await solve(stuck, { maxStates: 1 }), { status: 'unsolvable' });
});

test('safe cards at the start are played by hand, or set off by one move where cards fly', async () => {
  const layout = sketch(['KS QS JS']);
  assert.deepEqual(await assertWins(new FreeCellBoard({ layout })), ['1h']);
  assert.deepEqual(await assertWins(new FreeCellBoard({ layout, autoMoves: false })), [
    '1h',
    '1h',
    '1h',
  ]);
});

test('the board is left alone, and the answer is for its position at the time of the call', async () => {
  const board = new FreeCellBoard({ deal: 1941 });
  const pending = solve(board);
  assert.equal(board.moveCount, 0);
  board.move('1a');
  const result = await pending;
  assert.equal(result.status, 'solved');
  assert.equal(boardAfter({ deal: 1941 }, result.moves).isComplete, true);
});

test('searches that run side by side give what each gives alone', async (t) => {
  const boards = [617, 1941, 31465].map((deal) => new FreeCellBoard({ deal }));
  const alone = [];
  for (const board of boards) alone.push(await solve(board));
  // A clock that races ends every slice at its first chance.
  let now = 0;
  t.mock.method(performance, 'now', () => (now += 1000));
  assert.deepEqual(await Promise.all(boards.map((board) => solve(board))), alone);
});

test('a search lets other tasks run, and rejects with the reason when it is cancelled', async () => {
  const board = new FreeCellBoard({ deal: LOST_DEAL });
  const controller = new AbortController();
  const reason = new Error('Enough');
  setImmediate(() => controller.abort(reason));
  await assert.rejects(solve(board, { signal: controller.signal }), reason);
  await assert.rejects(solve(new FreeCellBoard({ deal: 1 }), { signal: AbortSignal.abort() }), {
    name: 'AbortError',
  });
  await assertWins(new FreeCellBoard({ deal: 1 }));
});

/** Makes every pass over the lost deal end as `end` says, given its cap. Others run as they are. */
function rigLostDeal(t: TestContext, end: (cap: number) => 'gave-up' | undefined) {
  const board = new FreeCellBoard({ deal: LOST_DEAL });
  const caps = new Map<Search, number | undefined>();
  const { start, advance } = Object.getOwnPropertyDescriptors(Search.prototype);
  Search.prototype.start = function (position, weights, cap) {
    caps.set(this, position === board.getSnapshot() ? cap : undefined);
    start.value!.call(this, position, weights, cap);
  };
  Search.prototype.advance = function (count) {
    const cap = caps.get(this);
    return cap ? end(cap) : advance.value!.call(this, count);
  };
  t.after(() => Object.defineProperties(Search.prototype, { start, advance }));
  const reservedStates = () => [...caps.keys()].reduce((sum, { capacity }) => sum + capacity, 0);
  return { board, reservedStates };
}

test('eight searches that use all their room reserve no more than one does', async (t) => {
  const { board, reservedStates } = rigLostDeal(t, () => 'gave-up');
  await solve(board);
  const forOne = reservedStates();
  assert.ok(forOne >= 1_000_000 && forOne < 1_200_000, `${forOne} states`);
  const results = await Promise.all(Array.from({ length: 8 }, () => solve(board)));
  assert.deepEqual(results, Array(8).fill({ status: 'gave-up' }));
  assert.equal(reservedStates(), forOne);
});

test('short searches pass endless ones, which can be cancelled as they run or wait', async (t) => {
  let begin!: () => void;
  const begun = new Promise<void>((resolve) => (begin = resolve));
  const { board } = rigLostDeal(t, (cap) => (cap === 1_000_000 ? void begin() : 'gave-up'));
  const [running, waiting] = [new AbortController(), new AbortController()];
  t.after(() => running.abort());
  const first = solve(board, { signal: running.signal });
  const second = solve(board, { signal: waiting.signal });
  const third = solve(board, { maxStates: 500_000 });
  await begun;
  await assertWins(new FreeCellBoard({ deal: 1 }));
  assert.deepEqual(await solve(new FreeCellBoard({ deal: LOST_DEAL })), { status: 'unsolvable' });
  waiting.abort();
  await assert.rejects(second, { name: 'AbortError' });
  running.abort();
  await assert.rejects(first, { name: 'AbortError' });
  assert.deepEqual(await third, { status: 'gave-up' });
});

test('a search that fails leaves its memory to the next', async (t) => {
  const { board } = rigLostDeal(t, () => assert.fail('Broken search'));
  await Promise.all([
    assert.rejects(solve(board), /Broken search/),
    assertWins(new FreeCellBoard({ deal: 1 })),
  ]);
});

test('wrong arguments are refused with their cause', async () => {
  const board = new FreeCellBoard({ deal: 1 });
  for (const [given, options, message] of [
    [617, {}, /The board must be a FreeCellBoard, not 617/],
    [board.getSnapshot(), {}, /must be a FreeCellBoard/],
    [{ getSnapshot: () => ({}) }, {}, /must be a FreeCellBoard/],
    [board, null, /must be an object with maxStates, signal/],
    [board, { limit: 5 }, /"limit" is not a setting/],
    [board, { maxStates: 0 }, /maxStates must be a whole number from 1 to 10000000, not 0/],
    [board, { signal: new AbortController() }, /signal must be an AbortSignal/],
    [board, { signal: null }, /signal must be an AbortSignal/],
  ] as const) {
    await assert.rejects(solve(given as never, options as never), { code: 'bad-setup', message });
  }
});
