import type { JsPsych } from 'jspsych';
import type { Board } from '../hanoi/index.js';
import type { HanoiLiteElement } from '../hanoi/lite/index.js';
import type { LondonBoard } from '../london/index.js';
import type { TowerData, TowerTrial } from './info.js';

/** The mean milliseconds before the first pick-up, and for each later pick-up and each drop. */
const PLANNING_MS = 1500;
const GESTURE_MS = 300;

/** How a trial went, before it is scored. */
export type Play = Pick<TowerData, 'log' | 'end_reason' | 'rt'>;

/** A choice of a peg, which picks a piece up or puts it down. */
export interface Tap {
  peg: number;
  time: number;
}

/**
 * The play of a participant who makes no mistake, as far as the trial's limits allow. The pace is a
 * human's, or else such that the last move would come at `wantedRt`.
 */
export function imaginePlay(
  board: Board | LondonBoard,
  trial: TowerTrial,
  { randomization }: JsPsych,
  wantedRt?: number | null,
): Play & { taps: Tap[] } {
  if (trial.end_signal?.aborted && !board.isComplete) {
    const log = { ...board.toLog(), times: [], pickups: [] };
    return { log, taps: [], end_reason: 'signal', rt: 0 };
  }

  const sample = (mean: number): number =>
    randomization.sampleExGaussian(mean, mean / 10, 3 / mean, true);
  const limit = trial.time_limit ?? Infinity;
  const horizon = wantedRt == null ? limit : Infinity;
  const planned: Tap[] = [];
  let time = 0;
  while (!board.isComplete && board.moveCount !== trial.max_moves && time < horizon) {
    const move = board.hint()!;
    for (const peg of typeof move === 'string' ? move.split('>') : [move.from, move.peg]) {
      time += sample(time ? GESTURE_MS : PLANNING_MS);
      planned.push({ peg: +peg, time });
    }
    board.move(String(move));
  }

  const taps = planned
    .map((tap) => ({ ...tap, time: Math.round((tap.time * (wantedRt ?? time)) / time) }))
    .filter((tap) => tap.time < limit);
  while (2 * board.moveCount > taps.length) board.undo();
  const pickups = board.moves.map((_, at) => taps[2 * at].time);
  const times = board.moves.map((_, at) => taps[2 * at + 1].time);
  const log = { ...board.toLog(), times, pickups };
  if (taps.length < planned.length) return { log, taps, end_reason: 'time_limit', rt: limit };
  const end_reason = board.isComplete ? 'solved' : 'max_moves';
  return { log, taps, end_reason, rt: times.at(-1) ?? 0 };
}

/**
 * Plays taps on an element, each at its time. A pick-up shows as a ring around its peg. Returns the
 * times of the pick-ups by `now`, in a list that grows as they happen.
 */
export function actOut(
  taps: readonly Tap[],
  element: HanoiLiteElement,
  { pluginAPI }: JsPsych,
  now: () => number,
): number[] {
  const pickups: number[] = [];
  let from: number | undefined;
  function tap(peg: number): void {
    if (from) element.move({ from, to: peg });
    else pickups.push(now());
    from = from ? undefined : peg;
    element.marks = from ? [{ peg }] : null;
  }
  for (const { peg, time } of taps) pluginAPI.setTimeout(() => tap(peg), time);
  return pickups;
}
