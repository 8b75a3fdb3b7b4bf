import { followPress, type Point, pointOn } from './pointer.js';

/** What follows a press on a board of piles, such as pegs or columns of cards. */
export interface PileGesture {
  /** The pile that a point belongs to. */
  pileAt(point: Point): number | undefined;
  /**
   * Whether `drag` may begin on the pile that was pressed. It must not where it would refuse the
   * piece or drop another one, because the press may still end as a click.
   */
  dragsAtOnce: boolean;
  /** The pointer has moved to `point`, over `pile`. It is called on each frame. */
  drag(point: Point, pile: number | undefined): void;
  /** The pointer was let go, and had never left the pile. A drag may have begun. */
  click(pile: number): void;
  /** The pointer was let go in any other way. */
  drop(point: Point, pile: number | undefined): void;
  cancel(): void;
}

/** Follows a press, which is a click for as long as it stays on its pile, however far it slips. */
export function followPilePress(
  press: PointerEvent,
  surface: Element,
  signal: AbortSignal,
  gesture: PileGesture,
): void {
  const pressed = gesture.pileAt(pointOn(surface, press));
  let hasLeft = false;
  followPress(press, surface, signal, {
    drag(point) {
      const pile = gesture.pileAt(point);
      hasLeft ||= pile !== pressed;
      if (hasLeft || gesture.dragsAtOnce) gesture.drag(point, pile);
    },
    release(point, hasDragged) {
      const pile = hasDragged ? gesture.pileAt(point) : pressed;
      if (pile !== undefined && pile === pressed && !hasLeft) gesture.click(pile);
      else gesture.drop(point, pile);
    },
    cancel: () => gesture.cancel(),
  });
}
