import { attempt, BoardError, isBoardError } from '../../../core/errors.js';
import type { GameStore } from '../../../match/game-store.js';
import type { Task } from '../../../match/task.js';
import type { ShownGame, StoredGame } from '../../../match/which-game.js';
import type { GameFacts } from '../../definition.js';
import {
  distinct,
  formatEarlier,
  ListChanges,
  parseEarlier,
  withDate,
  without,
} from './earlier-games.js';
import type { LateWrite } from './late-write.js';
import type { LocalStorage } from './local-storage.js';
import { LogWriter } from './log-writer.js';
import {
  checkRecord,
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
  late: LateWrite;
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
  readonly #writer = new LogWriter();
  #key?: string;
  #listChanges = new ListChanges();
  /** What the key held when this last looked. Anything else there was stored from elsewhere. */
  #seen?: string;
  /** The current game as it was last read from the key or written to it. */
  #saved?: string;
  #isUnsaved = false;
  #problem?: BoardError;
  /** The text under the key that was last found to be another game's, and what was read from it. */
  #other?: { text: string; record: GameRecord | BoardError };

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

  get hasNews(): boolean {
    return this.#peek() !== this.#seen;
  }

  /** The earlier games, the newest first. One under the key that is not the current one is among them. */
  get earlier(): GameRecord[] {
    return this.#listChanges.applyTo(this.#readStored().flat());
  }

  setKey(key: string | undefined): void {
    this.#options.late.flush();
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
    this.#options.late.flush();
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
    this.#options.late.flush();
    // A saved game joins the list when it is overwritten.
    if (this.#isUnsaved && shown.game.history.count) {
      if (this.#saved) this.#listChanges.remove(parseRecord(this.#saved));
      this.#listChanges.add(withDate(toRecord(shown)));
    }
    this.#saved = undefined;
    this.#isUnsaved = false;
  }

  enter(shown: ShownGame): void {
    const { giver, game } = shown;
    if (giver === 'player' && game.history.count) this.#listChanges.remove(game.history.toLog());
    if (giver === 'storage' || giver === 'tab') this.#saved ??= this.#seen;
    this.#isUnsaved ||= giver === 'player';
    this.#write(shown);
  }

  /** A change of a long game is saved a moment later, so that no move waits for the storage. */
  save(shown: ShownGame, hasChanged: boolean): void {
    this.#isUnsaved ||= hasChanged;
    if (this.#key && hasChanged)
      this.#options.late.request(shown.game.history, () => this.#write(shown));
    else this.#write(shown);
  }

  /** The rest of the record stays, since a game that was only looked at keeps the task that it had. */
  saveClock({ game }: ShownGame): void {
    this.#options.late.flush();
    if (!this.holdsCurrent || this.#isUnsaved) return;
    const { resume } = parseRecord(this.#saved!);
    this.#report(() => this.#writeKey(JSON.stringify({ ...game.history.toLog(), resume })));
  }

  /** Deletes an earlier game. That needs no room, so it also works in a full storage. */
  deleteEarlier(record: GameRecord): void {
    const [underKey, listed] = this.#readStored();
    const isIn = (games: GameRecord[]): boolean => without(games, record).length < games.length;
    if (isIn(listed)) this.#writeList((list) => without(list, record));
    if (isIn(underKey)) this.#options.storage.remove(this.#key!);
    this.#listChanges.remove(record);
  }

  /** Puts a deleted game on the list again. It is stored at the next `save`. */
  restoreEarlier(record: GameRecord): void {
    this.#listChanges.add(record);
  }

  /** The values that cannot be read, and so keep the game from being saved, by their keys. */
  unreadableKeys(): string[] {
    const readers = [
      { key: this.#key!, read: () => this.#readOtherGame() },
      { key: this.#listKey, read: () => this.#readList() },
    ];
    return readers.filter(({ read }) => isBoardError(attempt(read))).map(({ key }) => key);
  }

  /** Writes in an order in which a failure at any step loses nothing. */
  #write(shown: ShownGame): void {
    this.#options.late.cancel();
    if (!this.#key) return;
    this.#report(() => {
      const other = this.#readOtherGame();
      if (this.#isUnsaved) this.#writeGame(shown, other);
      if (this.#listChanges.hasChanges) this.#writeList((list) => this.#listChanges.applyTo(list));
      this.#listChanges = new ListChanges();
      this.#isUnsaved = false;
    });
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
    this.#writeKey(formatRecord(shown, this.#writer.write(shown.game.history)));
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

  /** The other game under the key, and the games on the list, as far as each can be read. */
  #readStored(): GameRecord[][] {
    return [() => this.#readOtherGame(), () => this.#readList()]
      .map((read) => (this.#key ? attempt(read) : []))
      .map((games) => (isBoardError(games) ? [] : games));
  }

  /** The game under the key, unless that is the current one. Throws if it cannot be read. */
  #readOtherGame(): GameRecord[] {
    const { storage, game, describeTaken } = this.#options;
    const text = storage.get(this.#key!);
    if (!text || text === this.#saved) return [];
    if (this.#other?.text !== text) {
      this.#other = { text, record: attempt(() => checkRecord(parseRecord(text), game)) };
    }
    const { record } = this.#other;
    if (isBoardError(record)) throw new BoardError(record.code, describeTaken());
    return [withDate(record)];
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
