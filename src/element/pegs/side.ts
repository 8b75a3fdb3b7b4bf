import { html, type TemplateResult } from 'lit';
import type { Chooser } from '../../match/chooser.js';
import type { PegBoard, PegMatch } from '../../match/peg-match.js';
import type { Controls } from '../controls.js';
import type { Services } from '../definition.js';
import { changing } from '../frame.js';
import { find } from '../host.js';
import type { Text } from '../text.js';
import { celebrate } from './confetti.js';
import type { SideMessages } from './messages.js';
import { type Listing, MoveList } from './move-list.js';
import type { PegSettings } from './peg-game.js';

/** What a full element has beside its pegs: the move count, a game's own fields, and the moves. */
export class Side<Board extends PegBoard> {
  readonly #match: PegMatch<Board>;
  readonly #controls: Controls;
  readonly #text: Text<SideMessages>;
  readonly #fieldWords: readonly string[];
  readonly #moves: MoveList<Board>;

  /** `fieldWords` are the words of `controls` that turn the game's own fields on. */
  constructor(
    services: Services<PegMatch<Board>, SideMessages>,
    listing: Listing<Board>,
    fieldWords: readonly string[] = [],
  ) {
    const { host, match, presence } = services;
    this.#match = match;
    this.#controls = services.controls;
    this.#text = services.text;
    this.#fieldWords = fieldWords;
    this.#moves = new MoveList(services, listing);
    match.channel.on('event', ({ name }) => {
      if (name !== 'board-complete' || !match.isOwnFinish || !host.hasUpdated) return;
      celebrate(find(host, '.table'), presence.motionTime, match.channel.signal);
    });
  }

  classes(): Record<string, boolean> {
    return { 'with-side': this.#hasRoomOfItsOwn };
  }

  render(fields?: unknown): TemplateResult {
    const controls = this.#controls;
    const place = this.#hasRoomOfItsOwn ? 'side' : 'corner';
    return html`<div class=${controls.isNone ? 'unseen' : place}>
      ${this.#renderTally()}${fields}${controls.lists('moves') ? this.#moves.render() : ''}
    </div>`;
  }

  /** Without a list or a field, the count stands in a corner of the board. */
  get #hasRoomOfItsOwn(): boolean {
    const controls = this.#controls;
    return controls.lists('moves') || this.#fieldWords.some((word) => controls.allows(word));
  }

  /** The count against the target, in figures and as a bar. */
  #renderTally(): TemplateResult {
    const { moveCount } = this.#match.shown;
    const target = this.#match.board.movesTarget;
    const count = html`<b part="count" .textContent=${moveCount}></b>`;
    const word = changing(this.#text('count', target ?? moveCount));
    if (target === null) return html`<div class="tally"><p>${count} ${word}</p></div>`;
    const aim = this.#text('aim', target);
    const filled = Math.min(moveCount, target) / Math.max(moveCount, target, 1);
    return html`<div class="tally" title=${aim}>
      <p>${count} <span aria-hidden="true">/ ${changing(target)}</span> ${word}</p>
      <span class="meter ${moveCount > target ? 'over' : ''}" role="img" aria-label=${aim}>
        <i .style=${`scale: ${filled} 1`}></i>
      </span>
    </div>`;
  }
}

/** Starts the puzzle again. A resumed game may have an older `moves-target`, so it takes the page's. */
export function restartWithPagesTarget<Board extends PegBoard>(
  chooser: Chooser<Board>,
  { movesTarget }: PegSettings,
): boolean {
  const task = chooser.pagesTask;
  const hasTarget = task?.origin === 'setup' && !!movesTarget;
  return hasTarget && chooser.showsPagesPuzzle ? chooser.restart(task.opening) : chooser.restart();
}
