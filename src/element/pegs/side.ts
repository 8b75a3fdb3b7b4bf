import { html, type TemplateResult } from 'lit';
import type { PuzzleMatch } from '../../match/peg-match.js';
import { changing } from '../frame.js';
import type { BoardMessages } from '../messages.js';
import type { Stage } from '../stage.js';
import { celebrate } from './confetti.js';
import type { SideMessages } from './messages.js';
import { type Judge, MoveList, type Spell } from './move-list.js';

type SideStage = Stage<PuzzleMatch, BoardMessages & SideMessages>;

/** What a full element has beside its pegs: the move count, a game's own fields, and the moves. */
export class Side {
  readonly #stage: SideStage;
  readonly #moves: MoveList;

  constructor(stage: SideStage, spell: Spell, judge: Judge) {
    this.#stage = stage;
    this.#moves = new MoveList(stage, spell, judge);
    stage.match.on('event', ({ name }) => {
      if (name === 'board-complete' && !stage.match.isSolversGame && stage.host.hasUpdated)
        celebrate(stage);
    });
  }

  classes(): Record<string, boolean> {
    const { controls } = this.#stage;
    return { 'with-side': !controls.isBare, 'with-moves': controls.lists('moves') };
  }

  /** The target stands under the count, unless one of `fields` shows it. */
  render(fields?: unknown, showsTarget = false): TemplateResult {
    const stage = this.#stage;
    const { controls, match } = stage;
    const { moveCount } = match.shown;
    const target = showsTarget ? null : match.board.movesTarget;
    return html`<div class=${controls.isBare ? 'unseen' : fields ? 'side with-fields' : 'side'}>
      <p class="count">
        <b part="count">${changing(moveCount)}</b> ${changing(stage.text('count', moveCount))}
        ${target === null ? '' : html`<small>${changing(stage.text('aim', target))}</small>`}
      </p>
      ${fields}${controls.lists('moves') ? this.#moves.render() : ''}
    </div>`;
  }
}
