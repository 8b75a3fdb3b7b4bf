import { BoardError } from '../core/errors.js';
import { type Card, cardName, cardOf, isRed, rankName, rankOf, suitOf } from './cards.js';
import { cardsCarried } from './moves.js';
import type { Move } from './notation.js';
import {
  COLUMNS,
  exposedCard,
  HOME,
  PILES,
  type Position,
  runLength,
  runLimit,
} from './position.js';

/** Why the rules refuse a move. */
export interface RefusalMessages {
  /** A column or cell has no card to take. */
  emptySource: (pile: string) => string;
  /** A cell holds a card. */
  cellTaken: (pile: string) => string;
  /** A card may not go from one cell to another. */
  cellToCell: string;
  /** A run is over the limit. */
  runTooLong: (length: number, limit: number) => string;
  /** A foundation needs another card first. */
  notNextHome: (card: Card, next: Card) => string;
  /** Nothing that was moved fits on the exposed card of a column, which may be an ace. */
  doesNotFit: (target: Card) => string;
}

/** A pile in words: `column 3`, `cell a`, `home`. */
export const pileName = (pile: string): string =>
  pile === 'h' ? 'home' : `${+pile ? 'column' : 'cell'} ${pile}`;

export const refusalMessages: RefusalMessages = {
  emptySource: (pile) => `There is no card in ${pileName(pile)} to move.`,
  cellTaken: (pile) => `There is a card in ${pileName(pile)} already.`,
  cellToCell: 'A card in a free cell can go only to a column or home.',
  runTooLong: (length, limit) =>
    `That run has ${length} cards, and there is room to move only ${limit}. ` +
    'Please free a cell or a column first.',
  notNextHome: (card, next) =>
    `The ${cardName(card)} can go home only after the ${cardName(next)}.`,
  doesNotFit(target) {
    if (rankOf(target) === 1) return `No card can go on the ${cardName(target)}.`;
    const wanted = `${isRed(target) ? 'black' : 'red'} ${rankName(rankOf(target) - 1)}`;
    return `Only a ${wanted} can go on the ${cardName(target)}.`;
  },
};

const doesNotFit = (message: string): BoardError => new BoardError('does-not-fit', message);

/** The error for an illegal move, in the words of `messages`. */
export function refusal(position: Position, move: Move, messages = refusalMessages): BoardError {
  const { from, to, length = 1 } = move;
  const card = exposedCard(position, from);
  if (!card) return new BoardError('empty-source', messages.emptySource(PILES[from]));
  if (to === HOME) {
    const suit = suitOf(card);
    const next = cardOf(position.foundations[suit].length + 1, suit);
    return doesNotFit(messages.notNextHome(card, next));
  }
  const target = exposedCard(position, to);
  if (to >= COLUMNS && target) return new BoardError('cell-taken', messages.cellTaken(PILES[to]));
  if (to >= COLUMNS) return doesNotFit(messages.cellToCell);
  const count = cardsCarried(position, move);
  if (count)
    return new BoardError('run-too-long', messages.runTooLong(count, runLimit(position, to)));

  // No gesture proposes the next two, so they have no message to translate.
  const source = pileName(PILES[from]);
  if (from === to) return doesNotFit(`The ${cardName(card)} is in ${source} already.`);
  if (!target || (length > 1 && length > runLength(position.columns[from]))) {
    return doesNotFit(
      `There is no run of ${length} cards at the end of ${source}. ` +
        'A run descends in alternating colours.',
    );
  }
  return doesNotFit(messages.doesNotFit(target));
}
