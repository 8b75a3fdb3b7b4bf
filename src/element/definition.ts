import type { BoardError } from '../core/errors.js';
import type { Game } from '../core/game.js';

/** Something that a button does. Its name is its word in `controls`, and the key of its label. */
export interface Action {
  run: () => unknown;
  /** SVG path data in a square of 24. */
  icon?: string;
  isDisabled?: boolean;
}

/** Actions by name. */
export type Actions = Partial<Record<string, Action>>;

/** The facts about a game that the shared parts of an element need. */
export interface GameKind<Board extends Game = Game> {
  /** The `game` of its logs. */
  name: string;
  Board: { new (setup?: never): Board; fromLog(log: never): Board };
  /** The element's properties that set the puzzle up. */
  setupProperties: readonly string[];
  /** The setup that those which are set ask for, where it is not just their values. */
  toSetup?(settings: Record<string, unknown>): object;
  /** The log in a text or a file. Throws `BoardError`, also where it is not of a given `setup`. */
  parseMoveLog(input: string | Uint8Array, setup?: never): object;
}

/** Draws a game, describes it in words, and turns input into commands. It holds no rule. */
export interface View {
  /** Draws the position shown. */
  render(): unknown;
  /** What the status says about the current game when nothing else is to be said. */
  prompt(): string;
  /** Announces a move that has just led to the position shown. */
  describeMove(move: string): string;
  /** Says why the rules refused a move, in the words of `messages` where they have any. */
  explain(error: BoardError, move: string): string;
  /** What New does, where that is more than starting again. Returns whether it did. */
  startGame?(): boolean;
  /** Classes for the frame. Asking with `:has()` instead would slow the restyling of each move. */
  classes?(): Record<string, boolean>;
}
