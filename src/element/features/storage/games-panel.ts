import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Match } from '../../../match/match.js';
import type { Services } from '../../definition.js';
import { renderButton } from '../../widgets/button.js';
import type { Opener } from '../files/files.js';
import { withDate } from './earlier-games.js';
import type { StorageMessages } from './messages.js';
import { type GameSummary, type NamedGame, type NamedGames, summaryOf } from './named-games.js';
import { type GameRecord, readRecord } from './record.js';

interface GamesPanelOptions extends Pick<
  Services<Match, StorageMessages>,
  'host' | 'game' | 'match' | 'chooser' | 'status' | 'text'
> {
  named: NamedGames;
  store: { readonly earlier: GameRecord[] };
  opener: Opener;
  close: () => void;
}

/** Makes the content of the panel of stored games: those with a name, and then the earlier ones. */
export function openGamesPanel(options: GamesPanelOptions): () => TemplateResult {
  const { host, match, chooser, status, text, named, store, opener, close } = options;
  /** Deleted games can be restored while the panel is open, so nothing asks "are you sure?". */
  const deleted = new Map<string, string>();
  let games: NamedGame[] = [];

  function change(work: () => void): void {
    status.guard(() => {
      work();
      const stored = named.list();
      // A deleted game keeps its row, so that no other row's buttons come under the pointer.
      games.forEach((game, index) => deleted.has(game.name) && stored.splice(index, 0, game));
      games = stored;
    });
    host.requestUpdate();
  }

  function confirm(name: string): void {
    deleted.delete(name);
    status.say(text('stored', name));
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (match.replay.offset) return;
    const field = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
    match.noteElapsed();
    const json = JSON.stringify(withDate(match.board.toLog()));
    change(() => confirm(named.put(field.value.trim() || text('title'), json, deleted)));
  }

  function load(name: string): void {
    change(() => {
      const json = named.get(name);
      if (json === null) status.say(text('gameGone', name), 'error');
      else if (opener.openText(json, {})) close();
    });
  }

  function loadEarlier(record: GameRecord): void {
    const stored = status.guard(() => readRecord(record, options.game));
    if (stored && opener.openGame(stored.game)) close();
  }

  function deleteOrRestore({ name, text: json }: NamedGame): void {
    change(() => {
      if (deleted.has(name)) {
        const kept = deleted.get(name)!;
        deleted.delete(name);
        confirm(named.put(name, kept));
        return;
      }
      deleted.set(name, named.get(name) ?? json);
      named.delete(name);
      status.say(text('deleted', name));
    });
  }

  function renderGame(game: NamedGame): TemplateResult {
    const { name } = game;
    const isDeleted = deleted.has(name);
    const button = (
      action: 'load' | 'delete' | 'restore',
      run: () => void,
      isDisabled?: boolean,
    ): TemplateResult => renderButton(action, { label: text(action), run, isDisabled });
    return html`<div class="row" role="group" aria-label=${name}>
      <div class="name"><span>${name}</span><small>${factsOf(game)}</small></div>
      ${button('load', () => load(name), isDeleted)}
      ${button(isDeleted ? 'restore' : 'delete', () => deleteOrRestore(game))}
    </div>`;
  }

  function renderEarlier(): unknown {
    const rows = store.earlier.map((record) => {
      const game = summaryOf(record);
      return html`<div class="row" role="group" aria-label=${factsOf(game)}>
        <div class="name">${factsOf(game)}</div>
        ${renderButton('load-earlier', { label: text('load'), run: () => loadEarlier(record) })}
      </div>`;
    });
    return rows.length ? [html`<h2>${text('earlierGames')}</h2>`, rows] : '';
  }

  function factsOf({ moveCount, storedAt }: GameSummary): string {
    const date = storedAt ? new Date(storedAt) : undefined;
    return moveCount === undefined ? '' : text('storedFacts', moveCount, date);
  }

  change(() => {});
  return () =>
    html`<form class="row" @submit=${onSubmit}>
        <label>${text('gameName')} <input maxlength="80" /></label>
        <button
          part="button"
          data-action="store"
          title=${text('store')}
          aria-disabled=${!!match.replay.offset}
        >
          ${text('store')}
        </button>
      </form>
      <div class="games">
        ${games.length ? games.map(renderGame) : html`<p>${text('noGames')}</p>`}
        ${guard([match.history, chooser.previous, chooser.current?.key], renderEarlier)}
      </div>`;
}
