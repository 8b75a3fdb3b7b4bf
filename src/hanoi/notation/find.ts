// Finds the lists in a section of a text, and notes which of them a marker gives as the answer.

import { attempt, isBoardError, quote } from '../../core/errors.js';
import { ProseMeter } from '../../core/limits.js';
import { Cursor } from '../../core/lines.js';
import type { Sheet } from '../../core/sheet.js';
import { type Line, LineReader } from './lines.js';
import { MoveList } from './list.js';
import { OPENING, readLiteral } from './literals.js';
import type { ReadOptions } from './options.js';
import { Repeats } from './repeats.js';
import { Runs } from './runs.js';
import type { Section } from './sections.js';
import { kindOf, readRow, sheetUnder } from './tables.js';
import { findTemplate } from './templates.js';

/** A line up to its last marker, or else up to its first box. */
const MARKER =
  /^.*(?:\bmoves[*`}\s]*(?::[\w\s[\],]{1,40})?=(?!=)|["']moves["']\s*:|(final[ _]answer)[*"'}\s]*(?:[:=]|$|is\b|(?=\()))|^.*?\\boxed\b/i;
const FENCE = /^\s*(?:```|~~~)[\w-]*\s*$/;
const SETUP_LINE = /^[\s"]*#\s*(?:\w+=\S+\s+){0,9}(?:disks?|pegs|start|goal|allowed|target)\s*=/i;
/** A line of code that plainly changes the list whose name begins it. */
const CHANGE =
  /^(\w+)(?:\.(?:append|extend|insert|push|pop|remove|reverse|sort|clear|splice|shift|unshift)\(|\s*[+*]=|\[[^=]*\]\s*=(?!=)|\s*=.{0,200}\b\1\b)/;
/** A row, in whose quoted cells there may be line breaks. */
const ROW = /(?:"[^"]{0,9999}"|[^"\n]){0,9999}(?=\n|$)/y;
const COUNT = /^(\d{1,3}(?:,\d{3})+|\d+)[,;]*$/;

/** The lists of a section. Where the usual notations give none to speak of, a template may. */
export function findLists(section: Section, options: ReadOptions, meter: ProseMeter): MoveList[] {
  const usual = new Finder(section, new LineReader(options), meter);
  const lists = attempt(() => usual.find());
  const isGood = (list: MoveList): boolean => list.length > 2 && !list.isLabelled && !list.fault;
  const isRead = options.pattern ?? (!isBoardError(lists) && lists.some(isGood));
  const template = !isRead && findTemplate(usual.unread, options.pegNames?.length ?? options.pegs);
  if (template) {
    const finder = new Finder(section, new LineReader(options, template), new ProseMeter());
    return finder.find().map((list) => Object.assign(list, { template }));
  }
  if (isBoardError(lists)) throw lists;
  return lists;
}

/** Walks a section. Each `take` method goes past a line that is of its kind, and says whether it has. */
class Finder {
  /** The first lines of words, among which there may be a template. */
  readonly unread: string[] = [];
  readonly #cursor: Cursor;
  readonly #runs: Runs;
  readonly #repeats: Repeats;
  /** The literals that have been given a name in this block. */
  readonly #named = new Map<string, MoveList>();
  /** Each number that stands alone before a list, by that list's place among all. */
  readonly #counts = new Map<number, { count: number; line: number }>();
  #table?: { sheet: Sheet; list: MoveList };
  /** The last line that is not blank, and whether it is a closed box. */
  #previous?: Line & { isBox: boolean };

  constructor(
    { text, line }: Section,
    readonly reader: LineReader,
    readonly meter: ProseMeter,
  ) {
    this.#cursor = new Cursor(text, line);
    this.#runs = new Runs(reader);
    this.#repeats = new Repeats(this.#cursor);
  }

  find(): MoveList[] {
    const cursor = this.#cursor;
    const runs = this.#runs;
    for (let end = -1; cursor.at < cursor.text.length;) {
      while (cursor.text.startsWith('\n\n', cursor.at)) cursor.moveTo(cursor.at + 1);
      if (end < cursor.at) end = cursor.text.indexOf('\n', cursor.at) >>> 0;
      const line = cursor.text.slice(cursor.at, end);
      if (!this.#takeSignal(line) && !this.#takeRow(line) && !this.#takeLiteral(line))
        this.#takeLine(line, 1);
    }
    runs.end();
    if (runs.setup) runs.begin(new MoveList(runs.setup.line));
    for (const [at, { count, line }] of this.#counts) {
      const list = runs.lists.at(at);
      if (list && list.firstLine - line <= 2 && list.length !== count)
        list.fail(line, `The count is ${count}, but the moves that follow number ${list.length}.`);
    }
    return runs.lists;
  }

  /** Takes a code fence, a setup line, a change of a named list, or a table's header. */
  #takeSignal(text: string): boolean {
    const runs = this.#runs;
    const { at, line } = this.#cursor;
    const start = text.slice(0, 300);
    const changed = this.#named.get(CHANGE.exec(start)?.[1] ?? '');
    const sheet = !this.reader.isStated && sheetUnder(text);
    if (FENCE.test(start)) {
      this.#named.clear();
      this.#table = undefined;
      runs.setup = undefined;
    } else if (SETUP_LINE.test(start)) runs.setup = { text, line };
    else if (changed) changed.fail(line, `${quote(text)} changes the list, and code is not run.`);
    else if (sheet) {
      const list = runs.begin(new MoveList(line));
      list.table = kindOf(sheet);
      list.notes = sheet.notes;
      this.#table = { sheet, list };
    } else return false;
    runs.end();
    this.meter.countLine(text);
    this.#cursor.moveTo(at + text.length + 1);
    return true;
  }

  #takeRow(firstLine: string): boolean {
    if (!this.#table) return false;
    const { sheet, list } = this.#table;
    const cursor = this.#cursor;
    const { at, line } = cursor;
    ROW.lastIndex = at;
    const text = ROW.exec(cursor.text)?.[0] ?? firstLine;
    const row = readRow(sheet, text, list.length);
    // A new paragraph of words ends the table.
    if (!row && cursor.text[at - 2] === '\n' && /\p{L}/u.test(text)) this.#table = undefined;
    if (!row) return false;

    cursor.moveTo(at + text.length + 1);
    if (row === 'between') return true;
    const { sentence, number, problem } = row;
    const { kind, moves, prose } = this.reader.read(sentence);
    if (problem || kind !== 'moves' || prose)
      list.fail(line, problem ?? this.reader.complaint(text));
    else {
      const next = list.number === undefined ? Math.min(number ?? 0, 1) : list.number + 1;
      if ((number ?? next) !== next)
        list.fail(line, `This is move ${number!}, but move ${next} is next.`);
      list.number = number;
      list.add(moves[0], line);
      this.#repeats.takeAfter(list, at, number);
    }
    return true;
  }

  /** Takes the first list in brackets that opens on a line, and what stands before it. */
  #takeLiteral(text: string): boolean {
    const cursor = this.#cursor;
    for (const { index } of text.matchAll(OPENING)) {
      const [list, end] =
        readLiteral(cursor.text, cursor.at + index, cursor.line, this.reader) ?? [];
      // One move in brackets, such as "[A->C]", is a line like any other.
      if (list && end && (list.length > 1 || /^\s*(?:[[({"']|$)/.test(text.slice(index + 1)))) {
        const before = text.slice(0, index);
        this.#takeLine(before, 0);
        this.#runs.end();
        this.#runs.begin(list);
        const name = /(\w+)\s*(?::[^=]*)?=\s*$/.exec(before.slice(-80))?.[1];
        if (name) this.#named.set(name, list);
        cursor.at = end.at;
        cursor.line = end.line;
        return true;
      }
      if (index) this.meter.countLine('');
    }
    return false;
  }

  /** Takes a line with its line end, or the start of one. */
  #takeLine(text: string, lineEnds: 0 | 1): void {
    const runs = this.#runs;
    const cursor = this.#cursor;
    const previous = this.#previous;
    const start = cursor.at;
    const marker = MARKER.exec(text);
    const rest = marker && this.reader.read(text.slice(marker[0].length));
    const isMarked = !!rest?.moves.length && !rest.isLabelled;
    const line = isMarked ? rest : this.reader.read(text);
    if (line.moves.length) this.meter.count(line.prose);
    else if (text) this.meter.countLine(text);
    const isUnread = line.kind !== 'filler' && (line.isLabelled || !line.moves.length);
    if (isUnread && text.length < 300 && this.unread.length < 2000) this.unread.push(line.text);
    // A number after a question is no count, but the user's input.
    const count = !/[?:]$/.test(previous?.text ?? '') && COUNT.exec(line.text)?.[1];
    if (count)
      this.#counts.set(runs.lists.length, { count: +count.replaceAll(',', ''), line: cursor.line });

    // Boxes on neighbouring lines are one list, and nothing else is a part of it.
    const isBox = isMarked && /\\boxed.*\}/.test(text);
    if (line.text && (isMarked ? !(isBox && previous?.isBox) : previous?.isBox)) runs.end();
    if (line.text) this.#previous = { ...line, isBox };
    runs.isMarked ||= isMarked;
    const list = runs.add({ ...line, at: cursor.line });
    // The moves may follow on the next line, and "Final answer" may introduce them first.
    if (
      rest &&
      !line.moves.length &&
      (!/\w/.test(rest.text) || (marker[1] && rest.kind === 'title'))
    ) {
      runs.end();
      runs.isMarked = true;
    }
    cursor.moveTo(start + text.length + lineEnds);
    if (list && lineEnds && !marker) this.#repeats.takeAfter(list, start, line.number);
  }
}
