import { type BoardMessages, boardMessages } from '../messages.js';

/** The actions that every game has a button for. Each has a label and a tooltip. */
type SharedButton =
  'new' | 'undo' | 'redo' | 'hint' | 'replay' | 'save' | 'open' | 'games' | 'help';

/** The buttons beside the status: for a replaced game, and for an unreadable value under the key. */
type Offer = 'bringBack' | 'keepMine';

/** A label under each name, and a tooltip under the name with `Tip`. */
export type ButtonMessages<Name extends string> = Record<Name | `${Name}Tip`, string>;

/** The texts that every game has. Those with numbers are functions, for any language's plurals. */
export interface SharedMessages
  extends Omit<BoardMessages, 'title'>, ButtonMessages<SharedButton | 'solve' | Offer> {
  /** The button of the menu. */
  more: string;
  /** Closes a panel or a replay. */
  close: string;
  /** The handle of a panel. */
  movePanel: string;
  /** Starts a paused replay. */
  play: string;
  /** Pauses a replay. */
  pause: string;
  /** Steps a replay back. */
  back: string;
  /** Steps a replay forwards. */
  forward: string;
  /** The scrubber of a replay. */
  position: string;
  /** How far a replay is. */
  progress: (move: number, moves: number) => string;
  /** The speed of a replay. */
  speed: string;
  /** One choice of speed. */
  speedChoice: (factor: number) => string;
  /** Makes the position shown the current game. */
  playOn: string;
  /** The status while `src` loads. */
  loading: string;
  /** Refuses to open another puzzle where the player may not change it. */
  otherPuzzle: string;
  /** Refuses a file with nothing in it. */
  emptyFile: string;
  /** Refuses a file or a stored game that cannot be read. `board-error` has the reason. */
  unreadableGame: string;
  /** The field that names a stored game. */
  gameName: string;
  /** Stores the game under that name. */
  store: string;
  /** Confirms that it was stored. */
  stored: (name: string) => string;
  /** What the list says of a stored game. An older one has no date. */
  storedFacts: (moves: number, date: Date | undefined) => string;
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
  /** The browser's storage is blocked or full. */
  storageFailed: string;
  /** `storage-key` holds something unreadable or newer, which is left as it is. */
  storageTaken: string;
  /** What a form says while a `required` game is unfinished. */
  unfinished: string;
  /** What it says while the game is of another puzzle than the page's. */
  wrongPuzzle: string;
}

/** What each game adds to the shared texts. */
export interface GameMessages extends SharedMessages, BoardMessages {
  /** The rules, in Help. */
  rules: string;
  /** The controls, in Help. */
  controls: string;
}

export const sharedMessages: SharedMessages = {
  ...boardMessages,
  new: 'New game',
  newTip: 'Start a new game',
  undo: 'Undo',
  undoTip: 'Undo the last move (Ctrl+Z)',
  redo: 'Redo',
  redoTip: 'Redo the move (Ctrl+Y)',
  hint: 'Hint',
  hintTip: 'Show a good move',
  replay: 'Replay',
  replayTip: 'Watch this game from the start',
  solve: 'Watch a solution',
  solveTip: 'Watch a solution from here',
  save: 'Save to a file',
  saveTip: 'Download this game, to keep or to send',
  open: 'Open a file',
  openTip: 'Open a game that was saved to a file',
  games: 'Games in this browser',
  gamesTip: 'Store this game here by name, or go back to another',
  help: 'Help',
  helpTip: 'Show the rules and controls',
  bringBack: 'Bring back previous game',
  bringBackTip: 'Go back to the game that this one replaced',
  keepMine: 'Save this one',
  keepMineTip: 'Save this game here, and keep the other among the games in this browser',
  more: 'More',
  close: 'Close',
  movePanel: 'Move this panel: drag, or use the arrow keys',
  play: 'Play',
  pause: 'Pause',
  back: 'Previous move',
  forward: 'Next move',
  position: 'Position',
  progress: (move, moves) => `Move ${move} of ${moves}`,
  speed: 'Speed',
  speedChoice: (factor) => `${factor}×`,
  playOn: 'Play from here',
  loading: 'Loading the game…',
  otherPuzzle: 'That game is for another puzzle. Please open a game of this one.',
  emptyFile: 'That file is empty. Please choose a saved game.',
  unreadableGame: 'That is not a saved game that this board can open.',
  gameName: 'Name',
  store: 'Store',
  stored: (name) => `Stored as "${name}".`,
  storedFacts: (moves, date) =>
    `${moves} ${moves === 1 ? 'move' : 'moves'}${date ? `, ${date.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}` : ''}`,
  gameGone: (name) => `"${name}" is no longer stored. It may have been deleted in another tab.`,
  load: 'Load',
  delete: 'Delete',
  deleted: (name) => `Deleted "${name}".`,
  restore: 'Restore',
  noGames: 'No stored games yet.',
  earlierGames: 'Earlier games',
  storageFailed: 'Not saved: the storage of this browser is blocked or full.',
  storageTaken: 'Not saved: another game is stored here.',
  unfinished: 'Please finish the game.',
  wrongPuzzle: 'Please solve the puzzle that was set. This is another one.',
};
