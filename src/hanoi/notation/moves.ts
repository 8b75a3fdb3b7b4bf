// Moves as a text has them, before their names are known as disks and pegs.

import { MAX_MOVES, tooManyMoves } from '../../core/limits.js';
import { isNumber, isRole, keyOf } from './names.js';

/** The ways to write a move. Three of them leave open what their first number is. */
export type MoveForm =
  /** "A -> C", "from A to C" */
  | 'two-pegs'
  /** "Move disk 1 from A to C", "disk 1 to C" */
  | 'sentence'
  /** "2: A -> C", where 2 is the disk or the step. */
  | 'number-and-pegs'
  /** "Move 1 to 3", where 1 is the disk or the source. */
  | 'number-to-peg'
  /** "1 3" or "[1, 3]", where 1 is the disk or the source. */
  | 'number-pair'
  /** "1,3", the package's own disk and peg. */
  | 'own-pair'
  /** "A C", "1 C" */
  | 'pair'
  /** "[1, 0, 2]" */
  | 'triple';

/** One move, in the text's own names. It has a disk or a source, or both. */
export interface WrittenMove {
  form: MoveForm;
  disk?: string;
  from?: string;
  to: string;
  /** What leads to the target, unless the move is bare values. */
  link?: 'arrow' | 'word' | 'pattern';
}

/** Moves in order. A long game has few different moves, so each is kept once. */
export interface Sequence {
  distinct: WrittenMove[];
  /** The place in `distinct` of each move, by a key made of its parts. */
  places: Map<string, number>;
  /** For each move in turn, its place in `distinct`. There may be spare room at the end. */
  order: Int32Array;
  length: number;
  /** The line of the move at `index`. Those after it are `height` lines apart, up to the next entry. */
  lines: { index: number; line: number; height: number }[];
}

/** Whether a move is only values, which may as well be a position or figures. */
export const isBare = ({ link }: WrittenMove): boolean => !link;

/** A text that is the same for moves that are spelled alike, whatever their disks and pegs. */
export function spellingOf({ disk, from, to, link }: WrittenMove): string {
  if (!link) return 'values';
  const subject = !disk ? 'top' : isNumber(disk) ? 'number' : 'name';
  return `${subject} ${from ? 'from' : ''} ${link} ${isRole(to) ? 'role' : 'peg'}`;
}

/** Names of different kinds, such as `1`, `A` and `left`, may mean the same thing. */
export function kindOfName(name: string): 'number' | 'letter' | 'word' {
  return isNumber(name) ? 'number' : name.length === 1 ? 'letter' : 'word';
}

/** Whether two written moves may be the same move. */
export function agree(one: WrittenMove, other: WrittenMove): boolean {
  return (['disk', 'from', 'to'] as const).every((part) => {
    const a = one[part];
    const b = other[part];
    return !a || !b || kindOfName(a) !== kindOfName(b) || keyOf(a) === keyOf(b);
  });
}

export function emptySequence(): Sequence {
  return { distinct: [], places: new Map(), order: new Int32Array(16), length: 0, lines: [] };
}

export const moveAt = ({ distinct, order }: Sequence, index: number): WrittenMove =>
  distinct[order[index]];

export function lineOf({ lines }: Sequence, index: number): number {
  const near = lines.findLast((entry) => entry.index <= index)!;
  return near.line + (index - near.index) * near.height;
}

export function addMove(sequence: Sequence, move: WrittenMove, line: number): void {
  if (sequence.lines.at(-1)?.line !== line || sequence.lines.at(-1)?.height)
    sequence.lines.push({ index: sequence.length, line, height: 0 });
  reserve(sequence, 1);
  sequence.order[sequence.length++] = placeOf(sequence, move);
}

/** Adds all the moves of another sequence, with their lines. */
export function addSequence(sequence: Sequence, other: Sequence): void {
  const places = other.distinct.map((move) => placeOf(sequence, move));
  for (const entry of other.lines)
    sequence.lines.push({ ...entry, index: entry.index + sequence.length });
  reserve(sequence, other.length);
  for (let index = 0; index < other.length; index++)
    sequence.order[sequence.length++] = places[other.order[index]];
}

/** Makes room for so many more moves. Throws `too-large`. */
export function reserve(sequence: Sequence, count: number): void {
  const needed = sequence.length + count;
  if (needed <= sequence.order.length) return;
  if (needed > MAX_MOVES) throw tooManyMoves();
  const order = new Int32Array(Math.min(needed * 4, MAX_MOVES));
  order.set(sequence.order);
  sequence.order = order;
}

function placeOf({ distinct, places }: Sequence, move: WrittenMove): number {
  const { form, disk = '', from = '', to } = move;
  const key = `${disk}\n${from}\n${to}\n${form}`;
  if (!places.has(key)) places.set(key, distinct.push(move) - 1);
  return places.get(key)!;
}
