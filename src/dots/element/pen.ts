import {
  followPress,
  isInside,
  isMainPress,
  placeOn,
  type Point,
  pointOn,
} from '../../element/pointer.js';
import { isDoubleClick } from '../../element/widgets/double-click.js';
import { aimOf, nearestLine } from './geometry.js';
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
    if (!event.buttons) this.#preview(this.#lineAt(pointOn(this.#grid, event)));
  };

  readonly onLeave = (): void => this.#preview(undefined);

  readonly onPress = (press: PointerEvent): void => {
    if (!isMainPress(press) || !this.#permissions.takesMoves) return;
    // The second half of a double click would be taken for the next player's move.
    const last = this.#lastChoice;
    const { lines } = this.#match.shown.board.getSnapshot();
    if (last && lines[last.line] && isDoubleClick(last.press, press)) return;
    const start = pointOn(this.#grid, press);
    const pressed = this.#lineAt(start);
    const { width, height } = this.#grid.getBoundingClientRect();
    const aim = (end: Point): string | undefined => {
      if (press.pointerType !== 'touch') return this.#lineAt(end, start);
      const slide = Math.hypot((end.x - start.x) * width, (end.y - start.y) * height);
      return slide < SWIPE_PX ? pressed : undefined;
    };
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

  /** The line that a tap, or a drag from `start`, points at, given in fractions of the grid. */
  #lineAt(end: Point, start?: Point): string | undefined {
    const { left, top, width, height } = this.#grid.getBoundingClientRect();
    // A grid that scrolls reaches beyond the board, where it cannot be seen.
    const onBoard = placeOn(findBoard(this.#host), left + end.x * width, top + end.y * height);
    if (!isInside(onBoard)) return undefined;
    const { board } = this.#match.shown;
    const inGaps = ({ x, y }: Point): Point => ({
      x: x * (board.columns - 1),
      y: y * (board.rows - 1),
    });
    return nearestLine(
      board,
      aimOf(inGaps(start ?? end), inGaps(end)),
      REACH[start ? 'drag' : 'tap'],
    );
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
