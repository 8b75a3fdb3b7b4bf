/**
 * Registers `<dots-board>`.
 *
 * @module hanoi-board/dots/element
 */

import { define } from '../../element/define.js';
import '../match.js';
import { DotsBoardElement } from './dots-board.js';

export { DotsBoardElement };
export type { DotsMessages } from './messages.js';
export type { BoardEventDetails, BoardEventMap } from '../../match/events.js';
export type { BareElement } from '../../element/board-element.js';
export type { GameElement } from '../../element/features/full-element.js';

define('dots-board', DotsBoardElement);

declare global {
  interface HTMLElementTagNameMap {
    'dots-board': DotsBoardElement;
  }
}
