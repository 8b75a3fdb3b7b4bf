// Finds the lines that head the moves under them. A heading is never played, even if it reads as a move.

import { type Entry, hasMoves, isEnclosed, isFiller } from './entries.js';
import { formOf, ORDER, PHASE } from './lines.js';
import { agree, isBare, spellingOf, type WrittenMove } from './moves.js';
import { isNumber, keyOf } from './names.js';
import { tellsPlan } from './mentions.js';

/** So many lines of explanation or drawing may stand between a heading and its moves. */
const MAX_DISTANCE = 30;

/** The same entries, with each line that heads moves as a `heading`, or merged into its only move. */
export function findHeadings(lines: readonly Entry[]): Entry[] {
  const entries = [...lines];
  const merged = new Set<number>();
  let previous: Entry | undefined;
  for (const [index, entry] of entries.entries()) {
    const under = mayHead(entry) ? moveLineAfter(entries, index, isSetApart(entry)) : -1;
    if (under >= 0 && heads(entry, entries[under], previous)) {
      const restated = withRestatement(entry, entries[under]);
      const isStep = isStepWithOneMove(entry, entries, under);
      const { number, lastNumber, style, indent } = entry;
      entries[under] = isStep ? { ...restated, number, lastNumber, style, indent } : restated;
      entries[index] = { ...entry, kind: 'heading' };
      if (isStep) merged.add(index);
    } else if (hasMoves(entry)) {
      previous = entry;
    }
  }
  return entries.filter((_, index) => !merged.has(index));
}

/** "Step 2:", with nothing after it. */
const isEmptyStep = ({ number, text }: Entry): boolean => number !== undefined && !text;

/** Whether a line looks like a heading, whatever follows it. */
const isSetApart = (entry: Entry): boolean =>
  entry.isTitle || PHASE.test(entry.style) || isEmptyStep(entry);

function mayHead(entry: Entry): boolean {
  const { signal, block, moves, number, text } = entry;
  if (signal ?? block) return false;
  if (moves.length) return moves.length === 1 && !isBare(moves[0]);
  return isEmptyStep(entry) || (!isFiller(entry) && (number !== undefined || tellsPlan(text)));
}

/** The place of the next line of moves, or -1 if something else comes first. */
function moveLineAfter(entries: Entry[], index: number, passesWords = false): number {
  const end = Math.min(index + MAX_DISTANCE, entries.length);
  for (let at = index + 1; at < end; at++) {
    const entry = entries[at];
    if (hasMoves(entry)) return at;
    if (entry.number !== undefined && entry.number !== 0) break;
    if (!isFiller(entry) && entry.signal !== 'fence' && !passesWords) break;
  }
  return -1;
}

function heads(entry: Entry, under: Entry, previous?: Entry): boolean {
  const isNumbered = entry.number !== undefined;
  const isAbove = under.style !== entry.style || under.indent > entry.indent;
  if (under.signal) return false;
  if (!entry.moves.length) {
    // Numbers that are set to the right, or by the depth of a recursion, are still one numbering.
    const isNextStep = under.style === entry.style && under.number === entry.number! + 1;
    const isPosition = under.moves.some(isBare) && !isSetApart(entry) && !tellsPlan(entry.text);
    return !isNumbered || ((isAbove || under.number === 1) && !isNextStep && !isPosition);
  }

  const [move] = entry.moves;
  if (isEnclosed(under) || (isNumbered && under.style === entry.style && !isNested(entry, under)))
    return false;
  if (under.moves.length === 1 && !isBare(under.moves[0]) && agree(move, under.moves[0])) {
    const isNextInList = under.number === undefined && previous?.style === entry.style;
    if (isNumbered) return !isNextInList || isAboveAlone(entry, under);
    const isRespelled = spellingOf(move) !== spellingOf(under.moves[0]);
    const isTitleAbove = entry.isTitle && !under.isTitle;
    const isItemAbove = !!entry.style && under.indent > entry.indent;
    const isSameTarget = keyOf(move.to) === keyOf(under.moves[0].to);
    return isTitleAbove || (isSameTarget && (isRespelled || isItemAbove));
  }
  // "Phase 1: A → B" sums up the moves under it.
  const isLastStep = isNumbered && previous?.style === entry.style;
  return isSetApart(entry) && under.style !== entry.style && !isLastStep && !isBare(under.moves[0]);
}

const isNested = (entry: Entry, under: Entry): boolean =>
  under.indent > entry.indent && under.number !== entry.number! + 1;

/** After the last step of a list, a line at the margin may be the start of a recap. */
const isAboveAlone = (entry: Entry, under: Entry): boolean =>
  !under.isAfterBlank || under.indent > entry.indent;

/** Whether a numbered heading, such as "Step 2:" or "2. Move the large disk", is over just one move. */
function isStepWithOneMove(entry: Entry, entries: Entry[], under: number): boolean {
  const line = entries[under];
  const isOrder = !entry.text || entry.moves.length > 0 || ORDER.test(entry.text);
  if (entry.number === undefined || !isOrder || PHASE.test(entry.style)) return false;
  if (line.number !== undefined || line.block || line.moves.length > 1) return false;
  const next = entries[moveLineAfter(entries, under)] as Entry | undefined;
  return !next?.moves.length || next.number !== undefined || formOf(next) !== formOf(line);
}

/** The line under a heading, with what the heading adds to the same move. */
function withRestatement(heading: Entry, line: Entry): Entry {
  const said = heading.moves.at(0);
  const [move] = line.moves;
  if (!said || line.block || line.moves.length > 1 || !agree(said, move)) return line;
  const restated = { ...line, moves: [heading.number === undefined ? move : merge(said, move)] };
  if (heading.number !== undefined || heading.isTitle) return restated;
  const reason = 'This may be a move of its own, or the same as the next one.';
  return { ...restated, doubt: { line: heading.at, reason } };
}

function merge(said: WrittenMove, move: WrittenMove): WrittenMove {
  const disk = move.disk ?? (isNumber(said.disk) ? said.disk : undefined);
  return { ...move, disk, from: move.from ?? said.from };
}
