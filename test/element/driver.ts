import type { Game } from '../../src/core/game.js';
import type { FullElement } from '../../src/element/features/full-element.js';
import type { Point } from '../support/input.js';

/** What the suites that all elements share need to know in order to play one of them. */
export interface Driver<Board extends Game = Game> {
  tag: string;
  /** Attributes that set up a small, known game. */
  setup: Record<string, string>;
  /** The same attributes with other values, for another puzzle. */
  otherSetup: Record<string, string>;
  /** One of those attributes, with a value that is refused. */
  badSetup: Record<string, string>;
  /** The word in `controls` without which the player cannot change the puzzle. */
  puzzleAction: string;
  /** Whether it is the board alone, with no menu, files, storage or form. */
  isLite?: boolean;
  /** Whether a finger taps where a mouse may drag. */
  isTapped?: boolean;
  /** Whether it has a `solve` action. */
  solves: boolean;
  /** A new board as `setup` sets it up. */
  createBoard(): Board;
  /** A new board as `otherSetup` sets it up. */
  createOtherBoard(): Board;
  /** A whole game from `setup`, of six moves or more. Each can be played by one gesture. */
  moves: string[];
  /** An attempt that is refused after the first of `moves`. */
  illegal: { move: string; code: string };
  /** Where to press and where to let go to play a move, and the piece that is dragged, if any. */
  gesture(element: FullElement<Board>, move: string): { from: Point; to: Point; piece?: Element };
  /** Plays a move with real keys, while the board has the focus. */
  typeMove(element: FullElement<Board>, move: string): Promise<void>;
  /** A place on the board with no piece, from which a finger scrolls the page. */
  emptySpot(element: FullElement<Board>): Point;
  /** The position on screen, read from the DOM and its geometry once nothing moves. */
  picture(element: FullElement<Board>): unknown;
  /** What `picture` must give for a board. */
  pictureOf(board: Board): unknown;
}
