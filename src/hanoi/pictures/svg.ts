// What both pictures are made of. All styles are attributes, which every converter understands.

import { badSetting } from '../../core/checks.js';
import { range } from '../../core/numbers.js';

/** The element's light scheme. */
export const COLORS = {
  background: '#edf1f6',
  peg: '#7d8ba1',
  label: '#555e6b',
  accent: '#2159c4',
  error: '#b3261e',
};

type Attributes = Record<string, string | number>;

/** A number without the digits that no eye would see. */
export const rounded = (number: number): number => +number.toFixed(2);

/** An element. `content` is markup, and the values of `attributes` are the package's own. */
export function tag(name: string, attributes: Attributes, content = ''): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : value}"`,
  );
  return `<${name}${pairs.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

/** A text as markup. XML has no way to write control characters, or half of a surrogate pair. */
export const escaped = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A whole document on the board's background. `title` says all that it shows. */
export function svgDocument(width: number, height: number, title: string, parts: string[]): string {
  const size = { width, height, viewBox: `0 0 ${width} ${rounded(height)}` };
  const type = {
    'font-family': 'system-ui, sans-serif',
    'font-weight': 600,
    'text-anchor': 'middle',
  };
  const background = tag('rect', {
    class: 'background',
    width,
    height,
    rx: 12,
    fill: COLORS.background,
  });
  const content = ['', tag('title', {}, escaped(title)), background, ...parts, ''].join('\n');
  return `${tag('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size, role: 'img', ...type }, content)}\n`;
}

/** The label of each peg. Throws `bad-setup`. */
export function labelsOf(pegNames: unknown, pegs: number): string[] {
  if (pegNames === undefined) return range(1, pegs).map(String);
  const names: unknown[] = Array.isArray(pegNames) ? pegNames : [];
  if (names.length === pegs && names.every((name) => typeof name === 'string')) return names;
  throw badSetting('pegNames', `a list of ${pegs} texts, one for each peg`, pegNames);
}

/** A peg's label, which gets smaller rather than wider than `room`. */
export function label(name: string, place: Attributes, room: number): string {
  // No font is at hand to measure it, so a letter counts as 0.65 em, and a wide sign as a whole one.
  const ems = name.length * 0.65 + (name.match(/[\u2e80-\uffff]/g)?.length ?? 0) * 0.35;
  const style = { class: 'label', 'font-size': Math.min(16, room / ems), fill: COLORS.label };
  return tag('text', { ...place, ...style }, escaped(name));
}
