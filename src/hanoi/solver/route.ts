import { range } from '../../core/numbers.js';
import { allowsAll } from '../directions.js';
import type { DiskMove } from '../disk-move.js';
import { isFrameStewart, type Task, unsettledDisks } from './formulas.js';
import { planGoodWay } from './good-way.js';
import { joined, type Leg, single } from './leg.js';
import { distanceWithoutSearch, isWithinReach } from './reach.js';
import { searchFor } from './search.js';
import { planOnThreePegs } from './three-pegs.js';
import { towerPlanner } from './tower-way.js';

/** A shortest way from a checked position to a goal. Throws `too-large`. */
export function planRoute(start: string, task: Task): Leg {
  const { goal, pegs } = task;
  if (pegs === 3) return planOnThreePegs(start, goal, task);
  const largest = unsettledDisks(start, goal);
  if (largest && isFrameStewart(start, task)) {
    const from = +start[0];
    const to = +goal[0];
    const spares = range(1, pegs).filter((peg) => peg !== from && peg !== to);
    return towerPlanner()(1, largest, from, to, spares);
  }
  const moves = largest ? searchFor(start, task).moves(start) : [];
  return joined(
    moves.map(({ disk, from, peg }) => single(disk, from, peg)),
    largest,
    goal,
  );
}

/** A shortest way where that can be known, or else a good way to a tower. Throws `too-large`. */
export function planAnyRoute(start: string, task: Task): Leg {
  const { goal, pegs } = task;
  const largest = unsettledDisks(start, goal);
  const isToTower = goal.startsWith(goal[0].repeat(largest));
  if (isWithinReach(start, task) || !isToTower || !allowsAll(task)) return planRoute(start, task);
  return planGoodWay(start, largest, +goal[0], pegs);
}

/** The first move of such a way, or `undefined` at the goal. Throws `too-large`. */
export function findHint(position: string, task: Task): DiskMove | undefined {
  const needsSearch = task.pegs > 3 && distanceWithoutSearch(position, task) === undefined;
  if (needsSearch && isWithinReach(position, task))
    return searchFor(position, task).firstMove(position);
  return firstMoveOf(planAnyRoute(position, task));
}

function firstMoveOf({ move, parts }: Leg): DiskMove | undefined {
  const first = parts.find(({ length }) => length > 0n);
  return first ? firstMoveOf(first) : move;
}
