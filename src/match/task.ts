import { type Game, HISTORY } from '../core/game.js';
import { History } from '../core/history.js';
import { haveSameMoves } from './compare.js';
import { gameOn, type PlayedGame } from './current-game.js';

/** What the page asks for: a puzzle, and perhaps the moves that open it. */
export interface Task<Board extends Game = Game> {
  /** Which of its properties the page gave it by. */
  readonly origin: 'setup' | 'log' | 'src' | 'board';
  /** The board on which it is played. */
  readonly board: Board;
  /** The game as the page gave it. It is only ever copied, since the player changes `board`. */
  readonly opening: History;
  /** The puzzle, without its target and look. There is none where the page leaves it to chance. */
  readonly puzzle?: string;
}

/** The task of a board that the page has given. One of the page's own starts again with no moves. */
export function taskOn<Board extends Game>(
  board: Board,
  origin: Task['origin'],
  puzzle: string | undefined,
): Task<Board> {
  const history = board[HISTORY];
  const opening = origin === 'board' ? new History(history.rules.restart()) : history;
  return { origin, board, opening, puzzle };
}

/** Whether two tasks have the same puzzle and the same opening moves. */
export const isSameTask = (one: Task, other: Task): boolean =>
  one === other || (one.puzzle === other.puzzle && haveSameMoves(one.opening, other.opening));

/** A fresh game of a task. */
export const startOf = <Board extends Game>({ board, opening }: Task<Board>): PlayedGame<Board> =>
  gameOn(board, opening.clone());
