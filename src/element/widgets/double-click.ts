/** How soon and how near a press is taken for the second half of a double click. */
const DOUBLE_CLICK = { ms: 500, pixels: 10 };

/** Whether two presses or clicks make a double click. Browsers count only clicks, and each its own way. */
export const isDoubleClick = (first: MouseEvent | undefined, second: MouseEvent): boolean =>
  !!first &&
  second.timeStamp - first.timeStamp < DOUBLE_CLICK.ms &&
  Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_CLICK.pixels;

/** Makes an event do nothing. */
export function swallow(event: Event): void {
  event.stopPropagation();
  event.preventDefault();
}

/**
 * Makes the second half of a double click land on the button of the first, or on nothing. That
 * button may have closed its menu over the board, or have turned from Delete into Restore.
 */
export function guardDoubleClicks(root: EventTarget): void {
  let first: { click: MouseEvent; action?: string } | undefined;
  const actionOf = ({ target }: Event): string | undefined =>
    (target as Element).closest<HTMLElement>('[part~=button]')?.dataset.action;

  function stopIfElsewhere(event: Event, isSecond: boolean): boolean {
    const isStopped = isSecond && !!first?.action && actionOf(event) !== first.action;
    if (isStopped) swallow(event);
    return isStopped;
  }

  function onPress(press: PointerEvent): void {
    stopIfElsewhere(press, isDoubleClick(first?.click, press) && !actionOf(press));
  }

  function onClick(click: MouseEvent): void {
    if (!stopIfElsewhere(click, click.detail > 1)) first = { click, action: actionOf(click) };
  }

  root.addEventListener('pointerdown', onPress as EventListener, true);
  root.addEventListener('click', onClick as EventListener, true);
}
