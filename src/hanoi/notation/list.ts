// A list of moves, with all that its text tells about it.

import type { PlayNotes } from '../../core/move-log.js';
import { addSequence, emptySequence, type Sequence } from './moves.js';

/** Where reading stops: before the move at `index`, because of what stands on `line`. */
export interface Fault {
  index: number;
  line: number;
  message: string;
}

/** Why it is not certain which moves belong to a list. Such a list may be credited, but never blamed. */
export interface Doubt {
  line: number;
  reason: string;
}

export interface MoveList {
  /**
   * A `plan` has steps that are no moves, or lacks its first steps. An `aside` may be something
   * else than moves, as "Goal: A->C" is. Both are passed over beside a `whole` list.
   */
  kind: 'whole' | 'plan' | 'aside';
  moves: Sequence;
  firstLine: number;
  lastLine: number;
  fault?: Fault;
  doubt?: Doubt;
  /** The lists that it was joined from, across headings. */
  parts?: MoveList[];
  /** The lists that it was joined from, across blank lines. */
  paragraphs?: MoveList[];
  /** The setup line above it. */
  setup?: { text: string; line: number };
  /** Whether a marker such as `moves =` gives it as the answer. */
  isMarked?: boolean;
  /** Whether its moves have a label before them, as in "INFO: A->C". */
  isLabelled?: boolean;
  /** The pattern that its lines were found to share. */
  template?: string;
  /** Whether it has the columns of the package's own CSV, or even the one that only an export has. */
  table?: 'own' | 'export';
  /** What the columns of a table tell beside the moves. */
  notes?: PlayNotes;
}

/** The moves of several lists as one list, which has their first fault and their first doubt. */
export function concat(lists: MoveList[]): MoveList {
  if (lists.length === 1) return lists[0];
  const moves = emptySequence();
  let fault: Fault | undefined;
  for (const list of lists) {
    fault ??= list.fault && { ...list.fault, index: moves.length + list.fault.index };
    addSequence(moves, list.moves);
  }
  const doubt = lists.find((list) => list.doubt)?.doubt;
  return { ...lists[0], kind: 'whole', moves, fault, doubt, lastLine: lists.at(-1)!.lastLine };
}
