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
import { type DotsStage, findBoard, findLine } from './stage.js';

/** A finger that slides so far means to scroll, also where the page has nowhere to go. */
const SWIPE_PX = 16;
/** How far outside the grid a line is still meant, in gaps. To drag off the grid is to think again. */
const REACH = { tap: 1, drag: 0.1 };

/** A mouse or finger on the board. It previews the nearest line, and chooses it on release. */
export class Pen {
  readonly #stage: DotsStage;
  readonly #choose: (line: string) => void;
  #previewed?: Element;
  #lastChoice?: { press: PointerEvent; line: string };

  constructor(stage: DotsStage, choose: (line: string) => void) {
    this.#stage = stage;
    this.#choose = choose;
  }

  readonly onHover = (event: PointerEvent): void => {
    if (!event.buttons) this.#preview(this.#lineAt(pointOn(this.#grid, event)));
  };

  readonly onLeave = (): void => this.#preview(undefined);

  readonly onPress = (press: PointerEvent): void => {
    const stage = this.#stage;
    if (!isMainPress(press) || !stage.takesMoves) return;
    // The second half of a double click would be taken for the next player's move.
    const last = this.#lastChoice;
    const { lines } = stage.match.shown.board.getSnapshot();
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
    followPress(press, this.#grid, stage.match.signal, {
      drag: (point) => this.#preview(aim(point)),
      release: (point, hasDragged) => {
        // A finger rolls as it lifts, and a tap must draw what was previewed.
        const line = hasDragged ? aim(point) : pressed;
        this.onLeave();
        if (!line) return;
        this.#lastChoice = { press, line };
        // For the keys that may follow. On the line itself, a finger would leave a focus ring.
        findBoard(stage).focus({ preventScroll: true });
        this.#choose(line);
      },
      cancel: this.onLeave,
    });
  };

  get #grid(): Element {
    return this.#stage.find('.grid');
  }

  /** The line that a tap, or a drag from `start`, points at, given in fractions of the grid. */
  #lineAt(end: Point, start?: Point): string | undefined {
    const stage = this.#stage;
    const { left, top, width, height } = this.#grid.getBoundingClientRect();
    // A grid that scrolls reaches beyond the board, where it cannot be seen.
    const onBoard = placeOn(findBoard(stage), left + end.x * width, top + end.y * height);
    if (!isInside(onBoard)) return undefined;
    const { board } = stage.match.shown;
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
    const element = line ? findLine(this.#stage, line) : undefined;
    if (element === this.#previewed) return;
    this.#previewed?.removeAttribute('data-preview');
    element?.setAttribute('data-preview', '');
    this.#previewed = element;
  }
}
