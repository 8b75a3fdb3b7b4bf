import { html, type ReactiveController, type TemplateResult } from 'lit';
import { isAllByHand } from '../../match/notes.js';
import { renderButton } from '../../element/widgets/button.js';
import type { Move } from '../notation.js';
import type { Hand } from './hand.js';
import { formatTime, timeAt } from './timer.js';
import type { Host } from '../../element/host.js';
import type { Text } from '../../element/text.js';
import type { Services } from '../../element/definition.js';
import type { FreeCellMatch } from '../match.js';
import type { FreeCellViewMessages } from './messages.js';

/**
 * The dialogs that lie on the board: the choice between a run and one card, and the end. They are
 * not modal, and take the focus only from the board's own piles.
 */
export class Dialogs implements ReactiveController {
  readonly #host: Host;
  readonly #match: FreeCellMatch;
  readonly #text: Text<FreeCellViewMessages>;
  readonly #listActions: Services['listActions'];
  readonly #renderPlace: Services['renderPlace'];
  readonly #hand: Hand;
  /** The snapshot of the finished game whose dialog was closed. */
  #dismissed?: object;
  #open?: Element | null;

  constructor(
    {
      host,
      match,
      text,
      listActions,
      renderPlace,
    }: Pick<
      Services<FreeCellMatch, FreeCellViewMessages>,
      'host' | 'match' | 'text' | 'listActions' | 'renderPlace'
    >,
    hand: Hand,
  ) {
    this.#host = host;
    this.#match = match;
    this.#text = text;
    this.#listActions = listActions;
    this.#renderPlace = renderPlace;
    this.#hand = hand;
    host.addController(this);
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot!;
    const dialog = root.querySelector('dialog');
    const isNew = dialog !== this.#open;
    this.#open = dialog;
    if (!dialog || !isNew) return;
    if (this.#hand.offer) {
      // On a board that is scrolled, the run may be out of sight or under the question.
      for (const card of root.querySelectorAll('.hinted'))
        card.scrollIntoView({ block: 'nearest' });
      dialog.querySelector('button')!.focus();
    } else if (root.activeElement?.closest('[part=board]')) {
      // Not its button, where one key too many would start another game.
      dialog.focus({ preventScroll: true });
    }
  }

  render(): TemplateResult | undefined {
    const host = this.#host;
    const match = this.#match;
    const { offer } = this.#hand;
    if (offer) return this.#renderOffer(offer);
    const isOver = match.board.isComplete && match.board.getSnapshot() !== this.#dismissed;
    return isOver && !match.replay.scene && !host.readonly ? this.#renderEnding() : undefined;
  }

  #renderOffer(run: Move): TemplateResult {
    const answer = (name: string, length: number): TemplateResult =>
      renderButton(name, {
        label: this.#text('moveCards', length),
        run: () => this.#hand.propose({ ...run, length }),
      });
    return html`<dialog
      open
      part="dialog"
      class="overlay offer"
      aria-labelledby="question"
      @keydown=${this.#onKeyDown}
    >
      <p id="question">${this.#text('howMany')}</p>
      <div class="answers">
        ${answer('move-run', run.length!)}${answer('move-card', 1)}
        ${renderButton('cancel', { label: this.#text('cancel'), run: () => this.#hand.putBack() })}
      </div>
    </dialog>`;
  }

  #renderEnding(): TemplateResult {
    const { board, notes, isSolversGame, isOwnFinish } = this.#match;
    // If only some moves have times, those are not the time of the game.
    const time = isAllByHand(notes, board.moveCount) ? timeAt(notes, board.moveCount) : undefined;
    const newGame = this.#listActions().new;
    const isOwnWin = isOwnFinish && time !== undefined;
    return html`<dialog
      open
      part="dialog"
      class="overlay ending"
      tabindex="-1"
      aria-labelledby="title"
      aria-describedby="result"
      @keydown=${this.#onKeyDown}
    >
      <p id="title">${this.#text(isOwnWin ? 'youWon' : 'gameOver')}</p>
      <p id="result">
        ${this.#text('result', board.moveCount, time === undefined ? time : formatTime(time))}
        ${isSolversGame ? this.#text('bySolver') : this.#renderPlace('result')}
      </p>
      <div class="answers">
        ${newGame && renderButton('new', { ...newGame, label: this.#text('new') })}
        ${renderButton('dismiss', { label: this.#text('close'), run: () => this.#close() })}
      </div>
    </dialog>`;
  }

  #close(): void {
    this.#dismissed = this.#match.board.getSnapshot();
    this.#hand.putBack();
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const { key, repeat } = event;
    if (!['Escape', 'Enter', ' '].includes(key)) return;
    // The browser would press a button too, but a slide deck would then take the key as well.
    event.preventDefault();
    if (key === 'Escape') this.#close();
    else if (!repeat) (event.target as Element).closest('button')?.click();
  };
}
