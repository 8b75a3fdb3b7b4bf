import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { frameStyles } from '../../element/frame-styles.js';
import { controlStyles } from '../../element/widgets/widget-styles.js';
import { GameElement } from '../../element/features/full-element.js';
import { sideStyles } from '../../element/pegs/side-styles.js';
import { pegStyles } from '../../element/pegs/peg-styles.js';
import { Board } from '../board.js';
import { hanoiKind, type HanoiProperties, hanoiProperties } from './properties.js';
import { diskStyles } from './styles.js';
import { HanoiMatch } from '../match.js';
import { parseMoveLog } from '../parse.js';
import { type HanoiMessages, hanoiMessages } from './side-messages.js';
import type { HanoiStage } from './setup-fields.js';
import { HanoiElementView } from './side.js';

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
export class HanoiBoardElement extends GameElement<Board, HanoiMessages> {
  /** @internal */
  static override styles: CSSResultGroup = [
    frameStyles,
    controlStyles,
    pegStyles,
    diskStyles,
    sideStyles,
  ];

  /** @internal */
  static override properties: PropertyDeclarations = hanoiProperties;

  /** @internal */
  protected readonly view: HanoiElementView = new HanoiElementView(this.stage as HanoiStage);

  /** Makes the element, as `document.createElement('hanoi-board')` does. */
  constructor() {
    const words = ['target', 'moves'];
    super(new HanoiMatch(new Board()), {
      ...hanoiKind,
      parseMoveLog,
      messages: hanoiMessages,
      words,
    });
  }

  /** Whether the exceeded theme shows: that of the board, or of the position in a replay. */
  get exceeded(): boolean {
    return (this.match as HanoiMatch).isPastTarget;
  }
}

export interface HanoiBoardElement extends HanoiProperties {}
