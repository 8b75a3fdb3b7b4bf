import type { Actions } from '../../actions.js';
import type { Host } from '../../host.js';
import { ARROWS, isShortcut } from '../../keys.js';

/** Acts on the keys that mean the same anywhere in an element. */
export function onShortcut(host: Host, listActions: () => Actions, event: KeyboardEvent): void {
  const target = event.target as Element;
  const isForBoard = /^\w$/.test(event.key) || event.key in ARROWS;
  if (target.matches('.toolbar > button') && isForBoard && !isShortcut(event)) {
    passToBoard(host, event);
    return;
  }
  // Keys can come faster than renders, so the action is looked up afresh.
  const name = historyAction(event);
  const action = name && listActions()[name];
  // A text field has its own undo.
  if (!action || target.matches(':read-write')) return;
  event.preventDefault();
  if (!action.isDisabled) action.run();
}

/** After a click on Hint or Undo the button has the focus, and a typed move is still for the board. */
function passToBoard(host: Host, event: KeyboardEvent): void {
  const { key, repeat } = event;
  host.focus();
  const board = host.shadowRoot!.activeElement;
  const copy = new KeyboardEvent('keydown', { key, repeat, bubbles: true, cancelable: true });
  if (board && board !== event.target && !board.dispatchEvent(copy)) event.preventDefault();
}

/** The action that the usual undo and redo keys stand for. */
function historyAction(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  // On a layout without Latin letters, the key's place is what counts.
  const letter = (/^[ -~]+$/.test(event.key) ? event.key : event.code.slice(3)).toLowerCase();
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}
