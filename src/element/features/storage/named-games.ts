import { isRecord, isWhole } from '../../../core/checks.js';
import { BoardError } from '../../../core/errors.js';
import type { FullStage } from '../view.js';

/** Works on the browser's storage. Throws `storage-failed` where that is blocked or full. */
export function withStorage<Result>(stage: FullStage, work: (storage: Storage) => Result): Result {
  try {
    return work(localStorage);
  } catch {
    throw new BoardError('storage-failed', stage.text('storageFailed'));
  }
}

/** The data of a JSON object, or an empty object for any other text. */
function parseRecord(text: string): Record<string, unknown> {
  try {
    const data: unknown = JSON.parse(text);
    return isRecord(data) ? data : {};
  } catch {
    return {};
  }
}

/** Reads version 1 of a stored format. Throws `fault`, or `unsupported-version` with its message. */
export function parseStored(
  text: string,
  format: string,
  isValid: (data: Record<string, unknown>) => boolean,
  fault: BoardError,
): object {
  const data = parseRecord(text);
  const version = data.format === format && data.version;
  if (version === 1 && isValid(data)) return data;
  throw isWhole(version, 2) ? new BoardError('unsupported-version', fault.message) : fault;
}

/** A stored game, with what the list shows of it. */
export interface NamedGame {
  name: string;
  text: string;
  moveCount?: number;
  /** When it was stored, as in `Date.now()`, or 0 where that is unknown. */
  storedAt: number;
}

/** A stored game without its date and its clock, in which two copies of it may differ. */
export const withoutClocks = (text: string): string =>
  text.replace(/,"(storedAt|elapsed)":[^,}]*/g, '');

/** The games of one kind that are stored by name. One key each, so that tabs never undo each other. */
export class NamedGames {
  readonly #stage: FullStage;
  readonly #prefix: string;

  constructor(stage: FullStage, game: string) {
    this.#stage = stage;
    this.#prefix = `hanoi-board/games/${game}/`;
  }

  /** All of them, the newest first. */
  list(): NamedGame[] {
    const entries = withStorage(this.#stage, (storage) => Object.entries(storage));
    return entries
      .filter(([key]) => key.startsWith(this.#prefix))
      .map(([key, text]) => describe(key.slice(this.#prefix.length), text as string))
      .sort((a, b) => b.storedAt - a.storedAt || a.name.localeCompare(b.name));
  }

  get(name: string): string | null {
    return withStorage(this.#stage, (storage) => storage.getItem(this.#prefix + name));
  }

  delete(name: string): void {
    withStorage(this.#stage, (storage) => storage.removeItem(this.#prefix + name));
  }

  /** Stores a text under a name, numbered if that is taken here or in `reserved`. Returns the name. */
  put(wanted: string, text: string, reserved?: ReadonlyMap<string, string>): string {
    const isFree = (name: string): boolean =>
      withoutClocks(this.get(name) ?? reserved?.get(name) ?? text) === withoutClocks(text);
    let name = wanted;
    for (let copy = 2; !isFree(name); copy++) name = `${wanted} (${copy})`;
    withStorage(this.#stage, (storage) => storage.setItem(this.#prefix + name, text));
    return name;
  }
}

/** Reads the facts of a stored game, if its text has any. */
export function describe(name: string, text: string): NamedGame {
  const { moves, storedAt } = parseRecord(text) as { moves?: unknown[]; storedAt: string };
  return { name, text, moveCount: moves?.length, storedAt: Date.parse(storedAt) || 0 };
}
