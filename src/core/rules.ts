import type { OwnNotes } from './move-log.js';

/**
 * What a game supplies: a position that can be stepped forwards and back.
 *
 * A step is a legal move packed into 16 bits, in any way that the game likes. Steps are reverted in
 * the opposite order to that in which they were applied, so rules may keep a stack of their own for
 * what a step alone does not tell, such as the other pieces that it shifted.
 */
export interface Rules<Move, Setup, View> {
  /** The `game` of the move log. */
  readonly game: string;
  /** The `setup` of the move log, as plain data. */
  readonly setup: Setup;
  /** The notes that its logs have beyond those of every game. */
  readonly ownNotes?: OwnNotes;
  /** Whether the game has reached its end. */
  readonly isComplete: boolean;
  /** The step for a move or its text. Throws `BoardError` for anything else. Changes nothing. */
  check(move: unknown): number;
  /** Every step that can be applied now. */
  legalSteps(): number[];
  /** Plays a legal step. */
  apply(step: number): void;
  /** Takes back the step that was applied last. */
  revert(step: number): void;
  /** The move of a step, whatever the position. `String(move)` is its text in the log. */
  toMove(step: number): Move;
  /** The position as fresh plain data, for the snapshot. */
  view(moveCount: number): View;
  /** New rules for the same game, at its start. */
  restart(): Rules<Move, Setup, View>;
}

/** The move of a peg's top piece. Pegs count from 1. */
export interface PegMove {
  /** The peg that it leaves. */
  from: number;
  /** The peg that it goes to. */
  to: number;
}
