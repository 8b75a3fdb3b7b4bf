import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { fitsOn, rankOf, suitOf } from '../../../src/freecell/cards.js';
import { FreeCellBoard } from '../../../src/freecell/index.js';
import { formatMove } from '../../../src/freecell/notation.js';
import { runLength } from '../../../src/freecell/position.js';
import { Estimate } from '../../../src/freecell/solver/estimate.js';
import { Expander, MOST_STEPS } from '../../../src/freecell/solver/expander.js';
import { Frontier } from '../../../src/freecell/solver/frontier.js';
import { Search } from '../../../src/freecell/solver/search.js';
import { State } from '../../../src/freecell/solver/state.js';
import { Survey } from '../../../src/freecell/solver/survey.js';
import { WEIGHTS, type Weights } from '../../../src/freecell/solver/weights.js';
import { moveOf } from '../../../src/freecell/step.js';
import { check } from '../../support/property.js';
import * as naive from '../naive.js';
import { arbitraryBoard, arbitraryChoices, arbitraryDeal, wander } from '../support.js';

const MOST_STATES = 300;

const allWeights = (weight: number) =>
  Object.fromEntries(Object.keys(WEIGHTS[0]).map((name) => [name, weight])) as unknown as Weights;

test('with any weights, a proof visits exactly the positions that the naive model can reach', () => {
  const search = new Search(MOST_STATES);
  const games = fc.sample(fc.tuple(arbitraryDeal, arbitraryChoices), { seed: 1995, numRuns: 150 });
  let proved = 0;
  for (const [deal, choices] of games) {
    const board = wander(new FreeCellBoard({ deal }), [0, ...choices]);
    const tables = naive.reachable(naive.tableOf(board), true, MOST_STATES - 1);
    if (!tables || tables.some(naive.isWon)) continue;
    for (const weights of [WEIGHTS[0], allWeights(0), allWeights(-1), allWeights(1000)]) {
      search.start(board, weights, MOST_STATES);
      assert.equal(search.advance(Infinity), 'unsolvable');
      assert.equal(search.size, tables.length);
    }
    proved += tables.length;
  }
  assert.ok(proved > 500, `only ${proved} positions were compared`);
});

test('the steps from a position are legal, and lead to all that one card can reach', () => {
  const state = new State();
  const frontier = new Frontier(MOST_STEPS);
  const expander = new Expander(state, frontier);
  const settledBoards = arbitraryBoard.filter((board) => board.autoMoves && board.moveCount > 0);
  check(
    fc.property(settledBoards, (board) => {
      const table = naive.tableOf(board);
      const keyAfter = (move: string) => naive.keyOf(naive.play(table, move, false));
      const legal = naive.legalMoves(table);
      const reached = new Set([naive.keyOf(table)]);
      state.load(board);
      expander.start(WEIGHTS[0]);
      expander.expand(1, 0);
      while (frontier.pop()) {
        const move = formatMove(moveOf(frontier.step));
        assert.ok(legal.includes(move), `${move} is illegal`);
        assert.ok(!reached.has(keyAfter(move)), `${move} is needless`);
        reached.add(keyAfter(move));
      }
      for (const move of legal.filter((move) => naive.judge(table, move) === 1)) {
        assert.ok(reached.has(keyAfter(move)), `${move} is left out`);
      }
    }),
  );
});

/** What the weights say that the cards of a board cost, worked out card by card. */
function naiveCost({ columns, cells, foundations }: FreeCellBoard, weights: Weights) {
  const isNext = (card: string) => foundations[suitOf(card)].length === rankOf(card) - 1;
  let cost = weights.card * cells.filter(Boolean).length;
  for (const column of columns) {
    const base = column.length - runLength(column);
    column.forEach((card, at) => {
      const beneath = column.slice(0, at);
      const lowest = Math.min(...beneath.map(rankOf));
      cost += weights.card + weights.coversNext * beneath.slice(0, base).filter(isNext).length;
      if (!at) cost += weights.lowBase * (13 - rankOf(card));
      if (!at || fitsOn(card, column[at - 1])) return;
      cost += weights.coversPlace * beneath.filter((under) => fitsOn(card, under)).length;
      cost +=
        rankOf(card) > lowest ? weights.blocks + weights.blocksLow * (13 - lowest) : weights.loose;
    });
  }
  return cost;
}

test('what was worked out for the first state gives the cost of every later one', () => {
  const [state, survey] = [new State(), new Survey()];
  const estimate = new Estimate(state, survey);
  const search = new Search(50_000);
  for (let deal = 1; deal <= 20; deal++) {
    const board = new FreeCellBoard({ deal, autoMoves: false });
    search.start(board.getSnapshot(), WEIGHTS[2], search.capacity);
    assert.equal(search.advance(Infinity), 'solved');
    state.load(board);
    estimate.start(WEIGHTS[0]);
    for (const step of search.solution(false)) {
      board.move(formatMove(moveOf(step)));
      state.play(step);
      survey.take(state);
      assert.equal(estimate.measure(), naiveCost(board, WEIGHTS[0]));
    }
  }
});

test('the frontier gives back every step, the cheapest first and the newest among equals', () => {
  const frontier = new Frontier(40);
  // A number pushes a step of that cost, and null pops one.
  const actions = fc.array(fc.option(fc.nat(5), { freq: 3 }), { maxLength: 40, size: 'max' });
  check(
    fc.property(actions, (costs) => {
      frontier.clear();
      const waiting: { node: number; cost: number }[] = [];
      costs.forEach((cost, node) => {
        if (cost === null) {
          const next = waiting.sort((a, b) => a.cost - b.cost || b.node - a.node).shift();
          assert.equal(frontier.pop(), Boolean(next));
          if (next) assert.deepEqual([frontier.node, frontier.step], [next.node, next.node + 100]);
        } else {
          frontier.push(node, node + 100, cost);
          waiting.push({ node, cost });
        }
        assert.equal(frontier.size, waiting.length);
      });
    }),
  );
});
