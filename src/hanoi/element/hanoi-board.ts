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
import type { Board } from '../board.js';
import { hanoi } from './definition.js';
import type { HanoiLiteMessages } from './messages.js';
import { hanoiNotations } from './notations.js';
import type { HanoiProperties } from './properties.js';
import { hanoiSide } from './side.js';
import { hanoiHelp, type HanoiSideMessages } from './side-messages.js';
import { result } from '../../element/features/result.js';
import { hanoiEnding } from './ending.js';

const tag = {
  game: hanoi,
  features: [
    hanoiNotations,
    panels,
    files,
    storage,
    form,
    help(hanoiHelp, (use) => use(hanoi).restriction()),
    result(hanoiEnding),
    hanoiSide,
    wayBack,
    replayBar,
    toolbar(),
  ],
};

/** Every text of `<hanoi-board>`. */
export interface HanoiMessages extends HanoiLiteMessages, HanoiSideMessages, FullMessages {}

/**
 * `<hanoi-board>`: the Towers of Hanoi, played by mouse, touch or keyboard.
 *
 * @example
 * ```html
 * <hanoi-board disks="5" storage-key="my-game"></hanoi-board>
 * ```
 *
 * @tag hanoi-board
 *
 * @csspart count - The number of moves.
 * @csspart moves - The list of moves.
 */
export class HanoiBoardElement extends BoardElement<Board, HanoiMessages> {
  /** Every text, in English. */
  declare static readonly defaultMessages: Readonly<HanoiMessages>;

  /** Makes the element, as `document.createElement('hanoi-board')` does. */
  constructor() {
    super(tag);
  }
}

export interface HanoiBoardElement extends HanoiProperties, FullMembers {}

equip(HanoiBoardElement, tag);
