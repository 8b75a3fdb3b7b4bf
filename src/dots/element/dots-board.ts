import type { CSSResultGroup, LitElement, PropertyDeclarations } from 'lit';
import { numeric } from '../../element/board-element.js';
import type { Actions } from '../../element/definition.js';
import { GameElement } from '../../element/features/full-element.js';
import { controlStyles } from '../../element/widgets/widget-styles.js';
import { frameStyles } from '../../element/frame-styles.js';
import type { DotsBoard } from '../board.js';
import { DotsMatch, toLevel } from '../match.js';
import type { Level } from '../opponent/choose-move.js';
import { gridStyles } from './grid-styles.js';
import { dotsKind } from './definition.js';
import type { DotsMessages } from './messages.js';
import type { DotsStage } from './stage.js';
import { DotsElementView } from './dots-view.js';
import { dotsStyles } from './styles.js';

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
 * @cssprop --dots-player-1-color - Player 1's lines and boxes.
 * @cssprop --dots-player-2-color - Player 2's lines and boxes.
 * @cssprop --dots-last-line-color - The ring around the line drawn last.
 * @cssprop --dots-line-color - The lines that are still free.
 * @cssprop --dots-box-color - The boxes that are still open.
 * @cssprop --dots-dot-color - The dots.
 */
export class DotsBoardElement extends GameElement<DotsBoard, DotsMessages> {
  /** @internal */
  static override styles: CSSResultGroup = [frameStyles, controlStyles, dotsStyles, gridStyles];

  /** @internal */
  static override properties: PropertyDeclarations = {
    rows: numeric,
    columns: numeric,
    opponent: {},
  };

  /** Dots from top to bottom, from 2 to 20. Default: `8`. */
  declare rows: number | null | undefined;
  /** Dots from left to right, from 2 to 20. Default: `8`. */
  declare columns: number | null | undefined;
  /**
   * How well the computer plays Player 2: `easy`, `medium` or `hard`. Changing it keeps the game. The
   * player's choice, or a game that names its own, sets the property. Default: a second person.
   */
  declare opponent: Level | '' | null | undefined;

  /** @internal */
  protected readonly view: DotsElementView = new DotsElementView(this.#stage);

  /** Makes the element, as `document.createElement('dots-board')` does. */
  constructor() {
    super(new DotsMatch(), dotsKind);
  }

  /** @internal */
  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    // At once, so that a command which follows sees the right opponent.
    if (change[0] === 'opponent') this.#stage.match.level = toLevel(this.opponent);
    super.requestUpdate(...change);
  }

  /** @internal */
  protected override allActions(): Actions {
    const { match } = this.#stage;
    const quit = (): void => {
      this.panel.close();
      match.quit();
    };
    return {
      ...super.allActions(),
      restart: { run: () => match.restart() },
      quit: { isDisabled: match.state === 'quit', run: quit },
    };
  }

  get #stage(): DotsStage {
    return this.stage as DotsStage;
  }
}
