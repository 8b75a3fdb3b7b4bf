import { html, nothing, type TemplateResult } from 'lit';
import { badSetting, isRecord } from '../../core/checks.js';
import type { Mark } from '../../core/marks.js';
import type { Pegs } from './figure.js';

/** A mark as the board draws it, without what the board lacks. */
export interface DrawnMark<Piece> {
  arrow?: readonly [from: number, to: number];
  peg?: number;
  piece?: Piece;
  isError?: boolean;
}

/** The marks of the page's list, or of its arrows such as `1>3 A>B`. Throws `bad-setup`. */
export function readMarks<Piece>(
  given: unknown,
  { names, stacks }: Pegs<Piece>,
): DrawnMark<Piece>[] {
  const pegNamed = (name: string): number => names.indexOf(name) + 1 || +name;
  const arrowIn = (text: string): Mark | undefined => {
    const [from, to] = /^(.+)>(.+)$/.exec(text)?.slice(1).map(pegNamed) ?? [];
    return from >= 0 && to >= 0 ? { from, to } : undefined;
  };
  const marks: unknown =
    typeof given === 'string' ? (given.match(/[^\s,]+/g) ?? []).map(arrowIn) : (given ?? []);
  if (!Array.isArray(marks) || !marks.every(isRecord))
    throw badSetting('marks', 'arrows such as "1>3 2>3", or a list of objects', given);
  const isPeg = (peg = 0): peg is number => !!stacks[peg - 1];
  return (marks as Mark[]).map(({ from, to, peg, disk, ball, tone }) => ({
    arrow: isPeg(from) && isPeg(to) ? [from, to] : undefined,
    peg: isPeg(peg) ? peg : undefined,
    piece: stacks.flat().find((piece) => piece === (disk ?? ball)),
    isError: tone === 'error',
  }));
}

/** The ring of a peg or a piece, if it has a mark. */
export const renderRing = (mark?: DrawnMark<unknown>): unknown =>
  mark ? html`<i part="mark" class="ring ${mark.isError ? 'error' : ''}"></i>` : nothing;

/** An arc over the pegs. A strict policy forbids the attribute `style`, but not the property. */
export function renderArc({ arrow, isError }: DrawnMark<unknown>): TemplateResult | undefined {
  if (!arrow) return undefined;
  const [from, to] = arrow;
  return html`<i
    part="mark"
    class="arc ${from > to ? 'left' : ''} ${isError ? 'error' : ''}"
    .style=${`--_left:${Math.min(from, to)};--_span:${Math.abs(from - to)}`}
  ></i>`;
}
