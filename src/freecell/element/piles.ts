import type { Card } from '../cards.js';
import { cardsCarried } from '../moves.js';
import type { Move } from '../notation.js';
import { COLUMNS, HOME, type Position, runLength } from '../position.js';

/** The cards of a pile, the exposed one last. For home, the top card of each foundation. */
export function cardsIn({ columns, cells, foundations }: Position, pile: number): readonly Card[] {
  if (pile < COLUMNS) return columns[pile];
  const cards = pile === HOME ? foundations.map((cards) => cards.at(-1)) : [cells[pile - COLUMNS]];
  return cards.filter((card) => typeof card === 'string');
}

/** The cards that a legal move carries. */
export function cardsMoved(position: Position, move: Move): Card[] {
  return cardsIn(position, move.from).slice(-cardsCarried(position, move));
}

/** The column or cell that holds a card, or else home. */
export function pileOf(position: Position, card: Card): number {
  let pile = 0;
  while (pile < HOME && !cardsIn(position, pile).includes(card)) pile++;
  return pile;
}

/** A card and those that lie on it, if they are a run. */
export function runFrom(position: Position, card: Card): Card[] | undefined {
  const pile = cardsIn(position, pileOf(position, card));
  const cards = pile.slice(pile.indexOf(card));
  return cards.length > runLength(pile) ? undefined : cards;
}
