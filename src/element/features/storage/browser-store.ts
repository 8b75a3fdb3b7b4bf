import type { ReactiveController } from 'lit';
import { attempt, BoardError, isBoardError } from '../../../core/errors.js';
import { type Game, HISTORY } from '../../../core/game.js';
import type { GameLog } from '../../../core/move-log.js';
import { hasSameSetup } from '../../../match/compare.js';
import { noteElapsed } from '../../../match/current-game.js';
import { lastTime } from '../../../match/notes.js';
import { distinct, EarlierGames, formatEarlier, parseEarlier, withDate } from './earlier-games.js';
import { NamedGames, withoutClocks, withStorage } from './named-games.js';
import type { FullStage } from '../view.js';

/**
 * Keeps the player's game under `storage-key`, and the earlier games beside it or else in memory.
 * Another game under the key is overwritten only once it is on the stored list, and an unreadable
 * value only at the player's wish.
 */
export class AutoSave<Board extends Game = Game> implements ReactiveController {
  /** Why a game is not saved, for as long as that holds. */
  problem?: BoardError;
  /** The games that are stored by name. */
  readonly named: NamedGames;
  readonly #stage: FullStage<Board>;
  readonly #game: string;
  readonly #parse: (text: string) => Board;
  #earlier = new EarlierGames();
  #key?: string | null;
  /** What the key held when this last looked. Anything else there is another tab's doing. */
  #seen?: string;
  /** The current game as it was last read from the key or written to it. */
  #saved?: string;
  #isUnsaved = false;
  #listening?: AbortController;

