import { range } from '../../core/numbers.js';
import { frameStewart, isFrameStewart, type Task, unsettledDisks } from './formulas.js';
import { joined, type Leg, single } from './leg.js';
import { searchFor } from './search.js';
import { planOnThreePegs } from './three-pegs.js';

/** A shortest way from a checked position to a goal. Throws `too-large`. */
export function planRoute(start: string, task: Task): Leg {
  const { goal, pegs } = task;
  if (pegs === 3) return planOnThreePegs(start, goal, task);
  const largest = unsettledDisks(start, goal);
  if (largest && isFrameStewart(start, task)) return planTower(largest, +start[0], +goal[0], pegs);
  const moves = largest ? searchFor(start, task).moves(start) : [];
  return joined(
    moves.map(({ disk, from, peg }) => single(disk, from, peg)),
    largest,
    goal,
  );
}

function planTower(disks: number, first: number, last: number, pegs: number): Leg {
  const made = new Map<string, Leg>();

  function tower(
    smallest: number,
    largest: number,
    from: number,
    to: number,
    spares: number[],
  ): Leg {
    if (smallest === largest) return single(smallest, from, to);
    const key = [smallest, largest, from, to, spares].join();
    let leg = made.get(key);
    if (!leg) {
      const cut = smallest + frameStewart(largest - smallest + 1, spares.length + 2).parked;
      const [parking, ...others] = spares;
      const parts = [
        tower(smallest, cut - 1, from, parking, [...others, to].sort()),
        tower(cut, largest, from, to, others),
        tower(smallest, cut - 1, parking, to, [...others, from].sort()),
      ];
      leg = joined(parts, largest, `${to}`.repeat(largest), smallest);
      made.set(key, leg);
    }
    return leg;
  }

  return tower(
    1,
    disks,
    first,
    last,
    range(1, pegs).filter((peg) => peg !== first && peg !== last),
  );
}
