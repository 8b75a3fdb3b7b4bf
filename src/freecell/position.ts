import { type Card, fitsOn, isRed, rankOf, suitOf } from './cards.js';

/** Where every card lies. */
export interface Position {
  /** The eight columns, each with its buried card first and its exposed card last. */
  readonly columns: readonly (readonly Card[])[];
  /** The four free cells, `a` to `d`: a card, or `null` for an empty cell. */
  readonly cells: readonly (Card | null)[];
  /** The four foundations (clubs, diamonds, hearts, spades), each from its ace up. */
  readonly foundations: readonly (readonly Card[])[];
}

/** A position whose cards can be shifted. */
export interface MutablePosition {
  columns: Card[][];
  cells: (Card | null)[];
  foundations: Card[][];
}

/** The piles' names in the notation. A pile's number is its index here. */
export const PILES: readonly string[] = Array.from('12345678abcdh');
/** How many columns there are. They are the piles numbered below this. */
export const COLUMNS = 8;
/** How many free cells there are. They are the piles after the columns. */
export const CELLS = 4;
/** The pile that stands for all four foundations. */
export const HOME = 12;

/** A position with no cards in it. */
export function emptyPosition(): MutablePosition {
  return {
    columns: [[], [], [], [], [], [], [], []],
    cells: [null, null, null, null],
    foundations: [[], [], [], []],
  };
}

/** A copy that shares nothing with the original. */
export function copyPosition({ columns, cells, foundations }: Position): MutablePosition {
  return {
    columns: columns.map((column) => [...column]),
    cells: [...cells],
    foundations: foundations.map((foundation) => [...foundation]),
  };
}

/** The card that can be taken from a column or a cell, if there is one. */
export function exposedCard({ columns, cells }: Position, pile: number): Card | undefined {
  return pile < COLUMNS ? columns[pile].at(-1) : (cells[pile - COLUMNS] ?? undefined);
}

/** Whether a pile is a column without cards. */
export function isEmptyColumn({ columns }: Position, pile: number): boolean {
  return pile < COLUMNS && columns[pile].length === 0;
}

/** How many cards at the end of a column descend in alternating colours. */
export function runLength(column: readonly Card[]): number {
  let start = Math.max(column.length - 1, 0);
  while (start > 0 && fitsOn(column[start], column[start - 1])) start--;
  return column.length - start;
}

/** The longest run that may move to a column: as many cards as could get there one at a time. */
export function runLimit({ columns, cells }: Position, to: number): number {
  const freeCells = cells.filter((card) => !card).length;
  const spareColumns = columns.filter((column, pile) => pile !== to && !column.length).length;
  return (freeCells + 1) * 2 ** spareColumns;
}

/** Whether a card is the next that its foundation takes. */
export function canGoHome({ foundations }: Position, card: Card): boolean {
  return foundations[suitOf(card)].length === rankOf(card) - 1;
}

/**
 * The first pile whose exposed card can go home with no loss, because no card will need to lie on
 * it. The lowest card in play is always safe, so columns in descending order empty themselves.
 */
export function findSafePile(position: Position): number | undefined {
  const [clubs, diamonds, hearts, spades] = position.foundations;
  const black = Math.min(clubs.length, spades.length);
  const red = Math.min(diamonds.length, hearts.length);
  for (let pile = 0; pile < HOME; pile++) {
    const card = exposedCard(position, pile);
    if (!card || !canGoHome(position, card)) continue;
    if (rankOf(card) <= Math.max(2, (isRed(card) ? black : red) + 1)) return pile;
  }
  return undefined;
}
