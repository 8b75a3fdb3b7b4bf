import type { Level } from '../opponent/choose-move.js';

/** The properties that set the game up. */
export interface DotsProperties {
  /** Dots from top to bottom, from 2 to 20. Default: `8`. */
  rows: number | null | undefined;
  /** Dots from left to right, from 2 to 20. Default: `8`. */
  columns: number | null | undefined;
  /**
   * How well the computer plays Player 2: `easy`, `medium` or `hard`. Changing it keeps the game. The
   * player's choice, or a game that names its own, sets the property. Default: a second person.
   */
  opponent: Level | '' | null | undefined;
}
