// The lines of a section in their places, as the scan hands them on.

import type { Cursor } from '../../core/lines.js';
import { type ProseMeter, tooLarge } from '../../core/limits.js';
import type { Dialect } from './dialect.js';
import type { Line } from './lines.js';
import type { Doubt, MoveList } from './list.js';
import type { Sequence, WrittenMove } from './moves.js';

/** What is needed to walk through a section. */
export interface Source {
  cursor: Cursor;
  dialect: Dialect;
  readLine: (written: string) => Line;
  meter: ProseMeter;
}

/** Moves that were read in one go: a list in brackets, a table, or many lines of one wording. */
export interface Block extends Pick<MoveList, 'fault' | 'table' | 'notes' | 'lastLine'> {
  type: 'literal' | 'table' | 'lines';
  moves: Sequence;
  /** The text of its first lines, where it is many lines of one wording. */
  firstLines?: string[];
  /** The numbers of its first and its last step. */
  number?: number;
  lastNumber?: number;
}

/** A line that is not blank. One with a `block` stands for all the lines of that block. */
export interface Entry extends Line {
  /** Which line of the text it is, from 1. */
  at: number;
  isAfterBlank: boolean;
  /**
   * A `marker` such as "Final answer:" gives the next list as the answer, and `marked` moves follow
   * one on their own line. A `box` is marked too, and has its own end.
   */
  signal?: 'fence' | 'setup' | 'marker' | 'marked' | 'box';
  block?: Block;
  /** Whether it is a heading under which moves were found. */
  headsMoves?: boolean;
  /** Its move with what its heading adds, such as the disk. This is what is played. */
  fullMove?: WrittenMove;
  /** Why its moves cannot be played, such as a wrong number. */
  problem?: string;
  doubt?: Doubt;
}

/** So many lines of drawing or explanation may stand between lines that belong together. */
export const MAX_DISTANCE = 30;

const MAX_LISTS = 20_000;

/** Throws `too-large` where a section has too many lists. */
export function checkListCount(count: number): void {
  if (count > MAX_LISTS) throw tooLarge('A text', MAX_LISTS, 'lists of moves');
}

/** Whether an entry is one or more moves, even if they break off. */
export const hasMoves = ({ kind, moves, block }: Entry): boolean =>
  kind !== 'heading' && (moves.length > 0 || !!block);

/** Whether an entry is a list in brackets or a table, which show where they begin and end. */
export const isEnclosed = ({ block }: Entry): boolean => !!block && block.type !== 'lines';

/** Whether an entry is a position, a drawing or a comment, which may stand anywhere among moves. */
export const isFiller = ({ kind, signal }: Entry): boolean =>
  !signal && (kind === 'position' || kind === 'filler' || kind === 'comment');

/** Notes that what comes next in a block cannot be read. Only the first fault counts. */
export function failBlock(block: Block, line: number, message: string): void {
  block.fault ??= { index: block.moves.length, line, message };
  block.lastLine = Math.max(block.lastLine, line);
}

export const outOfTurn = (number: number, next: number): string =>
  `This is move ${number}, but move ${next} is next.`;
