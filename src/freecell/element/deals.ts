import { html, type TemplateResult } from 'lit';
import { isWhole } from '../../core/checks.js';
import { toNumber } from '../../core/numbers.js';
import { renderButton } from '../../element/widgets/button.js';
import { LAST_DEAL } from '../deal.js';
import { type Grade, GRADED_DEALS } from '../graded-deals.js';
import type { FreeCellStage } from './stage.js';

/** Makes the content of the panel in which a deal is chosen, by its number or its grade. */
export function dealsView(
  stage: FreeCellStage,
  choose: (deal: number) => void,
): () => TemplateResult {
  let isRefused = false;

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    // Full-width digits, "#617" and "1,000,000" are numbers too.
    const { value } = stage.find('#number') as HTMLInputElement;
    const deal = toNumber(value.normalize('NFKC').replace(/^\s*#|[\s,](?=\d{3}\b)/g, ''));
    isRefused = !isWhole(deal, 1, LAST_DEAL);
    if (isRefused) stage.host.requestUpdate();
    else choose(deal as number);
  }

  function renderGrade([grade, deals]: [Grade, readonly number[]]): TemplateResult {
    const name = stage.text('grade', grade);
    const buttons = deals.map((deal) => {
      const tooltip = stage.text('dealName', deal);
      return renderButton(`deal-${deal}`, `${deal}`, { run: () => choose(deal) }, tooltip);
    });
    return html`<div class="row deals" role="group" aria-label=${name}>
      <span>${name}</span>${buttons}
    </div>`;
  }

  return () =>
    html`<form class="row deals" @submit=${onSubmit}>
        <label>
          ${stage.text('dealNumber')}
          <input id="number" inputmode="numeric" autocomplete="off" aria-invalid=${isRefused} />
        </label>
        <button part="button" data-action="start-deal" title=${stage.text('startDeal')}>
          ${stage.text('startDeal')}
        </button>
      </form>
      ${isRefused ? html`<p class="error" role="alert">${stage.text('badDeal', LAST_DEAL)}</p>` : ''}
      ${[...GRADED_DEALS].map(renderGrade)}`;
}
