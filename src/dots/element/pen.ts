import {
  followPress,
  isInside,
  isMainPress,
  placeOn,
  type Point,
  pointOn,
} from '../../element/pointer.js';
import { isDoubleClick } from '../../element/widgets/double-click.js';
import { aimOf, nearestLine, traceOf } from './geometry.js';
import type { Permissions } from '../../element/permissions.js';
import { find, type Host } from '../../element/host.js';
import type { Services } from '../../element/definition.js';
import type { DotsMatch } from '../match.js';
import { findBoard, findLine } from './lookup.js';

/** A finger that slides so far means to scroll, also where the page has nowhere to go. */
const SWIPE_PX = 16;
/** How far outside the grid a line is still meant, in gaps. To drag off the grid is to think again. */
const REACH = { tap: 1, drag: 0.1 };

/** A mouse or finger on the board. It previews the nearest line, and chooses it on release. */
export class Pen {
  readonly #host: Host;
  readonly #match: DotsMatch;
  readonly #permissions: Permissions;
  readonly #choose: (line: string) => void;
  #previewed?: Element;
  #lastChoice?: { press: PointerEvent; line: string };

  constructor(
    { host, match, permissions }: Pick<Services<DotsMatch>, 'host' | 'match' | 'permissions'>,
    choose: (line: string) => void,
  ) {
    this.#host = host;
    this.#match = match;
    this.#permissions = permissions;
    this.#choose = choose;
  }

  readonly onHover = (event: PointerEvent): void => {
    if (!event.buttons) this.#preview(this.#lineNear(pointOn(this.#grid, event)));
  };

  readonly onLeave = (): void => this.#preview(undefined);

  readonly onPress = (press: PointerEvent): void => {
    if (!isMainPress(press) || !this.#permissions.takesMoves) return;
    // The second half of a double click would be taken for the next player's move.
    const last = this.#lastChoice;
    const { lines } = this.#match.shown.board.getSnapshot();
    if (last && lines[last.line] && isDoubleClick(last.press, press)) return;
    const start = pointOn(this.#grid, press);
    const pressed = this.#lineNear(start);
    const aim =
      press.pointerType === 'touch'
        ? this.#aimFinger(press, start)
        : (end: Point) => this.#lineOfStroke(start, end, aimOf);
    this.#preview(pressed);
    followPress(press, this.#grid, this.#match.channel.signal, {
      drag: (point) => this.#preview(aim(point)),
      release: (point, hasDragged) => {
        // A finger rolls as it lifts, and a tap must draw what was previewed.
        const line = hasDragged ? aim(point) : pressed;
        this.onLeave();
        if (!line) return;
        this.#lastChoice = { press, line };
        // For the keys that may follow. On the line itself, a finger would leave a focus ring.
        findBoard(this.#host).focus({ preventScroll: true });
        this.#choose(line);
      },
      cancel: this.onLeave,
    });
  };

  get #grid(): Element {
    return find(this.#host, '.grid');
  }

  /**
   * What a finger means by each place that it comes to. It taps until it has slid too far. From a
   * dot it traces a line, and from anywhere else it scrolls.
   */
  #aimFinger(press: PointerEvent, start: Point): (end: Point) => string | undefined {
    const { width, height } = this.#grid.getBoundingClientRect();
    const isOnDot = (press.target as Element).matches('.dot');
    let tapped = this.#lineNear(start);
    return (end) => {
      const slide = Math.hypot((end.x - start.x) * width, (end.y - start.y) * height);
      if (slide >= SWIPE_PX) tapped = undefined;
      const traced = isOnDot ? this.#lineOfStroke(start, end, traceOf) : undefined;
      return traced ?? tapped;
    };
  }

  /** The line that a tap at a point would draw. */
  #lineNear(point: Point): string | undefined {
    if (!this.#isInView(point)) return undefined;
    return nearestLine(this.#match.shown.board, this.#inGaps(point), REACH.tap);
  }

  /** The line at the place that `aim` makes of a stroke. */
  #lineOfStroke(start: Point, end: Point, aim: typeof traceOf): string | undefined {
    const place = this.#isInView(end) ? aim(this.#inGaps(start), this.#inGaps(end)) : undefined;
    return place && nearestLine(this.#match.shown.board, place, REACH.drag);
  }

  /** A grid that scrolls reaches beyond the board, where it cannot be seen. */
  #isInView({ x, y }: Point): boolean {
    const { left, top, width, height } = this.#grid.getBoundingClientRect();
    return isInside(placeOn(findBoard(this.#host), left + x * width, top + y * height));
  }

  /** Turns fractions of the grid into gaps between dots. */
  #inGaps({ x, y }: Point): Point {
    const { rows, columns } = this.#match.shown.board;
    return { x: x * (columns - 1), y: y * (rows - 1) };
  }

  /** Set directly, so that a moving pointer costs no render of up to 760 lines. */
  #preview(line: string | undefined): void {
    const element = line ? findLine(this.#host, line) : undefined;
    if (element === this.#previewed) return;
    this.#previewed?.removeAttribute('data-preview');
    element?.setAttribute('data-preview', '');
    this.#previewed = element;
  }
}
