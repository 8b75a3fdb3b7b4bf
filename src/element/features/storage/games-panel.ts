import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { attempt, isBoardError } from '../../../core/errors.js';
import type { Host } from '../../host.js';
import { renderButton } from '../../widgets/button.js';
import { EarlierList, type ListOptions, NamedList, type Row } from './game-lists.js';
import { dateOf, type GameRecord, readRecord } from './record.js';

interface GamesPanelOptions extends ListOptions {
  host: Host & { messages?: unknown };
  close: () => void;
}

/** Makes the content of the panel of stored games: those with a name, and then the earlier ones. */
export function openGamesPanel(options: GamesPanelOptions): () => TemplateResult {
  const { host, game, match, chooser, status, text, store, close } = options;
  const named = new NamedList(options);
  const earlier = new EarlierList(options);
  let changeCount = 0;

  function change(work: () => void): void {
    status.guard(() => {
      work();
      named.refresh();
    });
    // Deleting a game may have made room for one that could not be saved.
    if (chooser.current) store.save(chooser.current, false);
    changeCount++;
    host.requestUpdate();
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (match.replay.offset) return;
    const field = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
    change(() => named.add(field.value.trim() || text('title')));
  }

  /** The puzzle and the result of a game. */
  function summaryOf(record: GameRecord): string {
    const summary = attempt(() => {
      const { board } = readRecord(record, game).game;
      const progress = board.isComplete ? 'gameSolved' : 'gameUnfinished';
      const { puzzle, outcome = text(progress, board.moveCount) } = game.summarize(board, { text });
      return text('gameSummary', puzzle, outcome);
    });
    return isBoardError(summary) ? text('gameUnreadable') : summary;
  }

  function renderRow(row: Row): TemplateResult {
    const { name, record, isDeleted } = row;
    const date = dateOf(record);
    const lines = [name, summaryOf(record), date && text('gameDate', new Date(date))];
    const [title, ...details] = lines.filter(Boolean);
    const button = (
      action: 'load' | 'delete' | 'restore',
      work: () => void,
      isDisabled?: boolean,
    ): TemplateResult =>
      renderButton(name === undefined ? `${action}-earlier` : action, {
        label: text(action),
        run: () => change(work),
        isDisabled,
      });
    const toggle = isDeleted ? 'restore' : 'delete';
    return html`<div class="row ${isDeleted ? 'deleted' : ''}" role="group" aria-label=${title!}>
      <div class="name">
        <span>${title}</span>
        ${details.map((detail) => html`<small>${detail}</small>`)}
      </div>
      ${button('load', () => row.load() && close(), isDeleted)}
      ${button(toggle, () => row[toggle]())}
    </div>`;
  }

  function renderGames(): TemplateResult {
    const namedRows = named.rows.map(renderRow);
    const earlierRows = earlier.rows.map(renderRow);
    if (!namedRows.length && !earlierRows.length) return html`<p>${text('noGames')}</p>`;
    return html`<div class="named">${namedRows}</div>
      ${earlierRows.length ? html`<h2>${text('earlierGames')}</h2>` : ''}
      <div class="earlier">${earlierRows}</div>`;
  }

  /** Listing the games plays each of them through, so it is done only when one of these changes. */
  const inputs = (): unknown[] => [
    changeCount,
    match.history,
    chooser.previous,
    chooser.current?.key,
    host.messages,
  ];

  status.guard(() => named.refresh());
  return () =>
    html`<form class="row" @submit=${onSubmit}>
        <label>${text('gameName')} <input part="field" maxlength="80" /></label>
        <button
          part="button button-store"
          class="main"
          data-action="store"
          title=${text('store')}
          aria-disabled=${!!match.replay.offset}
        >
          ${text('store')}
        </button>
      </form>
      <div class="games">${guard(inputs(), renderGames)}</div>`;
}
