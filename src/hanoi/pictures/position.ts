import { badSetting, checkNames, isRecord, isWhole } from '../../core/checks.js';
import type { Mark } from '../../core/marks.js';
import { Disk } from '../disk.js';
import { layOut } from '../layout.js';
import { MAX_PEGS, type Position, toPuzzle } from '../setup.js';
import { stacksOf } from '../towers.js';
import { COLORS, escaped, label, labelsOf, rounded, svgDocument, tag } from './svg.js';
import { diskColor } from '../disk-colors.js';

/** Options of {@link positionSvg}. */
export interface PictureOptions {
  /** How many pegs. Default: as many as the position or `pegNames` has, and at least 3. */
  pegs?: number;
  /** The labels of the pegs, in order. Default: their numbers. */
  pegNames?: readonly string[];
  /** Arrows and rings to draw. */
  marks?: readonly Mark[];
}

const COLUMN = 190;
const MARGIN = 12;
/** Room for arrows above the pegs. */
const HEAD = 26;
/** Room for labels below the pegs. */
const FOOT = 48;
/** Light and shade are laid over a shape. Gradients would need ids, which clash where a page has several pictures. */
const SHINE = { fill: '#fff', opacity: 0.35 };
const SHADE = { fill: '#000', opacity: 0.2 };

/**
 * A position as an SVG document, in the look of `<hanoi-board>`. Throws `bad-setup`.
 *
 * @example
 * ```ts
 * import { positionSvg } from 'hanoi-board/pictures';
 *
 * const svg = positionSvg('311', { pegNames: ['A', 'B', 'C'], marks: [{ from: 1, to: 2 }] });
 * svg.includes('Peg C holds disk 1.'); // true
 * ```
 */
export function positionSvg(position: Position, options: PictureOptions = {}): string {
  checkNames(options, ['pegs', 'pegNames', 'marks']);
  const { pegNames, marks = [] } = options;
  if (!Array.isArray(marks) || !marks.every(isRecord))
    throw badSetting('marks', 'a list of objects such as { from: 1, to: 3 }', marks);
  const named = typeof position === 'string' ? Array.from(position.slice(0, 64), Number) : [];
  const most = Math.max(3, pegNames?.length ?? 0, ...named.filter((peg) => peg <= MAX_PEGS));
  const asked = options.pegs ?? (Array.isArray(position) ? undefined : most);
  const { start, pegs } = toPuzzle({ start: position ?? null, pegs: asked, movesTarget: null });
  const names = labelsOf(pegNames, pegs);

  const disks = Array.from(start, (_, index) => new Disk(index + 1));
  const fractions = layOut(disks, start, pegs);
  const level = start.length > 12 ? 18 : 28;
  const width = pegs * COLUMN;
  const height = level / fractions[0].height;
  const base = HEAD + height;
  const top = HEAD + 1.6 * level;
  const middleOf = (peg: number): number => MARGIN + (peg - 0.5) * COLUMN;
  const boxes = fractions.map((box) => ({
    x: MARGIN + box.left * width,
    y: HEAD + box.top * height,
    width: box.width * width,
    height: 0.95 * level,
  }));

  const parts = names.flatMap((name, index) => {
    const x = middleOf(index + 1);
    const height = base - top;
    return [
      tag('rect', { x: x - 6, y: top, width: 12, height: height + 8, rx: 6, fill: COLORS.peg }),
      tag('rect', { x: x - 3.5, y: top + 4, width: 3, height, rx: 1.5, ...SHINE }),
      label(name, { x, y: base + 33 }, COLUMN - 12),
    ];
  });
  parts.push(
    tag('rect', { x: MARGIN, y: base, width, height: 10, rx: 5, fill: COLORS.peg }),
    tag('rect', { x: MARGIN + 4, y: base + 1.5, width: width - 8, height: 2, rx: 1, ...SHINE }),
  );
  parts.push(...boxes.map((box, index) => diskShape(box, index, boxes.length)));

  const words = stacksOf(start, pegs).map(
    (stack, index) => `Peg ${names[index]} ${contentsOf(stack)}.`,
  );
  for (const { from, to, peg, disk, tone } of marks as readonly Mark[]) {
    const stroke = tone === 'error' ? COLORS.error : COLORS.accent;
    const pen = {
      class: 'mark',
      fill: 'none',
      stroke,
      'stroke-width': 3,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    };
    const tell = (what: string): number =>
      words.push(`${tone === 'error' ? 'Marked as wrong' : 'Marked'}: ${what}.`);
    if (isWhole(from, 1, pegs) && isWhole(to, 1, pegs)) {
      parts.push(tag('path', { ...pen, d: arrow(middleOf(from), middleOf(to), top - 8) }));
      tell(`from peg ${names[from - 1]} to peg ${names[to - 1]}`);
    }
    if (isWhole(peg, 1, pegs)) {
      const column = {
        x: middleOf(peg) - COLUMN / 2 + 2,
        y: top - 8,
        width: COLUMN - 4,
        height: base - top + 50,
      };
      parts.push(tag('rect', { ...pen, ...column, rx: 10 }));
      tell(`peg ${names[peg - 1]}`);
    }
    if (isWhole(disk, 1, boxes.length)) {
      const { x, y, width, height } = boxes[disk - 1];
      parts.push(
        tag('rect', {
          ...pen,
          x: x - 2,
          y: y - 2,
          width: width + 4,
          height: height + 4,
          rx: 0.44 * height + 2,
        }),
      );
      tell(`disk ${disk}`);
    }
  }
  return svgDocument(width + 2 * MARGIN, base + FOOT, `Towers of Hanoi. ${words.join(' ')}`, parts);
}

