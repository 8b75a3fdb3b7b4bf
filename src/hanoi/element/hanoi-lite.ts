import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { BareElement } from '../../element/board-element.js';
import { frameStyles } from '../../element/frame-styles.js';
import { Loader } from '../../element/page-reader.js';
import { pegStyles } from '../../element/pegs/peg-styles.js';
import { Board } from '../board.js';
import { HanoiMatch } from '../match.js';
import { parseOwnLog } from '../own-text.js';
import { type HanoiLiteMessages, hanoiLiteMessages } from './messages.js';
import { hanoiKind, type HanoiProperties, hanoiProperties } from './properties.js';
import { diskStyles } from './styles.js';
import { type HanoiPegStage, HanoiPegView } from './hanoi-view.js';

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
export class HanoiLiteElement extends BareElement<Board, HanoiLiteMessages> {
  /** @internal */
  static override styles: CSSResultGroup = [frameStyles, pegStyles, diskStyles];

  /** @internal */
  static override properties: PropertyDeclarations = hanoiProperties;

  /** @internal */
  protected readonly view: HanoiPegView = new HanoiPegView(this.stage as HanoiPegStage);
  /** @internal */
  protected readonly loader: Loader<Board> = new Loader(this.stage, {
    ...hanoiKind,
    parseMoveLog: parseOwnLog,
  });

  /** Makes the element, as `document.createElement('hanoi-lite')` does. */
  constructor() {
    super(new HanoiMatch(new Board()), hanoiLiteMessages);
  }

  /** Whether the exceeded theme shows: that of the board, or of the position in a replay. */
  get exceeded(): boolean {
    return (this.match as HanoiMatch).isPastTarget;
  }
}

export interface HanoiLiteElement extends HanoiProperties {}
