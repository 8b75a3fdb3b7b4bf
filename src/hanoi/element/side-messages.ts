import type { HelpTexts } from '../../element/features/help.js';
import { type SideMessages, sideMessages } from '../../element/pegs/messages.js';

/** The texts that only `<hanoi-board>` has. */
export interface HanoiSideMessages extends SideMessages {
  /** The field for the number of disks. */
  size: string;
  /** The button after a game, for a larger puzzle. */
  oneMoreDisk: string;
  /** The field for the moves target. */
  target: string;
  /** Its tooltip. */
  targetTip: string;
  /** The status once the field has been edited. */
  targetPending: string;
  /** Refuses a target that is no whole number. */
  badTarget: (minimum: number) => string;
  /** Refuses a target under the minimum. */
  impossibleTarget: (minimum: number) => string;
  /** Says that a typed target was too low for a larger puzzle, which has its minimum instead. */
  targetRaised: (minimum: number) => string;
}

export const hanoiSideMessages: HanoiSideMessages = {
  ...sideMessages,
  size: 'Disks',
  oneMoreDisk: 'One more disk',
  target: 'Moves target',
  targetTip: 'The target for a new game',
  targetPending: 'This target is for the next game. Choose New game to start it.',
  badTarget: (minimum) => `Please give the target as a whole number, ${minimum} or more.`,
  impossibleTarget: (minimum) =>
    `That target is impossible: the minimum is ${minimum}. Please give ${minimum} or more.`,
  targetRaised: (minimum) => `With these disks the minimum is ${minimum}, so that is the target.`,
};

export const hanoiHelp: HelpTexts = {
  rules:
    'Move one disk at a time, from the top of one peg to another. A disk cannot go on a smaller ' +
    'disk. Reach the goal in as few moves as you can.',
  controls:
    'Drag a disk, or tap one peg and then another.\nOn a keyboard, choose a peg with its number, ' +
    'or with the arrow keys and Enter or Space. Escape puts the disk back.\nIn the list of ' +
    'moves, each shows its disk and its two pegs. After a game, +2 marks a move that cost two more.',
};