  constructor(stage: FullStage<Board>, game: string, parse: (text: string) => Board) {
    const { host, match } = (this.#stage = stage);
    this.named = new NamedGames(stage, game);
    this.#game = game;
    this.#parse = parse;
    host.addController(this);
    match.on('replaced', (history) => {
      // A saved game joins the list when it is overwritten.
      if (this.#isUnsaved && history.count) {
        if (this.#saved) this.#earlier.remove(this.#parse(this.#saved).toLog());
        this.#earlier.add(history.toLog());
      }
      this.#saved = undefined;
      this.#isUnsaved = false;
    });
    match.on('log', ({ isOtherGame }) => {
      const { givenBy = 'player', board } = match;
      const isPlayers = givenBy === 'player';
      if (isOtherGame && isPlayers && board.moveCount) this.#earlier.remove(board.toLog());
      if (isOtherGame && (givenBy === 'storage' || givenBy === 'tab')) this.#saved = this.#seen;
      this.#write(isPlayers);
    });
  }

  /** Listens to other tabs, and for the page being left. */
  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const page = this.#stage.host.ownerDocument;
    const onVisibility = (): void => (page.hidden ? this.#saveClock : this.#follow)();
    page.addEventListener('visibilitychange', onVisibility, { signal });
    page.defaultView?.addEventListener('storage', this.#follow, { signal });
    page.defaultView?.addEventListener('pageshow', this.#follow, { signal });
    page.defaultView?.addEventListener('pagehide', this.#saveClock, { signal });
  }

  /** Saves the clock, and stops listening. */
  hostDisconnected(): void {
    this.#listening?.abort();
    this.#saveClock();
  }

  /** The earlier games, the newest first. One under the key that is not the current one is among them. */
  get earlier(): GameLog[] {
    const lists = [() => this.#otherGame(), () => this.#readList()].map((read) =>
      this.#key ? attempt(read) : [],
    );
    return this.#earlier.applyTo(lists.flatMap((list) => (isBoardError(list) ? [] : list)));
  }

  /** Changes the key. Returns whether it takes the place of another, whose games stay behind. */
  setKey(key?: string | null): boolean {
    const isNextKey = !!this.#key && !!key;
    if (isNextKey) {
      this.#earlier = new EarlierGames();
      this.#isUnsaved = false;
    }
    this.#key = key;
    this.#saved = this.problem = undefined;
    this.#seen = this.#peek();
    return isNextKey;
  }

  /** Makes the game under the key the current one, if it is wanted. Returns whether it is. */
  resume(isWanted: (stored: Board) => boolean): boolean {
    const { host, match } = this.#stage;
    const text = (this.#seen = this.#peek());
    if (text && text === this.#saved) return isWanted(match.board);
    const board = text && attempt(() => this.#parse(text));
    const isResumed = !!board && !isBoardError(board) && isWanted(board);
    if (isResumed) match.replace(board, 'storage', host.hasUpdated ? 'load' : undefined);
    else this.#write();
    return isResumed;
  }

  /** Moves what cannot be read to the games stored by name, and saves in its place. */
  overwrite(): void {
    const setAside = (key: string, read: () => unknown): void => {
      if (!isBoardError(attempt(read))) return;
      this.named.put(this.#key!, this.#get(key)!);
      withStorage(this.#stage, (storage) => storage.removeItem(key));
    };
    this.#stage.guard(() => setAside(this.#key!, () => this.#otherGame()));
    this.#stage.guard(() => setAside(this.#listKey, () => this.#readList()));
    this.#write(true);
  }

  /** Writes what is unsaved, in an order in which a failure at any step loses nothing. */
  #write(hasChanged = false): void {
    this.#isUnsaved ||= hasChanged;
    if (!this.#key) return;
    const result = attempt(() => {
      const other = this.#otherGame();
      if (this.#isUnsaved) this.#writeGame(other);
      if (this.#earlier.hasChanges) this.#writeList((stored) => this.#earlier.applyTo(stored));
      this.#earlier = new EarlierGames();
      this.#isUnsaved = false;
    });
    const error = isBoardError(result) ? result : undefined;
    const isNews = error && error.message !== this.problem?.message;
    this.problem = error;
    this.#stage.host.requestUpdate();
    if (isNews) this.#stage.emit('board-error', { error });
  }

  #writeGame(other: GameLog[]): void {
    const { board, json } = this.#stage.match;
    if (other[0]?.moves.length) this.#writeList((stored) => distinct([...other, ...stored]));
    if (other.length) {
      // A tab that overwrote the current game has put it on the list.
      if (this.#saved) this.#earlier.remove(this.#parse(this.#saved).toLog());
      this.#earlier.remove(board.toLog());
    }
    this.#set(this.#key!, json);
    this.#saved = this.#seen = json;
  }

  #writeList(change: (stored: GameLog[]) => GameLog[]): void {
    const stored = this.#readList();
    const text = formatEarlier(change(stored));
    if (text !== formatEarlier(stored)) this.#set(this.#listKey, text);
  }

  /** Shows what another tab has stored, unless that would drop moves which are not saved. */
  readonly #follow = (): void => {
    const { match } = this.#stage;
    const [before, text] = [this.#seen, this.#peek()];
    if (!text || text === before || this.#isUnsaved || match.state === 'loading') return;
    this.#seen = text;
    const board = attempt(() => this.#parse(text));
    if (isBoardError(board)) return;
    const history = board[HISTORY];
    if (withoutClocks(text) === withoutClocks(before ?? '')) {
      if (this.#saved !== before) return;
      this.#saved = text;
      match.clock.time = Math.max(match.clock.time, lastTime(history.notes));
    } else if (match.mayOpen(board)) {
      // The page may hold on to the board, so that stays where it can.
      const target = hasSameSetup(history, match.history) ? match.board : board;
      match.replace(target, 'tab', 'load', history);
    }
  };

  readonly #saveClock = (): void => {
    const { match } = this.#stage;
    const holdsKey = match.givenBy !== 'tab' && this.#saved && this.#saved === this.#peek();
    if (holdsKey && noteElapsed(match)) this.#write(true);
  };

  get #listKey(): string {
    return `hanoi-board/earlier/${this.#game}/${this.#key!}`;
  }

  /** The game under the key, unless that is the current one. Throws if it cannot be read. */
  #otherGame(): GameLog[] {
    const text = this.#get(this.#key!);
    if (!text || text === this.#saved) return [];
    const board = attempt(() => this.#parse(text));
    if (isBoardError(board)) throw new BoardError(board.code, this.#stage.text('storageTaken'));
    return [withDate(board.toLog())];
  }

  #readList(): GameLog[] {
    const text = this.#get(this.#listKey);
    return text ? parseEarlier(text, this.#stage.text('storageTaken')) : [];
  }

  /** The text under the key, or nothing if the storage is blocked. */
  #peek(): string | undefined {
    const text = this.#key && attempt(() => this.#get(this.#key!));
    return text && !isBoardError(text) ? text : undefined;
  }

  #get(key: string): string | null {
    return withStorage(this.#stage, (storage) => storage.getItem(key));
  }

  #set(key: string, text: string): void {
    withStorage(this.#stage, (storage) => storage.setItem(key, text));
  }
}
