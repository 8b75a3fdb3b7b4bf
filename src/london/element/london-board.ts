import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { frameStyles } from '../../element/frame-styles.js';
import { controlStyles } from '../../element/widgets/widget-styles.js';
import { GameElement } from '../../element/features/full-element.js';
import { sideStyles } from '../../element/pegs/side-styles.js';
import { pegStyles } from '../../element/pegs/peg-styles.js';
import { LondonBoard } from '../board.js';
import { londonKind, type LondonProperties, londonProperties } from './properties.js';
import { ballStyles } from './styles.js';
import { LondonMatch } from '../match.js';
import { parseMoveLog } from '../notation.js';
import { type LondonMessages, londonMessages } from './side-messages.js';
import { LondonElementView, type LondonStage } from './side.js';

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
export class LondonBoardElement extends GameElement<LondonBoard, LondonMessages> {
  /** @internal */
  static override styles: CSSResultGroup = [
    frameStyles,
    controlStyles,
    pegStyles,
    ballStyles,
    sideStyles,
  ];

  /** @internal */
  static override properties: PropertyDeclarations = londonProperties;

  /** @internal */
  protected readonly view: LondonElementView = new LondonElementView(this.stage as LondonStage);

  /** Makes the element, as `document.createElement('london-board')` does. */
  constructor() {
    const words = ['moves'];
    super(new LondonMatch(new LondonBoard()), {
      ...londonKind,
      parseMoveLog,
      messages: londonMessages,
      words,
    });
  }

  /** Whether the exceeded theme shows, for the position shown. */
  get exceeded(): boolean {
    return (this.match as LondonMatch).isPastTarget;
  }
}

export interface LondonBoardElement extends LondonProperties {}
