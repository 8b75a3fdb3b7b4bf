import type { Game } from '../core/game.js';
import type { Task } from './task.js';
import type { ShownGame, StoredGame } from './which-game.js';

/** Where an element keeps its games. It is told what is shown, and decides nothing about that. */
export interface GameStore<Board extends Game = Game> {
  /** Whether the key holds the current game. */
  readonly holdsCurrent: boolean;
  /** Whether the key holds something else than was last read from it or written to it. */
  readonly hasNews: boolean;
  /** Goes over to another key, or to none. Only games that never had a key come along. */
  setKey(key: string | undefined): void;
  /** The game under the key, if there is one that can be read. */
  read(task: Task<Board>): StoredGame<Board> | undefined;
  /** The earlier games, the newest first. */
  readEarlier(task: Task<Board>): StoredGame<Board>[];
  /** A game is about to be replaced, and is to become an earlier one. */
  leave(shown: ShownGame<Board>): void;
  /** Another game is shown. One from the storage or a tab is the one that `read` gave last. */
  enter(shown: ShownGame<Board>): void;
  /** Saves what is unsaved, which includes the current game if it `hasChanged`. */
  save(shown: ShownGame<Board>, hasChanged: boolean): void;
  /** Brings the clock of the game under the key up to date. */
  saveClock(shown: ShownGame<Board>): void;
}
