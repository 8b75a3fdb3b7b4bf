import { html, type TemplateResult } from 'lit';
import { isWhole } from '../../core/checks.js';
import { toNumber } from '../../core/numbers.js';
import { type ButtonMessages, labelsOf, renderButton } from '../../element/widgets/button.js';
import { LAST_DEAL } from '../deal.js';
import { type Grade, GRADED_DEALS } from '../graded-deals.js';
import type { Feature, Services } from '../../element/definition.js';
import { panels } from '../../element/features/panels.js';
import { find, type Host } from '../../element/host.js';
import type { Text } from '../../element/text.js';
import { FreeCellBoard } from '../board.js';
import type { FreeCellMatch } from '../match.js';
import { capitalise } from './messages.js';
import type { FreeCellProperties } from './properties.js';

const RESTART_ICON = 'M19 4v5h-5m5 0a7.5 7.5 0 1 0 .3 5';

/** The texts for starting a deal again, and for choosing another. */
export interface DealMessages extends ButtonMessages<'restart' | 'deal'> {
  /** Names a numbered deal, or with `null` a layout. */
  dealName: (deal: number | null) => string;
  /** The field for a deal number. */
  dealNumber: string;
  /** Starts that deal. */
  startDeal: string;
  /** Refuses a number that is no deal. */
  badDeal: (last: number) => string;
  /** How hard some deals are. */
  grade: (grade: Grade) => string;
}

/** New deals at random, Restart keeps the deal, and a panel lets the player choose one. */
export const deals: Feature<FreeCellMatch, Omit<DealMessages, 'dealName'>, FreeCellProperties> = {
  words: ['restart', 'deal'],
  messages: {
    restart: 'Restart',
    restartTip: 'Start this deal again',
    deal: 'Choose a deal',
    dealTip: 'Choose a deal by number or by difficulty',
    dealNumber: 'Number',
    startDeal: 'Deal',
    badDeal: (last) => `Please give a whole number from 1 to ${last.toLocaleString('en')}.`,
    grade: capitalise,
  },
  create({
    host,
    chooser,
    controls,
    text,
    use,
  }: Services<FreeCellMatch, DealMessages, FreeCellProperties>) {
    const panel = use(panels);

    /** The page says whether cards fly. An opened solution in which none do must not stop them. */
    function startDeal(deal?: number): boolean {
      const { origin, board } = chooser.pagesTask ?? {};
      const autoMoves = origin === 'board' ? !!board?.autoMoves : true;
      return chooser.start(new FreeCellBoard({ deal, autoMoves: autoMoves && !host.noAutoMoves }));
    }

    function choose(deal: number): void {
      panel.close();
      startDeal(deal);
    }

    return {
      startGame: () => (controls.lists('deal') ? startDeal() : chooser.restart()),
      actions: () => ({
        restart: { ...labelsOf(text, 'restart'), icon: RESTART_ICON, run: () => chooser.restart() },
        deal: {
          ...labelsOf(text, 'deal'),
          run: () => panel.toggle('deal', openDealsPanel(host, text, choose)),
        },
      }),
    };
  },
};

/** Makes the content of the panel in which a deal is chosen, by its number or its grade. */
function openDealsPanel(
  host: Host,
  text: Text<DealMessages>,
  choose: (deal: number) => void,
): () => TemplateResult {
  let isRefused = false;

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    // Full-width digits, "#617" and "1,000,000" are numbers too.
    const { value } = find(host, '#number') as HTMLInputElement;
    const deal = toNumber(value.normalize('NFKC').replace(/^\s*#|[\s,](?=\d{3}\b)/g, ''));
    isRefused = !isWhole(deal, 1, LAST_DEAL);
    if (isRefused) host.requestUpdate();
    else choose(deal as number);
  }

  function renderGrade([grade, deals]: [Grade, readonly number[]]): TemplateResult {
    const name = text('grade', grade);
    const buttons = deals.map((deal) => {
      const tip = text('dealName', deal);
      return renderButton(`deal-${deal}`, { label: `${deal}`, tip, run: () => choose(deal) });
    });
    return html`<div class="row deals" role="group" aria-label=${name}>
      <span>${name}</span>${buttons}
    </div>`;
  }

  return () =>
    html`<form class="row deals" @submit=${onSubmit}>
        <label>
          ${text('dealNumber')}
          <input
            part="field"
            id="number"
            inputmode="numeric"
            autocomplete="off"
            aria-invalid=${isRefused}
          />
        </label>
        <button part="button button-start-deal" data-action="start-deal" title=${text('startDeal')}>
          ${text('startDeal')}
        </button>
      </form>
      ${isRefused ? html`<p class="error" role="alert">${text('badDeal', LAST_DEAL)}</p>` : ''}
      ${[...GRADED_DEALS].map(renderGrade)}`;
}
