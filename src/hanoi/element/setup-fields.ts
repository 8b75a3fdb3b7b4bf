import { html, type TemplateResult } from 'lit';
import { isWhole } from '../../core/checks.js';
import { getSetup, HISTORY } from '../../core/game.js';
import { range, toNumber } from '../../core/numbers.js';
import type { Stage } from '../../element/stage.js';
import { renderButton } from '../../element/widgets/button.js';
import { renderChoice } from '../../element/widgets/choice.js';
import { Board } from '../board.js';
import type { HanoiProperties } from './properties.js';
import type { HanoiMatch } from '../match.js';
import { MAX_DISKS, type Puzzle } from '../setup.js';
import type { HanoiMessages } from './side-messages.js';

export type HanoiStage = Stage<HanoiMatch, HanoiMessages, HanoiProperties>;

/** So many digits fit the field at its usual size. */
const SHORT_TARGET = 5;

/** What the player has typed as the next game's target. */
interface Draft {
  /** The game during which it was typed. Another game shows its own setup. */
  history: object;
  target?: string;
  isRefused?: boolean;
}

/** The fields for the disks, which starts a game at once, and for the target of the next game. */
export class SetupFields {
  readonly #stage: HanoiStage;
  #lastDraft?: Draft;
  /** The target that the player has typed. It holds for every size that can be done in it. */
  #typed?: unknown;

  constructor(stage: HanoiStage) {
    this.#stage = stage;
  }

  get showsCurrentTarget(): boolean {
    return this.#stage.controls.allows('target') && this.#draft.target === undefined;
  }

  /** Starts the puzzle again with the typed target, or says what is wrong with that. Returns whether it started. */
  startGame(): boolean {
    const { match, controls } = this.#stage;
    const { board } = match;
    const isTyped = this.#draft.target !== undefined && controls.allows('target');
    // An empty field leaves a game with no target as it is.
    const typed = isTyped && (this.#typed !== '' || board.movesTarget !== null);
    if (typed && !this.#checkTarget(board)) {
      this.#draft.isRefused = true;
      this.#stage.find('.target input').focus();
      return false;
    }
    const movesTarget = typed ? (this.#typed as number) : board.movesTarget;
    return match.replace(
      board,
      'player',
      'new',
      new Board({ ...getSetup(board), movesTarget })[HISTORY],
    );
  }

  /** After a game, the button for a larger one. */
  renderOffer(): TemplateResult | undefined {
    const stage = this.#stage;
    const { board, state } = stage.match;
    const disks = board.disks.length + 1;
    const isOver = state === 'playing' && board.isComplete && board.moveCount > 0;
    if (!isOver || disks > MAX_DISKS || !stage.controls.allows('size')) return undefined;
    return renderButton('one-more-disk', stage.text('oneMoreDisk'), {
      run: () => this.#resize(disks),
    });
  }

  render(): TemplateResult | undefined {
    const { controls } = this.#stage;
    const size = controls.allows('size') ? this.#renderDisks() : undefined;
    const target = controls.allows('target') ? this.#renderTarget() : undefined;
    return (size ?? target) && html`<div class="fields">${size}${target}</div>`;
  }

  get #draft(): Draft {
    const { history } = this.#stage.match;
    if (this.#lastDraft?.history !== history) this.#lastDraft = { history };
    return this.#lastDraft;
  }

  /** Starts a game with so many disks: the page's own puzzle if it has as many, or else a tower. */
  #resize(disks: number): void {
    const { match, host, controls, pagesSetup } = this.#stage;
    const { pegs, allowedMoves } = getSetup(match.board);
    const movesTarget = host.movesTarget === 'none' ? null : undefined;
    const isPages = (pagesSetup as Puzzle | undefined)?.start.length === disks;
    const board = new Board(isPages ? pagesSetup : { disks, pegs, allowedMoves, movesTarget });
    const typed = controls.allows('target') ? this.#typed : undefined;
    if (isWhole(typed, board.minimumMoves ?? 1)) board.reset(typed);
    match.replace(board, 'player', 'new');
    if (typed) this.#checkTarget(board);
  }

  /** Whether a puzzle can have the typed target. If not, the status says why. */
  #checkTarget({ minimumMoves = 1 }: Board): boolean {
    const [stage, typed] = [this.#stage, this.#typed];
    if (isWhole(typed, minimumMoves)) return true;
    stage.say(stage.text(isWhole(typed) ? 'impossibleTarget' : 'badTarget', minimumMoves), 'error');
    return false;
  }

  #renderDisks(): TemplateResult {
    const stage = this.#stage;
    return renderChoice({
      name: 'size',
      label: stage.text('size'),
      values: range(1, MAX_DISKS),
      value: stage.match.board.disks.length,
      choose: (disks) => this.#resize(disks),
    });
  }

  #renderTarget(): TemplateResult {
    const stage = this.#stage;
    const { target = `${stage.match.board.movesTarget ?? ''}`, isRefused } = this.#draft;
    const onInput = (event: Event): void => {
      const { value } = event.target as HTMLInputElement;
      Object.assign(this.#draft, { target: value, isRefused: false });
      // Full-width digits, as some keyboards type them, are digits too.
      this.#typed = toNumber(value.normalize('NFKC').trim());
      const pending = stage.text('targetPending');
      if (stage.notice?.text !== pending) stage.say(pending);
      stage.host.requestUpdate();
    };
    const onKeyDown = ({ key, isComposing }: KeyboardEvent): void => {
      if (key === 'Enter' && !isComposing) this.startGame();
    };
    return html`<label class="target">
      ${stage.text('target')}
      <input
        class=${target.length > SHORT_TARGET ? 'long' : ''}
        data-action="target"
        inputmode="numeric"
        autocomplete="off"
        title=${stage.text('targetTip')}
        aria-invalid=${!!isRefused}
        .value=${target}
        @input=${onInput}
        @keydown=${onKeyDown}
      />
    </label>`;
  }
}
