// Places on the board count the gaps between dots from the top left. A dot is at two whole numbers,
// the middle of a box at two halves, and the middle of a line at one of each.

import type { Point } from '../../element/pointer.js';
import { dotName } from '../grid.js';
import type { DotsSetup, DotsState } from '../types.js';

/** How near a dot a mouse's stroke from dot to dot must start and end. */
const DOT_REACH = 0.3;

/** `value`, or the nearer end of the range from 0 to `most`. */
export const clamp = (value: number, most: number): number => Math.min(Math.max(value, 0), most);

/** The name of the line with this middle. */
export function lineAt({ x, y }: Point): string {
  const end = (round: (value: number) => number): string =>
    dotName({ row: round(y), column: round(x) });
  return `${end(Math.floor)}-${end(Math.ceil)}`;
}

/** The middle of a line. */
export function middleOf(line: string): Point {
  const [from, to] = line
    .split('-')
    .map((dot) => ({ x: dot.charCodeAt(0) - 'a'.charCodeAt(0), y: +dot.slice(1) - 1 }));
  return between(from, to);
}

/** The line nearest to a place, or nothing from more than `reach` outside the grid. */
export function nearestLine(
  { rows, columns }: DotsSetup,
  place: Point,
  reach: number,
): string | undefined {
  const x = clamp(place.x, columns - 1);
  const y = clamp(place.y, rows - 1);
  if (distance(place, { x, y }) > reach) return undefined;
  const across = { x: clamp(Math.floor(x), columns - 2) + 0.5, y: Math.round(y) };
  const down = { x: Math.round(x), y: clamp(Math.floor(y), rows - 2) + 0.5 };
  return lineAt(distance(place, across) <= distance(place, down) ? across : down);
}

/** The place between the dots that are nearest to the ends of a stroke, if they are neighbours. */
export function traceOf(start: Point, end: Point): Point | undefined {
  const from = nearestDot(start);
  const to = nearestDot(end);
  return distance(from, to) === 1 ? between(from, to) : undefined;
}

/**
 * The place that a mouse's stroke points at: where it ends, or between two dots that it joins. At
 * the second dot four lines are equally near, and the one that was traced is meant.
 */
export function aimOf(start: Point, end: Point): Point {
  const endsAtDots = [start, end].every((place) => distance(place, nearestDot(place)) < DOT_REACH);
  return (endsAtDots && traceOf(start, end)) || end;
}

/** How many sides are drawn of each box beside a line's middle, the upper or left box first. */
export function sidesBeside({ rows, columns, lines }: DotsState, middle: Point): number[] {
  return around(middle)
    .filter(({ x, y }) => x % 1 && y % 1 && x > 0 && y > 0 && x < columns - 1 && y < rows - 1)
    .map((box) => around(box).filter((side) => lines[lineAt(side)]).length);
}

const around = ({ x, y }: Point): Point[] => [
  { x, y: y - 0.5 },
  { x: x - 0.5, y },
  { x: x + 0.5, y },
  { x, y: y + 0.5 },
];

const nearestDot = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
