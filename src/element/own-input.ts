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
  keepOwnKeys(frame);
  keepOwnDrags(frame);
}

/** A page may listen for any of a key's three events, so the later ones go where `keydown` went. */
function keepOwnKeys(frame: HTMLElement): void {
  const ownKeys = new Set<string>();
  frame.addEventListener('keydown', (event) => {
    const { key, code, defaultPrevented } = event;
    const target = event.target as Element;
    const isPressed = target.matches('button') && (key === ' ' || key === 'Enter');
    // The page cannot see into a shadow root, and so cannot tell that a field has the focus.
    const isTyped = target.matches('input,select') && key !== 'Escape' && key !== 'Tab';
    if (defaultPrevented || isPressed || isTyped) ownKeys.add(code);
    else ownKeys.delete(code);
  });
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    frame.addEventListener(type, (event) => {
      if (ownKeys.has(event.code)) event.stopPropagation();
      if (type === 'keyup') ownKeys.delete(event.code);
    });
  }
}

function keepOwnDrags(frame: HTMLElement): void {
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
