/**
 * Registers `<hanoi-board>`.
 *
 * @module hanoi-board/element
 */

import { define } from '../../element/define.js';
import { HanoiBoardElement } from './hanoi-board.js';

export { HanoiBoardElement };
export type { HanoiMessages } from './hanoi-board.js';
export type * from '../../element/public-types.js';
export type * from '../../element/features/public-types.js';
export type * from '../../element/pegs/public-types.js';
export type { HanoiLiteMessages } from './messages.js';
export type { HanoiProperties } from './properties.js';
export type { HanoiSideMessages } from './side-messages.js';

define('hanoi-board', HanoiBoardElement);

declare global {
  interface HTMLElementTagNameMap {
    'hanoi-board': HanoiBoardElement;
  }
}
