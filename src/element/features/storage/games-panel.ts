import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { noteElapsed } from '../../../match/current-game.js';
import type { AutoSave } from './browser-store.js';
import { renderButton } from '../../widgets/button.js';
import { withDate } from './earlier-games.js';
import { describe, type NamedGame } from './named-games.js';
import type { FullStage } from '../view.js';

/** Makes the content of the panel of stored games: those with a name, and then the earlier ones. */
export function storedGamesView(
  stage: FullStage,
  autoSave: AutoSave,
  open: (text: string) => unknown,
): () => TemplateResult {
  const { named } = autoSave;
  /** Deleted games can be restored while the panel is open, so nothing asks "are you sure?". */
  const deleted = new Map<string, string>();
  let games: NamedGame[] = [];

  function change(work: () => void): void {
    stage.guard(() => {
      work();
      const stored = named.list();
      // A deleted game keeps its row, so that no other row's buttons come under the pointer.
      games.forEach((game, index) => deleted.has(game.name) && stored.splice(index, 0, game));
      games = stored;
    });
    stage.host.requestUpdate();
  }

  function confirm(name: string): void {
    deleted.delete(name);
    stage.say(stage.text('stored', name));
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (stage.match.replay.offset) return;
    const field = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
    noteElapsed(stage.match);
    const text = JSON.stringify(withDate(stage.match.board.toLog()));
    change(() => confirm(named.put(field.value.trim() || stage.text('title'), text, deleted)));
  }

  function load(name: string): void {
    change(() => {
      const text = named.get(name);
      if (text === null) stage.say(stage.text('gameGone', name), 'error');
      else open(text);
    });
  }

  function deleteOrRestore({ name, text }: NamedGame): void {
    change(() => {
      if (deleted.has(name)) {
        const kept = deleted.get(name)!;
        deleted.delete(name);
        confirm(named.put(name, kept));
        return;
      }
      deleted.set(name, named.get(name) ?? text);
      named.delete(name);
      stage.say(stage.text('deleted', name));
    });
  }

  function renderGame(game: NamedGame): TemplateResult {
    const { name } = game;
    const isDeleted = deleted.has(name);
    const button = (
      action: 'load' | 'delete' | 'restore',
      run: () => void,
      isDisabled?: boolean,
    ): TemplateResult => renderButton(action, stage.text(action), { run, isDisabled });
    return html`<div class="row" role="group" aria-label=${name}>
      <div class="name"><span>${name}</span><small>${factsOf(game)}</small></div>
      ${button('load', () => load(name), isDeleted)}
      ${button(isDeleted ? 'restore' : 'delete', () => deleteOrRestore(game))}
    </div>`;
  }

  function renderEarlier(): unknown {
    const rows = autoSave.earlier.map((log) => {
      const game = describe('', JSON.stringify(log));
      return html`<div class="row" role="group" aria-label=${factsOf(game)}>
        <div class="name">${factsOf(game)}</div>
        ${renderButton('load-earlier', stage.text('load'), { run: () => open(game.text) })}
      </div>`;
    });
    return rows.length ? [html`<h2>${stage.text('earlierGames')}</h2>`, rows] : '';
  }

  function factsOf({ moveCount, storedAt }: NamedGame): string {
    const date = storedAt ? new Date(storedAt) : undefined;
    return moveCount === undefined ? '' : stage.text('storedFacts', moveCount, date);
  }

  change(() => {});
  return () =>
    html`<form class="row" @submit=${onSubmit}>
        <label>${stage.text('gameName')} <input maxlength="80" /></label>
        <button
          part="button"
          data-action="store"
          title=${stage.text('store')}
          aria-disabled=${!!stage.match.replay.offset}
        >
          ${stage.text('store')}
        </button>
      </form>
      <div class="games">
        ${games.length ? games.map(renderGame) : html`<p>${stage.text('noGames')}</p>`}
        ${guard([stage.match.history, stage.match.previous], renderEarlier)}
      </div>`;
}
