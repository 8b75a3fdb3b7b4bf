import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { numeric } from '../../element/board-element.js';
import type { Actions } from '../../element/definition.js';
import { GameElement } from '../../element/features/full-element.js';
import { controlStyles } from '../../element/widgets/widget-styles.js';
import { frameStyles } from '../../element/frame-styles.js';
import { FreeCellBoard } from '../board.js';
import { FreeCellMatch } from '../match.js';
import { freeCellKind } from './definition.js';
import type { FreeCellMessages } from './messages.js';
import { dealsView } from './deals.js';
import { ScoreKeeper } from './score-keeper.js';
import { renderScores } from './scores-panel.js';
import type { FreeCellStage } from './stage.js';
import { FreeCellElementView } from './freecell-view.js';
import { freeCellStyles } from './styles.js';
import { tableStyles } from './table-styles.js';

const RESTART_ICON = 'M19 4v5h-5m5 0a7.5 7.5 0 1 0 .3 5';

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
 * @csspart dialog - The dialog at the end, and the choice between a run and one card.
 *
 * @cssprop --freecell-card-color - The face of a card.
 * @cssprop --freecell-red - Diamonds and hearts.
 * @cssprop --freecell-black - Clubs and spades.
 * @cssprop --freecell-card-radius - The radius of a card's corners.
 * @cssprop --freecell-pile-color - The outlines and marks of empty piles.
 */
export class FreeCellBoardElement extends GameElement<FreeCellBoard, FreeCellMessages> {
  /** @internal */
  static override styles: CSSResultGroup = [
    frameStyles,
    controlStyles,
    freeCellStyles,
    tableStyles,
  ];

  /** @internal */
  static override properties: PropertyDeclarations = {
    deal: numeric,
    layout: {},
    noAutoMoves: { type: Boolean, attribute: 'no-auto-moves' },
  };

  /** A deal number from 1 to 2,147,483,647. Default: a random one. */
  declare deal: number | null | undefined;
  /** Any position, as the board text of Freecell Solver: one column a line. */
  declare layout: string | null | undefined;
  /** Leaves every move home to the player. */
  declare noAutoMoves: boolean;

  /** @internal */
  protected readonly view: FreeCellElementView = new FreeCellElementView(this.#stage);
  readonly #scores = new ScoreKeeper(this.#stage, () => this.loader.autoSave.problem?.code);

  /** Makes the element, as `document.createElement('freecell-board')` does. */
  constructor() {
    super(new FreeCellMatch(new FreeCellBoard()), freeCellKind);
  }

  /** @internal */
  protected override startGame(): boolean {
    return this.stage.controls.lists('deal') ? this.#deal() : super.startGame();
  }

  /** @internal */
  protected override allActions(): Actions {
    const { panel } = this;
    const stage = this.#stage;
    const choose = (deal: number): void => {
      panel.close();
      this.#deal(deal);
    };
    const showScores = (): void => panel.toggle('scores', () => renderScores(stage, this.#scores));
    return {
      ...super.allActions(),
      restart: { icon: RESTART_ICON, run: () => stage.match.restart() },
      deal: { run: () => panel.toggle('deal', dealsView(stage, choose)) },
      ...(this.storageKey && { scores: { run: showScores } }),
    };
  }

  get #stage(): FreeCellStage {
    return this.stage as FreeCellStage;
  }

  /** The page says whether cards fly. An opened solution in which none do must not stop them. */
  #deal(deal?: number): true {
    const autoMoves = !this.noAutoMoves && this.loader.assigned?.autoMoves !== false;
    return this.stage.match.replace(new FreeCellBoard({ deal, autoMoves }), 'player', 'new');
  }
}
