import { BoardElement, equip } from '../../element/board-element.js';
import type { LondonBoard } from '../board.js';
import { london } from './definition.js';
import type { LondonLiteMessages } from './messages.js';
import type { LondonProperties } from './properties.js';

const tag = { game: london, features: [] };

/**
 * `<london-lite>`: the Tower of London with its goal and its status alone, for a page with its own controls.
 *
 * @tag london-lite
 */
export class LondonLiteElement extends BoardElement<LondonBoard, LondonLiteMessages> {
  /** Every text, in English. */
  declare static readonly defaultMessages: Readonly<LondonLiteMessages>;

  /** Makes the element, as `document.createElement('london-lite')` does. */
  constructor() {
    super(tag);
  }
}

export interface LondonLiteElement extends LondonProperties {}

equip(LondonLiteElement, tag);
