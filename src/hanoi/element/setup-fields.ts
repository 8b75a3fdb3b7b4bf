import { html, type TemplateResult } from 'lit';
import { isWhole } from '../../core/checks.js';
import { getSetup, HISTORY } from '../../core/game.js';
import { range, toNumber } from '../../core/numbers.js';
import { renderChoice } from '../../element/widgets/choice.js';
import { Board } from '../board.js';
import type { HanoiMatch } from '../match.js';
import { MAX_DISKS, type Puzzle, type Setup } from '../setup.js';
import type { HanoiSideMessages } from './side-messages.js';
import type { Controls } from '../../element/controls.js';
import type { Status } from '../../element/status.js';
import { find, type Host } from '../../element/host.js';
import type { Text } from '../../element/text.js';
import type { Chooser } from '../../match/chooser.js';
import type { Services } from '../../element/definition.js';
import { type PegSettings, targetOfChoice } from '../../element/pegs/peg-game.js';
import { restartWithPagesTarget } from '../../element/pegs/side.js';
import { directionsOf } from '../directions.js';
import type { NamedAction } from '../../element/actions.js';

/** The pegs and the moves between them, as a text. */
const rulesOf = (setup: Puzzle): string => [setup.pegs, ...directionsOf(setup)].join(' ');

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
  readonly #host: Host & PegSettings;
  readonly #match: HanoiMatch;
  readonly #chooser: Chooser<Board>;
  readonly #controls: Controls;
  readonly #status: Status;
  readonly #text: Text<HanoiSideMessages>;
  #lastDraft?: Draft;
  /** The target that the player has typed. It holds for every size that can be done in it. */
  #typed?: unknown;

  constructor({
    host,
    match,
    chooser,
    controls,
    status,
    text,
  }: Pick<
    Services<HanoiMatch, HanoiSideMessages, PegSettings>,
    'host' | 'match' | 'chooser' | 'controls' | 'status' | 'text'
  >) {
    this.#host = host;
    this.#match = match;
    this.#chooser = chooser;
    this.#controls = controls;
    this.#status = status;
    this.#text = text;
  }

  /** Starts the puzzle again with the typed target, or says what is wrong with that. Returns whether it started. */
  startGame(): boolean {
    const { board } = this.#match;
    if (!this.#controls.allows('target')) return restartWithPagesTarget(this.#chooser, this.#host);
    // An empty field leaves a game with no target as it is.
    const isTyped = this.#draft.target !== undefined;
    if (!isTyped || (this.#typed === '' && board.movesTarget === null))
      return this.#chooser.restart();
    const { minimumMoves = 1 } = board;
    const movesTarget = this.#typed;
    if (isWhole(movesTarget, minimumMoves)) {
      return this.#chooser.restart(new Board({ ...getSetup(board), movesTarget })[HISTORY]);
    }
    const reason = isWhole(movesTarget) ? 'impossibleTarget' : 'badTarget';
    this.#status.say(this.#text(reason, minimumMoves), 'error');
    this.#draft.isRefused = true;
    find(this.#host, '.target input').focus();
    return false;
  }

  /** Starts the next larger puzzle, where the player may. */
  oneMoreDisk(): NamedAction | undefined {
    const disks = this.#match.board.disks.length + 1;
    if (disks > MAX_DISKS || !this.#controls.allows('size')) return undefined;
    const label = this.#text('oneMoreDisk');
    return { name: 'one-more-disk', label, run: () => this.#resize(disks) };
  }

  render(): TemplateResult | undefined {
    const controls = this.#controls;
    const size = controls.allows('size') ? this.#renderDisks() : undefined;
    const target = controls.allows('target') ? this.#renderTarget() : undefined;
    return (size ?? target) && html`<div class="fields">${size}${target}</div>`;
  }

  get #draft(): Draft {
    const { history } = this.#match;
    if (this.#lastDraft?.history !== history) this.#lastDraft = { history };
    return this.#lastDraft;
  }

  /** Starts a game with so many disks, on the current game's pegs and under its rules. */
  #resize(disks: number): void {
    const board = new Board(this.#setupWith(disks));
    const typed = this.#controls.allows('target') ? this.#typed : undefined;
    const { minimumMoves = 1 } = board;
    const fits = isWhole(typed, minimumMoves);
    if (fits) board.reset(typed);
    else this.#typed = undefined;
    if (
      this.#chooser.start(board) &&
      !fits &&
      isWhole(typed) &&
      board.movesTarget === minimumMoves
    ) {
      this.#status.say(this.#text('targetRaised', minimumMoves));
    }
  }

  /** The page's own puzzle if it has those disks, pegs and rules, or else a tower. */
  #setupWith(disks: number): Setup {
    const current = getSetup(this.#match.board);
    const pages = (this.#chooser.pagesTask?.opening.rules.setup ?? current) as Puzzle;
    const isPages = pages.start.length === disks && rulesOf(pages) === rulesOf(current);
    const { pegs, allowedMoves } = current;
    return isPages ? pages : { disks, pegs, allowedMoves, movesTarget: targetOfChoice(this.#host) };
  }

  #renderDisks(): TemplateResult {
    return renderChoice({
      name: 'size',
      label: this.#text('size'),
      values: range(1, MAX_DISKS),
      value: this.#match.board.disks.length,
      choose: (disks) => this.#resize(disks),
    });
  }

  #renderTarget(): TemplateResult {
    const { target = `${this.#match.board.movesTarget ?? ''}`, isRefused } = this.#draft;
    const onInput = (event: Event): void => {
      const { value } = event.target as HTMLInputElement;
      Object.assign(this.#draft, { target: value, isRefused: false });
      // Full-width digits, as some keyboards type them, are digits too.
      this.#typed = toNumber(value.normalize('NFKC').trim());
      const pending = this.#text('targetPending');
      if (this.#status.notice?.text !== pending) this.#status.say(pending);
      this.#host.requestUpdate();
    };
    const onKeyDown = ({ key, isComposing }: KeyboardEvent): void => {
      if (key === 'Enter' && !isComposing) this.startGame();
    };
    return html`<label class="target">
      <span>${this.#text('target')}</span>
      <input
        part="field"
        class=${target.length > SHORT_TARGET ? 'long' : ''}
        data-action="target"
        inputmode="numeric"
        autocomplete="off"
        title=${this.#text('targetTip')}
        aria-invalid=${!!isRefused}
        .value=${target}
        @input=${onInput}
        @keydown=${onKeyDown}
      />
    </label>`;
  }
}
