// What one line holds: a number or a bullet, perhaps a label, its moves, and a remark.

import { MAX_MOVES, tooManyMoves } from '../../core/limits.js';
import { beginsMove, type Dialect, readMove } from './dialect.js';
import { withoutMarkup } from './markup.js';
import { agree, isBare, spellingOf, type WrittenMove } from './moves.js';
import { keyOf, PEG_WORD, SIZE_WORD } from './names.js';
import { ARROW, LEAD } from './phrases.js';
import { isPositionLabel, isStacks, POSITION_WORDS } from './positions.js';
import { either, matchAt } from './regexp.js';
import { withRecordsSpelled } from './records.js';

/** A line, as far as it can be told alone. */
export interface Line {
  /**
   * A `broken` line is meant as moves, and has none or more than those read. `filler` has no
   * sentence: it is a drawing, a rule or a figure. A `heading` leads on to what follows.
   */
  kind: 'moves' | 'broken' | 'position' | 'filler' | 'comment' | 'heading' | 'words';
  /** What follows its number or bullet, without markup. */
  text: string;
  moves: WrittenMove[];
  /** Its bullet, or the wording around its number. */
  style: string;
  indent: number;
  /** Whether it is set as a title: under `#`, all in bold, or with a colon at its end, for example. */
  isTitle: boolean;
  /** The numbers of its first and its last step. */
  number?: number;
  lastNumber?: number;
  /** "Goal" in "Goal: A->C". */
  label?: string;
  /** How many of its characters are no part of a move. */
  prose: number;
}

/** The moves that a text begins with. */
type Found = Pick<Line, 'kind' | 'moves' | 'number' | 'lastNumber' | 'prose'>;

const { raw } = String;

