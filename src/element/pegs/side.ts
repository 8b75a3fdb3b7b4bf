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
  readonly #moves: MoveList<Board>;

  constructor(services: Services<PegMatch<Board>, SideMessages>, listing: Listing<Board>) {
    const { host, match, presence } = services;
    this.#match = match;
    this.#controls = services.controls;
    this.#text = services.text;
    this.#moves = new MoveList(services, listing);
    match.channel.on('event', ({ name }) => {
      if (name !== 'board-complete' || !match.isOwnFinish || !host.hasUpdated) return;
      celebrate(find(host, '[part=board]'), presence.motionTime);
    });
  }

  classes(): Record<string, boolean> {
    const controls = this.#controls;
    return { 'with-side': !controls.isNone, 'with-moves': controls.lists('moves') };
  }

  /** The target stands under the count, unless one of `fields` shows it. */
  render(fields?: unknown, showsTarget = false): TemplateResult {
    const controls = this.#controls;
    const { moveCount } = this.#match.shown;
    const target = showsTarget ? null : this.#match.board.movesTarget;
    return html`<div class=${controls.isNone ? 'unseen' : fields ? 'side with-fields' : 'side'}>
      <p class="count">
        <b part="count">${changing(moveCount)}</b> ${changing(this.#text('count', moveCount))}
        ${target === null ? '' : html`<small>${changing(this.#text('aim', target))}</small>`}
      </p>
      ${fields}${controls.lists('moves') ? this.#moves.render() : ''}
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