function contentsOf(stack: number[]): string {
  if (stack.length < 2) return stack.length ? `holds disk ${stack[0]}` : 'is empty';
  return `holds disks ${stack.join(', ')}, from the bottom`;
}

function diskShape(
  box: Record<'x' | 'y' | 'width' | 'height', number>,
  index: number,
  count: number,
): string {
  const { x, y, width, height } = box;
  const rx = 0.44 * height;
  const fill = diskColor(index + 1, count);
  const size = 8 + height / 4;
  const shine = {
    x: x + 0.6 * rx,
    y: y + 0.1 * height,
    width: width - 1.2 * rx,
    height: 0.12 * height,
  };
  return [
    tag('rect', { ...box, rx, fill }),
    tag('rect', { ...box, rx, ...SHADE }),
    tag('rect', { class: 'disk', ...box, height: 0.88 * height, rx, fill }),
    tag('rect', { ...shine, rx: shine.height / 2, ...SHINE }),
    tag(
      'text',
      { x: x + width / 2, y: y + 0.45 * height + 0.36 * size, 'font-size': size },
      escaped(`${index + 1}`),
    ),
  ].join('');
}

/** An arc over the pegs, with an open head. A longer one is higher and wider, so that two never run together. */
function arrow(from: number, to: number, y: number): string {
  const shortness = COLUMN / Math.max(Math.abs(to - from), COLUMN);
  const inset = from === to ? -16 : Math.sign(to - from) * 28 * shortness ** 2;
  const start = from + inset;
  const end = to - inset;
  const rise = y - 4 - 0.5 * y * shortness;
  const lean = (end - start) * 0.15;
  const lift = (4 / 3) * rise;
  const angle = Math.atan2(lift, lean);
  const barbs = [-0.5, 0.5].map((turn) => [
    end - 12 * Math.cos(angle + turn),
    y - 12 * Math.sin(angle + turn),
  ]);
  const [a, b, c, d, left, right] = [
    [start, y],
    [start + lean, y - lift],
    [end - lean, y - lift],
    [end, y],
    ...barbs,
  ].map((point) => point.map(rounded).join());
  return `M${a}C${b} ${c} ${d}M${left}L${d}L${right}`;
}
