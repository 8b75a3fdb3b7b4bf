import { ARROWS, BY_KEY, isShortcut } from '../../element/keys.js';
import { followPilePress } from '../../element/pile-press.js';
import {
  isInside,
  isMainPress,
  isVirtualClick,
  placeOn,
  type Point,
  pointOn,
} from '../../element/pointer.js';
import { isDoubleClick } from '../../element/widgets/double-click.js';
import { PILES } from '../position.js';
import type { CardMotion } from './card-motion.js';
import { edgeScroller } from './edge-scroll.js';
import type { Hand } from './hand.js';
import type { Permissions } from '../../element/permissions.js';
import { find, type Host } from '../../element/host.js';
import type { Services } from '../../element/definition.js';
import type { FreeCellMatch } from '../match.js';

/** How far beside a pile a pointer still means it, in widths of a column. */
const REACH = 0.4;

/** Turns presses and keys on the board into what the hand does. */
export class Gestures {
  readonly #host: Host;
  readonly #match: FreeCellMatch;
  readonly #permissions: Permissions;
  readonly #hand: Hand;
  readonly #motion: CardMotion;
  /** A click's own target is the sheet, which has captured the pointer. */
  #pressedCard?: string;
  #firstClick?: PointerEvent;

  constructor(
    { host, match, permissions }: Pick<Services<FreeCellMatch>, 'host' | 'match' | 'permissions'>,
    hand: Hand,
    motion: CardMotion,
  ) {
    this.#host = host;
    this.#match = match;
    this.#permissions = permissions;
    this.#hand = hand;
    this.#motion = motion;
  }

  readonly onPress = (press: PointerEvent): void => {
    const hand = this.#hand;
    if (!isMainPress(press) || !this.#permissions.takesMoves) return;
    const table = find(this.#host, '[part=board]');
    const pressed = press.target as HTMLElement;
    const { card } = pressed.dataset;
    this.#pressedCard = card;
    const start = pointOn(table, press);
    const { left, top } = pressed.getBoundingClientRect();
    const corner = placeOn(table, left, top);
    const scroll = edgeScroller(table);
    let hasPulled = false;
    followPilePress(press, table, this.#match.channel.signal, {
      pileAt: (point) => this.#pileAt(table, point),
      dragsAtOnce: !!card && hand.isFreeToLift(card),
      drag: (point, pile) => {
        if (!card) return;
        if (!hasPulled) hand.lift(card);
        hasPulled = true;
        if (!hand.held?.isDragged) return;
        scroll(point);
        hand.dragOver(pile);
        const x = corner.x + point.x - start.x;
        const y = corner.y + point.y - start.y;
        this.#motion.carry(hand.held.cards, { x, y });
      },
      click: (pile) => hand.choose(pile),
      drop: (point, pile) => {
        if (hand.held?.isDragged && !isInside(point)) hand.dropOffBoard();
        else if (pile === undefined) hand.putBack();
        else if (hand.held?.isDragged) hand.putDown(pile);
      },
      cancel: () => hasPulled && hand.putBack(),
    });
  };

  /** `dblclick` would miss a second double click in the same place, which is clicks three and four. */
  readonly onClick = (click: PointerEvent): void => {
    if (isVirtualClick(click)) return;
    const isSecond = click.detail === 2 || isDoubleClick(this.#firstClick, click);
    this.#firstClick = isSecond ? undefined : click;
    if (isSecond) this.#hand.putAway(this.#pressedCard);
  };

  /** A tap's click comes after the tap, and would land on the result of the game that the tap has won. */
  readonly onTouchEnd = (event: TouchEvent): void => {
    if (this.#match.shown.board.isComplete && event.cancelable) event.preventDefault();
  };

  readonly onKeyDown = (event: KeyboardEvent): void => {
    const hand = this.#hand;
    if (isShortcut(event) || hand.held?.isDragged || this.#permissions.isDisabled) return;
    const { key, repeat } = event;
    const arrow = ARROWS[key];
    const meansCursor = key === 'Enter' || key === ' ';
    const pile = meansCursor ? hand.cursor : PILES.indexOf(key.toLowerCase());
    if (!arrow && pile < 0 && !(key === 'Escape' && hand.held)) return;
    event.preventDefault();
    if (arrow) {
      this.#focus(neighbour(this.#boxes(), hand.cursor, arrow));
    } else if (pile < 0) {
      hand.putBack();
    } else if (!repeat) {
      this.#focus(pile);
      hand.choose(pile);
    }
  };

  #focus(pile: number): void {
    // In a window that is not the active one, Firefox moves the focus and fires no event.
    this.#hand.pointAt(pile);
    this.#pile(pile).focus(BY_KEY);
  }

  #pile(pile: number): HTMLElement {
    return find(this.#host, `[data-pile="${PILES[pile]}"]`);
  }

  #boxes(): DOMRect[] {
    return PILES.map((_, pile) => this.#pile(pile).getBoundingClientRect());
  }

  /** The nearest pile within reach of a point on the board. */
  #pileAt(table: Element, point: Point): number | undefined {
    if (!isInside(point)) return undefined;
    const board = table.getBoundingClientRect();
    const x = board.left + point.x * board.width;
    const y = board.top + point.y * board.height;
    const boxes = this.#boxes();
    const distances = boxes.map(({ left, right, top, bottom }) =>
      Math.max(left - x, x - right, top - y, y - bottom),
    );
    const least = Math.min(...distances);
    return least <= boxes[0].width * REACH ? distances.indexOf(least) : undefined;
  }
}

/** The pile that an arrow key leads to on screen: the next in line. Left and right go round. */
function neighbour(boxes: DOMRect[], pile: number, { x, y }: Point): number {
  const from = boxes[pile];
  const [start, end] = x ? (['top', 'bottom'] as const) : (['left', 'right'] as const);
  const inLine = boxes
    .filter((box) => Math.min(box[end], from[end]) - Math.max(box[start], from[start]) > 1)
    .map((box) => ({ box, ahead: Math.round((box.x - from.x) * x + (box.y - from.y) * y) }))
    .sort((one, other) => one.ahead - other.ahead);
  const next = inLine.find(({ ahead }) => ahead > 0) ?? (x ? inLine[0] : undefined);
  return next ? boxes.indexOf(next.box) : pile;
}
