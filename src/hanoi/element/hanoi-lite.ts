import { BoardElement, equip } from '../../element/board-element.js';
import type { Board } from '../board.js';
import { hanoi } from './definition.js';
import type { HanoiLiteMessages } from './messages.js';
import type { HanoiProperties } from './properties.js';

const tag = { game: hanoi, features: [] };

/**
 * `<hanoi-lite>`: the board and its status alone, for a page with its own controls. Its `log` is the
 * package's own JSON or text.
 *
 * @example
 * ```html
 * <hanoi-lite disks="3"><button slot="controls" data-action="undo">Undo</button></hanoi-lite>
 * ```
 *
 * @tag hanoi-lite
 */
export class HanoiLiteElement extends BoardElement<Board, HanoiLiteMessages> {
  /** Every text, in English. */
  declare static readonly defaultMessages: Readonly<HanoiLiteMessages>;

  /** Makes the element, as `document.createElement('hanoi-lite')` does. */
  constructor() {
    super(tag);
  }
}

export interface HanoiLiteElement extends HanoiProperties {}

equip(HanoiLiteElement, tag);
