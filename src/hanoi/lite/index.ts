/**
 * Registers `<hanoi-lite>`.
 *
 * @module hanoi-board/lite
 */

import { define } from '../../element/define.js';
import { HanoiLiteElement } from '../element/hanoi-lite.js';

export { HanoiLiteElement };
export type { HanoiLiteMessages } from '../element/messages.js';
export type * from '../../element/public-types.js';
export type * from '../../element/pegs/public-types.js';
export type { HanoiProperties } from '../element/properties.js';

define('hanoi-lite', HanoiLiteElement);

declare global {
  interface HTMLElementTagNameMap {
    'hanoi-lite': HanoiLiteElement;
  }
}
