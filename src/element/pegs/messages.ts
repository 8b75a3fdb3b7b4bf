import type { BoardMessages } from '../messages.js';

/**
 * The texts of a board with pieces on pegs. A peg is its number, and `name` is its label, which
 * `peg-names` may change. Lists of pieces have the top one first.
 */
export interface PegMessages<Piece> extends BoardMessages {
  /** What to do, where the goal is shown in a picture. */
  promptGoal: string;
  /** The status past the target. */
  exceeded: (target: number) => string;
  /** The end of a perfect game. */
  optimal: string;
  /** The end of a longer game. */
  notOptimal: string | ((minimum: number) => string);
  /** The end of a game whose minimum is too large a search. */
  completed: string;
  /** The end of a game in which the solver moved for the player. */
  bySolver: string;
  /** The end of a game that was opened finished, or is on a `readonly` board. */
  finished: (moves: number) => string;
  /** The status where the start is the goal. */
  atGoal: string;
  /** Tells a screen reader what a peg holds. It is tall enough for `capacity` pieces. */
  peg: (peg: number, pieces: readonly Piece[], name: string, capacity: number) => string;
  /** The caption of the picture of the goal. */
  goal: string;
  /** The status while a piece is held. */
  lifted: (piece: Piece) => string;
  /** Announces that a held piece was put back. */
  putBack: (piece: Piece) => string;
  /** Announces a move. */
  moved: (piece: Piece, peg: number, name: string) => string;
  /** Gives a hint. */
  hinted: (piece: Piece, peg: number, name: string) => string;
  /** Tells a screen reader of a mark. Its pegs are given by their labels. */
  marked: (mark: MarkParts<Piece>) => string;
  /** Refuses a piece that lies under another. */
  notOnTop: (piece: Piece) => string;
  /** A peg with no piece was chosen. */
  emptyPeg: (peg: number, name: string) => string;
}

/** What a mark points at. */
export interface MarkParts<Piece> {
  piece?: Piece;
  from?: string;
  to?: string;
  peg?: string;
  isError?: boolean;
}

/** The English for a mark, given the words for its piece. */
export function describeMark(
  { from, to, peg, isError }: MarkParts<unknown>,
  piece?: string,
): string {
  const parts = [piece, from && `from peg ${from} to peg ${to!}`, peg && `peg ${peg}`];
  return `Marked${isError ? ' as wrong' : ''}: ${parts.filter(Boolean).join(', ')}.`;
}

/** The texts beside such a board, in a full element. */
export interface SideMessages {
  /** The word after the move count, or after the target where there is one. */
  count: (moves: number) => string;
  /** The target of the current game, for a screen reader and as a tooltip. */
  aim: (target: number) => string;
  /** The name of the move list. */
  moves: string;
  /** The tooltip of a move that lost ground. */
  wasted: (moves: number) => string;
  /** The title of the result of a game that the player has just won in the fewest moves, with no hint. */
  resultPerfect: string;
  /** The title of any other result. */
  resultSolved: string;
  /** The word under the fewest moves, in the result. */
  resultMinimum: string;
}

const moves = (count: number): string => (count === 1 ? 'move' : 'moves');
const COMPLETED = 'You have successfully completed the game';

/** Those that speak of no piece. */
export const pegMessages = {
  exceeded: (target: number): string =>
    `That is more moves than the target of ${target}. Never mind, keep going!`,
  optimal: `${COMPLETED} with the minimum number of moves`,
  notOptimal: (minimum: number): string =>
    `${COMPLETED} but not with the minimum number of moves, which is ${minimum}`,
  completed: COMPLETED,
  bySolver: 'Solved, with moves that the solver played for you.',
  finished: (count: number): string => `Solved in ${count} ${moves(count)}.`,
  atGoal: 'This position is the goal.',
  goal: 'Goal',
};

export const sideMessages: SideMessages = {
  count: moves,
  aim: (target) => `target ${target}`,
  moves: 'Moves',
  wasted: (count) => `This cost ${count} extra ${moves(count)}`,
  resultPerfect: 'Perfect!',
  resultSolved: 'Solved!',
  resultMinimum: 'minimum',
};
