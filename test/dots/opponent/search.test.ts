// How the search saves work. None of this shows in an exact answer, only in how soon it comes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { OUTSIDE } from '../../../src/dots/grid.js';
import { Bounds } from '../../../src/dots/opponent/bounds.js';
import type { Chain } from '../../../src/dots/opponent/chains.js';
import { candidateCuts, EXACT } from '../../../src/dots/opponent/cuts.js';
import { lengthOf } from '../../../src/dots/opponent/link.js';
import { Network } from '../../../src/dots/opponent/network.js';
import { findMargin, Search, type Work } from '../../../src/dots/opponent/search.js';

const chain = (length: number): Chain => ({ length, ends: [OUTSIDE, OUTSIDE], opening: 0 });
const loop = (length: number): Chain => ({ length, opening: 0 });
/** Chains from one box to the outside. One of no boxes is a safe line. */
const star = (joint: number, ...lengths: number[]): Chain[] =>
  lengths.map((length) => ({ length, ends: [joint, OUTSIDE], opening: 0 }));

const lengthsCut = (chains: Chain[], detours: number) =>
  candidateCuts(Network.of(chains), detours).map(lengthOf);

function finish<Result>(work: Work<Result>): { result: Result; pauses: number } {
  for (let pauses = 0; ; pauses++) {
    const { done, value } = work.next();
    if (done) return { result: value, pauses };
  }
}

function solve(chains: Chain[], detours: number) {
  const network = Network.of(chains);
  const search = new Search(network);
  return finish(findMargin(network, (target) => search.reaches(network, target, detours)));
}

test('with no detour left, only the safe lines are tried, or else the shortest chain', () => {
  assert.deepEqual(lengthsCut([...star(0, 0, 1, 2), ...star(1, 0, 3, 4)], 0), [0, 0]);
  assert.deepEqual(lengthsCut(star(0, 4, 2, 3), 0), [2]);
});

test('while a safe line is left, only the exact search gives a long chain away', () => {
  assert.deepEqual(lengthsCut(star(0, 0, 2, 3), 1), [0, 2]);
  assert.deepEqual(lengthsCut(star(0, 0, 2, 3), EXACT), [0, 2, 3]);
  assert.deepEqual(lengthsCut(star(0, 1, 2, 3), 1), [1, 2, 3]);
});

test('of chains that are interchangeable, one is tried', () => {
  assert.deepEqual(lengthsCut(star(0, 1, 1, 2, 2), EXACT), [1, 2]);
});

test('of the separate short chains, long chains and loops, the least of each is tried', () => {
  const chains = [...[1, 2, 3, 5].map(chain), ...[4, 6].map(loop)];
  assert.deepEqual(lengthsCut(chains, EXACT), [1, 3, 4]);
});

test('opening a chain joins the two that are left at its joint', () => {
  const network = Network.of(star(0, 1, 2, 4));
  const rest = network.cut(network.links[0]);
  const expected = Network.of([chain(7)]);
  assert.deepEqual(rest.links, expected.links);
  assert.deepEqual([rest.boxes, rest.hash, rest.check], [7, expected.hash, expected.check]);
});

test('the table answers what follows from the bounds that it was told, and nothing else', () => {
  const network = Network.of([chain(3), chain(5)]);
  const bounds = new Bounds(4);
  const recall = (target: number) => bounds.recall(network, EXACT, target);
  assert.equal(recall(0), undefined);
  bounds.remember(network, EXACT, -4, true);
  assert.deepEqual([-6, -4, -2, 8].map(recall), [true, true, undefined, undefined]);
  bounds.remember(network, EXACT, 0, false);
  assert.deepEqual([-4, -2, 0, 2].map(recall), [true, undefined, false, false]);
});

test('the table keeps networks apart, and allowances of detours, even in one place', () => {
  const [one, other] = [Network.of([chain(3)]), Network.of([chain(4)])];
  const bounds = new Bounds(0);
  bounds.remember(one, 1, -3, true);
  assert.equal(bounds.recall(one, EXACT, -3), undefined);
  assert.equal(bounds.recall(other, 1, -3), undefined);
  bounds.remember(other, 1, 2, false);
  assert.deepEqual(
    [bounds.recall(one, 1, -3), bounds.recall(other, 1, -4)],
    [undefined, undefined],
  );
});

test('one detour finds the sacrifice that the natural moves miss', () => {
  const chains = [...star(0, 0, 1, 1), chain(1), chain(10)];
  // The safe line leaves chains of 1, 3 and 10. The other player gives the 1, and keeps control.
  assert.equal(solve(chains, 0).result, 1 + 2 - (1 + 10));
  // Giving one box of the star leaves chains of 1, 2 and 10, which the players open in turn.
  assert.equal(solve(chains, 1).result, 1 + 10 - (1 + 2));
});

test('a long search pauses often, and a short one not at all', () => {
  const stars = [0, 1, 2, 3, 4].flatMap((joint) => star(joint, 0, 1, joint + 2));
  assert.ok(solve(stars, EXACT).pauses > 5);
  assert.equal(solve([chain(3), loop(4)], EXACT).pauses, 0);
});
