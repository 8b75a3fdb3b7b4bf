import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range } from '../../core/numbers.js';
import { ARROWS, isShortcut } from '../keys.js';
import type { Controls } from '../controls.js';
import type { Permissions } from '../permissions.js';
import { find, type Host } from '../host.js';
import type { Text } from '../text.js';
import { type Game, getSetup } from '../../core/game.js';
import type { Match } from '../../match/match.js';
import type { Services } from '../definition.js';
import type { SideMessages } from './messages.js';
import type { PegSettings } from './peg-game.js';

/** Lines are laid out in blocks, so that a move touches only the last. */
const BLOCK = 16;
/** A longer list drops its oldest lines, `DROPPED` at a time. */
const MOST_SHOWN = 1024;
const DROPPED = 256;
/** Nobody can read a list that scrolls more often, so a fast replay adds its lines in batches. */
const LEAST_BATCH_MS = 400;

/** What the list needs to know of a game. */
export interface Listing<Board extends Game> {
  /** A move as a player sees it, such as "A → C". */
  draw(move: Board['moves'][number]): unknown;
  /** How many moves each one on a board wasted, from the one at `first` on. */
  judge(board: Board, first: number): Costs;
}

type Costs = (number | undefined)[];

/**
 * The moves as plain text. Numbers and marks are drawn by CSS, so they are not copied. Choosing a
 * move shows the position after it, and a paused replay also lists the moves to come.
 */
export class MoveList<Board extends Game> implements ReactiveController {
  readonly #host: Host & PegSettings;
  readonly #match: Match<Board>;
  readonly #controls: Controls;
  readonly #permissions: Permissions;
  readonly #text: Text<SideMessages>;
  readonly #listing: Listing<Board>;
  #judged?: { snapshot: object; first: number; costs: Costs };
  #revealed?: HTMLElement;

  constructor(
    {
      host,
      match,
      controls,
      permissions,
      text,
    }: Pick<
      Services<Match<Board>, SideMessages>,
      'host' | 'match' | 'controls' | 'permissions' | 'text'
    >,
    listing: Listing<Board>,
  ) {
    this.#host = host;
    this.#match = match;
    this.#controls = controls;
    this.#permissions = permissions;
    this.#text = text;
    this.#listing = listing;
    host.addController(this);
  }

  render(): TemplateResult {
    const { replay, board, shown } = this.#match;
    const { moveCount, moveAt } = shown;
    const isPaused = !!replay.scene && !replay.isPlaying && this.#seeks;
    const end = isPaused
      ? Math.min(Math.max(board.moveCount, moveCount), moveCount + MOST_SHOWN / 2)
      : moveCount - (moveCount % this.#batch);
    const first = Math.max(0, Math.ceil((end - MOST_SHOWN) / DROPPED) * DROPPED);
    const costs = end === board.moveCount ? this.#costs(first) : undefined;
    const current = isPaused ? moveCount : Infinity;

    const { messages, pegNames } = this.#host;
    const look = [costs, messages, pegNames, getSetup(board)];

    const renderLine = (number: number): TemplateResult => {
      const move = this.#listing.draw(moveAt(number - 1));
      const cost = costs?.[number - 1 - first];
      const text = cost
        ? html`<mark data-cost="+${cost}" title=${this.#text('wasted', cost)}>${move}</mark>`
        : move;
      // prettier-ignore
      return html`<span data-move=${number} class=${number > current ? 'ahead' : nothing} aria-current=${number === current || nothing}>${text}${'\n'}</span>`;
    };
    function renderBlock(numbers: number[]): TemplateResult {
      // prettier-ignore
      return html`<div data-numbers=${numbers.join('\n')}><span class="lines">${numbers.map(renderLine)}</span></div>`;
    }

    // The moves of an open replay never change, so only those of the game itself are compared.
    const source = replay.scene?.moveAt ?? this.#match.history;
    const blocks = [];
    for (let start = first; start < end; start += BLOCK) {
      const last = Math.min(start + BLOCK, end);
      const place = Math.min(Math.max(current, start), last + 1);
      const moves = replay.scene ? '' : this.#match.history.steps(start, last).join();
      const inputs = [source, start, last, moves, place, ...look];
      blocks.push(guard(inputs, () => renderBlock(range(start + 1, last))));
    }
    const label = this.#text('moves');
    // prettier-ignore
    return html`<div part="moves" class="on-field ${this.#seeks ? 'seeks' : ''}" role="group" tabindex="0" aria-label=${label} @click=${this.#onClick} @keydown=${this.#onKeyDown}><div data-label=${label} translate="no">${blocks}</div></div>`;
  }

  /** How many lines are added at a time. */
  get #batch(): number {
    const { isPlaying, pace, delay, index, length } = this.#match.replay;
    const isUnderWay = isPlaying && index < length && pace !== 'recorded';
    return isUnderWay ? Math.ceil(LEAST_BATCH_MS / Math.max(delay, 1)) : 1;
  }

  /** Without the replay's bar there would be no way back to the game. */
  get #seeks(): boolean {
    return this.#controls.allows('replay') && !this.#permissions.isDisabled;
  }

  #seek(index: number): void {
    const { replay, board } = this.#match;
    if (!this.#seeks || !(replay.scene ?? board.moveCount)) return;
    replay.pause();
    replay.seek(index);
  }

  readonly #onClick = ({ target, clientY }: MouseEvent): void => {
    // A click on a move's number lands on its block.
    const lines = (target as Element).closest('[data-numbers]')?.querySelectorAll('[data-move]');
    const line = [...(lines ?? [])].find((line) => line.getBoundingClientRect().bottom >= clientY);
    const isSelecting = !!this.#host.ownerDocument.getSelection()?.toString();
    if (line && !isSelecting) this.#seek(+line.getAttribute('data-move')!);
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key]?.y;
    if (!step || isShortcut(event) || !this.#seeks) return;
    event.preventDefault();
    this.#seek(this.#match.replay.index + step);
  };

  /** Scrolls to the current move. Unlike `scrollIntoView`, it leaves the page still. */
  hostUpdated(): void {
    const { replay } = this.#match;
    const line = replay.scene && !replay.isPlaying ? find(this.#host, '[aria-current]') : undefined;
    if (line === this.#revealed) return;
    this.#revealed = line;
    const list = find(this.#host, '[part=moves]');
    if (!list) return;
    const [inner, outer] = [line ?? list, list].map((one) => one.getBoundingClientRect());
    const hidden = Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.bottom, 0);
    // In a reversed column, 0 is the end.
    list.scrollTop = line ? list.scrollTop + hidden : line === null ? -list.scrollHeight : 0;
  }

  /** What each move from `first` on cost, once the current game is complete. */
  #costs(first: number): Costs | undefined {
    const { board } = this.#match;
    const snapshot = board.getSnapshot();
    if (!snapshot.isComplete) return undefined;
    if (this.#judged?.snapshot !== snapshot || this.#judged.first !== first) {
      this.#judged = { snapshot, first, costs: this.#listing.judge(board, first) };
    }
    return this.#judged.costs;
  }
}
