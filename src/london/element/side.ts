import { html, type TemplateResult } from 'lit';
import { getSetup } from '../../core/game.js';
import { range } from '../../core/numbers.js';
import type { Stage } from '../../element/stage.js';
import { renderChoice } from '../../element/widgets/choice.js';
import { renderItem } from '../../element/features/toolbar/toolbar.js';
import type { FullView } from '../../element/features/view.js';
import { Side } from '../../element/pegs/side.js';
import { analyzeFrom } from '../analyze.js';
import { LondonBoard } from '../board.js';
import type { LondonProperties } from './properties.js';
import { LondonPegView } from './london-view.js';
import type { LondonMatch } from '../match.js';
import { randomPuzzle } from '../random-puzzle.js';
import type { LondonMessages } from './side-messages.js';

export type LondonStage = Stage<LondonMatch, LondonMessages, LondonProperties>;

/** The longest of the classic puzzles. */
const MOST_OFFERED = 8;

/** The board with its move count, its list of moves, and a choice of other puzzles. */
export class LondonElementView extends LondonPegView implements FullView {
  readonly #stage: LondonStage;
  readonly #side: Side;

  constructor(stage: LondonStage) {
    super(stage);
    this.#stage = stage;
    const spell = (moves: string[], { names } = this): string[] =>
      moves.map((move) =>
        this.pegsOf(move)
          .map((peg) => names[peg - 1])
          .join(' → '),
      );
    this.#side = new Side(stage, spell, analyzeFrom);
  }

  override render(): TemplateResult {
    return html`${super.render()}${this.#side.render()}`;
  }

  override classes(): Record<string, boolean> {
    return { ...super.classes(), ...this.#side.classes() };
  }

  renderSettings(): TemplateResult | undefined {
    const stage = this.#stage;
    const { minimumMoves } = stage.match.board;
    if (!stage.controls.allows('size')) return undefined;
    return html`${renderItem(stage, 'another', { run: () => this.#startRandom(minimumMoves || 1) })}
    ${renderChoice({
      name: 'size',
      label: stage.text('size'),
      values: range(Math.min(1, minimumMoves), Math.max(MOST_OFFERED, minimumMoves)),
      value: minimumMoves,
      choose: (distance) => {
        const pages = new LondonBoard(stage.pagesSetup);
        if (distance === pages.minimumMoves) stage.match.replace(pages, 'player', 'new');
        else this.#startRandom(distance);
      },
    })}`;
  }

  currentSetup(): object {
    return getSetup(this.#stage.match.board);
  }

  #startRandom(distance: number): void {
    const stage = this.#stage;
    const { capacities, start } = getSetup(stage.match.board);
    const movesTarget = stage.host.movesTarget === 'none' ? null : undefined;
    const setup = stage.guard(() => randomPuzzle({ capacities, balls: start.flat(), distance }));
    if (setup) stage.match.replace(new LondonBoard({ ...setup, movesTarget }), 'player', 'new');
  }
}
