// A list of moves as a text has it, before its names are known as disks and pegs.

import { MAX_MOVES, tooManyMoves } from '../../core/limits.js';
import type { PlayNotes } from '../../core/move-log.js';

/** One move, in the text's own names. It has a disk or a source, or both. */
export interface WrittenMove {
  /** Bare values are a pair or a triple. An arrow names two pegs, and a sentence its disk. */
  form: 'pair' | 'triple' | 'arrow' | 'sentence';
  disk?: string;
  from?: string;
  to: string;
  /** What else `disk` may be: the source (in `1,3` only where the options say so), or the step. */
  mayBe?: 'source' | 'source-if-told' | 'step';
}

/** Whether a move is only values, which may as well be a position or figures. */
export const isBare = ({ form }: WrittenMove): boolean => form === 'pair' || form === 'triple';

/** The moves of one list. A long game has few different moves, so each is kept once. */
export class MoveList {
  readonly moves: WrittenMove[] = [];
  /** For each move in turn, its place in `moves`. */
  order = new Int32Array(16);
  length = 0;
  firstLine: number;
  lastLine: number;
  /** Where reading stops: before the move at `index`, because of what stands on `line`. */
  fault?: { index: number; line: number; message: string };
  /** The setup line above it. */
  setup?: { text: string; line: number };
  /** Whether a marker such as `moves =` gives it as the answer. */
  isMarked = false;
  /** Whether its lines have numbers or bullets. With a fault, it is then a plan or a fragment. */
  hasSteps = false;
  /** Whether its first move has a label before it, as in "Goal: A->C". */
  isLabelled = false;
  /** Whether it begins with a line that has such a label, only bare values, or roles as in pseudocode. */
  mayStray = false;
  /** The pattern that its lines were found to share. */
  template?: string;
  /** Whether it has the columns of the package's own CSV, or even the one that only an export has. */
  table?: 'own' | 'export';
  /** The number of its last step. */
  number?: number;
  /** What the columns of a table tell beside the moves. */
  notes: PlayNotes = {};
  /** The line of the move at `index`. Those after it are `height` lines apart, up to the next entry. */
  readonly lines: { index: number; line: number; height: number }[] = [];
  readonly #places = new Map<string, number>();

  constructor(line: number) {
    this.firstLine = line;
    this.lastLine = line;
  }

  /** Whether it is a single move that may be something else. */
  get isStray(): boolean {
    return this.length === 1 && this.mayStray;
  }

  /** The place in `moves` of the move that was added last. */
  get lastPlace(): number {
    return this.order[this.length - 1];
  }

  lineOf(index: number): number {
    const near = this.lines.findLast((entry) => entry.index <= index)!;
    return Math.min(near.line + (index - near.index) * near.height, this.lastLine);
  }

  add(move: WrittenMove, line: number): void {
    const [first = move] = this.moves;
    if (isBare(move) && isBare(first) && move.form !== first.form)
      this.fail(line, 'This move does not have as many values as the first.');
    const { form, disk = '', from = '', to, mayBe = '' } = move;
    const key = `${disk}\n${from}\n${to}\n${form[0]}${mayBe}`;
    if (!this.#places.has(key)) this.#places.set(key, this.moves.push(move) - 1);
    this.lastLine = line;
    this.lines.push({ index: this.length, line, height: 0 });
    this.repeat(this.#places.get(key)!);
  }

  /** Adds the move at a place in `moves` once more. */
  repeat(place: number): void {
    if (this.length === this.order.length) this.#grow();
    this.order[this.length++] = place;
  }

  /** Notes that what comes next cannot be read. Only the first fault counts. */
  fail(line: number, message: string): void {
    this.fault ??= { index: this.length, line, message };
    this.lastLine = Math.max(this.lastLine, line);
  }

  #grow(): void {
    if (this.length === MAX_MOVES) throw tooManyMoves();
    const order = new Int32Array(Math.min(this.length * 4, MAX_MOVES));
    order.set(this.order);
    this.order = order;
  }
}
