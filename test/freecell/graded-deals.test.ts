import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dealPosition } from '../../src/freecell/deal.js';
import { GRADED_DEALS } from '../../src/freecell/graded-deals.js';
import { FreeCellBoard, solve } from '../../src/freecell/index.js';
import { Search } from '../../src/freecell/solver/search.js';
import { WEIGHTS } from '../../src/freecell/solver/weights.js';
import { boardAfter } from './support.js';

test('every graded deal can be won', async () => {
  for (const deal of [...GRADED_DEALS.values()].flat()) {
    const result = await solve(new FreeCellBoard({ deal }));
    assert.equal(result.status, 'solved');
    assert.equal(boardAfter({ deal }, result.moves).isComplete, true);
  }
});

test('there are three deals of each grade, and each grade takes more searching than the last', () => {
  assert.deepEqual([...GRADED_DEALS.keys()], ['easy', 'medium', 'hard', 'expert']);
  const search = new Search(50_000);
  const efforts = [...GRADED_DEALS.values()].map((deals) => {
    assert.equal(deals.length, 3);
    // One set of weights may be lucky or lost on a deal, so the sizes count by their logarithms.
    let effort = 0;
    for (const deal of deals) {
      for (const weights of WEIGHTS) {
        search.start(dealPosition(deal), weights, search.capacity);
        search.advance(Infinity);
        effort += Math.log(search.size);
      }
    }
    return effort;
  });
  assert.deepEqual(
    efforts,
    efforts.toSorted((a, b) => a - b),
  );
});
