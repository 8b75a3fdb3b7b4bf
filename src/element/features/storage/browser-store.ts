import { attempt, BoardError, isBoardError } from '../../../core/errors.js';
import type { GameStore } from '../../../match/game-store.js';
import type { Task } from '../../../match/task.js';
import type { ShownGame, StoredGame } from '../../../match/which-game.js';
import type { GameFacts } from '../../definition.js';
import { distinct, formatEarlier, ListChanges, parseEarlier, withDate } from './earlier-games.js';
import type { LocalStorage } from './local-storage.js';
import {
  formatRecord,
  type GameRecord,
  parseRecord,
  readRecord,
  toRecord,
  withoutClocks,
} from './record.js';

interface BrowserStoreOptions {
  game: GameFacts;
  storage: LocalStorage;
  /** The log of the current game, as JSON. */
  currentJson: () => string;
  /** What to say of an unreadable value. */
  describeTaken: () => string;
  /** Hears that there is another `problem`, or none any more. */
  onProblem: (problem: BoardError | undefined) => void;
}

/**
 * Keeps the player's game under `storage-key`, and the earlier games beside it or else in memory.
 * Another game under the key is overwritten only once it is on the stored list, and an unreadable
 * value only at the player's wish.
 */
export class BrowserStore implements GameStore {
  readonly #options: BrowserStoreOptions;
  #key?: string;
  #listChanges = new ListChanges();
  /** What the key held when this last looked. Anything else there was stored from elsewhere. */
  #seen?: string;
  /** The current game as it was last read from the key or written to it. */
  #saved?: string;
  #isUnsaved = false;
  #problem?: BoardError;

  constructor(options: BrowserStoreOptions) {
    this.#options = options;
  }

  /** Why a game is not saved, for as long as that holds. */
  get problem(): BoardError | undefined {
    return this.#problem;
  }

  get holdsCurrent(): boolean {
    return !!this.#saved && this.#saved === this.#peek();
  }

  /** The earlier games, the newest first. One under the key that is not the current one is among them. */
  get earlier(): GameRecord[] {
    const stored = [() => this.#readOtherGame(), () => this.#readList()]
      .map((read) => (this.#key ? attempt(read) : []))
      .flatMap((list) => (isBoardError(list) ? [] : list));
    return this.#listChanges.applyTo(stored);
  }

  setKey(key: string | undefined): void {
    if (this.#key) {
      this.#listChanges = new ListChanges();
      this.#isUnsaved = false;
    }
    this.#key = key;
    this.#seen = undefined;
    this.#saved = undefined;
    this.#problem = undefined;
  }

  read(task: Task): StoredGame | undefined {
    const before = this.#seen ?? '';
    const text = this.#peek();
    this.#seen = text;
    if (!text) return undefined;
    const hasChanged = text !== before && withoutClocks(text) !== withoutClocks(before);
    if (!hasChanged && this.#saved === before) this.#saved = text;
    const stored = attempt(() => readRecord(parseRecord(text), this.#options.game, task));
    // Showing it would drop the moves that could not be saved.
    const wouldLoseMoves = this.#isUnsaved && !!this.#problem;
    return isBoardError(stored) ? undefined : { ...stored, isNewer: hasChanged && !wouldLoseMoves };
  }

  readEarlier(task: Task): StoredGame[] {
    return this.earlier
      .map((record) => attempt(() => readRecord(record, this.#options.game, task)))
      .filter((stored): stored is StoredGame => !isBoardError(stored));
  }

  leave(shown: ShownGame): void {
    // A saved game joins the list when it is overwritten.
    if (this.#isUnsaved && shown.game.history.count) {
      if (this.#saved) this.#listChanges.remove(parseRecord(this.#saved));
      this.#listChanges.add(toRecord(shown));
    }
    this.#saved = undefined;
    this.#isUnsaved = false;
  }

  enter(shown: ShownGame): void {
    const { giver, game } = shown;
    if (giver === 'player' && game.history.count) this.#listChanges.remove(game.history.toLog());
    if (giver === 'storage' || giver === 'tab') this.#saved ??= this.#seen;
    this.save(shown, giver === 'player');
  }

  /** Writes in an order in which a failure at any step loses nothing. */
  save(shown: ShownGame, hasChanged: boolean): void {
    this.#isUnsaved ||= hasChanged;
    if (!this.#key) return;
    this.#report(() => {
      const other = this.#readOtherGame();
      if (this.#isUnsaved) this.#writeGame(shown, other);
      if (this.#listChanges.hasChanges) this.#writeList((list) => this.#listChanges.applyTo(list));
      this.#listChanges = new ListChanges();
      this.#isUnsaved = false;
    });
  }

  /** The rest of the record stays, since a game that was only looked at keeps the task that it had. */
  saveClock({ game }: ShownGame): void {
    if (!this.holdsCurrent || this.#isUnsaved) return;
    const { resume } = parseRecord(this.#saved!);
    this.#report(() => this.#writeKey(JSON.stringify({ ...game.history.toLog(), resume })));
  }

  /** The values that cannot be read, and so keep the game from being saved, by their keys. */
  unreadableKeys(): string[] {
    const readers = [
      { key: this.#key!, read: () => this.#readOtherGame() },
      { key: this.#listKey, read: () => this.#readList() },
    ];
    return readers.filter(({ read }) => isBoardError(attempt(read))).map(({ key }) => key);
  }

  #report(write: () => void): void {
    const result = attempt(write);
    const problem = isBoardError(result) ? result : undefined;
    const isNews = problem?.message !== this.#problem?.message;
    this.#problem = problem;
    if (isNews) this.#options.onProblem(problem);
  }

  #writeGame(shown: ShownGame, other: GameRecord[]): void {
    if (other[0]?.moves.length) this.#writeList((list) => distinct([...other, ...list]));
    if (other.length) {
      // A tab that overwrote the current game has put it on the list.
      if (this.#saved) this.#listChanges.remove(parseRecord(this.#saved));
      this.#listChanges.remove(shown.game.history.toLog());
    }
    this.#writeKey(formatRecord(shown, this.#options.currentJson()));
  }

  #writeKey(text: string): void {
    this.#options.storage.set(this.#key!, text);
    this.#saved = text;
    this.#seen = text;
  }

  #writeList(change: (stored: GameRecord[]) => GameRecord[]): void {
    const stored = this.#readList();
    const text = formatEarlier(change(stored));
    if (text !== formatEarlier(stored)) this.#options.storage.set(this.#listKey, text);
  }

  get #listKey(): string {
    return `hanoi-board/earlier/${this.#options.game.name}/${this.#key!}`;
  }

  /** The game under the key, unless that is the current one. Throws if it cannot be read. */
  #readOtherGame(): GameRecord[] {
    const { storage, game, describeTaken } = this.#options;
    const text = storage.get(this.#key!);
    if (!text || text === this.#saved) return [];
    const record = parseRecord(text);
    const stored = attempt(() => readRecord(record, game));
    if (isBoardError(stored)) throw new BoardError(stored.code, describeTaken());
    return [withDate({ ...stored.game.history.toLog(), resume: record.resume })];
  }

  #readList(): GameRecord[] {
    const text = this.#options.storage.get(this.#listKey);
    return text ? parseEarlier(text, this.#options.describeTaken()) : [];
  }

  /** The text under the key, or nothing if the storage is blocked. */
  #peek(): string | undefined {
    const text = this.#key && attempt(() => this.#options.storage.get(this.#key!));
    return text && !isBoardError(text) ? text : undefined;
  }
}
