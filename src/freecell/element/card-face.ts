import { html, type TemplateResult } from 'lit';
import { type Card, rankOf, suitOf } from '../cards.js';

/** Clubs, diamonds, hearts and spades, as path data in a square of 24. */
const SUIT_SHAPES = [
  'M8.2 10.1a5.3 5.3 0 1 1 7.6 0 5.3 5.3 0 1 1-2.9 7.2q.3 3.9 2.9 5.7H8.2q2.6-1.8 2.9-5.7a5.3 5.3 0 1 1-2.9-7.2z',
  'M12 .5q4 6.5 9.5 11.5Q16 17 12 23.5 8 17 2.5 12 8 7 12 .5z',
  'M12 22.5C9 18 1 13.5 1 7.5a5.6 5.6 0 0 1 11-1.3 5.6 5.6 0 0 1 11 1.3c0 6-8 10.5-11 15z',
  'M12 .5c3 4.5 10.5 8.5 10.5 13.5a5 5 0 0 1-9.6 2.3q.3 4.7 2.9 6.7H8.2q2.6-2 2.9-6.7A5 5 0 0 1 1.5 14C1.5 9 9 5 12 .5z',
];

/** The crowns of the jack, the queen and the king, in the same square. */
const COURT_SHAPES = [
  'M4 19h16v3H4zm0-1.5V9l4.5 3.5L12 6l3.5 6.5L20 9v8.5z',
  'M4 19h16v3H4zm0-1.5L1.5 9q5 6 6-2 2.5 6 4.5-2 2 8 4.5 2 1 8 6 2L20 17.5zM12 .8a1.6 1.6 0 1 0 .01 0zM7.3 3.3a1.3 1.3 0 1 0 .01 0zm9.4 0a1.3 1.3 0 1 0 .01 0z',
  'M3 19h18v3H3zm0-1.5L1 7l6 4.5L11 7V5H9V3h2V1h2v2h2v2h-2v2l4 4.5L23 7l-2 10.5z',
];

const renderShape = (path: string, name: string): TemplateResult =>
  html`<svg class=${name} viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** The shape of a suit, by its index among the foundations. */
export const renderSuit = (suit: number, name = 'suit'): TemplateResult =>
  renderShape(SUIT_SHAPES[suit], name);

/** Rank and suit in a strip at the top, which is all that a covered card shows, and a picture. */
export function renderFace(card: Card, rankText: string): TemplateResult {
  const suit = suitOf(card);
  const court = COURT_SHAPES[rankOf(card) - 11];
  return html`<b>${rankText}${renderSuit(suit)}</b>${
      court ? renderShape(court, 'picture crown') : renderSuit(suit, 'picture')
    }`;
}
