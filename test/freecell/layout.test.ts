import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { FreeCellBoard } from '../../src/freecell/index.js';
import { check } from '../support/property.js';
import { tableOf } from './naive.js';
import { arbitraryBoard, knownDeals, layoutOf } from './support.js';

const { columns } = knownDeals[0];
const lines = columns.map((cards) => cards.join(' '));
const plain = lines.join('\n');
const read = (layout: string) => new FreeCellBoard({ layout });
const ENDING = 'Foundations: H-J C-K D-K S-K';

test('a layout is read with or without colons and headers, in any case and with any line ends', () => {
  for (const layout of [
    plain,
    `\ufeff${lines.join('\r\n')}\r\n`,
    lines.join('\r'),
    plain.toLowerCase(),
    plain.replaceAll('T', '10'),
    plain.replaceAll(' ', ',\t'),
    plain.replace(/[CDHS]/g, (suit) => ({ C: '♣', D: '♦', H: '♥\ufe0f', S: '♠' })[suit]!),
    plain.replace(/[CDHS]/g, (suit) => ({ C: '♧', D: '♢', H: '♡', S: '♤' })[suit]!),
    `~~~text\n${plain}\n~~~`,
    `\n\n${lines.join('\n\n')}\n\n`,
    lines.map((line) => `  :${line}  # a comment: KS`).join('\n'),
    `Foundations: H-0 C-0 D-0 S-0\nFreecells:\n${plain}`,
    `FOUNDS : h-0\nFC: - * - -\n${plain}\nfree cell:`,
    `Foundation: H-0\nFound: S-0\n${plain}`,
    lines.map((line) => `": ${line}"`).join('\n'),
  ]) {
    const board = read(layout);
    assert.deepEqual([board.columns, board.deal], [columns, null], layout);
  }
});

test('foundations are read by suit in any order, and cells by their place', () => {
  const board = read('Freecells: - kh - 10s\nFoundations: S-9 H-Q C-K D-10\nKS QS JS\nKD QD JD');
  assert.deepEqual(board.cells, [null, 'KH', null, 'TS']);
  assert.deepEqual(
    board.foundations.map((cards) => cards.at(-1)),
    ['KC', 'TD', 'QH', '9S'],
  );
});

test('any position comes back from its layout, and is saved in the same spelling', () => {
  check(
    fc.property(arbitraryBoard, (board) => {
      const layout = layoutOf(tableOf(board));
      const copy = read(layout.toLowerCase());
      assert.deepEqual(tableOf(copy), tableOf(board));
      assert.deepEqual(copy.toLog().setup, { layout, autoMoves: true });
    }),
  );
});

test('where columns are lacking, a blank line is an empty one, as in Freecell Solver', () => {
  const heights = (layout: string) =>
    read(layout)
      .columns.map((cards) => cards.length)
      .join('');
  assert.equal(heights(`${ENDING}\n\nQH\n\nKH\n\n\n\n\n`), '01010000');
  assert.equal(heights(`\n\n${ENDING}\nQH\n# a comment\n  \nKH`), '10100000');
  assert.equal(heights(`${ENDING}\nQH\n# a comment\nKH`), '11000000');
  assert.equal(heights('Foundations: H-K C-K D-K S-K'), '00000000');
  assert.equal(heights(`\nQH\n${ENDING}\n:\nKH`), '01010000');
  assert.equal(heights(`${ENDING}\nQH\n\n\n\n\n\n\nKH`), '10000001');
  assert.equal(heights(plain.replace('\n', ' ').replace('\n', '\n\n')), '140776666');
});

test('a faulty layout is refused with the card or the line at fault', () => {
  const inRows = columns[0].map((_, row) => columns.map((cards) => cards[row]).join(' '));
  for (const [layout, message, line] of [
    [plain.replace(' 6S', ''), /^The layout lacks 6S \(the 6 of spades\)\.$/],
    ['Foundations: C-K D-K H-K S-5', /lacks 6S \(the 6 of spades\), 7S .*king of spades\)\.$/],
    ['', /lacks AC .* 2S \(the 2 of spades\) and 44 more\.$/],
    [
      plain.replace('KC', 'JD'),
      /^In line 2 of the layout, JD \(the jack of diamonds\) comes a second time\.$/,
      2,
    ],
    [`Foundations: D-A\n${plain}`, /AD \(the ace of diamonds\) comes a second time/, 6],
    [plain.replace('9H', '0H'), /"0H" is not a card\. Please write rank then suit/, 3],
    [plain.replace('9H ', '9H'), /"9H9S" is not a card/, 3],
    ['Freecells: KS-', /"KS-" is not a card/, 1],
    [plain.replace('\n', ' : '), /":" is not a card/, 1],
    [`${ENDING.replace('H-J', 'H-T')}\nJH\nQH${'\n'.repeat(7)}KH`, /needs 8 columns, not 3/],
    ['Freecells: -KS', /"-KS" is not a card/, 1],
    ['\nFoundations: H-55', /"H-55" is not a foundation\. Please write it like H-5/, 2],
    ['Foundations: CH-5', /"CH-5" is not a foundation/, 1],
    ['Freecells: - - - - KS', /more than 4 free cells/, 1],
    [`${plain}\n:`, /more than 8 columns/, 9],
    [plain.replace('\n', ' '), /needs 8 columns, not 7\. Please .* a colon alone/],
    [`\n${inRows.join('\n')}`, /needs 8 columns, not 7/],
    [`${ENDING}\nQH\n\n\n\n\n\n\n\nKH`, /needs 8 columns, not 2/],
  ] as const) {
    assert.throws(() => read(layout), { code: 'bad-setup', message, ...(line && { line }) });
  }
});

test('as in Freecell Solver, 1 is an ace', () => {
  assert.deepEqual(tableOf(read(plain.replaceAll('A', '1'))), tableOf(read(plain)));
});

test('a second line of cells or foundations adds to the first, and may not repeat a card', () => {
  const rest = plain.replace('AS', '').replace('AH', '').replace('KD', '').replace('JD', '');
  assert.deepEqual(
    tableOf(read(`FC: KD\nFounds: H-A\nFounds: S-A\nFC: JD\n${rest}`)),
    tableOf(read(`Foundations: H-A S-A\nFreecells: KD JD\n${rest}`)),
  );
  assert.throws(() => read(`FC: KD\nFC: JD\n${plain}`), { message: /JD .* a second time/ });
});
