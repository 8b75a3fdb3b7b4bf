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
import type { DotsBoard } from '../board.js';
import { dots } from './definition.js';
import { dotsButtons, type DotsControlMessages, dotsControls } from './game-controls.js';
import { dotsHelp, type DotsViewMessages } from './messages.js';
import { opponentChoice, type OpponentMessages } from './opponent.js';
import type { DotsProperties } from './properties.js';
import { result } from '../../element/features/result.js';
import { dotsEnding } from './ending.js';

const tag = {
  game: dots,
  features: [
    panels,
    files,
    storage,
    form,
    help(dotsHelp),
    opponentChoice,
    dotsControls,
    result(dotsEnding),
    wayBack,
    replayBar,
    toolbar(dotsButtons),
  ],
};

/** Every text of `<dots-board>`. */
export interface DotsMessages
  extends DotsViewMessages, DotsControlMessages, OpponentMessages, FullMessages {}

/**
 * `<dots-board>`: Dots and Boxes for two people or against the computer, played by mouse, touch or
 * keyboard.
 *
 * @example
 * ```html
 * <dots-board rows="5" columns="5" opponent="hard"></dots-board>
 * ```
 *
 * @tag dots-board
 *
 * @fires board-complete - After the last line: `{ moveCount, hints, winner }`.
 * @fires board-quit - When the player quits. `board` still holds the game as it was left.
 *
 * @csspart board - The area with the grid, which scrolls in it where it does not fit.
 * @csspart line - A line, with `data-line`. The line `a1-b1` is also the part `line-a1-b1`.
 * @csspart box - A box, with its top left dot in `data-box`. The first is also the part `box-a1`.
 * @csspart score - A player's number of boxes. Player 1's is also the part `score-1`.
 *
 * @cssprop [--dots-player-1-color=#1b42c2] - Player 1's lines, boxes and score.
 * @cssprop [--dots-player-2-color=#8acbff] - Player 2's lines, boxes and score.
 * @cssprop [--dots-last-line-color=#f5a623] - The ring around the line drawn last.
 * @cssprop --dots-line-color - The lines that are still free.
 * @cssprop --dots-box-color - The boxes that are still open.
 * @cssprop [--dots-dot-color=currentColor] - The dots.
 */
export class DotsBoardElement extends BoardElement<DotsBoard, DotsMessages> {
  /** Every text, in English. */
  declare static readonly defaultMessages: Readonly<DotsMessages>;

  /** Makes the element, as `document.createElement('dots-board')` does. */
  constructor() {
    super(tag);
  }
}

export interface DotsBoardElement extends DotsProperties, FullMembers {}

equip(DotsBoardElement, tag);
