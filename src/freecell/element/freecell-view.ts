import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { BoardError } from '../../core/errors.js';
import type { SearchState } from '../../match/channel.js';
import { changing } from '../../element/frame.js';
import { renderButton } from '../../element/widgets/button.js';
import { parseMove } from '../notation.js';
import { PILES } from '../position.js';
import { refusal } from '../refusals.js';
import { CardMotion } from './card-motion.js';
import { RunQuestion } from './run-question.js';
import { Gestures } from './gestures.js';
import { Hand } from './hand.js';
import { cardsMoved } from './piles.js';
import { renderTable } from './table.js';
import { Timer } from './timer.js';
import type { Controls } from '../../element/controls.js';
import type { Permissions } from '../../element/permissions.js';
import type { Status } from '../../element/status.js';
import type { Text } from '../../element/text.js';
import type { Services, View } from '../../element/definition.js';
import type { FreeCellMatch } from '../match.js';
import type { FreeCellViewMessages } from './messages.js';
import { formatTime } from '../../element/time.js';

/** The view of FreeCell. */
export class FreeCellView implements View {
  readonly #match: FreeCellMatch;
  readonly #controls: Controls;
  readonly #permissions: Permissions;
  readonly #status: Status;
  readonly #text: Text<FreeCellViewMessages>;
  readonly #listActions: Services['listActions'];
  readonly #hand: Hand;
  readonly #motion: CardMotion;
  readonly #gestures: Gestures;
  readonly #question: RunQuestion;
  readonly #timer: Timer;
  #isSearching = false;

  constructor(services: Services<FreeCellMatch, FreeCellViewMessages>) {
    const { host, match, controls, permissions, status, text, listActions } = services;
    this.#match = match;
    this.#controls = controls;
    this.#permissions = permissions;
    this.#status = status;
    this.#text = text;
    this.#listActions = listActions;
    const hand = new Hand(services);
    this.#hand = hand;
    this.#motion = new CardMotion(services);
    this.#gestures = new Gestures(services, hand, this.#motion);
    this.#question = new RunQuestion(services, hand);
    this.#timer = new Timer(services, hand);
    host.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || !this.#isSearching) return;
      event.preventDefault();
      match.channel.interrupt();
    });
    match.channel.on('interrupted', () => {
      this.#isSearching = false;
    });
    match.channel.on('search', (state) => this.#describeSearch(state));
    match.channel.on('hint', (hinted) => {
      const move = parseMove(hinted);
      hand.hint = move;
      status.say(text('hinted', cardsMoved(match.shown.board, move), PILES[move.to]));
    });
  }

  hostUpdated(): void {
    this.#motion.update(!!this.#hand.held?.isDragged);
  }

  render(): TemplateResult {
    const { board, moveCount } = this.#match.shown;
    const input = {
      takesMoves: this.#permissions.takesMoves,
      hand: this.#hand,
      gestures: this.#gestures,
    };
    return html`<div class="table">
      ${renderTable(board.getSnapshot(), this.#text, input)}${this.#question.render()}
      <div class=${this.#controls.isNone ? 'unseen' : 'caption'}>
        ${this.#renderDeal(this.#text('dealName', board.deal))}
        <span>
          <b part="count">${changing(moveCount)}</b> ${changing(this.#text('count', moveCount))}
          <b part="timer" role="timer" aria-label=${this.#text('time')}
            >${changing(formatTime(this.#timer.time))}</b
          >
        </span>
      </div>
    </div>`;
  }

  prompt(): string {
    const { isComplete, isStuck } = this.#match.board;
    return this.#text(isComplete ? 'completed' : isStuck ? 'stuck' : 'prompt');
  }

  describeMove(text: string): string {
    const { board } = this.#match.shown;
    const move = parseMove(text);
    const cards = cardsMoved(this.#match.positionBefore, move);
    return this.#text('moved', cards, PILES[move.to], board.getSnapshot().flown);
  }

  explain({ code, message }: BoardError, move: string): string {
    // Only the page can propose what is no move at all.
    if (code === 'bad-notation') return message;
    return refusal(this.#match.shown.board, parseMove(move), {
      emptySource: (pile) => this.#text('emptySource', pile),
      cellTaken: (pile) => this.#text('cellTaken', pile),
      cellToCell: this.#text('cellToCell'),
      runTooLong: (length, limit) => this.#text('runTooLong', length, limit),
      notNextHome: (card, next) => this.#text('notNextHome', card, next),
      doesNotFit: (target) => this.#text('doesNotFit', target),
    }).message;
  }

  /** The name of the deal is a button where the player may choose another. */
  #renderDeal(label: string): unknown {
    const { deal } = this.#listActions();
    const name = deal
      ? renderButton('choose-deal', { ...deal, label })
      : html`<span>${label}</span>`;
    // As with any text that changes, a browser's translation needs a new node.
    return keyed(label, name);
  }

  #describeSearch(state: SearchState): void {
    this.#isSearching = state === 'started';
    if (state === 'found') this.#status.clear();
    else if (state === 'unsolvable')
      this.#status.say(this.#text('cannotBeWon', this.#match.shown.moveCount));
    else this.#status.say(this.#text(state === 'started' ? 'thinking' : 'gaveUp'));
  }
}
