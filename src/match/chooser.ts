import { type BoardError, isBoardError } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { History } from '../core/history.js';
import type { Topics } from './channel.js';
import { opensWith } from './compare.js';
import { gameOn, type PlayedGame } from './current-game.js';
import type { GameStore } from './game-store.js';
import type { Match } from './match.js';
import { lastTime } from './notes.js';
import { startOf, type Task } from './task.js';
import * as which from './which-game.js';

/** What a screen reader hears of the player's choice, by the `cause` of its `board-change`. */
const ANNOUNCEMENTS = { new: 'started', load: 'opened', undo: 'broughtBack' } as const;

/** What the page has changed in one go. */
export interface PageRequest<Board extends Game> {
  /** The `storage-key` as it is now. */
  key?: string;
  /** Another task, or why there is none. */
  task?: Task<Board> | 'loading' | BoardError;
  /** A board that was assigned. */
  assigned?: Task<Board>;
  /** Whether the page gets no `board-change`, as for the game that an element starts with. */
  isSilent?: boolean;
}

/** Carries out what `which-game.ts` decides: it puts the game on the match, and tells the store. */
export class Chooser<Board extends Game = Game> {
  readonly #match: Match<Board>;
  readonly #policy: which.Policy<Board>;
  readonly #findStore: () => GameStore<Board> | undefined;
  #choice: which.Choice<Board> = {};
  #givenMoves = 0;

