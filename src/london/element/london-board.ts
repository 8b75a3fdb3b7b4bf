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
import type { LondonBoard } from '../board.js';
import { london } from './definition.js';
import type { LondonLiteMessages } from './messages.js';
import { londonNotations } from './notations.js';
import type { LondonProperties } from './properties.js';
import { londonSide } from './side.js';
import { londonHelp, type LondonSideMessages } from './side-messages.js';
import { result } from '../../element/features/result.js';
import { londonEnding } from './ending.js';

const tag = {
  game: london,
  features: [
    londonNotations,
    panels,
    files,
    storage,
    form,
    help(londonHelp),
    result(londonEnding),
    londonSide,
    wayBack,
    replayBar,
    toolbar(),
  ],
};

/** Every text of `<london-board>`. */
export interface LondonMessages extends LondonLiteMessages, LondonSideMessages, FullMessages {}

/**
 * `<london-board>`: the Tower of London, played by mouse, touch or keyboard.
 *
 * @example
 * ```html
 * <london-board start="green red / blue / -" goal="red / green / blue"></london-board>
 * ```
 *
 * @tag london-board
 *
 * @csspart count - The number of moves.
 * @csspart moves - The list of moves.
 */
export class LondonBoardElement extends BoardElement<LondonBoard, LondonMessages> {
  /** Every text, in English. */
  declare static readonly defaultMessages: Readonly<LondonMessages>;

  /** Makes the element, as `document.createElement('london-board')` does. */
  constructor() {
    super(tag);
  }
}

export interface LondonBoardElement extends LondonProperties, FullMembers {}

equip(LondonBoardElement, tag);
