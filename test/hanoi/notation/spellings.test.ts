// Each way of spelling moves reads back as the game that was spelled.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseMoveLog, type ReadOptions, verify } from '../../../src/hanoi/index.js';
import { arbitraryMoveLog } from '../../../src/hanoi/testing/index.js';
import { check } from '../../support/property.js';
import { readData, spell, THREE } from '../support.js';

const lines = (text: string) => text.trim().split(/\n */);

const SENTENCES = lines(String.raw`
  Move disk {d} from Peg {f} to Peg {t}
  Move disc {d} from pole {F} to pole {T}.
  Move a disk from {F} to {T}
  Move one disk from tower {f} to tower {t}
  Move 1 disk from {F} to {T}
  Move the top disk of {F} onto {T}
  Move the top disk from the {fp} peg to the {tp} peg.
  Move disk {d} from the {F} rod over to the {T} rod
  Move disk {d} from {fr} to {tr}
  Move disk {d} from source {F} to destination {T}
  Move disk {d} from the source rod ({F}) to the target rod ({T})
  Move disk {d} (the smallest) from {F} to {T}
  Move the small disk (disk {d}) from {F} to {T}
  Move disk #{d} from '{F}' to '{T}'
  Move disk no. {d} back from stack {f} to stack {t}
  Move disk {d} to {T} from {F}
  Move disk {d} to peg {t}
  Move disk {d} from {F} (source) to {T} (destination)
  Move disk [{d}] from [{F}] to [{T}]
  Move plate {d} from pillar {F} on to pillar {T}
  Move the disk of size {d} from {F} to {T}
  Pick up disk {d} from {F} and put it on {T}
  Place disk {d} on peg {T}
  Move {d} from {f} to {t}
  Move {d} to {t} from {f}
  Move {d} to {T}
  Move disk {d0} from {f0} to {t0}
  Moving ring {d} from {F} to {T}
  Take disk {d} from rod {F} to rod {T}
  Disk {d} is moved from {F} to {T}
  Disk {d} moves from {F} to {T}
  Disk: {d}, From: {F}, To: {T}
  disk={d} from={f0} to={t0}
  from {F} to {T}
  Then we move disk {d} from {F} to {T};`);

const ARROWS = lines(String.raw`
  {F}->{T}
  {f} -> {t}
  {f0} --> {t0}
  {F} => {T}
  {F} → {T}
  {F} ➡️ {T}
  {F} ► {T}
  {F} > {T}
  {F}-{T}
  {fp} to {tp}
  Peg{f} -> Peg{t}
  T{f} -> T{t}
  D{d}: {F} -> {T}
  Disk {d} - {F} to {T}
  {F} -> {T} (disk {d})
  {d} -> {T}
  $\text{{F}} \to \mathrm{{T}}$
  \( {F} \rightarrow {T} \) \\`);

const BARE = lines(`
  {F} {T}
  {F},{T}
  {d},{T}
  {d} {F} {T}
  {d};{f};{t}
  [{d}, {f0}, {t0}],
  ({d}, '{F}', '{T}')
  ('{F}', '{T}')
  Disk {d} {F} {T}
  move_disk({d}, '{F}', '{T}')
  move({F}, {T}).
  move({d}, {f}, {t})
  move {fp} {tp}`);

const OBJECTS = lines(`
  {"from": "{F}", "to": "{T}"}
  {"to": {t}, "from": {f}}
  {"disk": {d}, "peg": {t}}
  {"step": {n}, "disk": {d}, "from": "{F}", "to": "{T}"}
  {"move": {n}, "to": "Peg {T}", "from": "Peg {F}", "why": "first, this"}
  {"from_peg": {f0}, "to_peg": {t0}, "disk_id": {d}}
  {"fromPeg": {f0}, "toPeg": {t0}}
  {"source": "{F}", "target": "{T}"}
  {"src": {f}, "dst": {t}}
  {"move": "{F}->{T}"}`);

const DECORATIONS = lines(String.raw`
  @
  {n}. @
  {n}) @
  ({n}) @
  Step {n}: @
  **Step {n}:** @
  Move #{n}: @
  - @
  • @
  > @
  Next, @
  @  # comment
  @ // comment
  <li>@</li><br/>
  \item @`);

