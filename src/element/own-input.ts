const POINTER_EVENTS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'mousedown',
  'touchstart',
  'touchmove',
];

/** Keeps the keys and the drags that an element uses from a slide deck or a carousel around it. */
export function keepOwnInput(frame: HTMLElement): void {
  frame.addEventListener('keydown', (event) => {
    const { key, defaultPrevented } = event;
    const target = event.target as Element;
    const isPressed = target.matches('button') && (key === ' ' || key === 'Enter');
    // The page cannot see into a shadow root, and so cannot tell that a field has the focus.
    const isTyped = target.matches('input,select') && key !== 'Escape' && key !== 'Tab';
    if (defaultPrevented || isPressed || isTyped) event.stopPropagation();
  });

  let isDrag = false;
  function onPointer(event: Event): void {
    if (event.type === 'pointerdown') {
      const path = event.composedPath() as Element[];
      isDrag = path
        .slice(0, path.indexOf(frame))
        .some(
          (part) =>
            part.matches?.('[type=range]') ||
            (part.tagName && getComputedStyle(part).touchAction === 'none'),
        );
    }
    if (isDrag) event.stopPropagation();
    if (event.type === 'pointerup') isDrag = false;
  }
  for (const type of POINTER_EVENTS) frame.addEventListener(type, onPointer, { passive: true });
}
