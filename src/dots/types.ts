import type { GameProgress } from '../core/game.js';
import type { GameLog } from '../core/move-log.js';

declare module '../core/move-log.js' {
  interface PlayNotes {
    /** In Dots and Boxes, the level of the computer that plays Player 2, or `null` for a person. */
    opponent?: string | null;
    /** In Dots and Boxes, another opponent that was chosen after the end. */
    nextOpponent?: string | null;
  }
}

/** One of the two players. Player 1 begins. */
export type Player = 1 | 2;

/** The size of a board, counted in dots. */
export interface DotsSetup {
  /** Dots from top to bottom, 2–20. The default is 8. */
  rows: number;
  /** Dots from left to right, 2–20. The default is 8. */
  columns: number;
}

/**
 * A game of Dots and Boxes as plain data, ready for `JSON.stringify`.
 *
 * @interface
 */
export type MoveLog = GameLog<DotsSetup, 'dots'>;

/** All that is needed to draw a position. */
export interface DotsState {
  /** Dots from top to bottom. */
  readonly rows: number;
  /** Dots from left to right. */
  readonly columns: number;
  /** Who drew each line, by its name and in the order of play. Free lines are absent. */
  readonly lines: Readonly<Partial<Record<string, Player>>>;
  /** Who owns each box, as `boxes[row][column]` from 0 at the top left; `null` while it is open. */
  readonly boxes: readonly (readonly (Player | null)[])[];
  /** The player to move. */
  readonly turn: Player;
  /** The boxes of Player 1 and of Player 2. */
  readonly scores: readonly [number, number];
  /** The player with more boxes, or `'draw'`; `null` until the last line is drawn. */
  readonly winner: Player | 'draw' | null;
  /** The line drawn last; `null` at the start. */
  readonly lastLine: string | null;
}

/**
 * What `getSnapshot()` returns: the state of a board as frozen plain data.
 *
 * @interface
 */
export type DotsSnapshot = DotsState & GameProgress;
