/** The texts of every board and its status. Those with numbers are functions, for any plurals. */
export interface BoardMessages {
  /** The name of the game. */
  title: string;
  /** The status during a replay. */
  watching: string;
  /** The status while a solution is shown. */
  watchingSolution: string;
  /** The status of an unfinished game on a `readonly` board. */
  viewOnly: string;
  /** Announces a new game. */
  started: string;
  /** Announces an undo. */
  undone: string;
  /** Announces that a game which was replaced is back. */
  broughtBack: string;
  /** Announces that a game was opened. */
  opened: string;
  /** The page's `log` or `src` holds no game. `board-error` has the reason. */
  unreadableTask: string;
  /** Refuses a piece that was let go beside the board. */
  offBoard: string;
}

export const boardMessages: Omit<BoardMessages, 'title'> = {
  watching: 'Watching a replay.',
  watchingSolution: 'Watching a solution.',
  viewOnly: 'This board is for viewing only.',
  started: 'New game.',
  undone: 'Move undone.',
  broughtBack: 'Your game is back.',
  opened: 'Game loaded.',
  unreadableTask: 'This game cannot be read. Its link or its file may be wrong or cut short.',
  offBoard: 'Please let go over the board.',
};
