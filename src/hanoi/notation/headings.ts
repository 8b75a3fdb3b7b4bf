// Finds the lines that head the moves under them. A heading is never played, even if it reads as a move.

import { type Entry, hasMoves, isEnclosed, isFiller, MAX_DISTANCE } from './entries.js';
import { formOf, ORDER, PHASE } from './lines.js';
import { tellsPlan } from './mentions.js';
import { agree, isBare, spellingOf, type WrittenMove } from './moves.js';
import { isNumber, keyOf } from './names.js';

/** A line that may be a heading, among the moves around it. */
interface Candidate {
  entry: Entry;
  /** The first line of moves under it. */
  under: Entry;
  /** Whether that is one move, and no more in its form follow. */
  isAlone: boolean;
  /** The last line of moves above it. */
  previous?: Entry;
  /** The last heading of moves above it. */
  previousHeading?: Entry;
}

/** The same entries, with each line that heads moves as a `heading`, or merged into its only move. */
export function findHeadings(lines: readonly Entry[]): Entry[] {
  const entries = [...lines];
  const merged = new Set<number>();
  let previous: Entry | undefined;
  let previousHeading: Entry | undefined;
  for (const [index, entry] of entries.entries()) {
    const at = mayHead(entry) ? moveLineAfter(entries, index, isSetApart(entry)) : -1;
    const candidate = at >= 0 && {
      entry,
      under: entries[at],
      isAlone: standsAlone(entries, at),
      previous,
      previousHeading,
    };
    if (candidate && heads(candidate)) {
      previousHeading = entry;
      entries[index] = { ...entry, kind: 'heading', headsMoves: true };
      entries[at] = withRestatement(candidate);
      if (!isStepOverItsMove(candidate)) continue;
      const { number, lastNumber, style, indent } = entry;
      entries[at] = { ...entries[at], number, lastNumber, style, indent };
      merged.add(index);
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
  const { signal, block, moves, number, text, kind } = entry;
  if (signal ?? block) return false;
  if (moves.length) return moves.length === 1 && !isBare(moves[0]);
  if (number === undefined) return tellsPlan(text);
  return kind !== 'position' && (kind !== 'filler' || isSetApart(entry));
}

/** The place of the next line of moves, or -1 if something else comes first. */
function moveLineAfter(entries: Entry[], index: number, passesWords = false): number {
  const end = Math.min(index + MAX_DISTANCE, entries.length);
  for (let at = index + 1; at < end; at++) {
    const entry = entries[at];
    if (hasMoves(entry)) return entry.signal || !entry.moves.length ? -1 : at;
    if (entry.number || entry.signal === 'marker') break;
    if (!isFiller(entry) && entry.signal !== 'fence' && !passesWords) break;
  }
  return -1;
}

function standsAlone(entries: Entry[], index: number): boolean {
  const line = entries[index];
  if (line.block ?? line.moves.length > 1) return false;
  const next = entries[moveLineAfter(entries, index)] as Entry | undefined;
  return !next?.moves.length || formOf(next) !== formOf(line);
}

function heads(candidate: Candidate): boolean {
  const { entry, under } = candidate;
  // Numbers may be set to the right, or by the depth of a recursion, so the indent is no level.
  if (
    under.style === entry.style &&
    under.number === (entry.number ?? NaN) + 1 &&
    !isTitleOver(entry, under)
  )
    return false;
  if (!entry.moves.length) return wordsHead(candidate);
  if (isTitleOver(under, entry) && under.style !== entry.style) return false;
  if (isNextHeading(candidate)) return true;
  if (isEnclosed(under) || isBare(under.moves[0])) return isSetApart(entry) && !goesOn(candidate);
  return entry.number === undefined ? moveHeads(candidate) : stepHeads(candidate);
}

/** "2. Move the top two disks to B", or the same without its number. */
function wordsHead({ entry, under }: Candidate): boolean {
  if (entry.number === undefined) return true;
  const isPosition = under.moves.some(isBare) && !isSetApart(entry) && !tellsPlan(entry.text);
  return !isPosition && (isLevelBelow(entry, under) || isSetApart(entry) || under.number === 1);
}

/** "Step 2: Move disk 3 to C" over the same move, or "Phase 1: A → B" over the moves it sums up. */
function stepHeads(candidate: Candidate): boolean {
  const { entry, under, isAlone } = candidate;
  const isBelow = isLevelBelow(entry, under) || isTitleOver(entry, under);
  if (!isBelow) return false;
  const isSaidAgain = restates(entry, under) && hasSameTarget(entry, under);
  // After the last step of a list, the next moves are its recap.
  if (goesOn(candidate))
    return isSaidAgain && isAlone && (!under.isAfterBlank || under.indent > entry.indent);
  return isSaidAgain || isSetApart(entry);
}

/** "**Move the largest disk to C**" over "Move disk 3 from A to C". */
function moveHeads(candidate: Candidate): boolean {
  const { entry, under } = candidate;
  const [said] = entry.moves;
  const [move] = under.moves;
  if (isTitleOver(entry, under) && (restates(entry, under) || under.style !== entry.style))
    return true;
  if (!restates(entry, under) || !hasSameTarget(entry, under)) return false;
  const isItemAbove = !!entry.style && under.indent > entry.indent;
  return isItemAbove || (spellingOf(said) !== spellingOf(move) && !goesOn(candidate));
}

/** Whether a move carries on the headings before it, as the middle phase of three does. */
function isNextHeading({ entry, under, previousHeading: heading }: Candidate): boolean {
  if (heading?.style !== entry.style || formOf(entry) === formOf(under)) return false;
  if (entry.number !== undefined) {
    const isAbove = isTitleOver(entry, under) || isLevelBelow(entry, under);
    return (
      heading.number === entry.number - 1 && isAbove && (isSetApart(entry) || !under.isAfterBlank)
    );
  }
  // "Move the largest disk to C", after "Move two disks to B".
  const [{ disk, from }] = entry.moves;
  return tellsPlan(heading.text) && !from && !isNumber(disk);
}

const isTitleOver = (entry: Entry, under: Entry): boolean => entry.isTitle && !under.isTitle;

const isLevelBelow = (entry: Entry, under: Entry): boolean =>
  under.style !== entry.style || under.indent > entry.indent;

/** Whether a move is in the form of the move before it, and so the next of a list. */
const goesOn = ({ entry, previous }: Candidate): boolean =>
  !!previous?.moves.length &&
  (entry.number === undefined
    ? formOf(previous) === formOf(entry)
    : previous.style === entry.style && previous.indent === entry.indent);

function restates({ moves }: Entry, under: Entry): boolean {
  const [move] = under.moves;
  return moves.length === 1 && under.moves.length === 1 && !isBare(move) && agree(moves[0], move);
}

/** Names of different kinds always agree, so this is the evidence that two lines have one move. */
const hasSameTarget = (one: Entry, other: Entry): boolean =>
  keyOf(one.moves[0].to) === keyOf(other.moves[0].to);

/** Whether a numbered heading, such as "Step 2:" or "2. Move the large disk", is over just one move. */
function isStepOverItsMove({ entry, under, isAlone }: Candidate): boolean {
  const { number, style, text, moves } = entry;
  if (number === undefined || under.number !== undefined || PHASE.test(style)) return false;
  return isAlone && (!text || moves.length > 0 || ORDER.test(text));
}

/** The line under a heading, with what the heading adds to the same move. */
function withRestatement({ entry, under }: Candidate): Entry {
  if (under.block ?? !restates(entry, under)) return under;
  if (entry.number !== undefined)
    return { ...under, fullMove: merge(entry.moves[0], under.moves[0]) };
  if (entry.isTitle) return under;
  const reason = 'This may be a move of its own, or the same as the next one.';
  return { ...under, doubt: { line: entry.at, reason } };
}

function merge(said: WrittenMove, move: WrittenMove): WrittenMove {
  const disk = isNumber(said.disk) ? said.disk : move.disk;
  return { ...move, disk, from: move.from ?? said.from };
}
