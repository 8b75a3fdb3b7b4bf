import { badSetting } from '../core/checks.js';
import { attempt, type BoardError } from '../core/errors.js';
import { type Game, gameOf } from '../core/game.js';
import type { GameLog } from '../core/move-log.js';
import { type Task, taskOn } from '../match/task.js';
import { attemptReading, type LoadReader } from './read-game.js';

/** What is needed of a game's definition to make a task. */
export interface TaskSource<Board extends Game> {
  name: string;
  /** The setup that the element's properties ask for now. */
  askedSetup(): object;
  isRandom?(setup: object): boolean;
  puzzleOf(board: Board): string;
  createBoard(setup: object): Board;
  /** Throws `BoardError`. */
  readGame(input: string | Uint8Array | GameLog): Board;
  loadReader: LoadReader;
}

/** A task, or why there is none. */
export type Reading<Board extends Game> = Task<Board> | BoardError;

/** The task of the puzzle's attributes, or why they make none. */
export function taskOfSetup<Board extends Game>(source: TaskSource<Board>): Reading<Board> {
  return attempt(() => {
    const setup = source.askedSetup();
    const board = source.createBoard(setup);
    return taskOn(board, 'setup', source.isRandom?.(setup) ? undefined : source.puzzleOf(board));
  });
}

/** The task of a `log`, or of what `src` has given. It is a promise if a reader must be loaded first. */
export function taskOfLog<Board extends Game>(
  source: TaskSource<Board>,
  origin: 'log' | 'src',
  input: string | Uint8Array | GameLog,
): Reading<Board> | Promise<Reading<Board>> {
  function read(): Task<Board> {
    const board = source.readGame(input);
    return taskOn(board, origin, source.puzzleOf(board));
  }
  return attemptReading(read, source.loadReader);
}

/** The task of a board that the page has assigned, which may be anything. */
export function taskOfBoard<Board extends Game>(
  source: TaskSource<Board>,
  board: Board,
): Reading<Board> {
  if (gameOf(board) !== source.name) return badSetting('board', `a board of ${source.name}`, board);
  return taskOn(board, 'board', source.puzzleOf(board));
}
