// A good way from any position to a tower, where the shortest is too large a search.
//
// It extends Frame–Stewart. The smaller disks are gathered on a parking peg that holds none of the
// larger ones, those are gathered on the goal without that peg, and the parked tower follows. Both
// gatherings are the same problem again, and the cheapest split and parking peg are taken. What is
// left of such a plan after a move is such a plan too, so following its first moves always ends.

import { range } from '../../core/numbers.js';
import { frameStewart } from './formulas.js';
import { joined, type Leg, single } from './leg.js';
import { towerPlanner } from './tower-way.js';

/** Stands for any peg that holds none of the disks at hand. Such pegs are alike, which saves most of the work. */
const EMPTY = 0;

/** How some disks are best gathered on a peg. */
interface Gathering {
  length: number;
  /** The largest disk that is not in place yet. */
  largest: number;
  /** The largest disk that is parked, and where. */
  lastParked: number;
  parking: number;
}

/** A good way to stack the `disks` smallest disks of a position on the peg `goal`. */
export function planGoodWay(start: string, disks: number, goal: number, pegCount: number): Leg {
  const pegOf = [EMPTY, ...Array.from(start, Number)];
  const allPegs = range(1, pegCount);
  const known = new Map<number, Gathering>();
  const planTower = towerPlanner();

  /** For each peg, how many of the disks up to each size it holds. */
  const counts = range(0, pegCount).map((peg) => {
    let count = 0;
    return pegOf.map((on, disk) => (disk && on === peg ? ++count : count));
  });
  const holds = (peg: number, smallest: number, largest: number): boolean =>
    counts[peg][largest] > counts[peg][smallest - 1];

  /** The cheapest gathering of some disks with so many pegs, among which are all that hold them. */
  function gathering(smallest: number, top: number, to: number, pegs: number): Gathering {
    let largest = top;
    while (largest >= smallest && pegOf[largest] === to) largest--;
    const target = holds(to, smallest, largest) ? to : EMPTY;
    const key = ((smallest * 65 + largest) * 9 + target) * 9 + pegs;
    let best = known.get(key);
    if (!best) {
      best = cheapest(smallest, largest, target, pegs);
      known.set(key, best);
    }
    return best;
  }

  function cheapest(smallest: number, largest: number, to: number, pegs: number): Gathering {
    if (largest <= smallest) {
      return { length: largest - smallest + 1, largest, lastParked: 0, parking: EMPTY };
    }
    const parkings = allPegs.filter((peg) => peg !== to && holds(peg, smallest, largest));
    if (pegs > parkings.length + 1) parkings.push(EMPTY);
    let best = { length: Infinity, largest, lastParked: 0, parking: EMPTY };
    for (let lastParked = largest - 1; lastParked >= smallest; lastParked--) {
      const taken = parkings.indexOf(pegOf[lastParked + 1]);
      if (taken >= 0) parkings.splice(taken, 1);
      if (!parkings.length) break;
      const rest =
        gathering(lastParked + 1, largest, to, pegs - 1).length +
        frameStewart(lastParked - smallest + 1, pegs).length;
      if (rest >= best.length) continue;
      for (const parking of parkings) {
        const length = rest + gathering(smallest, lastParked, parking, pegs).length;
        if (length < best.length) best = { length, largest, lastParked, parking };
      }
    }
    return best;
  }

  function plan(smallest: number, top: number, to: number, pegs: number[]): Leg {
    const { largest, lastParked, parking } = gathering(smallest, top, to, pegs.length);
    const end = `${to}`.repeat(top);
    if (largest < smallest) return joined([], top, end, smallest);
    if (largest === smallest) return single(smallest, pegOf[smallest], to);
    const via = parking || pegs.find((peg) => peg !== to && !holds(peg, smallest, largest))!;
    const others = pegs.filter((peg) => peg !== via);
    const spares = others.filter((peg) => peg !== to);
    const parts = [
      plan(smallest, lastParked, via, pegs),
      plan(lastParked + 1, largest, to, others),
      planTower(smallest, lastParked, via, to, spares),
    ];
    return joined(parts, top, end, smallest);
  }

  return plan(1, disks, goal, allPegs);
}