const TABLES = [
  ['| Step | Disk | From | To |\n|---|:-:|---|---|', '| {n} | {d} | {F} | {T} |'],
  ['| Move | **From** | **To** |\n|---|---|---|', '| Move {n} | Peg {F} | Peg {T} |'],
  ['| # | Move |\n|---|---|', '| {n} | Move disk {d} from {F} to {T} |'],
  ['| Step | Move | From | To |', '| {n} | Disk {d} | {F} | {T} |'],
  ['| Step | Move | Peg A | Peg B | Peg C |', '| {n} | {F} → {T} | 3,2 | - | 1 |'],
  ['| Move | Action |', '| {n} | {F} → {T} |'],
  ['#,disk,from,to', '{n},{d},{f},{t}'],
  ['Step  Disk  From  To', '{n}     {d}     {F}     {T}'],
  ['Move No.,Disk,From Rod,To Rod', '{n},Disk {d},{F},{T}'],
  [',disk,from,to', '{n0},{d},{f0},{t0}'],
  ['step,disk,from,to', '{n0},{d},{f0},{t0}'],
  ['Source\tDestination', '{f}\t{t}'],
  ['constructor;to;note;from', 'x;{T};"a; ""b""";{F}'],
];

function assertReads(text: string) {
  const { log, error } = verify(text, { disks: 3 });
  assert.deepEqual([error?.message, log], [undefined, THREE], `${error?.message}\n${text}`);
}

test('the move lists with known answers get those answers', () => {
  type Case = {
    name: string;
    text: string;
    options?: ReadOptions;
    expect: object;
    mayRefuse?: boolean;
  };
  const pick = (found: unknown, like: object): object =>
    Object.fromEntries(
      Object.entries(like).map(([key, value]) => {
        const field = Object(found)[key];
        return [key, typeof value === 'object' ? pick(field, value) : field];
      }),
    );
  for (const { name, text, options, expect } of ['notations', 'marking'].flatMap(readData<Case>)) {
    for (const spelled of [text, text.toUpperCase(), text.replace(/\r?\n/g, '\r')]) {
      assert.deepEqual({ name, ...pick(verify(spelled, options), expect) }, { name, ...expect });
    }
  }
  for (const { name, text, options, expect, mayRefuse } of readData<Case>('real-answers')) {
    const verdict = verify(text, options);
    if (mayRefuse && verdict.outcome === 'unreadable') continue;
    assert.deepEqual({ name, ...pick(verdict, expect) }, { name, ...expect });
  }
});

test('sentences, arrows and bare values are read under every numbering, bullet and markup', () => {
  for (const template of [...SENTENCES, ...ARROWS, ...BARE]) {
    for (const decoration of DECORATIONS) {
      assertReads(spell(decoration.replace('@', () => template)).join('\n'));
    }
  }
});

test('floats, full-width characters and the colours of a terminal are read', () => {
  for (const template of [
    '{d}.0,{f}.00,{t}.0',
    '{d}E+00,{f},{t}',
    '{d}.000e+00,{f}.000e+00,{t}.000e+00',
    '{n}.{f0}->{t0}',
    '（{F}，{T}）',
    '\x1b[1;32m{F}\x1b[0m->{T}',
  ]) {
    assertReads(spell(template).join('\n'));
  }
  const rows = spell('{n},{d},{f},{t}').join('\n');
  assertReads(`step,disk,from,to\n${rows.replace(/\d/g, (digit) => '０１２３４５６７'[+digit])}`);
});

test('moves may share one line', () => {
  for (const template of [...SENTENCES, ...ARROWS, ...OBJECTS, '[{d},{f0},{t0}]', '({f}, {t})']) {
    for (const gap of ['; ', ', then ']) assertReads(spell(template).join(gap));
  }
  for (const gap of [' ', ', ', ';']) assertReads(spell('{d},{t}').join(gap));
  assertReads(spell('{n}. peg {F} to peg {T}').join(' '));
  assertReads(spell('peg {F} to {T}').join(' '));
});

test("other programs' JSON is read, compact or indented, bare or inside an object", () => {
  const items = [...OBJECTS, '[{d},{f0},{t0}]', '[{f},{t}]', '["{F}","{T}"]', '"{F} to {T}"'];
  for (const item of items) {
    const moves = spell(item).map((text) => JSON.parse(text));
    for (const data of [moves, { moves }, { disks: 3, solution: moves, total_moves: 7 }]) {
      assertReads(JSON.stringify(data));
      assertReads(JSON.stringify(data, null, 2));
    }
    assertReads(spell(item).join('\n'));
  }
  assertReads(JSON.stringify({ moves: THREE.moves }));
});

