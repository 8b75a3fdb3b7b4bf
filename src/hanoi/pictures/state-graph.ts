import { checkNames } from '../../core/checks.js';
import { BoardError } from '../../core/errors.js';
import { Board } from '../board.js';
import { allows, type Ways } from '../directions.js';
import type { DiskMove } from '../disk-move.js';
import type { MoveLog } from '../setup.js';
import { solve } from '../solver/solve.js';
import type { PictureOptions } from './position.js';
import { COLORS, label, labelsOf, rounded, svgDocument, tag } from './svg.js';

/** With more disks, two positions would be less than a pixel apart. */
const MAX_DISKS = 8;
const WIDTH = 420;
const HEIGHT = 396;
/** Where the whole tower is on peg 1, 2 and 3. */
const CORNERS = [
  [24, 356],
  [210, 34],
  [396, 356],
];

/**
 * All positions of a puzzle on three pegs, which form a Sierpiński triangle, as an SVG document. The
 * game's path is a solid line that ends in a dot, and a shortest one is dashed. Throws `BoardError`
 * for a bad log, and `too-large` for more than three pegs or eight disks.
 *
 * @example
 * ```ts
 * import { parseMoveLog } from 'hanoi-board';
 * import { stateGraphSvg } from 'hanoi-board/pictures';
 *
 * stateGraphSvg(parseMoveLog('A->C A->B C->B', { disks: 3 })).startsWith('<svg'); // true
 * ```
 */
export function stateGraphSvg(
  log: MoveLog,
  options: Pick<PictureOptions, 'pegNames'> = {},
): string {
  checkNames(options, ['pegNames']);
  const board = Board.fromLog(log);
  const { setup } = board.toLog();
  const disks = setup.start.length;
  if (setup.pegs > 3 || disks > MAX_DISKS)
    throw new BoardError(
      'too-large',
      `A state graph is drawn for three pegs and up to ${MAX_DISKS} disks.`,
    );
  const names = labelsOf(options.pegNames, 3);
  const shortest = [...solve(setup)];
  const pen = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  const thickness = Math.min(4, 12 / disks);
  const line = (
    name: string,
    moves: readonly DiskMove[],
    style: Record<string, string | number>,
  ): string =>
    tag('polyline', {
      class: name,
      points: positionsAlong(setup.start, moves).map(pointOf).join(' '),
      ...pen,
      ...style,
    });

  const edges = edgesOf(disks, setup).map((edge) => `M${edge.map(pointOf).join('L')}`);
  const [cx, cy] = pointOf(board.position);
  const title = `The ${3 ** disks} positions of the Towers of Hanoi. The game has ${board.moveCount} moves, and a shortest one ${shortest.length}.`;
  return svgDocument(WIDTH, HEIGHT, title, [
    tag('path', {
      class: 'edges',
      d: edges.join(''),
      ...pen,
      stroke: COLORS.peg,
      'stroke-width': thickness / 4,
    }),
    line('played', board.moves, { stroke: COLORS.accent, 'stroke-width': 1.25 * thickness }),
    line('shortest', shortest, {
      stroke: '#e08a00',
      'stroke-width': 0.6 * thickness,
      'stroke-dasharray': '4 6',
    }),
    tag('circle', {
      class: 'current',
      cx,
      cy,
      r: 7,
      fill: COLORS.accent,
      stroke: COLORS.background,
      'stroke-width': 2,
    }),
    ...CORNERS.map(([x, y], peg) => {
      const place = { x: x + 6 * (peg - 1), y: peg === 1 ? y - 13 : y + 27 };
      return label(names[peg], { ...place, 'text-anchor': ['start', 'middle', 'end'][peg] }, 180);
    }),
  ]);
}

function positionsAlong(start: string, moves: readonly DiskMove[]): string[] {
  const pegs = [...start];
  return [start, ...moves.map(({ disk, peg }) => pegs.fill(`${peg}`, disk - 1, disk).join(''))];
}

/**
 * The largest disk picks one of three triangles, the next disk one of three inside that, and so on.
 * Each is mirrored, because a disk changes pegs only while the smaller ones are on the third.
 */
function pointOf(position: string): number[] {
  let corners = CORNERS;
  let point = [0, 0];
  for (let disk = position.length; disk > 0; disk--) {
    const peg = +position[disk - 1] - 1;
    const share = 2 ** (disk - 1) / (2 ** position.length - 1);
    point = point.map((sum, axis) => sum + share * corners[peg][axis]);
    corners = corners.map((corner, other) => (other === peg ? corner : corners[3 - peg - other]));
  }
  return point.map(rounded);
}

/** Every pair of positions that one allowed move joins, in either direction. */
function edgesOf(disks: number, ways: Ways): string[][] {
  if (!disks) return [];
  const smaller = edgesOf(disks - 1, ways);
  return ['123', '231', '312'].flatMap(([one, other, third]) => {
    const isJoined = allows(ways, +one, +other) || allows(ways, +other, +one);
    const edge = [one, other].map((peg) => third.repeat(disks - 1) + peg);
    return [
      ...smaller.map((ends) => ends.map((position) => position + one)),
      ...(isJoined ? [edge] : []),
    ];
  });
}
