import type { ButtonMessages } from '../../widgets/button.js';

/** The texts for games in the browser. `keepMine` saves over an unreadable value under the key. */
export interface StorageMessages extends ButtonMessages<'games' | 'keepMine'> {
  /** The field that names a stored game. */
  gameName: string;
  /** Stores the game under that name. */
  store: string;
  /** Confirms that it was stored. */
  stored: (name: string) => string;
  /** What the list says of a game, from the name of its puzzle and its outcome. */
  gameSummary: (puzzle: string, outcome: string) => string;
  /** The outcome of a solved game. */
  gameSolved: (moves: number) => string;
  /** The outcome of a game that has not reached its end. */
  gameUnfinished: (moves: number) => string;
  /** What the list says of a game that it cannot read. */
  gameUnreadable: string;
  /** When a game was stored. */
  gameDate: (date: Date) => string;
  /** A stored game was deleted elsewhere while it was listed here. */
  gameGone: (name: string) => string;
  /** Loads a stored game. */
  load: string;
  /** Deletes a stored game. */
  delete: string;
  /** Confirms that it was deleted. */
  deleted: (name: string) => string;
  /** Brings a deleted game back. */
  restore: string;
  /** Stands for an empty list of stored games. */
  noGames: string;
  /** The heading of the games that were replaced. */
  earlierGames: string;
  /** Confirms that one of them was deleted. */
  earlierDeleted: string;
  /** Confirms that it is listed again. */
  earlierRestored: string;
  /** The browser's storage is blocked or full. */
  storageFailed: string;
  /** `storage-key` holds something unreadable or newer, which is left as it is. */
  storageTaken: string;
}

const moves = (count: number): string => `${count} ${count === 1 ? 'move' : 'moves'}`;

export const storageMessages: StorageMessages = {
  games: 'Games in this browser',
  gamesTip: 'Store this game here by name, or go back to another',
  keepMine: 'Save this one',
  keepMineTip: 'Save this game here, and keep the other among the games in this browser',
  gameName: 'Name',
  store: 'Store',
  stored: (name) => `Stored as "${name}".`,
  gameSummary: (puzzle, outcome) => `${puzzle} · ${outcome}`,
  gameSolved: (count) => `solved in ${moves(count)}`,
  gameUnfinished: (count) => `${moves(count)}, unfinished`,
  gameUnreadable: 'This game cannot be read.',
  gameDate: (date) => date.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' }),
  gameGone: (name) => `"${name}" is no longer stored. It may have been deleted in another tab.`,
  load: 'Load',
  delete: 'Delete',
  deleted: (name) => `Deleted "${name}".`,
  restore: 'Restore',
  noGames: 'No stored games yet.',
  earlierGames: 'Earlier games',
  earlierDeleted: 'Game deleted.',
  earlierRestored: 'Game restored.',
  storageFailed: 'Not saved: the storage of this browser is blocked or full.',
  storageTaken: 'Not saved: another game is stored here.',
};
