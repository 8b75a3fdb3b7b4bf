// What a match notes in a game's log about how it was played.

import type { History } from '../core/history.js';
import { betweenMoves, type PlayNotes } from '../core/move-log.js';

/** Notes with the fields that every game has once the player has acted. */
export type OpenNotes = PlayNotes &
  Required<Pick<PlayNotes, 'times' | 'rejected' | 'hints' | 'undos'>>;

/** The notes, ready to be added to. A log has none of these fields until the player acts. */
export function openNotes({ notes }: History): OpenNotes {
  return Object.assign(notes, { times: [], rejected: [], hints: 0, undos: 0, ...notes });
}

/** Notes when the last move was made. */
export function noteMove(history: History, time: number): void {
  const notes = openNotes(history);
  notes.times[history.count - 1] = time;
  delete notes.elapsed;
}

/** Notes that the solver played the last move, which counts as a hint. */
export function noteSolverMove(history: History): void {
  const notes = openNotes(history);
  notes.hints++;
  notes.firstSolverMove ??= history.count;
}

/** The latest time in a log, from which a game that is taken up again goes on. */
export function lastTime(notes: PlayNotes): number {
  const { times = [], pickups = [], elapsed = 0 } = notes;
  return [...times, ...pickups, ...betweenMoves(notes).map(({ time }) => time)].reduce<number>(
    (latest, time) => Math.max(latest, time ?? 0),
    elapsed,
  );
}

/** Whether each of the first so many moves has a time, as a move made on an element has. */
export function isAllByHand({ times = [] }: PlayNotes, moveCount: number): boolean {
  return times.slice(0, moveCount).filter((time) => time !== null).length === moveCount;
}

/** Writes the clock into the log of a game that is under way. Returns whether the log changed. */
export function noteElapsed({ notes, rules, count }: History, time: number): boolean {
  // The moves that can be redone are not in the log, and so neither are their times.
  const logged = { ...notes, times: notes.times?.slice(0, count) };
  if (!logged.times || rules.isComplete || time <= lastTime(logged)) return false;
  notes.elapsed = time;
  return true;
}
