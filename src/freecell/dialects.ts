import { attempt, type BoardError, isBoardError } from '../core/errors.js';
import { longestMove } from './moves.js';
import { parseMove } from './notation.js';
import { FreeCellRules } from './rules.js';
import type { FreeCellSetup } from './setup.js';

/** A list of moves as one dialect understands it. */
export interface Reading {
  /** Its `autoMoves` says whether the cards that fly home are left out. */
  readonly setup: FreeCellSetup;
  /** The moves as far as they are legal, in standard notation. */
  readonly moves: string[];
  /** Why the next move is illegal, if there is one. */
  readonly error?: BoardError;
  /** Whether a move to an empty column, with no length, could have carried a run. */
  readonly hasGuessed: boolean;
}

/**
 * Plays moves from the start of a game, as far as they are legal. `bareMove` is what a move to an
 * empty column carries when it states no length.
 */
export function readAs(setup: FreeCellSetup, words: string[], bareMove: 'card' | 'run'): Reading {
  const rules = new FreeCellRules(setup);
  const moves: string[] = [];
  let hasGuessed = false;
  const error = attempt(() => {
    for (const word of words) {
      const move = parseMove(word);
      const longest = longestMove(rules.position, move);
      hasGuessed ||= (longest.length ?? 1) > (move.length ?? 1);
      const step = rules.checkMove(bareMove === 'run' ? longest : move);
      rules.apply(step);
      moves.push(rules.toMove(step));
    }
  });
  return { setup, moves, hasGuessed, ...(isBoardError(error) && { error }) };
}

/**
 * Reads moves of unknown origin in the dialect that is legal for longer, explicit on a tie. The
 * setup's `autoMoves`, if it has one, says which.
 */
export function readEitherDialect(setup: FreeCellSetup, words: string[]): Reading {
  const explicit = setup.autoMoves
    ? undefined
    : readAs({ ...setup, autoMoves: false }, words, 'card');
  if (explicit && (!explicit.error || setup.autoMoves === false)) return explicit;
  const implicit = readAs({ ...setup, autoMoves: true }, words, 'run');
  if (!implicit.error) return implicit;
  // A board's own moves, pasted without their setup line, are in neither dialect.
  const own = readAs(implicit.setup, words, 'card');
  if (!own.error) return own;
  return explicit && explicit.moves.length >= implicit.moves.length ? explicit : implicit;
}
