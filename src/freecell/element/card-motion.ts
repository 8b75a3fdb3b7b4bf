import type { Point } from '../../element/pointer.js';
import { setStyles } from '../../element/set-styles.js';
import type { Card } from '../cards.js';
import { CELLS, COLUMNS, type Position } from '../position.js';
import type { Presence } from '../../element/presence.js';
import { find, type Host } from '../../element/host.js';
import type { Services } from '../../element/definition.js';
import type { FreeCellMatch } from '../match.js';

/** Where a card lies. The styles turn it into lengths, so a resized board needs no script. */
interface Place {
  /** From 0 at the left to 7. */
  slot: number;
  /** 0 for the cells and foundations, 1 for the columns. */
  row: number;
  /** How many cards lie under it. */
  depth: number;
  /** How many cards share its column's height. */
  count: number;
}

/** Columns of up to so many cards are spaced alike, so that a move restyles none of their others. */
const SHORT_COLUMN = 7;
/** On a wide table, the space to each side of the columns, in widths of a column. */
const AISLE = 0.25;
/** The `z-index` from which cards are in the air, above any pile. */
const ALOFT = 100;
/** The wait between two cards that fly home, and for all of them at most, in flights. */
const STAGGER = { each: 0.4, all: 8 };

/** Puts the cards where they belong, and animates the way there from wherever they were seen. */
export class CardMotion {
  readonly #host: Host;
  readonly #match: FreeCellMatch;
  readonly #presence: Presence;
  /** Asking an element for its animations would have the styles worked out each time. */
  readonly #flights = new Map<Card, Animation>();
  #places = new Map<Card, Place>();
  #carried: readonly Card[] = [];

  constructor({
    host,
    match,
    presence,
  }: Pick<Services<FreeCellMatch>, 'host' | 'match' | 'presence'>) {
    this.#host = host;
    this.#match = match;
    this.#presence = presence;
  }

  /** Holds dragged cards with the top left corner of the first at a point of the board. */
  carry(cards: readonly Card[], { x, y }: Point): void {
    // The cards scroll with the sheet. Browsers differ on whether `cqw` counts the scroll bar.
    const { scrollTop, offsetWidth } = find(this.#host, '[part=board]');
    this.#carried = cards;
    cards.forEach((card, index) => {
      setStyles(this.#halt(card), {
        translate: `${x * offsetWidth}px calc(${y * 100}cqh + ${scrollTop}px + ${index} * var(--_step))`,
        'z-index': 2 * ALOFT + index,
      });
    });
  }

  /** Follows the position shown. Cards that were carried stay in the air while `isDragging`. */
  update(isDragging: boolean): void {
    const position = this.#match.shown.board.getSnapshot();
    const before = this.#places;
    const after = placesOf(position);
    const dropped = isDragging ? [] : this.#carried;
    const travels = (card: Card): boolean =>
      dropped.includes(card) || differ(before.get(card), after.get(card)!, 'slot', 'row', 'depth');
    const moved = [...after.keys()].filter(
      (card) => travels(card) || differ(before.get(card), after.get(card)!, 'count'),
    );
    this.#places = after;
    if (!isDragging) this.#carried = [];
    if (!moved.length) return;

    const duration = before.size && this.#presence.motionTime;
    // All is read before anything is written, so that styles are worked out only once.
    const starts = moved.map((card) => duration && this.#seen(card));
    const flown = position.flown.filter(travels);
    const stagger = duration * Math.min(STAGGER.each, STAGGER.all / flown.length);
    this.#fitSheet(position);
    for (const card of moved) this.#put(card, after.get(card)!);
    moved.forEach((card, index) => {
      const start = starts[index];
      if (!start) return;
      const zIndex = after.get(card)!.depth + (travels(card) ? ALOFT : 0);
      // A card keeps its layer while it waits for its turn.
      const flight = this.#element(card).animate(
        [{ ...start, offset: 0 }, { zIndex, offset: 0.001 }, { zIndex }],
        {
          duration,
          delay: (flown.indexOf(card) + 1) * stagger,
          easing: 'cubic-bezier(.3,0,.2,1)',
          fill: 'backwards',
        },
      );
      this.#flights.set(card, flight);
    });
  }

  /** Not through a custom property, which would restyle every card. */
  #fitSheet({ columns }: Position): void {
    const lengths = columns.map(({ length }) => length);
    const longest = Math.max(...lengths);
    const steps = `${longest - 1} * var(--_least-step)`;
    // The sheet grows only if the last card's rank would be out of sight, and then to show all of it.
    const hugeIfHidden = `(${steps} - var(--_rank-room)) * 9999`;
    setStyles(find(this.#host, '.sheet'), {
      'min-height': `min(100cqh - var(--_whole-room) + ${steps}, ${hugeIfHidden})`,
    });
    setStyles(find(this.#host, '.more'), { '--_slot': lengths.indexOf(longest) });
  }

  #element(card: Card): HTMLElement {
    return find(this.#host, `[data-card="${card}"]`);
  }

  /** Where a card is on screen, which may be in mid-flight. */
  #seen(card: Card): Keyframe {
    const { translate, zIndex } = getComputedStyle(this.#element(card));
    return { translate, zIndex };
  }

  #halt(card: Card): HTMLElement {
    this.#flights.get(card)?.cancel();
    return this.#element(card);
  }

  #put(card: Card, place: Place): void {
    const { slot, row, depth, count } = place;
    const wide = onWideTable(place);
    setStyles(this.#halt(card), {
      '--_slot': slot,
      '--_row': row,
      '--_wide-slot': wide.x,
      '--_wide-row': wide.y,
      '--_depth': depth,
      '--_count': count,
      'z-index': depth,
      translate: '',
    });
  }
}

const differ = (one: Place | undefined, other: Place, ...fields: (keyof Place)[]): boolean =>
  fields.some((field) => one?.[field] !== other[field]);

/** On a wide table, the cells and the foundations are squares of four to each side of the columns. */
function onWideTable({ slot, row }: Place): Point {
  if (row) return { x: slot, y: 0 };
  const left = slot < CELLS ? -2 - AISLE : COLUMNS + AISLE;
  return { x: left + (slot % 2), y: Math.floor((slot % CELLS) / 2) };
}

function placesOf({ columns, cells, foundations }: Position): Map<Card, Place> {
  const places = new Map<Card, Place>();
  const lay = (cards: readonly Card[], slot: number, row: number): void =>
    cards.forEach((card, depth) =>
      places.set(card, { slot, row, depth, count: Math.max(row * cards.length, SHORT_COLUMN) }),
    );
  cells.forEach((card, cell) => lay(card ? [card] : [], cell, 0));
  foundations.forEach((cards, suit) => lay(cards, CELLS + suit, 0));
  columns.forEach((cards, column) => lay(cards, column, 1));
  return places;
}
