/** A place on a surface, in fractions of its width and height from the top left. */
export interface Point {
  x: number;
  y: number;
}

/** What follows one press. Exactly one of `release` and `cancel` ends it. */
export interface Gesture {
  /** The pointer is at `point`, having gone far enough to be no tap. It is called on each frame. */
  drag?(point: Point): void;
  release(point: Point, hasDragged: boolean): void;
  cancel?(): void;
}

/** How far a hand may slip in a tap, in pixels. */
const TAP_SLOP = 8;

/** Where on a surface a place is that was measured by `getBoundingClientRect`. */
export function placeOn(surface: Element, x: number, y: number): Point {
  const { left, top, width, height } = surface.getBoundingClientRect();
  return { x: (x - left) / width, y: (y - top) / height };
}

/** Where a pointer is on a surface, however the surface is scaled, zoomed or scrolled. */
export function pointOn(surface: Element, { clientX, clientY }: MouseEvent): Point {
  const zoom = rectZoom(surface);
  return placeOn(surface, clientX / zoom, clientY / zoom);
}

/** By how much CSS `zoom` puts an element's rectangle off, as it does where it is not the standard's. */
function rectZoom(node: Node | null): number {
  if (!node || 'currentCSSZoom' in node) return 1;
  const own = node.nodeType === Node.ELEMENT_NODE && +getComputedStyle(node as Element).zoom;
  return (own || 1) * rectZoom(node.parentNode ?? (node as ShadowRoot).host);
}

/** Whether a point is on its surface. */
export const isInside = ({ x, y }: Point): boolean => x >= 0 && x <= 1 && y >= 0 && y <= 1;

/** Whether a press is the first finger or the main button. */
export const isMainPress = (event: PointerEvent): boolean => event.isPrimary && !event.button;

/** Whether a click has no press behind it: it comes from Enter, Space or a screen reader. */
export const isVirtualClick = (click: PointerEvent): boolean =>
  // Firefox counts a screen reader's click, and names no kind of pointer for it.
  !click.detail || click.pointerType === '';

/**
 * Follows a press until it is let go. Escape, a right click, a lost pointer, another press of a
 * main pointer and `signal` all cancel it, so nothing ever sticks. Further fingers are ignored.
 */
export function followPress(
  press: PointerEvent,
  surface: Element,
  signal: AbortSignal,
  gesture: Gesture,
): void {
  const target = press.currentTarget as Element;
  // The board may have been moved into a frame.
  const view = target.ownerDocument.defaultView!;
  const listening = new AbortController();
  let last = press;
  let hasDragged = false;
  let frame = 0;

  const listen = <Type extends keyof WindowEventMap>(
    on: EventTarget,
    type: Type,
    act: (event: WindowEventMap[Type]) => void,
  ): void =>
    on.addEventListener(type, act as EventListener, { signal: listening.signal, capture: true });
  const listenToPointer = (
    type: 'pointermove' | 'pointerup' | 'pointercancel',
    act: (event: PointerEvent) => void,
  ): void => listen(view, type, (event) => event.pointerId === press.pointerId && act(event));
  const stop = (): void => {
    listening.abort();
    cancelAnimationFrame(frame);
  };
  const cancel = (): void => {
    stop();
    gesture.cancel?.();
  };
  // Also on each frame, because the page can scroll or move under a pointer that is still.
  const drag = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(drag);
    gesture.drag?.(pointOn(surface, last));
  };

  listenToPointer('pointermove', (event) => {
    last = event;
    hasDragged ||=
      Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > TAP_SLOP;
    if (event.isTrusted && event.buttons !== 1) cancel();
    else if (hasDragged) drag();
  });
  listenToPointer('pointerup', (event) => {
    stop();
    gesture.release(pointOn(surface, event), hasDragged);
  });
  listenToPointer('pointercancel', cancel);
  listen(target, 'lostpointercapture', (event: PointerEvent) => {
    if (event.pointerId === press.pointerId && event.target === target) cancel();
  });
  listen(view, 'pointerdown', (event: PointerEvent) => event.isPrimary && cancel());
  listen(view, 'keydown', (event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    // Otherwise a dialog around the board would close as well.
    event.preventDefault();
    cancel();
  });
  // A long press asks for a menu, though the finger may only be thinking.
  listen(view, 'contextmenu', (event: Event) => event.preventDefault());
  listen(signal, 'abort', cancel);
  // A page's own tests may send made-up events, whose pointers cannot be captured.
  if (press.isTrusted) target.setPointerCapture(press.pointerId);
}
