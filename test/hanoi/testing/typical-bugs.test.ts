// Bugs of the kinds that implementations of the game have, and how surely the arbitraries find each.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { arbitraryMoveAttempt, arbitraryMoveLog } from '../../../src/hanoi/testing/index.js';

type Pegs = number[][];
type CanMove = (source: number[], target: number[]) => boolean;
type IsWon = (pegs: Pegs, disks: number, moves: number) => boolean;

const top = (stack: number[]) => stack.at(-1)!;
const canMove: CanMove = (source, target) => top(source) < (top(target) ?? Infinity);
const isWon: IsWon = (pegs, disks) => pegs[2].length === disks;

const MOVE_BUGS: Record<string, CanMove> = {
  'Takes from an empty peg': (source, target) => !(top(source) >= top(target)),
  'Moves nothing from one empty peg to another': (source, target) =>
    source !== target && (!target.length || top(source) < top(target)),
  'Compares sizes as text': (source, target) =>
    source.length > 0 && (!target.length || `${top(source)}` < `${top(target)}`),
  "Looks at the target's bottom disk": (source, target) =>
    source !== target && top(source) < (target[0] ?? Infinity),
  "Looks at the source's bottom disk": (source, target) =>
    source !== target && source[0] < (top(target) ?? Infinity),
  'Lets a disk move to its own peg': (source, target) => top(source) <= (top(target) ?? Infinity),
  'Refuses an empty target': (source, target) => top(source) < top(target),
  'Counts disks from 0, and takes disk 0 for no disk': (source, target) =>
    source !== target && top(source) - 1 < (top(target) - 1 || Infinity),
};
const WIN_BUGS: Record<string, IsWon> = {
  'Wins when the first peg is empty': (pegs) => !pegs[0].length,
  'Wins when the largest disk is home': (pegs, disks) => pegs[2].includes(disks),
  'Wins only in the fewest moves': (pegs, disks, moves) =>
    pegs[2].length === disks && moves < 2 ** disks,
  'Wins at three disks, however many there are': (pegs) => pegs[2].length === 3,
};

const moveProperty = (rule: CanMove) =>
  fc.property(
    arbitraryMoveAttempt(),
    ({ stacks, from, to, legal }) => rule(stacks[from - 1], stacks[to - 1]) === legal,
  );

const winProperty = (rule: IsWon) =>
  fc.property(arbitraryMoveLog({ finished: true }), ({ setup, moves }) => {
    const { length } = setup.start;
    const pegs: Pegs = [Array.from({ length }, (_, level) => length - level), [], []];
    return moves.every((move, index) => {
      const [disk, to] = move.split(',').map(Number);
      pegs[to - 1].push(pegs.find((stack) => top(stack) === disk)!.pop()!);
      return rule(pegs, length, index + 1) === (index === moves.length - 1);
    });
  });

const SEEDS = Array.from({ length: 100 }, (_, seed) => seed);
const manual = readFileSync('docs/property-testing.md', 'utf8').replace(/ +/g, ' ');

test('code with no bug passes', () => {
  fc.assert(moveProperty(canMove), { seed: 1, numRuns: 1000 });
  fc.assert(winProperty(isWon), { seed: 1 });
});

for (const [name, property] of [
  ...Object.entries(MOVE_BUGS).map(([name, rule]) => [name, moveProperty(rule)] as const),
  ...Object.entries(WIN_BUGS).map(([name, rule]) => [name, winProperty(rule)] as const),
]) {
  test(`"${name}" is found in 100 runs for at least 95 of 100 seeds, as the manual says`, () => {
    const found = SEEDS.filter(
      (seed) => fc.check(property as fc.IProperty<unknown>, { seed, endOnFailure: true }).failed,
    );
    assert.ok(found.length >= 95, `${found.length}`);
    assert.ok(manual.includes(`| ${name} | ${found.length} |`), `| ${name} | ${found.length} |`);
  });
}

test('a failure shrinks to as few disks as it needs', () => {
  for (const seed of SEEDS.slice(0, 10)) {
    const disksFor = (name: string) =>
      fc.check(moveProperty(MOVE_BUGS[name]), { seed, numRuns: 500 }).counterexample![0].position
        .length;
    assert.deepEqual(['Takes from an empty peg', 'Compares sizes as text'].map(disksFor), [1, 10]);
    const bug = WIN_BUGS['Wins when the largest disk is home'];
    const [{ setup, moves }] = fc.check(winProperty(bug), { seed }).counterexample!;
    assert.deepEqual([setup.start, moves.length], ['11', 3]);
  }
});
