import type { BoardError } from '../core/errors.js';
import type { Board } from './board.js';
import type { ReadOptions } from './notation/options.js';
import { read, type Reading } from './notation/read.js';
import { isRefusal } from './refusals.js';
import type { MoveLog, Puzzle } from './setup.js';
import { isWithinReach, knownDistance } from './solver/reach.js';

/** What {@link verify} found. After a fault, it describes the play before the fault. */
export interface Verdict {
  /**
   * The mark in one word. `'illegal'` means that a rule was broken, and `'unreadable'` that nothing
   * is known against the player. A game is `'solved'` where it is not known to be `'optimal'`.
   */
  outcome: 'optimal' | 'solved' | 'unfinished' | 'illegal' | 'unreadable';
  /** Whether the whole input could be read, and every move is legal. */
  legal: boolean;
  /** Whether it is legal and ends at the goal. */
  complete: boolean;
  /** Whether it is complete in the fewest moves; `undefined` where those are unknown. */
  optimal: boolean | undefined;
  /** How many legal moves were played. */
  moveCount: number;
  /** The position that they lead to. */
  position: string;
  /** The fewest moves from there to the goal; `undefined` where that is too large a search. */
  remaining: number | undefined;
  /** The hints and the solver's moves that a log records, or 0. */
  hints: number;
  /** The puzzle that was marked. */
  setup: Puzzle;
  /** For a text, the first and the last line of the list that was marked, from 1. */
  lines?: [first: number, last: number];
  /** The pattern, where the moves were read by one: that of the options, or their template. */
  pattern?: string;
  /** The legal moves as a log. It is built when it is first read. */
  readonly log: MoveLog;
  /** The first fault, if there is one. */
  error?: BoardError;
}

/**
 * Marks an answer: anything that {@link parseMoveLog} reads, any iterable of moves, a log or a board. A
 * fault in the answer is never thrown. `bad-setup` is, for bad `options`, and where there is no question:
 * pass `disks`, `start` or `goal`, unless the input states its own puzzle.
 *
 * @example
 * ```ts
 * import { verify } from 'hanoi-board';
 *
 * const verdict = verify('A->C\nA->B\nB->C', { disks: 3 });
 * verdict.legal; // false
 * verdict.error?.line; // 3
 * verdict.remaining; // 5
 * ```
 */
export function verify(
  input: string | Uint8Array | MoveLog | Board | Iterable<unknown> | null | undefined,
  options?: ReadOptions,
): Verdict {
  return toVerdict(read(input, 'answer', options)[0]);
}

/**
 * Marks each list of moves in a text, in order, drafts and reasoning included. The option `extract`
 * makes no difference here. A text that is refused as a whole gets one verdict, with the error.
 * It needs the question, as {@link verify} does.
 *
 * @example
 * ```ts
 * import { verifyAll } from 'hanoi-board';
 *
 * const reply = 'A->C\nA->C\nThat is wrong. Again:\nA->B\nA->C\nB->C';
 * verifyAll(reply, { disks: 2 }).map(({ outcome }) => outcome); // ['illegal', 'optimal']
 * ```
 */
export function verifyAll(text: string | Uint8Array, options?: ReadOptions): Verdict[] {
  return read(text, 'lists', options).map(toVerdict);
}

function toVerdict({ history, error, lines, pattern }: Reading): Verdict {
  const { count: moveCount, rules } = history;
  const { setup } = rules;
  const { start, goal } = setup;
  const { position } = rules.view(moveCount);
  const complete = !error && position === goal;
  const optimal = isWithinReach(start, setup)
    ? complete && moveCount === knownDistance(start, setup)
    : undefined;
  const progress = optimal ? 'optimal' : complete ? 'solved' : 'unfinished';
  let log: MoveLog | undefined;
  return {
    outcome: error ? (isRefusal(error.code) ? 'illegal' : 'unreadable') : progress,
    legal: !error,
    complete,
    optimal,
    moveCount,
    position,
    remaining: knownDistance(position, setup),
    hints: history.notes.hints ?? 0,
    setup: JSON.parse(JSON.stringify(setup)) as Puzzle,
    ...(lines && { lines }),
    ...(pattern && { pattern }),
    get log() {
      log ??= history.toLog() as MoveLog;
      return log;
    },
    ...(error && { error }),
  };
}
