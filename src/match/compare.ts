// How two games are related.

import type { History } from '../core/history.js';

/** Whether two games are set up alike in every detail, such as the target. */
export const hasSameSetup = (one: History, other: History): boolean =>
  JSON.stringify(one.rules.setup) === JSON.stringify(other.rules.setup);

/** Whether a game begins with the moves of another, however they are set up. */
export function opensWith(game: History, opening: History): boolean {
  if (game.count < opening.count) return false;
  for (let index = 0; index < opening.count; index++) {
    if (String(game.moveAt(index)) !== String(opening.moveAt(index))) return false;
  }
  return true;
}

/** Whether two games have the same moves, however they are set up. */
export const haveSameMoves = (one: History, other: History): boolean =>
  one.count === other.count && opensWith(one, other);

/** Whether two games have the same setup and the same moves. */
export const isSameGame = (one: History, other: History): boolean =>
  hasSameSetup(one, other) && haveSameMoves(one, other);

/** Whether a player has come from one game to the other by moving or by undoing. */
export const isLaterState = (later: History, earlier: History): boolean =>
  hasSameSetup(later, earlier) &&
  (opensWith(later, earlier) || (later.notes.undos ?? 0) > (earlier.notes.undos ?? 0));
