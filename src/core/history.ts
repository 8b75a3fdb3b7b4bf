import { type BoardError, locate } from './errors.js';
import { MAX_MOVES, tooManyMoves } from './limits.js';
import { betweenMoves, copyNotes, type GameLog, makeLog, type PlayNotes } from './move-log.js';
import type { Rules } from './rules.js';

/** A line of play, with what can be redone, and the position that it leads to. */
export class History<Move = unknown, Setup = object, View = object> {
  /** The position after `count` moves. */
  readonly rules: Rules<Move, Setup, View>;
  /** How many moves are played. */
  count: number;
  /** How many moves are known: those played, then those that can be redone. */
  length: number;
  /** What an element has noted. `times` runs beside the known moves, and may stop short. */
  notes: PlayNotes = {};
  #steps: Uint16Array;

  /** `played` are steps that `rules` have applied already, for a caller that has many at once. */
  constructor(rules: Rules<Move, Setup, View>, played: Uint16Array = new Uint16Array()) {
    this.rules = rules;
    this.#steps = played;
    this.count = played.length;
    this.length = played.length;
    // Vue and its like put no proxy around what is sealed, and a proxy has no private members.
    Object.seal(this);
  }

  /** Plays a step that the rules have checked, in place of whatever could be redone. */
  push(step: number): void {
    const { count } = this;
    if (count === this.#steps.length) this.#grow();
    if (count < this.length) this.#forgetUndone();
    this.rules.apply(step);
    this.#steps[count] = step;
    this.count = count + 1;
    this.length = count + 1;
  }

  /** Undoes or redoes until `count` moves are played. */
  seek(count: number): void {
    while (this.count > count) this.rules.revert(this.#steps[--this.count]);
    while (this.count < count) this.rules.apply(this.#steps[this.count++]);
  }

  /** The known move at `index`, from 0. */
  moveAt(index: number): Move {
    return this.rules.toMove(this.#steps[index]);
  }

  /** The steps from `start` up to `end`, which compare much faster than their moves. */
  steps(start: number, end: number): Uint16Array {
    return this.#steps.slice(start, end);
  }

  /** The moves played, in a new list. */
  moves(): Move[] {
    return Array.from({ length: this.count }, (_, index) => this.moveAt(index));
  }

  /** Plays a checked log's moves and takes its notes. At an illegal move it stops, and throws. */
  load(log: GameLog<unknown>): void {
    try {
      for (const move of log.moves) this.push(this.rules.check(move));
    } catch (error) {
      throw locate(error as BoardError, { moveNumber: this.count + 1 });
    } finally {
      this.notes = copyNotes(log, this.count, this.rules.ownNotes);
    }
  }

  /** The moves played, with the setup and the notes, sharing nothing with this history. */
  toLog(): GameLog<Setup> {
    const { game, setup } = this.rules;
    const copy = JSON.parse(JSON.stringify(setup)) as Setup;
    return makeLog(
      game,
      copy,
      this.moves().map(String),
      copyNotes(this.notes, this.count, this.rules.ownNotes),
    );
  }

  /** An independent copy, at the same position or after `count` of the known moves. */
  clone(count = this.count): History<Move, Setup, View> {
    const copy = new History(this.rules.restart());
    copy.#steps = this.#steps.slice();
    copy.length = this.length;
    copy.notes = copyNotes(this.notes, this.length, this.rules.ownNotes);
    copy.seek(count);
    return copy;
  }

  #grow(): void {
    if (this.count === MAX_MOVES) throw tooManyMoves();
    const steps = new Uint16Array(Math.min(this.count * 2 + 64, MAX_MOVES));
    steps.set(this.#steps);
    this.#steps = steps;
  }

  #forgetUndone(): void {
    const { notes, count } = this;
    notes.times?.splice(count);
    notes.pickups?.splice(count + 1);
    if (notes.firstSolverMove! > count) delete notes.firstSolverMove;
    for (const entry of betweenMoves(notes)) entry.after = Math.min(entry.after, count);
  }
}
