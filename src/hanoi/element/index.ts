/**
 * Registers `<hanoi-board>`.
 *
 * @module hanoi-board/element
 */

import { define } from '../../element/define.js';
import { HanoiBoardElement } from './hanoi-board.js';

export { HanoiBoardElement };
export type { HanoiMessages } from './hanoi-board.js';
export type { BoardEventDetails, BoardEventMap } from '../../match/events.js';
export type { BoardElement } from '../../element/board-element.js';
export type { FullElement } from '../../element/features/full-element.js';

define('hanoi-board', HanoiBoardElement);

declare global {
  interface HTMLElementTagNameMap {
    'hanoi-board': HanoiBoardElement;
  }
}