/** "* ", "<li>", "\item" */
const MARKUP_BULLET = /^\s*(?:\*(?= )|<li>|\\item)/i;
/** "2025-03-01 10:00:07,123" */
const TIME = /(?:\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?/;
/** "[10:00:07] - INFO - ", as a logger writes it before each line. */
const LOG_PREFIX = new RegExp(raw`^\[?${TIME.source}\]?[ |-]+(?:\[?(?:INFO|DEBUG)\]?[ :|-]+)?`);
/** "## ", "- ", "│ └── ", "a) ", "2.1 ", "2a. " */
const BULLETS =
  /^(?:#{2,6} ?|(?<bullet>[-+•·>◦▪])(?!\d) ?|[|│├└─]+ ?|(?:[a-z][.)]|\d+\.\d+\.?|\d+[a-z][.)]) )*/i;
const TITLE = either([
  // "## Phase 2"
  /^\s*#{2,6}/,
  // "**Phase 2**", "*Phase 2*"
  /^\s*\*\*?[^*\s][^*]*\*\*?\s*$/,
  // "=== Phase 2 ==="
  /^\s*[-=]{2,} .* [-=]{2,}\s*$/,
  // "(now the large disk)"
  /^\s*\([A-Za-z]{2,} [A-Za-z]{2}[^()]*\)\s*$/,
  // "Phase 2:"
  /[:=][\s*]*$/,
]);
/** "# a note" and "// a note", but not "# of disks" or a spreadsheet's "#REF!,3". */
const COMMENT = /^(?:#(?![#\d]| ?of |[A-Z/\d]+[!?]?[,;])|\/\/)/;

/** The words that number a group of moves, and not one. */
export const PHASE = /phase|part|stage|section|sub-?(?:goal|task|problem)/i;
/** "Step ", "Move #", "(" */
const BEFORE_NUMBER = `(?:(?:step|move|${PHASE.source}) ?#?|[#([])?`;
const AFTER_NUMBER = either([
  // "1." and "1)", but not "1.5".
  /[.)\]](?!\d+(?:[^\d→>-]|$))/,
  // "1:", "1 |", "1 - "
  / ?[:|]| [-–—](?= )/,
  // "Step 1 A->C", "1 Move disk 2"
  /(?<=[a-z#] ?\d+)(?= |$)|(?= move)/,
]).source;
const STEP_NUMBER = new RegExp(raw`${BEFORE_NUMBER}(\d+)(?:${AFTER_NUMBER}) ?(?:[:|] ?)?`, 'iy');

/** ": " in "Answer: A->C", and "are " in "The moves are A->B, A->C". */
const LABEL_END = /(?<![-=])[:;?>=|] ?|\b(?<verb>is|are|get) /g;
const MAX_LABEL = 200;
/** " (small), " in "A->B (small), A->C". */
const BETWEEN_MOVES = /(?: ?\([^()]{0,80}\))?[ ,;.|]*/y;
/** " # a note" in "A->C # a note". */
const END_COMMENT = / ?(?:#|\/\/).*/;
/** " (home)", " using B" or " to free disk 2" after a move. Other words may be a part of the move. */
const REMARK = /^(?: ?[^\w ]|$| (?:using|via|with|on|onto|so|which|[a-z]{3,}ing|to [a-z]{3,})\b)/i;
const MORE_OF_LIST = either([
  // "->C" in "A->B->C".
  new RegExp(raw`^ ?${ARROW} ?\w{0,2}(?:$|[,;.]| ?${ARROW})`),
  // ", ..." in "A->B, ...".
  /^[ ,;]*\.\.\./,
  // ", [2, 0" in "[1, 0, 2], [2, 0".
  /^[ ,;]*[([]?\d[\d ,;]*$/,
]);
/** "... and so on" */
const ELLIPSIS = /^[([]?\.\.\./;
/** "2 disks:" or "Now move 3 disks", which has only words of a position and still heads a list. */
const DISK_COUNT = /^(?:(?:now|move) )*\d+[ -]dis[ck]s?:?$/i;
/** "Total: " in "Total: 7". */
const LABEL_OF_FIGURES = /^[^:=]{0,30}[:=](?=.*[\d[])/;
/** Two letters, or an arrow to the left, which a template may explain. */
const WORD = /\p{L}{2}|←|<[-=]/u;
/** "Then move " in "Then move two disks to B". */
export const ORDER = new RegExp(raw`^${LEAD}(?:move|transfer|put|place|take) `, 'i');

/** The package's own pair, as a spreadsheet's two cells. */
const TABBED_PAIR = /^("?\d+"?)\t(?="?\d+"?\s*$)/;
/** "A → C" or "disk 1 to C", within one cell of a row. */
const MOVE_IN_CELL = new RegExp(raw`\w ?(?:${ARROW}| to ) ?\w`, 'i');
/** All that changes from move to move in lines of one wording, and the words that count them off. */
const VARYING = new RegExp(
  raw`(?<!\p{L})(?:\p{L}|${PEG_WORD}|${SIZE_WORD}|then|next|now|finally|lastly)(?!\p{L})|\P{L}`,
  'giu',
);

/** Of a longer line, only this much is searched for a label or a remark. */
const SAMPLE = 500;
const MAX_REMEMBERED = 5000;

/** Lines of one form share their numbering or bullet, and their spelling of a move. */
export function formOf({ style, isTitle, label, moves, number }: Line): string {
  const setting = number === undefined ? `${isTitle} ${moves.length > 1}` : '';
  return `${style} ${setting} ${label !== undefined} ${spellingOf(moves[0])}`;
}

/** Whether a line is one move, and nothing else. */
export const isOneMove = ({ kind, moves, label, prose }: Line): boolean =>
  kind === 'moves' && moves.length === 1 && label === undefined && !prose;

/** The words of a text, without figures and the usual names. */
export const wordsOf = (text: string): string =>
  text.slice(0, SAMPLE).replace(VARYING, '').toLowerCase();

/** The words of a line of moves, without its disks and pegs. */
export function wordingOf({ text, moves: [move], prose }: Line): string {
  // A pattern has one wording, so only a remark can differ.
  if (move.link === 'pattern') return wordsOf(text.slice(text.length - prose));
  const names = [move.disk ?? '', move.from ?? '', move.to].filter((name) => name.length > 1);
  return wordsOf(names.reduce((rest, name) => rest.replace(name, ' '), text.slice(0, SAMPLE)));
}

/** A function that reads lines, and remembers them, as a long game has few different ones. */
export function lineReader(dialect: Dialect): (written: string) => Line {
  const remembered = new Map<string, Line>();
  return (written) => {
    // Taking the markup out of a long line is slow, and only worth it for a line of moves.
    const start = written.slice(0, SAMPLE);
    const line = remembered.get(start) ?? readLine(dialect, start);
    if (remembered.size < MAX_REMEMBERED) remembered.set(start, line);
    return written.length > SAMPLE && line.moves.length ? readLine(dialect, written) : line;
  };
}

/** Takes the bullets, the number and a label off a line in turn, until moves come to light. */
function readLine(dialect: Dialect, written: string): Line {
  const text = plainText(dialect, written);
  const indent = written.search(/\S/);
  const isTitle = TITLE.test(written.slice(0, SAMPLE));
  const whole: Line = { kind: 'words', text, moves: [], style: '', indent, isTitle, prose: 0 };
  const plain = withMoves(dialect, whole);
  if (plain) return plain;
  if (COMMENT.test(text)) return { ...whole, kind: 'comment' };

  const item = withoutBullets(whole);
  const step = withoutNumber(item);
  return (
    (item === whole ? undefined : withMoves(dialect, item)) ??
    (step === item ? undefined : withMoves(dialect, step)) ??
    withLabelledMoves(dialect, step) ?? { ...step, kind: kindWithoutMoves(dialect, step) }
  );
}

function plainText({ isStated }: Dialect, written: string): string {
  const bulleted = written.replace(MARKUP_BULLET, '- ');
  if (isStated) return withoutMarkup(bulleted);
  const line = bulleted.replace(LOG_PREFIX, '');
  // Where a cell holds a whole move, the cells beside it must not run into it.
  const isRow = line.includes('\t') && MOVE_IN_CELL.test(line);
  const cells = isRow ? line.trim().replaceAll('\t', ' | ') : line.replace(TABBED_PAIR, '$1,');
  return withoutMarkup(withRecordsSpelled(cells));
}

function withoutBullets(line: Line): Line {
  const { 0: bullets, groups } = BULLETS.exec(line.text)!;
  return bullets
    ? { ...line, text: line.text.slice(bullets.length), style: groups!.bullet ?? '' }
    : line;
}

function withoutNumber(line: Line): Line {
  const step = matchAt(STEP_NUMBER, line.text, 0);
  if (!step) return line;
  const number = +step[1];
  const style = keyOf(step[0].replace(/\d+/, '1'));
  return { ...line, text: line.text.slice(step[0].length), number, lastNumber: number, style };
}

function withMoves(dialect: Dialect, line: Line): Line | undefined {
  if (!dialect.isStated && isStacks(line.text.slice(0, SAMPLE))) return undefined;
  const found = readMoves(dialect, line.text, line.number);
  return found && { ...line, ...found };
}

function withLabelledMoves(dialect: Dialect, line: Line): Line | undefined {
  for (const { index, 0: sign, groups } of line.text.slice(0, MAX_LABEL).matchAll(LABEL_END)) {
    const label = line.text.slice(0, index);
    const rest = line.text.slice(index + sign.length);
    const found = readMoves(dialect, rest, line.number);
    if (!found) continue;
    // Step 0 of a table is its start.
    const isPosition = isPositionLabel(label) || isStacks(rest) || line.number === 0;
    if (isBare(found.moves[0]) && isPosition) return { ...line, kind: 'position' };
    // "Move 2 disks: A->B" is a step of a plan, and "The key move is A->C" a remark.
    const isPlan = (line.style || ORDER.test(label)) && /dis[ck]s/i.test(label);
    if (found.moves.length > 1 || !(isPlan || groups!.verb)) return { ...line, ...found, label };
  }
  return undefined;
}

function kindWithoutMoves(dialect: Dialect, { text, isTitle }: Line): Line['kind'] {
  if (ELLIPSIS.test(text)) return 'broken';
  if (DISK_COUNT.test(text)) return 'heading';
  const hasWords = WORD.test(text.replace(LABEL_OF_FIGURES, '').replace(POSITION_WORDS, ''));
  // "Disk 1: top" begins as a move does, and only tells a position.
  if (!isTitle && beginsMove(dialect, text) && (hasWords || !/^dis/i.test(text))) return 'broken';
  if (hasWords) return isTitle ? 'heading' : 'words';
  return /\d/.test(text) && isStacks(text) ? 'position' : 'filler';
}

/** The moves that a text begins with, unless they only begin a sentence. */
function readMoves(dialect: Dialect, text: string, lineNumber?: number): Found | undefined {
  const first = readMove(dialect, text, 0);
  if (!first) return undefined;
  const moves = [first.move];
  const number = first.number ?? lineNumber;
  let { end } = first;
  let lastNumber = number;
  while (end < text.length) {
    const at = end + matchAt(BETWEEN_MOVES, text, end)![0].length;
    const plain = readMove(dialect, text, at);
    const step = !plain && matchAt(STEP_NUMBER, text, at);
    const next = step ? readMove(dialect, text, at + step[0].length) : plain;
    if (!next || !mayShareLine(first.move, next.move)) break;
    if (moves.push(next.move) > MAX_MOVES) throw tooManyMoves();
    end = next.end;
    lastNumber = step ? +step[1] : (next.number ?? lastNumber);
  }

  const rest = text.slice(end, end + SAMPLE).replace(END_COMMENT, '');
  const goesOn = MORE_OF_LIST.test(rest);
  const isRemark = rest.length < SAMPLE && REMARK.test(rest) && !goesOn;
  if (!isRemark && moves.length === 1 && (isBare(first.move) || !goesOn)) return undefined;
  const isWhole = isRemark && !holdsOtherMove(dialect, rest, moves.at(-1)!);
  const prose = text.length - end;
  return { kind: isWhole ? 'moves' : 'broken', moves, number, lastNumber, prose };
}

/** Values after a move in words, or words after values, are a remark. */
function mayShareLine(first: WrittenMove, next: WrittenMove): boolean {
  if (isBare(first) !== isBare(next)) return false;
  return (first.form === 'triple') === (next.form === 'triple');
}

function holdsOtherMove(dialect: Dialect, remark: string, move: WrittenMove): boolean {
  for (const { index } of remark.matchAll(dialect.grammar.starts)) {
    const other = readMove(dialect, remark, index)?.move;
    if (other && !isBare(other) && !agree(other, move)) return true;
  }
  const words = remark.replace(/^[ ,;.]*/, '');
  return !!words && beginsMove(dialect, words) && !readMove(dialect, words, 0);
}
