/**
 * Registers `<london-board>`.
 *
 * @module hanoi-board/london/element
 */

import { define } from '../../element/define.js';
import { LondonBoardElement } from './london-board.js';

export { LondonBoardElement };
export type { LondonMessages } from './london-board.js';
export type { BoardEventDetails, BoardEventMap } from '../../match/events.js';

define('london-board', LondonBoardElement);

declare global {
  interface HTMLElementTagNameMap {
    'london-board': LondonBoardElement;
  }
}
