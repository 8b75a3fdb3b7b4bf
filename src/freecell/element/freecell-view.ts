import { html, type TemplateResult } from 'lit';
import type { BoardError } from '../../core/errors.js';
import { getSetup } from '../../core/game.js';
import type { SearchState } from '../../match/channel.js';
import { changing } from '../../element/frame.js';
import { renderItem } from '../../element/features/toolbar/toolbar.js';
import type { FullView } from '../../element/features/view.js';
import { parseMove } from '../notation.js';
import { PILES } from '../position.js';
import { refusal } from '../refusals.js';
import type { FreeCellSetup } from '../setup.js';
import { CardMotion } from './card-motion.js';
import { Dialogs } from './dialogs.js';
import { Gestures } from './gestures.js';
import { Hand } from './hand.js';
import { cardsMoved } from './piles.js';
import type { FreeCellStage } from './stage.js';
import { renderTable } from './table.js';
import { formatTime, Timer } from './timer.js';

/** The view of FreeCell. */
export class FreeCellElementView implements FullView {
  readonly #stage: FreeCellStage;
  readonly #hand: Hand;
  readonly #gestures: Gestures;
  readonly #dialogs: Dialogs;
  readonly #timer: Timer;
  #isSearching = false;

  constructor(stage: FreeCellStage) {
    const { host, match } = (this.#stage = stage);
    const hand = (this.#hand = new Hand(stage));
    const motion = new CardMotion(stage);
    this.#gestures = new Gestures(stage, hand, motion);
    this.#dialogs = new Dialogs(stage, hand);
    this.#timer = new Timer(stage, hand);
    host.addController({ hostUpdated: () => motion.update(!!hand.held?.isDragged) });
    host.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || !this.#isSearching) return;
      event.preventDefault();
      match.interrupt();
    });
    match.on('interrupted', () => (this.#isSearching = false));
    match.on('search', (state) => this.#describeSearch(state));
    match.on('hint', (text) => {
      const move = (hand.hint = parseMove(text));
      stage.say(stage.text('hinted', cardsMoved(match.shown.board, move), PILES[move.to]));
    });
  }

  currentSetup(): FreeCellSetup {
    const { deal, layout } = getSetup(this.#stage.match.board);
    return { deal, layout };
  }

  render(): TemplateResult {
    const stage = this.#stage;
    const { board, moveCount } = stage.match.shown;
    return html`<div class="table">
      <div class=${stage.controls.isBare ? 'unseen' : 'facts'}>
        <span>${changing(stage.text('dealName', board.deal))}</span>
        <span
          ><b part="count">${changing(moveCount)}</b>
          ${changing(stage.text('count', moveCount))}</span
        >
        <b part="timer" role="timer" aria-label=${stage.text('time')}
          >${changing(formatTime(this.#timer.time))}</b
        >
      </div>
      ${renderTable(stage, this.#hand, this.#gestures)}${this.#dialogs.render()}
    </div>`;
  }

  /** Asking whether the game can be won is a small hint, so it is on and off with that action. */
  renderSettings(): TemplateResult | undefined {
    const stage = this.#stage;
    if (!stage.controls.allows('hint')) return undefined;
    const run = async (): Promise<void> => {
      stage.match.interrupt();
      if (await stage.match.findWin()) stage.say(stage.text('canBeWon'));
    };
    return renderItem(stage, 'winnable', { run, isDisabled: !stage.takesMoves });
  }

  prompt(): string {
    const { isComplete, isStuck } = this.#stage.match.board;
    return this.#stage.text(isComplete ? 'completed' : isStuck ? 'stuck' : 'prompt');
  }

  describeMove(text: string): string {
    const { board } = this.#stage.match.shown;
    const move = parseMove(text);
    const cards = cardsMoved(this.#stage.match.positionBefore, move);
    return this.#stage.text('moved', cards, PILES[move.to], board.getSnapshot().flown);
  }

  explain({ code, message }: BoardError, move: string): string {
    // Only the page can propose what is no move at all.
    if (code === 'bad-notation') return message;
    const stage = this.#stage;
    return refusal(stage.match.shown.board, parseMove(move), {
      emptySource: (pile) => stage.text('emptySource', pile),
      cellTaken: (pile) => stage.text('cellTaken', pile),
      cellToCell: stage.text('cellToCell'),
      runTooLong: (length, limit) => stage.text('runTooLong', length, limit),
      notNextHome: (card, next) => stage.text('notNextHome', card, next),
      doesNotFit: (target) => stage.text('doesNotFit', target),
    }).message;
  }

  toolbar(): string[] {
    return ['new', 'restart', 'undo', 'redo', 'hint', 'help'];
  }

  #describeSearch(state: SearchState): void {
    const stage = this.#stage;
    this.#isSearching = state === 'started';
    if (state === 'found') stage.clearNotice();
    else if (state === 'unsolvable')
      stage.say(stage.text('cannotBeWon', stage.match.shown.moveCount));
    else stage.say(stage.text(state === 'started' ? 'thinking' : 'gaveUp'));
  }
}
