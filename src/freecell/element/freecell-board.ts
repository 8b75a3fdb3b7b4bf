import { BoardElement, equip } from '../../element/board-element.js';
import { files } from '../../element/features/files/files.js';
import { form } from '../../element/features/form.js';
import type { FullMembers, FullMessages } from '../../element/features/full-element.js';
import { help } from '../../element/features/help.js';
import { panels } from '../../element/features/panels.js';
import { replayBar } from '../../element/features/replay-bar.js';
import { storage } from '../../element/features/storage/storage.js';
import { toolbar } from '../../element/features/toolbar/toolbar.js';
import { wayBack } from '../../element/features/way-back.js';
import type { FreeCellBoard } from '../board.js';
import { type DealMessages, deals } from './deals.js';
import { freeCell } from './definition.js';
import { freeCellHelp, type FreeCellViewMessages } from './messages.js';
import { type ScoreMessages, scores } from './scores-panel.js';
import { winnable, type WinnableMessages } from './winnable.js';
import type { FreeCellProperties } from './properties.js';
import { result } from '../../element/features/result.js';
import { freeCellEnding } from './ending.js';

const BUTTONS = ['new', 'restart', 'undo', 'redo', 'hint', 'help'];

const tag = {
  game: freeCell,
  features: [
    panels,
    files,
    storage,
    form,
    help(freeCellHelp),
    deals,
    scores,
    winnable,
    result(freeCellEnding),
    wayBack,
    replayBar,
    toolbar(() => BUTTONS),
  ],
};

/** Every text of `<freecell-board>`. */
export interface FreeCellMessages
  extends FreeCellViewMessages, DealMessages, ScoreMessages, WinnableMessages, FullMessages {}

/**
 * `<freecell-board>`: FreeCell, played by mouse, touch or keyboard. With a `storage-key` it also
 * keeps scores.
 *
 * @example
 * ```html
 * <freecell-board deal="617" storage-key="my-game"></freecell-board>
 * ```
 *
 * @tag freecell-board
 *
 * @csspart board - The area with the cards.
 * @csspart card - A card, with `data-card`. The ten of spades is also the part `card-TS`.
 * @csspart pile - A column, a cell or the four foundations, with `data-pile`: `1`–`8`, `a`–`d` or `h`. Cell a is also the part `pile-a`.
 * @csspart count - The number of moves.
 * @csspart timer - The time since the first move.
 * @csspart dialog - The choice between a run and one card.
 *
 * @cssprop [--freecell-card-color=#fff] - The face of a card.
 * @cssprop [--freecell-red=#c21f32] - Diamonds and hearts.
 * @cssprop [--freecell-black=#1d2633] - Clubs and spades.
 * @cssprop --freecell-clubs - Clubs alone, for a four-colour deck.
 * @cssprop --freecell-diamonds - Diamonds alone.
 * @cssprop --freecell-hearts - Hearts alone.
 * @cssprop --freecell-spades - Spades alone.
 * @cssprop --freecell-card-radius - The radius of a card's corners.
 * @cssprop --freecell-pile-color - The outlines and marks of empty piles.
 */
export class FreeCellBoardElement extends BoardElement<FreeCellBoard, FreeCellMessages> {
  /** Every text, in English. */
  declare static readonly defaultMessages: Readonly<FreeCellMessages>;

  /** Makes the element, as `document.createElement('freecell-board')` does. */
  constructor() {
    super(tag);
  }
}

export interface FreeCellBoardElement extends FreeCellProperties, FullMembers {}

equip(FreeCellBoardElement, tag);
