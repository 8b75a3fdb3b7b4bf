import { html, type TemplateResult } from 'lit';
import type { Match } from '../../match/match.js';
import type { Controller, Feature, Services } from '../definition.js';
import type { FrameSettings } from '../frame.js';
import { find } from '../host.js';
import { formatTime } from '../time.js';
import { type ButtonMessages, labelsOf, renderButton } from '../widgets/button.js';
import { icons } from '../widgets/icons.js';
import { widgetStyles } from '../widgets/widget-styles.js';
import { resultStyles } from './result-styles.js';
import type { Ending } from '../ending.js';

/** The texts of the result at the end of a game. */
export interface ResultMessages extends ButtonMessages<'again'> {
  /** Closes a panel, a result or a replay. */
  close: string;
  /** The word under the time. */
  resultTime: string;
  /** The word under the number of hints. */
  resultHints: (hints: number) => string;
}

type ResultSettings = FrameSettings & { required?: boolean };

const messages: ResultMessages = {
  close: 'Close',
  again: 'Play again',
  againTip: 'Play this game again from the start',
  resultTime: 'time',
  resultHints: (hints) => (hints === 1 ? 'hint' : 'hints'),
};

/** Shows how a game ended, as `describe` has it, and leads on to the next game. */
export function result<Played extends Match, Messages>(
  describe: (services: Services<Played, Messages>) => Ending,
): Feature<Played, ResultMessages, ResultSettings> {
  return {
    styles: [widgetStyles, resultStyles],
    messages,
    create: (services: Services<Played, Messages & ResultMessages, ResultSettings>) =>
      new Result(services, () => describe(services)),
  };
}

type ResultServices = Pick<
  Services<Match, ResultMessages, ResultSettings>,
  'host' | 'match' | 'controls' | 'text'
>;

/** It is not modal and never takes the focus, so the keys of the board go on working. */
class Result implements Controller {
  readonly places = {
    beside: (): unknown => (this.#ending?.hasRoom ? this.#render(this.#ending) : undefined),
    bar: (): unknown =>
      this.#ending && !this.#ending.hasRoom ? this.#render(this.#ending) : undefined,
  };
  readonly #services: ResultServices;
  readonly #describe: () => Ending;
  #state: 'none' | 'landing' | 'shown' | 'closed' = 'none';
  /** The snapshot of the finished game that the state is about. */
  #finished?: object;
  #ending?: Ending;

  constructor({ host, match, controls, text }: ResultServices, describe: () => Ending) {
    this.#services = { host, match, controls, text };
    this.#describe = describe;
  }

  classes(): Record<string, boolean> {
    return {
      'with-result': !!this.#ending,
      'result-below': !!this.#ending && !this.#ending.hasRoom,
    };
  }

  hostUpdate(): void {
    const { host, match, controls } = this.#services;
    const { board, state } = match;
    const finished = board.isComplete && board.moveCount ? board.getSnapshot() : undefined;
    if (finished !== this.#finished) this.#state = 'none';
    this.#finished = finished;
    const isWanted = state === 'playing' && !host.readonly && !host.noStatus && !controls.isNone;
    this.#ending = isWanted && this.#state === 'shown' ? this.#describe() : undefined;
  }

  hostUpdated(): void {
    if (this.#finished && this.#state === 'none') void this.#showOnceLanded();
  }

  onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || !this.#ending) return;
    event.preventDefault();
    this.#close();
  }

  async #showOnceLanded(): Promise<void> {
    const { host } = this.#services;
    const finished = this.#finished;
    this.#state = 'landing';
    // A DOM for unit tests, such as jsdom, has no animations.
    const flights = find(host, '[part~=board]').getAnimations?.({ subtree: true }) ?? [];
    await Promise.allSettled(flights.map((flight) => flight.finished));
    if (finished !== this.#finished) return;
    this.#state = 'shown';
    host.requestUpdate();
  }

  #close(): void {
    this.#state = 'closed';
    this.#services.host.requestUpdate();
  }

  #render({ title, facts, time, remark, next, again, hasRoom }: Ending): TemplateResult {
    const { host, match, text } = this.#services;
    const { hints = 0 } = match.notes;
    const allFacts = [...facts];
    if (time !== undefined) allFacts.push([formatTime(time), text('resultTime')]);
    if (time !== undefined || hints) allFacts.push([hints, text('resultHints', hints)]);
    const close = { label: text('close'), icon: icons.close, run: () => this.#close() };
    // In a form that needs the finished game, the next thing to do is to hand it in.
    const mayBeLoud = !host.required;
    return html`<div
      part="result"
      class="result ${hasRoom ? 'overlay over-board' : 'on-field under-board'}"
      role="dialog"
      aria-labelledby="result-title"
    >
      <p id="result-title">${title}</p>
      <p class="facts">
        ${allFacts.map(([value, label]) => html`<span><b>${value}</b> ${label} </span>`)}
      </p>
      ${remark && html`<p class="remark">${remark}</p>`}
      <div class="next">
        ${next && renderButton(next.name, { ...next, icon: undefined, isMain: mayBeLoud })}
        ${again && renderButton('again', { ...again, ...labelsOf(text, 'again'), icon: undefined, isMain: mayBeLoud && !next })}
      </div>
      <div class="icon-only">${renderButton('dismiss', close)}</div>
    </div>`;
  }
}