  /** A lite element has no store. */
  constructor(
    match: Match<Board>,
    policy: which.Policy<Board>,
    findStore: () => GameStore<Board> | undefined,
  ) {
    this.#match = match;
    this.#policy = policy;
    this.#findStore = findStore;
    match.setWaiting(true);
    match.channel.on('log', (change) => this.#onLog(change));
    match.channel.on('reset', (game) => this.#onReset(game));
    match.channel.on('branch', (game) => this.#onBranch(game));
  }

  /** The game on show. There is none until a task could be read. */
  get current(): which.ShownGame<Board> | undefined {
    return this.#choice.current;
  }

  /** What the page gave last: a board of its own, or else its task. */
  get pagesTask(): Task<Board> | undefined {
    return this.#choice.assigned ?? this.#choice.task;
  }

  /** Why the page's latest request is not shown. */
  get unread(): 'loading' | BoardError | undefined {
    return this.#choice.unread;
  }

  /** How many of the current game's moves the page gave, as an unfinished `log` or `src`. */
  get givenMoves(): number {
    return this.#givenMoves;
  }

  /** Whether the current game has the puzzle that the page has set. */
  get showsPagesPuzzle(): boolean {
    return which.isPagesPuzzle(this.#choice, this.#match.board, this.#policy);
  }

  /** The game that `bringBack` would bring back. */
  get previous(): PlayedGame<Board> | undefined {
    const previous = which.wayBack(this.#choice);
    return previous && this.mayOpen(previous.board) ? previous : undefined;
  }

  /** Whether Undo would bring the previous game back, and not take a move back. */
  get undoGoesBack(): boolean {
    return !!this.#choice.undoGoesBack && this.#match.isLive && !!this.previous;
  }

  /** Whether the player may go over to a game. */
  mayOpen(board: Board): boolean {
    return which.mayOpen(this.#choice, board, this.#policy);
  }

  /** Follows the page. Returns whether another game is shown. */
  followPage({ key, task, assigned, isSilent }: PageRequest<Board>): boolean {
    const hasNewKey = key !== this.#choice.key;
    if (hasNewKey || task || assigned) this.keepClock();
    let next = this.#choice;
    if (hasNewKey) {
      next = which.keyChanges(next, key);
      this.#findStore()?.setKey(key);
    }
    if (task === 'loading' || isBoardError(task)) next = which.taskIsUnread(next, task);
    else if (task) next = which.taskIsRead(next, task);
    if (assigned) next = which.pageAssigns(next, assigned);
    // Reading a long game takes time, and only a newer one could displace a game that goes on.
    const needsStored = this.#hasNews || !which.canGoOn(next, this.#policy);
    next = which.pageAsks(next, needsStored ? this.#readKey(next) : undefined, this.#policy);
    if (hasNewKey || next.current?.game !== this.current?.game) {
      next = which.offerEarlier(
        next,
        (task) => this.#findStore()?.readEarlier(task) ?? [],
        this.#policy,
      );
    }

    const isReplaced = this.#show(next);
    if (isReplaced && !isSilent && !assigned) {
      const isNew = next.current?.giver === 'page' && !next.current.game.history.count;
      const cause = isNew && next.task?.origin === 'setup' ? 'new' : 'load';
      this.#match.channel.emit('board-change', { cause });
    }
    return isReplaced;
  }

  /** Follows what another tab has stored. */
  followOtherTab(): void {
    const stored = this.#hasNews && !which.isWaiting(this.#choice) && this.#readKey(this.#choice);
    if (stored && this.#show(which.otherTabMoves(this.#choice, stored, this.#policy))) {
      this.#match.channel.emit('board-change', { cause: 'load' });
    }
  }

  /** Shows a game that the player has chosen. Returns whether it does. */
  choose(game: PlayedGame<Board>, cause: keyof typeof ANNOUNCEMENTS): boolean {
    const { channel } = this.#match;
    this.keepClock();
    if (!this.#show(which.playerChooses(this.#choice, game))) return false;
    channel.publish('done', ANNOUNCEMENTS[cause]);
    channel.emit('board-change', { cause });
    return true;
  }

  /** Starts a game on a board that the player has set up. */
  start(board: Board): boolean {
    return this.choose(gameOn(board), 'new');
  }

  /** Starts the current puzzle again, on the same board. `model` may give it another target. */
  restart(model: History = this.#match.history): boolean {
    const history = new History(model.rules.restart());
    return this.choose(gameOn(this.#match.board, history), 'new');
  }

  /** Goes back to the page's game as it was given. */
  returnToPage(): boolean {
    const task = this.pagesTask;
    return !!task && this.choose(startOf(task), task.opening.count ? 'load' : 'new');
  }

  /** Goes back to the previous game. */
  bringBack(): boolean {
    const { previous } = this;
    return !!previous && this.choose(previous, 'undo');
  }

  /** Leads back no more to a game that the player has deleted. */
  forget(game: PlayedGame<Board>): void {
    this.#choice = which.playerDeletes(this.#choice, game);
  }

  /** Brings back the game that has just gone, or else takes a move back. */
  undo(): boolean {
    return this.undoGoesBack ? this.bringBack() : this.#match.undo();
  }

  /** Takes the game that a form had before its page was left, if nothing else has been shown. */
  restore(stored: which.StoredGame<Board>): void {
    if (this.#show(which.formRestores(this.#choice, stored, this.#policy))) {
      this.#match.channel.emit('board-change', { cause: 'load' });
    }
  }

  /** Keeps the time of play with a game that has been played, as it or its page may be about to go. */
  keepClock(): void {
    const { current } = this.#choice;
    if (!current || current.giver === 'page') return;
    if (this.#match.noteElapsed(current.game.history)) this.#findStore()?.saveClock(current);
  }

  get #hasNews(): boolean {
    return !!this.#findStore()?.hasNews;
  }

  #readKey({ task }: which.Choice<Board>): which.StoredGame<Board> | undefined {
    const store = this.#findStore();
    const stored = task && store?.read(task);
    const { clock } = this.#match;
    // The same game may have been open for longer in another tab.
    if (stored && store?.holdsCurrent) {
      clock.time = Math.max(clock.time, lastTime(stored.game.history.notes));
    }
    return stored;
  }

  /** Makes a choice the current one. Returns whether it has another game. */
  #show(next: which.Choice<Board>): boolean {
    const match = this.#match;
    const before = this.#choice.current;
    const after = next.current;
    this.#take(next);
    match.setWaiting(which.isWaiting(next));
    if (!after) {
      // The hidden board must not give the last key's game away either.
      if (before && next.task) match.show(startOf(next.task));
      return false;
    }
    if (after.game === before?.game) {
      this.#findStore()?.save(after, false);
      match.channel.publish('state');
      return false;
    }
    match.show(after.game, after.isPlayedOn ? match.clock.time : 0);
    return true;
  }

  #take(next: which.Choice<Board>): void {
    const before = this.#choice.current;
    const after = next.current;
    const isReplaced = after?.game !== before?.game;
    if (before && isReplaced && after?.restyledFrom !== before.game)
      this.#findStore()?.leave(before);
    this.#choice = next;
    if (isReplaced || after?.task !== before?.task) this.#givenMoves = this.#countGivenMoves();
  }

  #countGivenMoves(): number {
    const { current, pagesTask } = this;
    if (!current || !pagesTask?.opening.count || pagesTask.opening.rules.isComplete) return 0;
    const { board, history } = current.game;
    const { opening, puzzle } = pagesTask;
    // Comparing moves is skipped for the page's own game, which may have a million.
    const isPages = current.giver === 'page' && history.count === opening.count;
    const hasOpening =
      isPages || (this.#policy.puzzleOf(board) === puzzle && opensWith(history, opening));
    return hasOpening ? opening.count : 0;
  }

  #onLog({ change, source }: Topics['log']): void {
    if (change === 'position' || change === 'note') {
      const move = source === 'computer' ? 'computer-move' : 'move';
      this.#take(which.playerActs(this.#choice, change === 'note' ? 'note' : move));
    }
    const { current } = this;
    if (!current || change === 'clock') return;
    if (change === 'game') this.#findStore()?.enter(current);
    else this.#findStore()?.save(current, current.giver === 'player');
  }

  #onReset(game: PlayedGame<Board>): void {
    if (!this.current) return;
    this.keepClock();
    this.#take(which.pageGives(this.#choice, game));
  }

  #onBranch(whole: PlayedGame<Board>): void {
    this.keepClock();
    this.#match.noteElapsed(whole.history);
    if (this.current) this.#findStore()?.leave(this.current);
    this.#take(which.playerBranches(this.#choice, whole));
  }
}
