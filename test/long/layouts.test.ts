// One solution in the layouts of chat replies and programs: headings, recaps, tables and prompts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { type ReadOptions, verify } from '../../src/hanoi/index.js';
import { check } from '../support/property.js';
import { afterAll, refusalOf, textbook } from '../hanoi/naive.js';
import { readData } from '../hanoi/support.js';

interface Move {
  disk: number;
  from: number;
  to: number;
}

/** `{d}` is the disk, `{f}` and `{t}` are its pegs, and `{F}` and `{T}` their letters. */
const SPELLINGS = [
  'Move disk {d} from {F} to {T}',
  'Move disk {d} from peg {f} to peg {t}.',
  'Move the top disk from {F} to {T}',
  'Disk {d}: {F} → {T}',
  '{F} -> {T}',
  '{F} to {T}',
  '**{F} → {T}** (disk {d})',
  '{f} {t}',
  '({F}, {T})',
  '[{d}, {f}, {t}]',
  'Bewege Scheibe {d} von {F} nach {T}',
];
/** `{n}` counts all moves, and `{k}` those under one heading. */
const NUMBERINGS = ['', '- ', '{n}. ', '{k}. ', '  {k}) ', 'Step {n}: ', '1. '];
/** `{p}` is the phase, `{goal}` says what it does, and `{move}` is its first move. */
const HEADINGS = [
  '',
  '\n',
  'Phase {p}: {goal}\n',
  '\n### Part {p}\n\n',
  '\n**Step {p}: {goal}**\n',
  '\n{p}. {goal}:\n',
  '\n**{goal}**\n',
  '{goal}\n',
  '\n*{goal}*\n',
  'Subgoal {p}: {goal}\n',
  '\n## Stage {p}: {goal}\nThis is the same problem again.\n\n',
  '\nPhase {p}, from {move} on:\n',
];
/** `{line}` is all moves on one line, and `{lines}` one on each. */
const RECAPS = [
  '',
  '\nDone in {count} moves.',
  '\n\nIn short: {line}.',
  '\n{line}',
  '\n\nSo the sequence is **{line}** ({count} moves).',
  '\n\nAll together:\n{lines}',
  '\n\n{lines}',
  '\n\nResult: A → C in {count} moves.',
  ' Done!',
];
const PROMPTS = [
  '',
  'Here is the solution.\n\n',
  'Goal: A → C\n\n',
  'Move all disks from A to C.\n',
  'Enter the number of disks ',
  'Enter the number of disks: ',
  'How many disks? ',
  'Number of disks',
  '\x1b[H\x1b[2J\x1b[3J',
];

function solutionFor(disks: number): Move[] {
  return textbook(disks).map((move, index, moves) => {
    const [disk, to] = move.split(',').map(Number);
    return { disk, from: +afterAll('1'.repeat(disks), 3, moves.slice(0, index))[disk - 1], to };
  });
}

/** The solution with other pegs in one move, such that the move is illegal. */
function withIllegalMove(disks: number, at: number, choice: number): Move[] {
  const moves = solutionFor(disks);
  const index = at % moves.length;
  const position = afterAll('1'.repeat(disks), 3, textbook(disks).slice(0, index));
  const pairs = [1, 2, 3].flatMap((from) => [1, 2, 3].map((to) => ({ from, to })));
  const illegal = pairs.filter(
    ({ from, to }) => from !== to && refusalOf(position, 3, position.indexOf(`${from}`) + 1, to),
  );
  return moves.with(index, { ...moves[index], ...illegal[choice % illegal.length] });
}

const fill = (template: string, values: Record<string, unknown>): string =>
  template.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

const spell = (template: string, { disk, from, to }: Move): string =>
  fill(template, { d: disk, f: from, t: to, F: ' ABC'[from], T: ' ABC'[to] });

const layout = fc.record({
  disks: fc.oneof({ arbitrary: fc.integer({ min: 2, max: 5 }), weight: 15 }, fc.constant(8)),
  spelling: fc.constantFrom(...SPELLINGS),
  numbering: fc.constantFrom(...NUMBERINGS),
  heading: fc.constantFrom(...HEADINGS),
  recap: fc.constantFrom(...RECAPS),
  prompt: fc.constantFrom(...PROMPTS),
});
type Layout = typeof layout extends fc.Arbitrary<infer Value> ? Value : never;

function write({ disks, spelling, numbering, heading, recap, prompt }: Layout, moves: Move[]) {
  const half = (moves.length - 1) / 2;
  const phases = [
    { first: 0, end: half, goal: `Move the top ${disks - 1} disks from A to B` },
    { first: half, end: half + 1, goal: 'Move the largest disk to C' },
    { first: half + 1, end: moves.length, goal: `Move the ${disks - 1} disks to C` },
  ];
  const body = phases.map(({ first, end, goal }, phase) => {
    const lines = moves
      .slice(first, end)
      .map((move, k) => fill(numbering, { n: first + k + 1, k: k + 1 }) + spell(spelling, move));
    const move = spell('{F} → {T}', moves[first]);
    return fill(heading, { p: phase + 1, goal, move }) + lines.join('\n');
  });
  const line = moves.map((move) => spell('{F}→{T}', move)).join(', ');
  const lines = moves.map((move) => spell(spelling, move)).join('\n');
  return prompt + body.join('\n') + fill(recap, { line, lines, count: moves.length });
}

const layouts = fc.array(layout, { minLength: 10, maxLength: 10 });

test('a right solution is never blamed, in any layout', () => {
  const outcomes: string[] = [];
  check(
    fc.property(layouts, (all) => {
      for (const one of all) {
        const text = write(one, solutionFor(one.disks));
        const { outcome } = verify(text, { disks: one.disks });
        assert.ok(outcome === 'optimal' || outcome === 'unreadable', `${outcome}:\n${text}`);
        outcomes.push(outcome);
      }
    }),
  );
  // To refuse everything would blame nobody too.
  const credited = outcomes.filter((outcome) => outcome === 'optimal').length;
  assert.ok(credited > 0.9 * outcomes.length, `${credited} of ${outcomes.length}`);
});

test('a solution with one illegal move is never credited, in any layout', () => {
  const place = fc.oneof(fc.constantFrom(0, 2, 6, 14, 30), fc.nat());
  check(
    fc.property(layouts, place, fc.nat(), (all, at, choice) => {
      for (const one of all) {
        const text = write(one, withIllegalMove(one.disks, at, choice));
        assert.equal(verify(text, { disks: one.disks }).complete, false, text);
      }
    }),
  );
});

test('the right answers of known layouts are credited', () => {
  type Case = { name: string; text: string; options: ReadOptions; mayRefuse?: boolean };
  for (const { name, text, options, mayRefuse } of readData<Case>('layouts')) {
    const { outcome } = verify(text, options);
    if (!(mayRefuse && outcome === 'unreadable')) assert.equal(outcome, 'optimal', name);
  }
});

test('a right answer is not blamed for an example before it', () => {
  const two = 'A -> B\nA -> C\nB -> C';
  const three = 'A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C';
  const texts = [
    `2 disks:\n${two}\n\n3 disks:\n${three}`,
    `### 2 disks\n${two}\n### 3 disks\n${three}`,
    `Move 2 disks:\n${two}\nNow 3 disks:\n${three}`,
  ];
  for (const text of texts) {
    assert.match(verify(text, { disks: 3 }).outcome, /optimal|unreadable/, text);
  }
});
