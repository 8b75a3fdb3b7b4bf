import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { JSDOM } from 'jsdom';
import { Board, parseMoveLog } from '../../../src/hanoi/index.js';
import { positionSvg, stateGraphSvg } from '../../../src/hanoi/pictures/index.js';
import { stacksOf } from '../naive.js';
import { THREE, untyped } from '../support.js';

/** Throws unless it is well-formed XML. */
const parse = (svg: string) => new JSDOM(svg, { contentType: 'image/svg+xml' }).window.document;
const all = (svg: string, selector: string) => [...parse(svg).querySelectorAll(selector)];
const numbers = (shape: Element, ...names: string[]) =>
  names.map((name) => +shape.getAttribute(name)!);

test('each disk lies over its label, on the larger ones, and inside the picture', () => {
  for (const [position, pegs] of [
    ['2', 3],
    ['31214411', 4],
    ['15234'.repeat(4), 5],
    ['1'.repeat(32), 8],
  ] as const) {
    const svg = positionSvg(position, { pegs });
    const middles = all(svg, '.label').map((label) => numbers(label, 'x')[0]);
    const disks = all(svg, '.disk').map((disk, index) => [
      index + 1,
      ...numbers(disk, 'x', 'y', 'width'),
    ]);
    const seen = middles.map((middle) =>
      disks
        .filter(([, x, , width]) => Math.abs(x + width / 2 - middle) < 0.1)
        .sort((a, b) => b[2] - a[2])
        .map(([disk]) => disk),
    );
    assert.deepEqual(seen, stacksOf(position, pegs));
    assert.ok(
      disks.every(([, x, y, width], at) => x > 0 && y > 0 && width > (disks[at - 1]?.[3] ?? 0)),
    );
  }
});

test('the title tells the position and the marks, and names stay text', () => {
  const pegNames = ['<script>', 'a&b"', 'c\0'];
  const marks = [
    { disk: 2, from: 1, to: 3, tone: 'error' as const },
    { peg: 2 },
    { from: 1, to: 4 },
  ];
  const svg = positionSvg([[3, 2], [], [1]], { pegNames, marks });
  assert.equal(
    all(svg, 'title')[0].textContent,
    'Towers of Hanoi. Peg <script> holds disks 3, 2, from the bottom. Peg a&b" is empty. Peg c  holds disk 1. ' +
      'Marked as wrong: from peg <script> to peg c . Marked as wrong: disk 2. Marked: peg a&b".',
  );
  assert.equal(all(svg, '.mark').length, 3);
  for (const picture of [svg, stateGraphSvg(THREE, { pegNames })]) {
    assert.deepEqual(
      all(picture, '.label').map((it) => it.textContent),
      ['<script>', 'a&b"', 'c '],
    );
    assert.deepEqual(all(picture, 'script, style, image, [style], [href]'), []);
  }
});

test('the graph has 3^n positions, and both paths run along its edges', () => {
  const log = parseMoveLog('A->B A->C B->A', { disks: 4 });
  const svg = stateGraphSvg(log);
  const edges = all(svg, '.edges')[0].getAttribute('d')!.split('M').slice(1);
  assert.deepEqual(
    [new Set(edges.flatMap((edge) => edge.split('L'))).size, edges.length],
    [81, 120],
  );
  for (const [path, moves] of [
    ['.played', 3],
    ['.shortest', 15],
  ] as const) {
    const points = all(svg, path)[0].getAttribute('points')!.split(' ');
    const steps = points
      .slice(1)
      .map((point, at) => [`${point}L${points[at]}`, `${points[at]}L${point}`]);
    assert.equal(steps.filter((ways) => ways.some((way) => edges.includes(way))).length, moves);
  }
  const line = stateGraphSvg(new Board({ disks: 3, allowedMoves: 'adjacent' }).toLog());
  assert.equal(all(line, '.edges')[0].getAttribute('d')!.split('M').length - 1, 26);
});

test('what cannot be drawn is refused', () => {
  for (const [position, options] of [
    ['19'],
    [''],
    [undefined],
    ['14', { pegs: 3 }],
    ['1', { pegNames: ['A'] }],
    ['1', { marks: '1>3' }],
    ['1', { size: 3 }],
  ])
    assert.throws(() => positionSvg(untyped(position), untyped(options)), { code: 'bad-setup' });
  for (const setup of [{ disks: 9 }, { pegs: 4 }])
    assert.throws(() => stateGraphSvg(new Board(setup).toLog()), { code: 'too-large' });
});

test("the manual's pictures are what its samples draw", () => {
  const samples = readFileSync('docs/pictures.md', 'utf8').matchAll(
    /const svg = ([^;]*);\n```\s+!\[.*\((.*)\)/g,
  );
  const pairs = Array.from(samples, ([, code, file]) => [
    new Function('positionSvg', 'stateGraphSvg', 'parseMoveLog', `return ${code}`)(
      positionSvg,
      stateGraphSvg,
      parseMoveLog,
    ),
    readFileSync(`docs/${file}`, 'utf8'),
  ]);
  assert.equal(pairs.length, 2);
  for (const [drawn, shown] of pairs) assert.equal(shown, drawn);
});
