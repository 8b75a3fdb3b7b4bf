// The two lists of the panel of games. A deleted game keeps its row while the panel is open. It can
// then be restored, so nothing asks "are you sure?", and no other row comes under the pointer.

import { attempt, isBoardError } from '../../../core/errors.js';
import type { Match } from '../../../match/match.js';
import type { Services } from '../../definition.js';
import type { Opener } from '../files/files.js';
import type { BrowserStore } from './browser-store.js';
import { withDate } from './earlier-games.js';
import type { StorageMessages } from './messages.js';
import type { NamedGame, NamedGames } from './named-games.js';
import { dateOf, type GameRecord, parseRecord, readRecord } from './record.js';

/** A game in a list. */
export interface Row {
  /** An earlier game has none. */
  name?: string;
  record: GameRecord;
  isDeleted: boolean;
  /** Returns whether the game is now shown. */
  load(): boolean;
  delete(): void;
  restore(): void;
}

/** What the lists are made from. */
export interface ListOptions extends Pick<
  Services<Match, StorageMessages>,
  'game' | 'match' | 'chooser' | 'status' | 'text'
> {
  named: NamedGames;
  store: BrowserStore;
  opener: Opener;
}

/** The games, with each deleted one of the last listing at the place that it had there. */
function withDeleted<Game>(
  games: Game[],
  last: Game[],
  isDeleted: (game: Game) => boolean,
): Game[] {
  const all = [...games];
  for (const [index, game] of last.entries()) if (isDeleted(game)) all.splice(index, 0, game);
  return all;
}

/** The games that are stored by name. Its methods throw `storage-failed`. */
export class NamedList {
  readonly #options: ListOptions;
  /** The texts of the deleted games, by their names. */
  readonly #deleted = new Map<string, string>();
  #games: NamedGame[] = [];

  constructor(options: ListOptions) {
    this.#options = options;
  }

  /** The games as they were at the last `refresh`. */
  get rows(): Row[] {
    return this.#games.map(({ name, text }) => ({
      name,
      record: parseRecord(text),
      isDeleted: this.#deleted.has(name),
      load: () => this.#load(name),
      delete: () => this.#delete(name, text),
      restore: () => this.#restore(name),
    }));
  }

  /** Reads the storage again. */
  refresh(): void {
    const games = this.#options.named.list();
    this.#games = withDeleted(games, this.#games, ({ name }) => this.#deleted.has(name));
  }

  /** Stores the current game under a name. */
  add(name: string): void {
    const { match, named } = this.#options;
    match.noteElapsed();
    const json = JSON.stringify(withDate(match.board.toLog()));
    this.#confirm(named.put(name, json, this.#deleted));
  }

  #load(name: string): boolean {
    const { named, opener, status, text } = this.#options;
    const json = named.get(name);
    if (json !== null) return opener.openText(json, {});
    status.say(text('gameGone', name), 'error');
    return false;
  }

  #delete(name: string, listed: string): void {
    const { named, status, text } = this.#options;
    this.#deleted.set(name, named.get(name) ?? listed);
    named.delete(name);
    status.say(text('deleted', name));
  }

  #restore(name: string): void {
    const storedAs = this.#options.named.put(name, this.#deleted.get(name)!);
    this.#deleted.delete(name);
    this.#confirm(storedAs);
  }

  #confirm(name: string): void {
    const { status, text } = this.#options;
    this.#deleted.delete(name);
    status.say(text('stored', name));
  }
}

/** The games that were replaced. Its methods throw `BoardError`. */
export class EarlierList {
  readonly #options: ListOptions;
  readonly #deleted = new Set<GameRecord>();
  #listed: GameRecord[] = [];

  constructor(options: ListOptions) {
    this.#options = options;
  }

  /** The games as they are now, the newest first. */
  get rows(): Row[] {
    const { game, store, opener } = this.#options;
    // A restored game is the last to have joined the list, but its date puts it back in its place.
    const records = store.earlier.sort((one, other) => dateOf(other) - dateOf(one));
    this.#listed = withDeleted(records, this.#listed, (record) => this.#deleted.has(record));
    return this.#listed.map((record) => ({
      record,
      isDeleted: this.#deleted.has(record),
      load: () => opener.openGame(readRecord(record, game).game),
      delete: () => this.#delete(record),
      restore: () => this.#restore(record),
    }));
  }

  #delete(record: GameRecord): void {
    const { game, store, chooser, status, text } = this.#options;
    store.deleteEarlier(record);
    this.#deleted.add(record);
    const stored = attempt(() => readRecord(record, game));
    if (!isBoardError(stored)) chooser.forget(stored.game);
    status.say(text('earlierDeleted'));
  }

  #restore(record: GameRecord): void {
    const { store, status, text } = this.#options;
    store.restoreEarlier(record);
    this.#deleted.delete(record);
    status.say(text('earlierRestored'));
  }
}
