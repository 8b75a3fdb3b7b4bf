/**
 * Registers `<london-lite>`.
 *
 * @module hanoi-board/london/lite
 */

import { define } from '../../element/define.js';
import { LondonLiteElement } from '../element/london-lite.js';

export { LondonLiteElement };
export type { LondonLiteMessages } from '../element/messages.js';
export type * from '../../element/public-types.js';
export type * from '../../element/pegs/public-types.js';
export type { LondonProperties } from '../element/properties.js';

define('london-lite', LondonLiteElement);

declare global {
  interface HTMLElementTagNameMap {
    'london-lite': LondonLiteElement;
  }
}
