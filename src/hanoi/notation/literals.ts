// A list in brackets, as JSON and programming languages write it. It may run over many lines.

import { Cursor } from '../../core/lines.js';
import { notAMove } from './dialect.js';
import { type Block, failBlock, type Source } from './entries.js';
import { addMove, emptySequence } from './moves.js';
import { either, matchAt } from './regexp.js';
import { Repeats } from './repeats.js';

/** "[" of "[[1, 0, 2]" or "[A->C", but not of "[1, 0, 2]". */
const SQUARE = /\[(?! ?\d+ ?[,\]])/;
/** "(" of "((1, 3), (1, 2))". */
const ROUND = /\((?=\s*(?:$|[[({"']))/;
/** A bracket that may open a list of moves. That of a call or an index follows a name. */
export const OPENING = new RegExp(`(?<![\\w\\]])(?:${SQUARE.source}|${ROUND.source})`, 'g');
const CLOSING = /[\])]/;

/** "# a note" or "// a note". One that is an ellipsis stands for moves. */
const LINE_COMMENT = /(?:#|\/\/)(?!\s*(?:\.\.\.|…)).*/;
const BLOCK_COMMENT = /\/\*[^*]*\*\//;
/** `\\` or `\,` */
const LATEX_SPACE = /\\[\\,; ]/;
const GAP = either([/[\s,;&]+/, LINE_COMMENT, BLOCK_COMMENT, LATEX_SPACE]);
const BETWEEN_ITEMS = new RegExp(`(?:${GAP.source}){0,100}`, 'y');

const inBrackets = (part: string): string => `[[({](?:${part}|[^[\\](){}"]){0,999}[\\])}]`;
/** `"A->C"` */
const QUOTED = String.raw`"(?:[^"\\\n]|\\.){0,999}"`;
/** `{"to": 3, "state": [[3, 2], [], [1]]}` */
const NESTED = inBrackets(`${QUOTED}|${inBrackets(`${QUOTED}|${inBrackets(QUOTED)}`)}`);
/** `move(A, C)`: all up to a comma. */
const UNQUOTED = `(?:${inBrackets(QUOTED)}|[^,\\n\\])]){0,999}`;
const ITEM = new RegExp(`${QUOTED}|'[^'\\n]{0,999}'|${NESTED}|${UNQUOTED}`, 'y');

/** `[[3, 2], [1], []]` */
const LISTS_OF_NUMBERS = /\[(?:\s*\[[\d\s,]{0,150}\]\s*,?){3,8}\s*\]/y;
/** `[1]` or `[]`, which is no move. */
const SHORT_STACK = /\[\s*\d*\s*\]/;
/** A list that does not close ends with its text or its code block, or before a sentence or another list. */
const BEYOND_LIST = either([/^$/, /^[`*]/, /^\p{L}+ \p{L}+/u, /=/], 'u');

/**
 * The list that opens at an offset of the cursor's line, and a cursor after it. There is none if its
 * first item is no move.
 */
export function readLiteral(source: Source, start: number): [Block, Cursor] | undefined {
  const { dialect, readLine } = source;
  const { text, line: firstLine } = source.cursor;
  const textAt = (sticky: RegExp, at: number): string => matchAt(sticky, text, at)?.[0] ?? '';
  if (isPosition(textAt(LISTS_OF_NUMBERS, start))) return undefined;

  const block: Block = { type: 'literal', moves: emptySequence(), lastLine: firstLine };
  const cursor = new Cursor(text, firstLine);
  const repeats = new Repeats(cursor, dialect);
  const skipGap = (at: number): void => cursor.moveTo(at + textAt(BETWEEN_ITEMS, at).length);
  cursor.at = start;
  skipGap(start + 1);
  while (!block.moves.length || !CLOSING.test(text.charAt(cursor.at))) {
    const { at, line } = cursor;
    const item = textAt(ITEM, at);
    const { kind, moves } = readLine(item);
    if (kind !== 'moves' && !block.moves.length) return undefined;
    if (kind !== 'moves' && BEYOND_LIST.test(item)) {
      failBlock(block, block.lastLine, 'The list breaks off before its closing bracket.');
      return [block, cursor];
    }
    if (kind !== 'moves') failBlock(block, line, notAMove(dialect, item));
    for (const move of moves) addMove(block.moves, move, line);
    block.lastLine = line;
    skipGap(at + item.length);
    if (kind === 'moves' && moves.length === 1) repeats.takeAfter(block, at);
    skipGap(cursor.at);
  }
  block.lastLine = cursor.line;
  cursor.at++;
  return [block, cursor];
}

/** Whether lists of numbers are the disks on each peg. */
function isPosition(lists: string): boolean {
  const disks = lists.match(/\d+/g);
  return SHORT_STACK.test(lists) || new Set(disks).size === disks?.length;
}
