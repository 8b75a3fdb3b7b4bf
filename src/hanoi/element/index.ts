/**
 * Registers `<hanoi-board>`.
 *
 * @module hanoi-board/element
 */

import { define } from '../../element/define.js';
import { HanoiBoardElement } from './hanoi-board.js';

export { HanoiBoardElement };
export type { HanoiMessages } from './side-messages.js';
export type { BoardEventDetails, BoardEventMap } from '../../match/events.js';
export type { BareElement } from '../../element/board-element.js';
export type { GameElement } from '../../element/features/full-element.js';

define('hanoi-board', HanoiBoardElement);

declare global {
  interface HTMLElementTagNameMap {
    'hanoi-board': HanoiBoardElement;
  }
}
