import { html, type TemplateResult } from 'lit';
import { isBoardError } from '../../core/errors.js';
import { renderButton } from '../../element/widgets/button.js';
import type { ScoreKeeper } from './score-keeper.js';
import type { Scores } from './scores.js';
import type { FreeCellStage } from './stage.js';
import { formatTime } from './timer.js';

const TOTALS = ['played', 'won', 'streak', 'bestStreak'] as const;

/** The content of the panel of scores. Clearing them can be undone, so it asks nothing. */
export function renderScores(stage: FreeCellStage, keeper: ScoreKeeper): TemplateResult {
  const scores = keeper.read();
  if (isBoardError(scores)) return html`<p class="error">${scores.message}</p>`;
  const [action, label, run] = keeper.canRestore
    ? ['restore-scores', stage.text('restoreScores'), () => keeper.restore()]
    : ['clear-scores', stage.text('clearScores'), () => keeper.clear()];
  const isDisabled = !keeper.canRestore && !scores.played;
  return html`<dl>
      ${TOTALS.map(
        (name) =>
          html`<div>
            <dt>${stage.text(name)}</dt>
            <dd>${scores[name]}</dd>
          </div>`,
      )}
    </dl>
    ${renderBest(stage, scores)}
    <div class="answers">${renderButton(action, label, { run, isDisabled })}</div>`;
}

function renderBest(stage: FreeCellStage, { best }: Scores): TemplateResult | undefined {
  const rows = Object.entries(best).map(
    ([puzzle, { time, moves }]) =>
      html`<tr>
        <th scope="row">${stage.text('dealName', Number(puzzle) || null)}</th>
        <td>${formatTime(time)}</td>
        <td>${moves}</td>
      </tr>`,
  );
  if (!rows.length) return undefined;
  const headings = (['bestResults', 'time', 'moves'] as const).map(
    (name) => html`<th scope="col">${stage.text(name)}</th>`,
  );
  return html`<table>
    <thead>
      <tr>
        ${headings}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}
