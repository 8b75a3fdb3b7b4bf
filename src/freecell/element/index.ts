/**
 * Registers `<freecell-board>`.
 *
 * @module hanoi-board/freecell/element
 */

import { define } from '../../element/define.js';
import { FreeCellBoardElement } from './freecell-board.js';

export { FreeCellBoardElement };
export type { Grade } from '../graded-deals.js';
export type { FreeCellMessages } from './freecell-board.js';
export type { BoardEventDetails, BoardEventMap } from '../../match/events.js';
export type { BoardElement } from '../../element/board-element.js';
export type { FullElement } from '../../element/features/full-element.js';

define('freecell-board', FreeCellBoardElement);

declare global {
  interface HTMLElementTagNameMap {
    'freecell-board': FreeCellBoardElement;
  }
}
