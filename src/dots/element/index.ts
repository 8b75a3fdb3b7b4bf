/**
 * Registers `<dots-board>`.
 *
 * @module hanoi-board/dots/element
 */

import { define } from '../../element/define.js';
import '../match.js';
import { DotsBoardElement } from './dots-board.js';

export { DotsBoardElement };
export type { DotsMessages } from './dots-board.js';
export type { BoardEventDetails, BoardEventMap } from '../../match/events.js';
export type { BoardElement } from '../../element/board-element.js';
export type { FullElement } from '../../element/features/full-element.js';

define('dots-board', DotsBoardElement);

declare global {
  interface HTMLElementTagNameMap {
    'dots-board': DotsBoardElement;
  }
}
