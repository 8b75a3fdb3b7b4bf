import { isRecord } from '../../../core/checks.js';
import { BoardError } from '../../../core/errors.js';
import { parseStored } from './local-storage.js';
import type { GameRecord } from './record.js';

const FORMAT = 'hanoi-board/earlier-games';
const CAPACITY = 10;

/** Copies of a game are told by its setup and its moves. */
const idOf = ({ setup, moves }: GameRecord): string => JSON.stringify([setup, moves]);

/** A log with the date, in a field that readers of a log pass over. */
export const withDate = (log: GameRecord): GameRecord => ({
  ...log,
  storedAt: new Date().toJSON(),
});

/** The stored form of a list of earlier games. */
export const formatEarlier = (games: GameRecord[]): string =>
  JSON.stringify({ format: FORMAT, version: 1, games });

/** Reads a stored list. Throws `bad-log` or `unsupported-version`, with `message`. */
export function parseEarlier(text: string, message: string): GameRecord[] {
  const isLog = (game: unknown): boolean => isRecord(game) && Array.isArray(game.moves);
  const isList = ({ games }: { games?: unknown }): boolean =>
    Array.isArray(games) && games.every(isLog);
  const list = parseStored(text, FORMAT, isList, new BoardError('bad-log', message));
  return (list as { games: GameRecord[] }).games;
}

/** One element's changes to the list of earlier games, for as long as they are not stored. */
export class ListChanges {
  /** Replaced games, the newest first. */
  #added: GameRecord[] = [];
  /** Stored games of which this element has a later state. */
  readonly #outdated = new Set<string>();

  /** Whether there is anything to store. */
  get hasChanges(): boolean {
    return this.#added.length + this.#outdated.size > 0;
  }

  /** Adds a game, which has its date. */
  add(log: GameRecord): void {
    this.#added = distinct([log, ...this.#added]).slice(0, CAPACITY);
  }

  /** Takes a game off the list, because it is deleted or play has gone on with it. */
  remove(log: GameRecord): void {
    this.#added = without(this.#added, log);
    this.#outdated.add(idOf(log));
  }

  /** A stored list with the changes made. */
  applyTo(stored: GameRecord[]): GameRecord[] {
    const kept = stored.filter((log) => !this.#outdated.has(idOf(log)));
    return distinct([...this.#added, ...kept]).slice(0, CAPACITY);
  }
}

/** The games, without any copy of one. */
export function without(logs: GameRecord[], unwanted: GameRecord): GameRecord[] {
  const id = idOf(unwanted);
  return logs.filter((log) => idOf(log) !== id);
}

/** The games that have moves, each only once. */
export function distinct(logs: GameRecord[]): GameRecord[] {
  const ids = logs.map(idOf);
  return logs.filter(({ moves }, index) => moves.length && ids.indexOf(ids[index]) === index);
}
