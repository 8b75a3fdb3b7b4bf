import type { Disk } from './disk.js';
import { stacksOf } from './towers.js';

/** Where a disk is drawn, in fractions of the board's width and height from its top left. */
export interface DiskBox {
  /** The disk. */
  disk: Disk;
  /** Its left edge. */
  left: number;
  /** Its top edge. */
  top: number;
  /** Its width. */
  width: number;
  /** Its height. */
  height: number;
}

/** The height of one disk. It leaves room above a full peg for a disk to cross. */
const diskHeight = (disks: number): number => 1 / Math.max(6.5, disks + 2.5);

/** The boxes of `disks`, smallest first, in a position. Pegs stand in columns of equal width. */
export function layOut(disks: readonly Disk[], position: string, pegs: number): DiskBox[] {
  const stacks = stacksOf(position, pegs);
  const height = diskHeight(disks.length);
  const largest = disks[disks.length - 1].diameter;
  return disks.map((disk, index) => {
    const column = +position[index] - 1;
    const level = stacks[column].indexOf(index + 1) + 1;
    // Even the smallest disk needs room for its number.
    const width = (0.2 + (0.72 * disk.diameter) / largest) / pegs;
    return {
      disk,
      left: (column + 0.5) / pegs - width / 2,
      top: 1 - level * height,
      width,
      height,
    };
  });
}
