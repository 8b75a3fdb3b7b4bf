import type { Mark } from '../../core/marks.js';
import type { AllowedMoves } from '../directions.js';
import type { Position } from '../setup.js';

/**
 * What `<hanoi-board>` and `<hanoi-lite>` have in common.
 *
 * @attr exceeded - Present while the moves shown are more than the target. Set by the element.
 *
 * @fires board-complete - At the end of the game, when it is solved: `{ moveCount, hints, optimal }`.
 * @fires board-target-exceeded - On the first move past the target: `{ moveCount, movesTarget }`.
 *
 * @csspart board - The area with the pegs and disks.
 * @csspart disk - A disk, with `data-disk`. Disk 3 is also the part `disk-3`.
 * @csspart peg - A peg's whole column, with `data-peg`. Peg 2 is also the part `peg-2`.
 * @csspart rod - The upright of a peg.
 * @csspart base - What the pegs stand on.
 * @csspart peg-label - The label under a peg.
 * @csspart mark - An arrow or a ring of `marks`, or of a hint.
 * @csspart goal - The picture of a custom goal.
 *
 * @cssprop --hanoi-peg-color - The pegs and their base.
 * @cssprop --hanoi-disk-color - One colour for all disks that have none of their own, or on a part such as `disk-3` for that disk. Unset, each has its hue.
 * @cssprop --hanoi-exceeded-surface - `--board-surface` past the target.
 * @cssprop --hanoi-exceeded-background - `--board-background` past the target.
 * @cssprop --hanoi-exceeded-text - `--board-text` past the target.
 * @cssprop --hanoi-exceeded-accent - `--board-accent` past the target.
 * @cssprop --hanoi-exceeded-peg-color - `--hanoi-peg-color` past the target.
 * @cssprop --hanoi-exceeded-disk-color - `--hanoi-disk-color` past the target.
 */
export interface HanoiProperties {
  /** How many disks, from 1 to 32, or as a property their diameters and colours. Default: `4`. */
  disks: number | readonly { diameter: number; color?: string }[] | null | undefined;
  /** How many pegs, from 3 to 8. Default: `3`. */
  pegs: number | null | undefined;
  /** The peg of each disk, smallest first, or as a property stacks. Default: all on the first peg. */
  start: Position | null | undefined;
  /** The position to reach. Default: all on the last peg. */
  goal: Position | null | undefined;
  /** Where a disk may go: `adjacent`, `cyclic`, or pairs such as `1>2 2>3 3>1`. Default: to any peg. */
  allowedMoves: AllowedMoves | (string & {}) | null | undefined;
  /** Shows the goal beside the board, also where it is the usual tower. */
  showGoal: boolean;
  /** The moves to aim for, or `'none'`. Default: the minimum. */
  movesTarget: number | 'none' | null | undefined;
  /** The labels of the pegs, parted by spaces or else by commas. Default: their numbers. */
  pegNames: string | readonly string[] | null | undefined;
  /** Does not show which pegs would take the held disk. */
  noCues: boolean;
  /** Arrows and rings to draw on the board. The attribute takes arrows, as in `1>3 2>3`. */
  marks: string | readonly Mark[] | null | undefined;
  /** Whether the exceeded theme shows: that of the board, or of the position in a replay. */
  get exceeded(): boolean;
}
