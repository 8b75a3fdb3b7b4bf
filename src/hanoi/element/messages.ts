import { boardMessages } from '../../element/messages.js';
import { describeMark, type PegMessages, pegMessages } from '../../element/pegs/messages.js';
import { notAllowed } from '../refusals.js';

/** Every text of `<hanoi-lite>`. A disk is its number, from 1 for the smallest. */
export interface HanoiLiteMessages extends PegMessages<number> {
  /** What to do, where the goal is a tower. */
  prompt: (peg: number, name: string) => string;
  /** What follows that, and the rules in Help, under restricted moves, which are `'adjacent'`, `'cyclic'` or other pairs. */
  restriction: (kind: 'adjacent' | 'cyclic' | 'pairs') => string;
  /** Names a puzzle in the list of stored games. */
  puzzleName: (disks: number, pegs: number) => string;
  /** There is no hint or solution, because the search is too large. */
  tooLarge: string;
  /** Refuses a disk on a smaller one. */
  largerOnSmaller: (disk: number, smaller: number) => string;
  /** Refuses a direction that `allowed-moves` does not have. The pegs are given by their labels. */
  notAllowed: (from: string, to: string, allowed: readonly string[]) => string;
}

const SIZE_RULE = 'No disk may go on a smaller one.';

export const hanoiLiteMessages: HanoiLiteMessages = {
  ...boardMessages,
  ...pegMessages,
  title: 'Towers of Hanoi',
  prompt: (_, name) => `Move all the disks to peg ${name}, one at a time. ${SIZE_RULE}`,
  restriction: (kind) =>
    `A disk may go only ${{ adjacent: 'to a neighbouring peg', cyclic: 'one peg to the right, or from the last to the first', pairs: 'along an arrow' }[kind]}.`,
  promptGoal: `Move the disks, one at a time, to match the goal. ${SIZE_RULE}`,
  puzzleName: (disks, pegs) =>
    `${disks} ${disks === 1 ? 'disk' : 'disks'}${pegs === 3 ? '' : ` on ${pegs} pegs`}`,
  peg: (_, disks, name) =>
    `Peg ${name}: ${disks.length ? `disk${disks.length > 1 ? 's' : ''} ${disks.join(', ')}` : 'empty'}`,
  lifted: (disk) => `Choose a peg for disk ${disk}.`,
  putBack: (disk) => `Disk ${disk} put back.`,
  moved: (disk, _, name) => `Disk ${disk} moved to peg ${name}.`,
  hinted: (disk, _, name) => `Move disk ${disk} to peg ${name}.`,
  marked: (mark) => describeMark(mark, mark.piece ? `disk ${mark.piece}` : ''),
  tooLarge: 'This position is too large for the solver.',
  notOnTop: (disk) => `Disk ${disk} is not on top. Please move the disks above it first.`,
  largerOnSmaller: (disk, smaller) =>
    `Disk ${disk} cannot go on the smaller disk ${smaller}. Please choose another peg.`,
  notAllowed,
  emptyPeg: (_, name) => `Peg ${name} has no disk to move.`,
};
