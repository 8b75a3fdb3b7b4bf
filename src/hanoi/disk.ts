import { badSetting } from '../core/checks.js';
import { BoardError } from '../core/errors.js';

/** What a disk asks of its board. */
interface Owner {
  readonly disks: readonly Disk[];
  readonly position: string;
}

const owners = new WeakMap<Disk, Owner>();

/**
 * A disk. Its size and colour never change; on a board it also knows where it lies.
 *
 * @example
 * ```ts
 * import { Board, Disk } from 'hanoi-board';
 *
 * const small = new Disk(40, 'tomato');
 * const board = new Board(small, new Disk(70, 'teal'));
 * board.move(small, 3);
 * small.peg; // 3
 * ```
 */
export class Disk {
  /** Its size, in any unit. Diameters on one board differ. */
  readonly diameter: number;
  /** A CSS colour, or `undefined` to leave it to the theme. */
  readonly color: string | undefined;

  /** Makes a disk that is on no board yet. Throws `bad-setup` unless `diameter` is positive. */
  constructor(diameter: number, color?: string) {
    if (!Number.isFinite(diameter) || diameter <= 0) {
      throw badSetting('diameter', 'a positive number', diameter);
    }
    if (color !== undefined && typeof color !== 'string')
      throw badSetting('color', 'a text', color);
    this.diameter = diameter;
    this.color = color;
    Object.freeze(this);
  }

  /** Its number on its board, from 1 for the smallest; 0 while it is on no board. */
  get index(): number {
    return (owners.get(this)?.disks.indexOf(this) ?? -1) + 1;
  }

  /** The peg that it is on, from 1; 0 while it is on no board. */
  get peg(): number {
    return Number(owners.get(this)?.position[this.index - 1] ?? 0);
  }

  /** Its height on its peg, from 1 at the bottom; 0 while it is on no board. */
  get level(): number {
    const fromHereDown = [...(owners.get(this)?.position.slice(this.index - 1) ?? '')];
    return fromHereDown.filter((peg) => peg === fromHereDown[0]).length;
  }

  /** The disk as plain data, with where it lies. */
  toJSON(): Pick<Disk, 'diameter' | 'color' | 'index' | 'peg' | 'level'> {
    const { diameter, color, index, peg, level } = this;
    return { diameter, color, index, peg, level };
  }
}

/** Ties a board's disks to it: all of them or, when one is taken, none. */
export function claimDisks(board: Owner): void {
  if (board.disks.some((disk) => owners.has(disk))) {
    throw new BoardError('bad-setup', 'A Disk belongs to one board. Please make new ones.');
  }
  for (const disk of board.disks) owners.set(disk, board);
}
