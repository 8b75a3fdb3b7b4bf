/**
 * Registers `<london-board>`.
 *
 * @module hanoi-board/london/element
 */

import { define } from '../../element/define.js';
import { LondonBoardElement } from './london-board.js';

export { LondonBoardElement };
export type { LondonMessages } from './london-board.js';
export type * from '../../element/public-types.js';
export type * from '../../element/features/public-types.js';
export type * from '../../element/pegs/public-types.js';
export type { LondonLiteMessages } from './messages.js';
export type { LondonProperties } from './properties.js';
export type { LondonSideMessages } from './side-messages.js';

define('london-board', LondonBoardElement);

declare global {
  interface HTMLElementTagNameMap {
    'london-board': LondonBoardElement;
  }
}
