import { html } from 'lit';
import type { BoardError } from '../../../core/errors.js';
import type { Match } from '../../../match/match.js';
import type { Controller, Feature } from '../../definition.js';
import { changing } from '../../frame.js';
import { fire } from '../../host.js';
import { labelsOf, renderButton } from '../../widgets/button.js';
import { widgetStyles } from '../../widgets/widget-styles.js';
import { files } from '../files/files.js';
import { panels } from '../panels.js';
import { BrowserStore } from './browser-store.js';
import { openGamesPanel } from './games-panel.js';
import { gamesStyles } from './games-styles.js';
import { LateWrite } from './late-write.js';
import { LocalStorage } from './local-storage.js';
import { type StorageMessages, storageMessages } from './messages.js';
import { NamedGames } from './named-games.js';
import { watchTabs } from './tabs.js';

/** What an element that keeps games in the browser has. */
export interface StorageMembers {
  /** Saves the game in the browser under this key after each change, and resumes it on load. */
  storageKey: string | null | undefined;
}

/** The storage of one element, in which other features may keep things too. */
export interface StorageController extends Controller {
  store: BrowserStore;
  localStorage: LocalStorage;
}

/** Keeps the game under `storage-key`, the earlier games, and those that the player stores by name. */
export const storage: Feature<Match, StorageMessages, StorageMembers, StorageController> = {
  properties: { storageKey: { attribute: 'storage-key' } },
  styles: [widgetStyles, gamesStyles],
  messages: storageMessages,
  words: ['games'],
  create({ host, game, match, chooser, status, text, use }) {
    const opener = use(files);
    const panel = use(panels);
    const localStorage = new LocalStorage(() => text('storageFailed'));
    const named = new NamedGames(localStorage, game.name);
    const store = new BrowserStore({
      game,
      storage: localStorage,
      late: new LateWrite(host),
      describeTaken: () => text('storageTaken'),
      onProblem,
    });
    host.addController(watchTabs(host, chooser));

    /** It has a line of its own in the status, so the page alone is told here. */
    function onProblem(error: BoardError | undefined): void {
      host.requestUpdate();
      if (error) fire(host, 'board-error', { error });
    }

    /** Moves what cannot be read to the games stored by name, and saves in its place. */
    function keepMine(): void {
      for (const key of store.unreadableKeys()) {
        status.guard(() => {
          named.put(host.storageKey!, localStorage.get(key)!);
          localStorage.remove(key);
        });
      }
      if (chooser.current) store.save(chooser.current, true);
    }

    function showGames(): void {
      const close = (): void => panel.close();
      const options = { host, game, match, chooser, status, text, named, store, opener, close };
      panel.toggle('games', openGamesPanel(options));
    }

    return {
      store,
      localStorage,
      actions: () => ({ games: { ...labelsOf(text, 'games'), run: showGames } }),
      places: {
        problem: () =>
          store.problem && html`<small class="error">${changing(store.problem.message)}</small>`,
        offers: () =>
          store.problem && store.problem.code !== 'storage-failed'
            ? renderButton('keep-mine', { ...labelsOf(text, 'keepMine'), run: keepMine })
            : undefined,
      },
    };
  },
};
