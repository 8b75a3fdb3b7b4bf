import type { Mark } from '../../core/marks.js';
import type { LondonSetup } from '../setup.js';

/**
 * What `<london-board>` and `<london-lite>` have in common.
 *
 * @attr exceeded - Present while the moves shown are more than the target. Set by the element.
 *
 * @fires board-complete - At the end of the game, when it is solved: `{ moveCount, hints, optimal }`.
 * @fires board-target-exceeded - On the first move past the target: `{ moveCount, movesTarget }`.
 *
 * @csspart board - The area with the pegs and balls.
 * @csspart ball - A ball, with `data-ball`. The red one is also the part `ball-red`.
 * @csspart peg - A peg's whole column, with `data-peg`. Peg 2 is also the part `peg-2`.
 * @csspart rod - The upright of a peg.
 * @csspart base - What the pegs stand on.
 * @csspart peg-label - The label under a peg.
 * @csspart mark - An arrow or a ring of `marks`, or of a hint.
 * @csspart goal - The picture of the goal.
 *
 * @cssprop --london-peg-color - The pegs and their base. Past the target they turn warmer.
 * @cssprop --london-exceeded-surface - `--board-surface` past the target.
 * @cssprop --london-exceeded-background - `--board-background` past the target.
 * @cssprop --london-exceeded-text - `--board-text` past the target.
 * @cssprop --london-exceeded-accent - `--board-accent` past the target.
 */
export interface LondonProperties {
  /** How many balls each peg takes. Default: `3 2 1`. */
  capacities: LondonSetup['capacities'] | null;
  /** The balls on each peg at the start, bottom first. Default: `green red / blue / -`. */
  start: LondonSetup['start'] | null;
  /** The position to reach. Default: `blue green / - / red`. */
  goal: LondonSetup['goal'] | null;
  /** The moves to aim for, or `'none'`. Default: the minimum. */
  movesTarget: number | 'none' | null | undefined;
  /** The labels of the pegs, parted by spaces or else by commas. Default: their numbers. */
  pegNames: string | readonly string[] | null | undefined;
  /** Does not show which pegs would take the held ball. */
  noCues: boolean;
  /** Arrows and rings to draw on the board. The attribute takes arrows, as in `1>3 2>3`. */
  marks: string | readonly Mark[] | null | undefined;
  /** Whether the exceeded theme shows, for the position shown. */
  get exceeded(): boolean;
}
