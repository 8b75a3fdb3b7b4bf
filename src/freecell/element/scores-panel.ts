import { html, type TemplateResult } from 'lit';
import { isBoardError } from '../../core/errors.js';
import { type ButtonMessages, labelsOf, renderButton } from '../../element/widgets/button.js';
import { ScoreKeeper } from './score-keeper.js';
import type { Scores } from './scores.js';
import { formatTime } from '../../element/time.js';
import type { Controller, Feature, Services } from '../../element/definition.js';
import { panels } from '../../element/features/panels.js';
import { storage, type StorageMembers } from '../../element/features/storage/storage.js';
import type { Text } from '../../element/text.js';
import type { FreeCellMatch } from '../match.js';
import type { FreeCellViewMessages } from './messages.js';

const TOTALS = ['played', 'won', 'streak', 'bestStreak'] as const;

/** The texts of the scores. */
export interface ScoreMessages extends ButtonMessages<'scores'> {
  /** The games played. */
  played: string;
  /** The games won. */
  won: string;
  /** The latest wins in a row. */
  streak: string;
  /** The most wins in a row. */
  bestStreak: string;
  /** The heading of the deals that were won. */
  bestResults: string;
  /** The heading of the fewest moves. */
  moves: string;
  /** Clears the scores. */
  clearScores: string;
  /** Brings them back. */
  restoreScores: string;
  /** What is stored as the scores cannot be read, and is left as it is. */
  scoresUnreadable: string;
  /** At the end, why a game that the solver had no part in is not among the wins. */
  notCounted: string;
}

type PanelMessages = ScoreMessages & Pick<FreeCellViewMessages, 'dealName' | 'time'>;

interface ScoresController extends Controller {
  /** Why the finished game is not among the wins, if it is not. */
  remarkOnWin(): string | undefined;
}

/** Keeps scores beside the game of `storage-key`, and shows them in a panel. */
export const scores: Feature<FreeCellMatch, ScoreMessages, StorageMembers, ScoresController> = {
  words: ['scores'],
  messages: {
    scores: 'Scores',
    scoresTip: 'Your scores in this browser',
    played: 'Played',
    won: 'Won',
    streak: 'Streak',
    bestStreak: 'Best streak',
    bestResults: 'Best results',
    moves: 'Moves',
    clearScores: 'Clear scores',
    restoreScores: 'Restore scores',
    scoresUnreadable:
      'No scores are kept: those stored here are damaged or from a newer version, and are left alone.',
    notCounted: 'This is not counted as a win, since it was not played here from its first move.',
  },
  create(services: Services<FreeCellMatch, PanelMessages, StorageMembers>) {
    const { host, text, use } = services;
    const panel = use(panels);
    const keeper = new ScoreKeeper(services, use(storage));
    const run = (): void => panel.toggle('scores', () => renderScores(text, keeper));
    return {
      actions: () => (host.storageKey ? { scores: { ...labelsOf(text, 'scores'), run } } : {}),
      remarkOnWin: () => (keeper.isUncountedWin ? text('notCounted') : undefined),
    };
  },
};

/** The content of the panel of scores. Clearing them can be undone, so it asks nothing. */
function renderScores(text: Text<PanelMessages>, keeper: ScoreKeeper): TemplateResult {
  const scores = keeper.read();
  if (isBoardError(scores)) return html`<p class="error">${scores.message}</p>`;
  const button = keeper.canRestore
    ? renderButton('restore-scores', { label: text('restoreScores'), run: () => keeper.restore() })
    : renderButton('clear-scores', {
        label: text('clearScores'),
        isDisabled: !scores.played,
        run: () => keeper.clear(),
      });
  return html`<dl>
      ${TOTALS.map(
        (name) =>
          html`<div>
            <dt>${text(name)}</dt>
            <dd>${scores[name]}</dd>
          </div>`,
      )}
    </dl>
    ${renderBest(text, scores)}
    <div class="answers">${button}</div>`;
}

function renderBest(text: Text<PanelMessages>, { best }: Scores): TemplateResult | undefined {
  const rows = Object.entries(best).map(
    ([puzzle, { time, moves }]) =>
      html`<tr>
        <th scope="row">${text('dealName', Number(puzzle) || null)}</th>
        <td>${formatTime(time)}</td>
        <td>${moves}</td>
      </tr>`,
  );
  if (!rows.length) return undefined;
  const headings = (['bestResults', 'time', 'moves'] as const).map(
    (name) => html`<th scope="col">${text(name)}</th>`,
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
