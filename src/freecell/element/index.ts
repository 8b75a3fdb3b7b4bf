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
export type * from '../../element/public-types.js';
export type * from '../../element/features/public-types.js';
export type { RefusalMessages } from '../refusals.js';
export type { DealMessages } from './deals.js';
export type { FreeCellViewMessages } from './messages.js';
export type { FreeCellProperties } from './properties.js';
export type { ScoreMessages } from './scores-panel.js';
export type { WinnableMessages } from './winnable.js';

define('freecell-board', FreeCellBoardElement);

declare global {
  interface HTMLElementTagNameMap {
    'freecell-board': FreeCellBoardElement;
  }
}
