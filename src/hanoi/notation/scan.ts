// Section → lines. Walks a section once, and reads each line, table and list in brackets.

import { attempt, type BoardError, quote } from '../../core/errors.js';
import { type ProseMeter, tooLarge } from '../../core/limits.js';
import { Cursor } from '../../core/lines.js';
import type { Dialect } from './dialect.js';
import { type Block, checkListCount, type Entry, failBlock, type Source } from './entries.js';
import { isOneMove, type Line, lineReader } from './lines.js';
import { OPENING, readLiteral } from './literals.js';
import { readMarkedLine } from './markers.js';
import { moveAt } from './moves.js';
import { either } from './regexp.js';
import type { Section } from './sections.js';
import { extendStreak, type Streak } from './streaks.js';
import { beginTable, sheetUnder, type Table, takeRow } from './tables.js';

/** The lines of a section. With an `error`, they are those before the text became too large. */
export interface Scan {
  entries: Entry[];
  error?: BoardError;
}

interface Walk extends Source {
  entries: Entry[];
  isAfterBlank: boolean;
  /** The lists in brackets that have been given a name in this block of code. */
  named: Map<string, Block>;
  /** How many lists in brackets and tables there have been. */
  blocks: number;
  table?: Table;
  streak?: Streak;
}

/** "```python" */
const FENCE = /^\s*(?:```|~~~)[\w-]*\s*$/;
/** "# pegs=3 start=111" */
const SETUP_LINE = /^[\s"]*#\s*(?:\w+=\S+\s+){0,9}(?:disks?|pegs|start|goal|allowed|target)\s*=/i;
/** "moves" in "moves: list = ". */
const ASSIGNED_NAME = /(\w+)\s*(?::[^=]*)?=\s*$/;
const CHANGES = either([
  // moves.append([1, 0, 2])
  /\.(?:append|extend|insert|push|pop|remove|reverse|sort|clear|splice|shift|unshift)\(/,
  // moves += more
  /\s*[+*]=/,
  // moves[0] = [1, 0, 2]
  /\[[^=]*\]\s*=(?!=)/,
]);
/** A line of code that changes the list whose name begins it, also as in "moves = moves[::-1]". */
const CHANGE = new RegExp(String.raw`^(\w+)(?:${CHANGES.source}|\s*=.{0,200}\b\1\b)`);
/** What follows the bracket of `[[1, 0, 2]]` or `["A->C"]`, but not that of "[A->C]". */
const ITEM_START = /^\s*(?:[[({"']|$)/;
/** Of a longer line, only this much is looked at for a signal. */
const SIGNAL_LENGTH = 300;
const MAX_ENTRIES = 250_000;

const NO_LINE: Line = {
  kind: 'filler',
  text: '',
  moves: [],
  style: '',
  indent: 0,
  isTitle: false,
  prose: 0,
};

export function scan({ text, line }: Section, dialect: Dialect, meter: ProseMeter): Scan {
  const walk: Walk = {
    cursor: new Cursor(text, line),
    dialect,
    readLine: lineReader(dialect),
    meter,
    entries: [],
    isAfterBlank: false,
    named: new Map(),
    blocks: 0,
  };
  const error = attempt(() => takeAll(walk)) ?? undefined;
  return { entries: walk.entries.map(withBlockNumbers), error };
}

/** Each `take` function goes past a line that is of its kind, and says whether it has. */
function takeAll(walk: Walk): undefined {
  const { cursor, dialect, readLine } = walk;
  // A line of many lists in brackets is come back to, and its end is not searched for again.
  let end = -1;
  while (cursor.at < cursor.text.length) {
    if (end < cursor.at) end = endOfLine(cursor);
    const text = cursor.text.slice(cursor.at, end);
    if (!text.trim()) {
      if (text) walk.meter.countLine(text);
      walk.isAfterBlank ||= cursor.text[cursor.at - 1] === '\n';
      cursor.moveTo(end + 1);
    } else if (dialect.isStated && isOneMove(readLine(text))) {
      // What the caller's pattern matches is a move, whatever else it looks like.
      takeLine(walk, text, readLine(text));
    } else if (!takeSignal(walk, text) && !takeTableLine(walk, text) && !takeLiteral(walk, text)) {
      takeLine(walk, text, readMarkedLine(walk, text));
    }
  }
}

function endOfLine({ text, at }: Cursor): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}

function add(walk: Walk, line: Line & Partial<Entry>): void {
  const { entries, cursor, isAfterBlank } = walk;
  if (entries.push({ ...line, at: cursor.line, isAfterBlank }) > MAX_ENTRIES)
    throw tooLarge('A text', MAX_ENTRIES, 'lines that differ in form');
  if (line.block) checkListCount(++walk.blocks);
  walk.isAfterBlank = false;
}

/** Takes a code fence, a setup line, a change of a named list, or a table's header. */
function takeSignal(walk: Walk, text: string): boolean {
  const { cursor } = walk;
  const start = text.slice(0, SIGNAL_LENGTH);
  const changed = walk.named.get(CHANGE.exec(start)?.[1] ?? '');
  const sheet = !walk.dialect.isStated && sheetUnder(text);
  if (FENCE.test(start)) {
    walk.named.clear();
    walk.table = undefined;
    add(walk, { ...NO_LINE, signal: 'fence' });
  } else if (SETUP_LINE.test(start)) {
    add(walk, { ...NO_LINE, text, signal: 'setup' });
  } else if (changed) {
    failBlock(changed, cursor.line, `${quote(text)} changes the list, and code is not run.`);
  } else if (sheet) {
    walk.table = beginTable(walk, sheet);
    add(walk, { ...NO_LINE, kind: 'moves', style: 'table', block: walk.table.block });
  } else {
    return false;
  }
  walk.meter.countLine(text);
  cursor.moveTo(cursor.at + text.length + 1);
  return true;
}

function takeTableLine(walk: Walk, text: string): boolean {
  if (!walk.table) return false;
  if (takeRow(walk, walk.table, text)) {
    walk.isAfterBlank = false;
    return true;
  }
  // A new paragraph of words ends the table.
  if (walk.isAfterBlank && /\p{L}/u.test(text)) walk.table = undefined;
  return false;
}

/** Takes the first list in brackets that opens on a line, and what stands before it. */
function takeLiteral(walk: Walk, text: string): boolean {
  const { cursor, meter } = walk;
  for (const { index } of text.matchAll(OPENING)) {
    const [block, end] = readLiteral(walk, cursor.at + index) ?? [];
    if (block && end && (block.moves.length > 1 || ITEM_START.test(text.slice(index + 1)))) {
      const before = text.slice(0, index);
      if (before.trim()) {
        meter.countLine(before);
        add(walk, readMarkedLine(walk, before));
      }
      add(walk, { ...NO_LINE, kind: 'moves', block });
      const name = ASSIGNED_NAME.exec(before.slice(-80))?.[1];
      if (name) walk.named.set(name, block);
      cursor.at = end.at;
      cursor.line = end.line;
      return true;
    }
    if (index) meter.countLine('');
  }
  return false;
}

function takeLine(walk: Walk, text: string, line: Line): void {
  const { cursor, meter } = walk;
  if (line.moves.length) meter.count(line.prose);
  else meter.countLine(text);
  add(walk, line);
  const start = cursor.at;
  cursor.moveTo(start + text.length + 1);
  walk.streak = extendStreak(walk, walk.entries, walk.streak, start);
}

/** A block grows after its entry was made, so its first move and its numbers are known only now. */
function withBlockNumbers(entry: Entry): Entry {
  const { block } = entry;
  if (!block) return entry;
  const moves = block.moves.length ? [moveAt(block.moves, 0)] : [];
  return { ...entry, moves, number: block.number, lastNumber: block.lastNumber };
}
