import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { plainText } from '../../core/lines.js';
import { BareElement } from '../../element/board-element.js';
import { frameStyles } from '../../element/frame-styles.js';
import { Loader } from '../../element/page-reader.js';
import { pegStyles } from '../../element/pegs/peg-styles.js';
import { LondonBoard } from '../board.js';
import { LondonMatch } from '../match.js';
import { readText } from '../own-text.js';
import { type LondonLiteMessages, londonLiteMessages } from './messages.js';
import { londonKind, type LondonProperties, londonProperties } from './properties.js';
import { ballStyles } from './styles.js';
import { type LondonPegStage, LondonPegView } from './london-view.js';

/**
 * `<london-lite>`: the Tower of London with its goal and its status alone, for a page with its own controls.
 *
 * @tag london-lite
 */
export class LondonLiteElement extends BareElement<LondonBoard, LondonLiteMessages> {
  /** @internal */
  static override styles: CSSResultGroup = [frameStyles, pegStyles, ballStyles];

  /** @internal */
  static override properties: PropertyDeclarations = londonProperties;

  /** @internal */
  protected readonly view: LondonPegView = new LondonPegView(this.stage as LondonPegStage);
  /** @internal */
  protected readonly loader: Loader<LondonBoard> = new Loader(this.stage, {
    ...londonKind,
    parseMoveLog: (input, setup) => readText(plainText(input), setup),
  });

  /** Makes the element, as `document.createElement('london-lite')` does. */
  constructor() {
    super(new LondonMatch(new LondonBoard()), londonLiteMessages);
  }

  /** Whether the exceeded theme shows, for the position shown. */
  get exceeded(): boolean {
    return (this.match as LondonMatch).isPastTarget;
  }
}

export interface LondonLiteElement extends LondonProperties {}
