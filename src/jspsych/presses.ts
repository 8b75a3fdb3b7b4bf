/**
 * Lets the page see each press of the mouse on a board, until `signal` is aborted.
 *
 * A board keeps the press that starts a drag from bubbling, for the sake of slide decks, but
 * jsPsych's mouse-tracking extension listens on the window. So the press is stopped on its way
 * down, and a copy bubbles up from the board. The board itself plays by pointer events.
 */
export function sharePresses(element: Element, signal: AbortSignal): void {
  function onPress(press: MouseEvent): void {
    // The copy comes this way too, and is not trusted.
    if (!press.isTrusted || !press.composedPath().includes(element)) return;
    press.stopImmediatePropagation();
    if (!element.dispatchEvent(new MouseEvent(press.type, press))) press.preventDefault();
  }
  addEventListener('mousedown', onPress, { capture: true, signal });
}