test('tables are read by the names of their columns', () => {
  for (const [header, row] of TABLES) {
    assertReads(['My answer', header, ...spell(row), '', 'Total: 7'].join('\n'));
  }
});

test('a list may follow words that introduce it on its line', () => {
  const list = spell('{F}->{T}').join(', ');
  for (const frame of [
    'Answer: @',
    'The moves are @.',
    'So we get: @',
    'Hanoi (3): @',
    '<answer>@</answer>',
  ]) {
    assertReads(frame.replace('@', list));
  }
  assertReads(`So I get [${spell('[{d}, {f0}, {t0}]').join(', ')}].`);
  assertReads(`Enter the number of disks: ${spell('{F}->{T}').join('\n')}`);
  assertReads(`\\boxed{${spell('{F} \\to {T}').join(', ')}}`);
  assertReads(`\`\`\`python\nmoves = [\n${spell('  [{d}, {f0}, {t0}],').join('\n')}\n]\n\`\`\``);
  assertReads(`\`\`\`${list}\`\`\``);
});

test('what programs and people write before and after their moves is passed over', () => {
  const moves = spell('Move disk {d} from {F} to {T}').join('\n');
  for (const prose of lines(`
    Enter the number of disks: 3
    n = 3
    A: [3, 2, 1]
    Peg A: 3 2 1
    Initial state: [[3,2,1],[],[]]
    State: [[3,2],[],[5,4]]
    [[], [], [3, 2, 1]]
    Disk 3 is on peg C.
    print(f"Move disk 1 from {a} to {c}")
    Pegs: A, B, C
    Goal: A->C
    Solution for 3 disks: A to C
    To move 3 disks from A to C, we need a spare peg.
    A solution follows.
    From the start, go on.
    Right, here it is.
    Disk 1 is the smallest.
    1. Understand the problem
    2024-01-02
    $ python hanoi.py 3
    hanoi(3, A, C, B)
    Move count: 7
    Total moves: 7
    Moved 3 disks in 7 moves.
    Process finished with exit code 0
    ===`)) {
    assertReads(`${prose}\n${moves}\n${prose}`);
  }
});

test('any game, spelled in any notation, case, line end and encoding, reads back the same', () => {
  const notations = [
    ...[...SENTENCES, ...ARROWS, ...BARE, ...OBJECTS].map((row) => ['', row]),
    ...TABLES,
    ['# The own text', '{d},{t}'],
  ];
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');
  const encodings = [
    (text: string) => text,
    (text: string) => Buffer.from(`\ufeff${text}`),
    (text: string) => utf16(`\ufeff${text}`),
    (text: string) => utf16(`\ufeff${text}`).swap16(),
  ];
  check(
    fc.property(
      arbitraryMoveLog({ disks: { max: 12 }, pegs: { max: 8 }, maxMoves: 200 }),
      fc.constantFrom(...notations),
      fc.constantFrom<'toLowerCase' | 'toUpperCase' | 'trim'>('trim', 'toLowerCase', 'toUpperCase'),
      fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
      fc.constantFrom(...encodings),
      (log, [header, row], letterCase, lineEnd, encode) => {
        const { start, pegs } = log.setup;
        fc.pre(log.moves.length > 0 && (pegs === 3 || !/\{f[pr]\}/.test(row)));
        const text = [header, ...spell(row, log)].join(lineEnd)[letterCase]();
        const firstPeg = row.includes('{t0}') ? 0 : 1;
        assert.deepEqual(parseMoveLog(encode(text), { start, pegs, firstPeg }), log);
      },
    ),
  );
});

test('a text that is cut off anywhere gives the start of its game, or an error', () => {
  for (const template of [...SENTENCES, ...ARROWS, ...BARE, ...OBJECTS]) {
    const text = spell(template).slice(0, 3).join('\n');
    for (let end = 0; end <= text.length; end++) {
      // A word that is cut to its first letter is a peg of that letter.
      if (/^\W[a-z]{2}/i.test(text.slice(end - 2))) continue;
      const { moves } = verify(text.slice(0, end), {
        disks: 3,
        firstPeg: /t0/.test(template) ? 0 : 1,
      }).log;
      assert.deepEqual(moves, THREE.moves.slice(0, moves.length), text.slice(0, end));
    }
  }
});
