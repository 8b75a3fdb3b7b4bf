import '../../../src/freecell/element/index.js';
import { FreeCellBoard } from '../../../src/freecell/index.js';
import type { FullElement } from '../../../src/element/features/full-element.js';
import { centerOf, keyboard, type Point, rectZoom } from '../../support/input.js';
import type { Driver } from '../../element/driver.js';
import { findAll, part } from '../../element/support.js';

type Host = FullElement<FreeCellBoard>;

/** Nothing flies until the 9 of clubs is dug out, which takes six moves. */
const LAYOUT = `Foundations: C-8 D-9 H-9 S-T
: 9C TC JC QC KC QD KS
: KH
: KD
: QS JD TD
: QH JH TH
: JS
:
:`;

/** The cards drawn on a pile, read from the geometry: from the top of the screen, then by layer. */
export function cardsOn(element: Host, pile: string) {
  const box = part(element, `pile-${pile}`);
  const rect = box.getBoundingClientRect();
  const [left, right, top, bottom] = [rect.left, rect.right, rect.top, rect.bottom].map(
    (edge) => edge * rectZoom(box),
  );
  return findAll(element, '[part~=card]')
    .map((card) => ({ card, ...centerOf(card), layer: +getComputedStyle(card).zIndex }))
    .filter(({ x, y }) => x > left && x < right && y > top && y < bottom)
    .sort((a, b) => Math.round(a.y - b.y) || Math.round(a.x - b.x) || a.layer - b.layer)
    .map(({ card }) => card.dataset.card!);
}

/** A point in the strip of a card that stays in view when others cover it. */
export function stripOf(element: Host, card: string): Point {
  const { left, top, width } = part(element, `card-${card}`).getBoundingClientRect();
  return { x: left + width / 2, y: top + 6 };
}

export const freecell: Driver<FreeCellBoard> = {
  tag: 'freecell-board',
  setup: { layout: LAYOUT },
  otherSetup: { layout: 'Foundations: C-J D-J H-J S-J\nQC KC\nQD KD\nQH KH\nQS KS' },
  badSetup: { layout: 'no cards' },
  puzzleAction: 'deal',
  solves: true,
  createBoard: () => new FreeCellBoard(freecell.setup),
  createOtherBoard: () => new FreeCellBoard(freecell.otherSetup),
  moves: ['17', '17', '1a', '12', '1b', '1c'],
  illegal: { move: '23', code: 'does-not-fit' },

  gesture(element, [from, to]) {
    const pile = part(element, `pile-${from}`);
    const card = cardsOn(element, from).at(-1);
    const piece = card ? part(element, `card-${card}`) : undefined;
    return { from: centerOf(piece ?? pile), to: centerOf(part(element, `pile-${to}`)), piece };
  },

  typeMove: (_, [from, to]) => keyboard.press(from, to),

  emptySpot: (element) => centerOf(part(element, 'pile-8')),

  picture: (element) => ({
    columns: [...'12345678'].map((pile) => cardsOn(element, pile)),
    cells: [...'abcd'].map((pile) => cardsOn(element, pile)[0] ?? null),
    home: cardsOn(element, 'h'),
    count: Number(part(element, 'count').textContent),
  }),

  pictureOf: ({ columns, cells, foundations, moveCount }) => ({
    columns,
    cells,
    home: foundations.flat(),
    count: moveCount,
  }),
};
