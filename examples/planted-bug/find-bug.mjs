// Tests hanoi.mjs against the rules, and prints the smallest case that it gets wrong.
//
//   node examples/planted-bug/find-bug.mjs
import * as fc from 'fast-check';
import { arbitraryMoveAttempt } from 'hanoi-board/testing';
import { move } from './hanoi.mjs';

// fast-check goes on from each failure to smaller ones, so the last is the smallest.
let smallest;

function agrees(attempt) {
  const { stacks, from, to, legal } = attempt;
  const isRight = move(structuredClone(stacks), from - 1, to - 1) === legal;
  if (!isRight) smallest = attempt;
  return isRight;
}

// In a test suite this one assertion is enough, and needs no seed.
try {
  await fc.assert(fc.property(arbitraryMoveAttempt(), agrees), { seed: 1 });
  console.log('No bug showed.');
} catch (error) {
  if (!smallest) throw error;
  const { stacks, disk, from, to, legal, code } = smallest;
  console.log('A bug showed, and shrank to this:');
  console.log(`  Pegs, bottom first: ${JSON.stringify(stacks)}`);
  console.log(`  Move: disk ${disk} from peg ${from} to peg ${to}`);
  console.log(legal ? '  It was refused, but is legal.' : `  It was allowed, but is ${code}.`);
}
