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
export type * from '../../element/public-types.js';
export type * from '../../element/features/public-types.js';
export type { DotsControlMessages } from './game-controls.js';
export type { DotsViewMessages } from './messages.js';
export type { OpponentMessages } from './opponent.js';
export type { DotsProperties } from './properties.js';

define('dots-board', DotsBoardElement);

declare global {
  interface HTMLElementTagNameMap {
    'dots-board': DotsBoardElement;
  }
}
