// A list in brackets, as JSON and programming languages write it. It may run over many lines.

import { Cursor } from '../../core/lines.js';
import type { LineReader } from './lines.js';
import { MoveList } from './list.js';
import { Repeats } from './repeats.js';

/** A bracket that may open a list of moves: not that of a call or an index, nor one before a number. */
export const OPENING = /(?<![\w\]])(?:\[(?! ?\d+ ?[,\]])|\((?=\s*(?:$|[[({"'])))/g;
/** Spaces, commas, comments and LaTeX's spacing. A comment that is an ellipsis stands for moves. */
const BETWEEN = /(?:[\s,;&]+|(?:#|\/\/)(?!\s*(?:\.\.\.|…)).*|\/\*[^*]*\*\/|\\[\\,; ]){0,100}/y;
const inBrackets = (part: string): string => `[[({](?:${part}|[^[\\](){}"]){0,999}[\\])}]`;
const QUOTED = String.raw`"(?:[^"\\\n]|\\.){0,999}"`;
const NESTED = inBrackets(`${QUOTED}|${inBrackets(`${QUOTED}|${inBrackets(QUOTED)}`)}`);
/** A text in quotes; brackets, with up to two levels inside; or else all up to a comma. */
const ITEM = new RegExp(
  `${QUOTED}|'[^'\\n]{0,999}'|${NESTED}|(?:${inBrackets(QUOTED)}|[^,\\n\\])]){0,999}`,
  'y',
);
const STACKS = /\[(?:\s*\[[\d\s,]{0,150}\]\s*,?){3,8}\s*\]/y;
/** A list that does not close ends with its block, or before a sentence or another list. */
const BEYOND = /^$|^[`*]|^\p{L}+ \p{L}+|=/u;

/** The list that opens at an offset, and a cursor after it. There is none if its first item is no move. */
export function readLiteral(
  text: string,
  start: number,
  line: number,
  reader: LineReader,
): [MoveList, Cursor] | undefined {
  const matchAt = (sticky: RegExp, at: number): string => {
    sticky.lastIndex = at;
    return sticky.exec(text)?.[0] ?? '';
  };
  if (isPosition(matchAt(STACKS, start))) return undefined;
  const list = new MoveList(line);
  const cursor = new Cursor(text, line);
  const repeats = new Repeats(cursor);
  const passOver = (at: number): void => cursor.moveTo(at + matchAt(BETWEEN, at).length);
  cursor.at = start;
  passOver(start + 1);
  while (!list.length || !/[\])]/.test(text.charAt(cursor.at))) {
    const { at, line } = cursor;
    const item = matchAt(ITEM, at);
    const { kind, moves } = reader.read(item);
    if (kind !== 'moves' && !list.length) return undefined;
    if (kind !== 'moves' && BEYOND.test(item)) {
      list.fail(list.lastLine, 'The list breaks off before its closing bracket.');
      return [list, cursor];
    }
    if (kind !== 'moves') list.fail(line, reader.complaint(item));
    for (const move of moves) list.add(move, line);
    passOver(at + item.length);
    if (kind === 'moves' && moves.length === 1) repeats.takeAfter(list, at);
    passOver(cursor.at);
  }
  list.lastLine = cursor.line;
  cursor.at++;
  return [list, cursor];
}

/** Whether lists of numbers are the disks on each peg, such as `[[3, 2], [1], []]`. */
function isPosition(stacks: string): boolean {
  const disks = stacks.match(/\d+/g);
  return /\[\s*\d*\s*\]/.test(stacks) || new Set(disks).size === disks?.length;
}
