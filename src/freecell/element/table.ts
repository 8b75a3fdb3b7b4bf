import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { isVirtualClick } from '../../element/pointer.js';
import { renderIcon } from '../../element/widgets/icons.js';
import { type Card, isRed, newDeck, rankOf, suitOf } from '../cards.js';
import { COLUMNS, HOME, PILES, type Position, runLength } from '../position.js';
import { renderFace, renderSuit } from './card-face.js';
import type { Gestures } from './gestures.js';
import type { Hand } from './hand.js';
import { cardsIn, cardsMoved } from './piles.js';
import type { Text } from '../../element/text.js';
import type { FreeCellViewMessages } from './messages.js';

const ARROW_DOWN = 'M7 10l5 5 5-5';
const DECK = newDeck();
/** The piles as they are read: the top row, then the columns. */
const READING_ORDER = PILES.map((_, index) => (index + COLUMNS) % PILES.length);

/** How the player can act on the table. */
interface Input {
  takesMoves: boolean;
  hand: Hand;
  gestures: Gestures;
}

/** The piles, each a button, and the cards, which never change order and which `CardMotion` places. */
export function renderTable(
  position: Position,
  text: Text<FreeCellViewMessages>,
  { takesMoves, hand, gestures }: Input,
): TemplateResult {
  const { held, over, offer, hint } = hand;
  const suggested = offer ?? hint;
  const hinted = suggested ? cardsMoved(position, suggested) : [];
  const overlapped = position.columns.flatMap((cards) => cards.slice(0, -1));
  const movable = [
    ...position.cells,
    ...position.columns.flatMap((cards) => cards.slice(-runLength(cards))),
  ];
  const isWelcome = over !== undefined && hand.mayPutOn(over);
  const target = isWelcome ? over : suggested?.to;

  function renderPile(pile: number): TemplateResult {
    const name = PILES[pile];
    const cards = cardsIn(position, pile);
    const kind = pile < COLUMNS ? 'column' : pile < HOME ? 'cell' : 'foundations';
    return html`<button
      part="pile pile-${name}"
      class="pile ${classMap({ [kind]: true, target: pile === target })}"
      data-pile=${name}
      tabindex=${pile === hand.cursor ? 0 : -1}
      aria-label=${text('pile', name, pile < COLUMNS ? [...cards].reverse() : cards)}
      aria-pressed=${pile === held?.from}
      aria-disabled=${!takesMoves}
      @click=${(event: PointerEvent) => isVirtualClick(event) && hand.choose(pile)}
      @focus=${() => hand.pointAt(pile)}
    >
      ${
        pile === HOME
          ? position.foundations.map(
              (_, suit) => html`<span class="slot">${renderSuit(suit)}</span>`,
            )
          : html`<span class="key">${name}</span><span class="slot"></span>`
      }
    </button>`;
  }

  function renderCard(card: Card): TemplateResult {
    const cardsAbove = position.foundations[suitOf(card)].length - rankOf(card);
    const state = {
      red: isRed(card),
      home: cardsAbove >= 0,
      covered: cardsAbove > 0,
      overlapped: overlapped.includes(card),
      movable: takesMoves && movable.includes(card),
      hinted: hinted.includes(card),
      [held?.isDragged ? 'carried' : 'selected']: !!held?.cards.includes(card),
    };
    return html`<div
      part="card card-${card}"
      class="card ${classMap(state)}"
      data-card=${card}
      aria-hidden="true"
    >
      ${renderFace(card, text('rank', rankOf(card)))}
    </div>`;
  }

  return html`<div
    part="board"
    class=${classMap({
      playable: takesMoves,
      dragging: !!held?.isDragged,
      refused: !!held?.isDragged && !isWelcome && over !== held.from,
    })}
    tabindex="-1"
    @click=${gestures.onClick}
    @touchend=${gestures.onTouchEnd}
    @keydown=${gestures.onKeyDown}
  >
    <div class="sheet" @pointerdown=${gestures.onPress}>
      <div class="piles">${READING_ORDER.map(renderPile)}</div>
      ${DECK.map(renderCard)}
      <div class="more">${renderIcon(ARROW_DOWN)}</div>
    </div>
  </div>`;
}
