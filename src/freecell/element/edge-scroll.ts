import type { Point } from '../../element/pointer.js';

/** How near to the upper or lower edge a drag scrolls, as a fraction of the height. */
const EDGE = 0.15;
/** The speed at the edge itself, in pixels a millisecond. */
const SPEED = 0.6;

/** Makes a function for each frame of a drag, which scrolls while the pointer is near an edge. */
export function edgeScroller(surface: Element): (pointer: Point) => void {
  let lastTime: number | undefined;
  return ({ y }) => {
    const time = performance.now();
    const depth = Math.min(y - EDGE, 0) + Math.max(y - (1 - EDGE), 0);
    const pull = Math.max(-1, Math.min(depth / EDGE, 1));
    if (pull) surface.scrollTop += pull * SPEED * (time - (lastTime ?? time));
    lastTime = time;
  };
}
