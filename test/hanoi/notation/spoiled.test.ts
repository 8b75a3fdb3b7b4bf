// Games, right and spoiled in one place, in every kind of notation and among other words.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { type ReadOptions, verify } from '../../../src/hanoi/index.js';
import { check } from '../../support/property.js';
import { afterAll, textbook } from '../naive.js';

const NOTATIONS = [
  ['', 'Move disk {d} from {F} to {T}'],
  ['', '{n}. Move disk {d} from peg {f} to peg {t}'],
  ['', 'Step {n}: {F} -> {T}'],
  ['', '{F}->{T}'],
  ['', '{d}:{F}->{T}'],
  ['', '{d} {F} {T}'],
  ['', '({F}, {T})'],
  ['', '{"disk": {d}, "from": {f}, "to": {t}}'],
  ['', '{"n": {d}, "from": "{F}", "to": "{T}"}'],
  ['', 'Mover disco {d} de {F} a {T}'],
  ['', '{n}: 从{F}移到{T}'],
  ['moves = [', '  [{d}, {f}, {t}],', ']'],
  ['```', '{F} to {T}', '```'],
  ['disk,from,to', '{d},{f},{t}'],
  ['| Step | Disk Moved | From | To |\n|---|---|---|---|', '| {n} | {d} | {F} | {T} |'],
];

const ASIDES = [
  '## The middle part',
  '# a comment',
  '**Almost there:**',
  'Now the largest disk is free.',
  'Then finish:',
  'Phase 2:',
  '',
];
const LEADS = ['After that, ', 'Finally, ', 'Then ', 'Number of disks> ', '- ', '### '];

interface Step {
  disk: number;
  from: number;
  to: number;
}

function stepsOf(disks: number): Step[] {
  const pegs = Array.from({ length: disks + 1 }, () => 1);
  return textbook(disks).map((move) => {
    const [disk, to] = move.split(',').map(Number);
    const from = pegs[disk];
    pegs[disk] = to;
    return { disk, from, to };
  });
}

const otherPeg = ({ from, to }: Step) => 6 - from - to;
const SPOILS: Record<string, (step: Step) => Step[]> = {
  none: (step) => [step],
  dropped: () => [],
  doubled: (step) => [step, step],
  'wrong target': (step) => [{ ...step, to: otherPeg(step) }],
  'wrong source': (step) => [{ ...step, from: otherPeg(step) }],
  'wrong disk': (step) => [{ ...step, disk: (step.disk % 2) + 1 }],
  'taken back': (step) => [step, { ...step, from: step.to, to: step.from }],
};

function spellStep(template: string, { disk, from, to }: Step, index: number): string {
  const values = { n: index + 1, d: disk, f: from, t: to, F: ' ABC'[from], T: ' ABC'[to] };
  return template.replace(/\{(\w)\}/g, (_, name: 'n') => `${values[name]}`);
}

/** Whether the steps solve the puzzle for one who sees only their pegs. */
function solvesByPegs(disks: number, steps: Step[]): boolean {
  try {
    const end = steps.reduce(
      (position, { from, to }) =>
        afterAll(position, 3, [`${position.indexOf(`${from}`) + 1},${to}`]),
      '1'.repeat(disks),
    );
    return end === '3'.repeat(disks);
  } catch {
    return false;
  }
}

/** The first and the last move are likelier than any other. */
const place = fc.oneof(fc.constantFrom(0, -1), fc.nat());
const indexOf = (at: number, { length }: unknown[]) => (at + length) % length;

const answer = fc.record({
  disks: fc.integer({ min: 2, max: 6 }),
  notation: fc.constantFrom(...NOTATIONS),
  spoil: fc.oneof(fc.constant('none'), fc.constantFrom(...Object.keys(SPOILS))),
  spoilAt: place,
  asides: fc.array(fc.tuple(place, fc.constantFrom(...ASIDES), fc.boolean()), { maxLength: 1 }),
  leads: fc.array(fc.tuple(place, fc.constantFrom(...LEADS)), { maxLength: 1 }),
  extract: fc.constantFrom<ReadOptions['extract']>(undefined, 'answer', 'last'),
});

test('a spoiled game is never complete, and a right one is never blamed', () => {
  check(
    fc.property(fc.array(answer, { minLength: 5 }), (answers) => {
      for (const { disks, notation, spoil, spoilAt, asides, leads, extract } of answers) {
        const [head, template, foot = ''] = notation;
        const right = stepsOf(disks);
        // Beside a whole list, one line of bare values is a position. And a draft may come first.
        const isLite = !/[a-z>从]/.test(template.replace(/\{\w\}/g, ''));
        const isWhole = spoil === 'doubled' || spoil === 'taken back';
        if (isWhole && asides.length && (isLite || extract === 'last')) continue;
        const steps = right.flatMap((step, index) =>
          index === indexOf(spoilAt, right) ? SPOILS[spoil](step) : step,
        );
        const lines = steps.map((step, index) => spellStep(template, step, index));
        for (const [at, lead] of head || isLite || /{n}|Mover/.test(template) || asides.length
          ? []
          : leads)
          lines[indexOf(at, lines)] = lead + lines[indexOf(at, lines)];
        for (const [at, aside, isAfter] of asides) {
          const line = lines[indexOf(at, lines)];
          lines[indexOf(at, lines)] = isAfter ? `${line}\n${aside}` : `${aside}\n${line}`;
        }
        const text = [head, ...lines, foot].join('\n');
        const { outcome, complete } = verify(text, { disks, firstPeg: 1, extract });
        const isRight =
          spoil === 'none' || (!template.includes('{d}') && solvesByPegs(disks, steps));
        assert.ok(
          isRight ? complete || outcome === 'unreadable' : !complete,
          `${outcome} (${extract}):\n${text}`,
        );
        if (isRight && !asides.length && !leads.length) assert.equal(outcome, 'optimal', text);
      }
    }),
  );
});
