import { allows, type Ways } from '../directions.js';
import { otherPeg } from './formulas.js';
import { joined, type Leg, single } from './leg.js';

// The numbers of the two ends among the positions of a plan. Those from 1 to 3 are the towers.
const START = 0;
const GOAL = 4;

/**
 * A shortest way between any two positions on three pegs, under any rules.
 *
 * The largest disk never returns to a peg, so it goes straight to its place or by way of the third
 * peg. Each time, the smaller ones must wait as a tower on the peg that it does not touch. So every
 * part of the way runs between the start, the goal and the three towers: 16 parts at most for a disk.
 */
export function planOnThreePegs(start: string, goal: string, ways: Ways): Leg {
  const positions = [start, ...['1', '2', '3'].map((peg) => peg.repeat(start.length)), goal];
  const made: Leg[] = [];

  function plan(disk: number, first: number, last: number): Leg {
    if (!disk) return joined([], 0, goal);
    const [from, to] = [first, last].map((end) => +positions[end][disk - 1]);
    if (from === to) return planned(disk - 1, first, last);
    const via = otherPeg(from, to);
    const routes: Leg[][] = [];
    if (allows(ways, from, to)) {
      routes.push([
        planned(disk - 1, first, via),
        single(disk, from, to),
        planned(disk - 1, via, last),
      ]);
    }
    if (allows(ways, from, via) && allows(ways, via, to)) {
      routes.push([
        planned(disk - 1, first, to),
        single(disk, from, via),
        planned(disk - 1, to, from),
        single(disk, via, to),
        planned(disk - 1, from, last),
      ]);
    }
    return routes
      .map((parts) => joined(parts, disk, positions[last]))
      .reduce((best, leg) => (leg.length < best.length ? leg : best));
  }

  function planned(disk: number, first: number, last: number): Leg {
    const key = disk * 25 + first * 5 + last;
    made[key] ??= plan(disk, first, last);
    return made[key];
  }

  return planned(start.length, START, GOAL);
}
