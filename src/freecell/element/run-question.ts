import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { Services } from '../../element/definition.js';
import type { Host } from '../../element/host.js';
import type { Text } from '../../element/text.js';
import { renderButton } from '../../element/widgets/button.js';
import type { FreeCellMatch } from '../match.js';
import type { Hand } from './hand.js';
import type { FreeCellViewMessages } from './messages.js';

/** Asks whether a whole run is to move, or one card. It lies on the board, and is not modal. */
export class RunQuestion implements ReactiveController {
  readonly #host: Host;
  readonly #text: Text<FreeCellViewMessages>;
  readonly #hand: Hand;
  #open?: Element | null;

  constructor(
    { host, text }: Pick<Services<FreeCellMatch, FreeCellViewMessages>, 'host' | 'text'>,
    hand: Hand,
  ) {
    this.#host = host;
    this.#text = text;
    this.#hand = hand;
    host.addController(this);
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot!;
    const dialog = root.querySelector('dialog');
    const isNew = dialog !== this.#open;
    this.#open = dialog;
    if (!dialog || !isNew) return;
    // On a board that is scrolled, the run may be out of sight or under the question.
    for (const card of root.querySelectorAll('.hinted')) card.scrollIntoView({ block: 'nearest' });
    dialog.querySelector('button')!.focus();
  }

  render(): TemplateResult | undefined {
    const run = this.#hand.offer;
    if (!run) return undefined;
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

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const { key, repeat } = event;
    if (!['Escape', 'Enter', ' '].includes(key)) return;
    // The browser would press a button too, but a slide deck would then take the key as well.
    event.preventDefault();
    if (key === 'Escape') this.#hand.putBack();
    else if (!repeat) (event.target as Element).closest('button')?.click();
  };
}
