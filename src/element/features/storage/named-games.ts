import type { LocalStorage } from './local-storage.js';
import { dateOf, parseRecord, withoutClocks } from './record.js';

/** A game that is stored by name. */
export interface NamedGame {
  name: string;
  text: string;
  storedAt: number;
}

/** The games of one kind that are stored by name. One key each, so that tabs never undo each other. */
export class NamedGames {
  readonly #storage: LocalStorage;
  readonly #prefix: string;

  constructor(storage: LocalStorage, game: string) {
    this.#storage = storage;
    this.#prefix = `hanoi-board/games/${game}/`;
  }

  /** All of them, the newest first. */
  list(): NamedGame[] {
    return this.#storage
      .entries()
      .filter(([key]) => key.startsWith(this.#prefix))
      .map(([key, text]) => ({
        name: key.slice(this.#prefix.length),
        text,
        storedAt: dateOf(parseRecord(text)),
      }))
      .sort((a, b) => b.storedAt - a.storedAt || a.name.localeCompare(b.name));
  }

  get(name: string): string | null {
    return this.#storage.get(this.#prefix + name);
  }

  delete(name: string): void {
    this.#storage.remove(this.#prefix + name);
  }

  /** Stores a text under a name, numbered if that is taken here or in `reserved`. Returns the name. */
  put(wanted: string, text: string, reserved?: ReadonlyMap<string, string>): string {
    const isFree = (name: string): boolean =>
      withoutClocks(this.get(name) ?? reserved?.get(name) ?? text) === withoutClocks(text);
    let name = wanted;
    for (let copy = 2; !isFree(name); copy++) name = `${wanted} (${copy})`;
    this.#storage.set(this.#prefix + name, text);
    return name;
  }
}
