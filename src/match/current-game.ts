import { COMMIT, type Game, HISTORY } from '../core/game.js';
import type { History } from '../core/history.js';

/** A game that is being played, or was. */
export interface PlayedGame<Board extends Game = Game> {
  /** Its board, which may have gone on with another history since. */
  readonly board: Board;
  readonly history: History;
  /** Whether it was already finished when it came, and nobody has moved in it since. */
  cameFinished: boolean;
}

/** The game on a board, or another game for that board. */
export function gameOn<Board extends Game>(
  board: Board,
  history: History = board[HISTORY],
): PlayedGame<Board> {
  return { board, history, cameFinished: history.rules.isComplete };
}

/** Who is told about the board of a current game. */
interface BoardListener {
  /** The page, or another element, has changed the position or put another game on the board. */
  onChange(isOtherGame: boolean): void;
  /** A subscriber of the board has thrown. */
  onError(error: unknown): void;
}

/** Holds the current game of a match, and keeps it in step with its board, which the page shares. */
export class CurrentGame<Board extends Game> {
  #game: PlayedGame<Board>;
  readonly #listener: BoardListener;
  /** The board's snapshot when it was last looked at. Any other is a change from outside. */
  #snapshot: object;
  #unsubscribe?: () => void;

  constructor(board: Board, listener: BoardListener) {
    this.#game = gameOn(board);
    this.#listener = listener;
    this.#snapshot = board.getSnapshot();
  }

  get game(): PlayedGame<Board> {
    return this.#game;
  }

  /** Follows what the page does to the board, until `detach`. */
  attach(): void {
    this.#subscribe();
    this.#catchUp();
  }

  detach(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  /** Puts a game on its board, so that a page which holds that object sees it. Then as `commit`. */
  replace(game: PlayedGame<Board>, publish: () => void): void {
    this.#game = game;
    if (this.#unsubscribe) this.#subscribe();
    if (game.history === game.board[HISTORY]) this.#takeSnapshot(publish);
    else this.commit(publish, game.history);
  }

  /** Makes a change of the history known to the board. `publish` runs before its subscribers do. */
  commit(publish: () => void, history?: History): void {
    try {
      this.#game.board[COMMIT](history, () => this.#takeSnapshot(publish));
    } catch (error) {
      this.#listener.onError(error);
    }
  }

  #takeSnapshot(publish: () => void): void {
    this.#snapshot = this.#game.board.getSnapshot();
    publish();
  }

  #subscribe(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = this.#game.board.subscribe(() => this.#catchUp());
  }

  #catchUp(): void {
    const { board, history } = this.#game;
    if (this.#snapshot === board.getSnapshot()) return;
    const isOtherGame = history !== board[HISTORY];
    if (isOtherGame) this.#game = gameOn(board);
    this.#takeSnapshot(() => this.#listener.onChange(isOtherGame));
  }
}
