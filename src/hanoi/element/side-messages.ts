import { type GameMessages, sharedMessages } from '../../element/features/messages.js';
import { type SideMessages, sideMessages } from '../../element/pegs/messages.js';
import { type HanoiLiteMessages, hanoiLiteMessages } from './messages.js';

/** Every text of `<hanoi-board>`. */
export interface HanoiMessages extends HanoiLiteMessages, SideMessages, GameMessages {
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
}

export const hanoiMessages: HanoiMessages = {
  ...sharedMessages,
  ...sideMessages,
  ...hanoiLiteMessages,
  rules:
    'Move one disk at a time, from the top of one peg to another. A disk cannot go on a smaller ' +
    'disk. Reach the goal in as few moves as you can.',
  controls:
    'Drag a disk, or tap one peg and then another.\nOn a keyboard, choose a peg with its number, ' +
    'or with the arrow keys and Enter or Space. Escape puts the disk back.\nIn the list of ' +
    'moves, each has its disk and its two pegs. After a game, +2 marks a move that cost two more.',
  size: 'Disks',
  oneMoreDisk: 'One more disk',
  target: 'Moves target',
  targetTip: 'The target for a new game',
  targetPending: 'This target is for the next game. Choose New game to start it.',
  badTarget: (minimum) => `Please give the target as a whole number, ${minimum} or more.`,
  impossibleTarget: (minimum) =>
    `That target is impossible: the minimum is ${minimum}. Please give ${minimum} or more.`,
};
