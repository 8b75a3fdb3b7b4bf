import { frameStewart } from './formulas.js';
import { joined, type Leg, single } from './leg.js';

/** The way of the tower of the disks `smallest` to `largest`, which may rest on the `spares`. */
export type TowerPlanner = (
  smallest: number,
  largest: number,
  from: number,
  to: number,
  spares: readonly number[],
) => Leg;

/** Plans the Frame–Stewart way of towers. Equal legs are made once. */
export function towerPlanner(): TowerPlanner {
  const made = new Map<string, Leg>();

  const tower: TowerPlanner = (smallest, largest, from, to, spares) => {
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
  };
  return tower;
}
