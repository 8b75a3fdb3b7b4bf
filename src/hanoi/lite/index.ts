/**
 * Registers `<hanoi-lite>`.
 *
 * @module hanoi-board/lite
 */

import { define } from '../../element/define.js';
import { HanoiLiteElement } from '../element/hanoi-lite.js';

export { HanoiLiteElement };
export type { HanoiLiteMessages } from '../element/messages.js';
export type { BoardEventDetails, BoardEventMap } from '../../match/events.js';
export type { BoardElement } from '../../element/board-element.js';

define('hanoi-lite', HanoiLiteElement);

declare global {
  interface HTMLElementTagNameMap {
    'hanoi-lite': HanoiLiteElement;
  }
}
