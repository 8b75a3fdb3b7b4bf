// Lines → runs. A run is moves in one form on neighbouring lines, or with numbering that goes on.

import {
  checkListCount,
  type Entry,
  hasMoves,
  isEnclosed,
  isFiller,
  MAX_DISTANCE,
  outOfTurn,
} from './entries.js';
import { formOf, ORDER } from './lines.js';
import type { Doubt } from './list.js';
import { tellsPlan } from './mentions.js';
import { isBare } from './moves.js';

export interface Run {
  /** The entries that are played. A `broken` one is a step that is no whole move. */
  lines: Entry[];
  /** The places of its first and its last entry among all. */
  first: number;
  last: number;
  /** How many steps are missing before its first. */
  missingSteps: number;
  /** The setup line above it. */
  setup?: Entry;
  doubt?: Doubt;
}

/** What is known after each entry. */
interface Progress {
  runs: Run[];
  /** The run that the next entry is a neighbour of. */
  open?: Run;
  /** The latest run in each style of numbering, both by that style alone and with its indent. */
  numbered: Map<string, Run>;
  /** The number of the latest heading in each style. */
  headings: Map<string, number>;
  /** A setup line that no run has followed yet. */
  setup?: Entry;
}

/** "2,", "NaN,3", "1 2 3 4", "about 1,3" */
const BAD_VALUES = /^(?=.*\d)\S{1,9}(?:(?:[,;] ?\w{0,9})+|(?: -?\d+)+)$|[,;]\d+$/;
/** "n = 3" or "Disks: 3", with which a program begins the output for another puzzle. */
const SIZE_LINE = /^(?:n|.*dis[ck]s) ?[=:] ?\d+$/i;

/** Whether a run is one line that may as well be a title, a remark or a position. */
export function isAside({ lines }: Run): boolean {
  const [line] = lines;
  if (lines.length !== 1 || line.block || line.moves.length !== 1) return false;
  const [move] = line.moves;
  const isLabelled = line.label !== undefined && !line.number;
  return isLabelled || isBare(move) || (line.isTitle && !move.disk && !line.number);
}

/** `passesWords` is for a stated pattern, beside which nothing else counts. */
export function findRuns(entries: readonly Entry[], passesWords: boolean): Run[] {
  const progress: Progress = { runs: [], numbered: new Map(), headings: new Map() };
  for (const [index, entry] of entries.entries()) {
    if (entry.signal && !hasMoves(entry)) takeSignal(progress, entry);
    else if (entry.number !== undefined) takeStep(progress, entry, index);
    else if (standsBetweenMoves(progress, entry, passesWords)) continue;
    else if (isValuesBetweenMoves(progress, entries, index)) continue;
    else if (hasMoves(entry)) takeMoves(progress, entry, index);
    else takeWords(progress, entry, index);
  }
  // A setup line alone is a game without moves.
  if (progress.setup) begin(progress, entries.length);
  return progress.runs;
}

function begin(progress: Progress, index: number): Run {
  const run = { lines: [], first: index, last: index, missingSteps: 0, setup: progress.setup };
  checkListCount(progress.runs.push(run));
  progress.setup = undefined;
  return run;
}

function append(progress: Progress, run: Run, entry: Entry, index: number): void {
  run.lines.push(entry);
  run.last = index;
  progress.open = isEnclosed(entry) ? undefined : run;
}

function takeSignal(progress: Progress, entry: Entry): void {
  if (entry.signal === 'fence') progress.setup = undefined;
  if (entry.signal === 'setup') progress.setup = entry;
  progress.open = undefined;
}

/** Whether an entry is passed over, and leaves the lines around it neighbours. */
function standsBetweenMoves(progress: Progress, entry: Entry, passesWords: boolean): boolean {
  const last = progress.open?.lines.at(-1);
  const lastMove = last?.moves.at(0);
  const { kind, text, indent, isAfterBlank } = entry;
  if (entry.signal ?? entry.block) return false;
  // After a blank line "# Part 2" is a heading, except in the package's own text.
  if (kind === 'comment') return !isAfterBlank || lastMove?.form === 'own-pair';
  if (kind === 'words') return passesWords || (!!last && indent > last.indent);
  if (isAfterBlank && SIZE_LINE.test(text)) return false;
  return isFiller(entry) && !isBadValues(progress, entry);
}

/** Among moves of another kind, a line of values is a position, or the same move again. */
function isValuesBetweenMoves(
  { open }: Progress,
  entries: readonly Entry[],
  index: number,
): boolean {
  const entry = entries[index];
  const last = open?.lines.at(-1);
  if (!open || !last?.moves.length || !isValues(entry)) return false;
  if (isBare(last.moves[0])) return !!entry.label && !last.label;
  if (open.lines.length > 1 || last.block || last.number !== undefined) return true;
  // One line in words may be a title over the values, unless more like it follow them.
  const next = entries
    .slice(index, index + MAX_DISTANCE)
    .find((it) => !isValues(it) && !isFiller(it));
  return !!next?.moves.length && formOf(next) === formOf(last);
}

const isValues = ({ moves, signal, block }: Entry): boolean =>
  !signal && !block && moves.length === 1 && isBare(moves[0]);

/** Among bare values or under a setup line, a line of other values is a move that cannot be read. */
function isBadValues({ setup, open }: Progress, { kind, text }: Entry): boolean {
  const isAmongValues = !!setup || !!open?.lines[0].moves.some(isBare);
  return isAmongValues && kind !== 'position' && kind !== 'heading' && BAD_VALUES.test(text);
}

function takeMoves(progress: Progress, entry: Entry, index: number): void {
  const { open } = progress;
  append(progress, open && continues(open, entry) ? open : begin(progress, index), entry, index);
}

function continues({ lines }: Run, entry: Entry): boolean {
  const last = lines.at(-1)!;
  if (entry.signal === 'box' || last.signal === 'box') return entry.signal === last.signal;
  if (entry.signal || isEnclosed(entry) || last.number !== undefined) return false;
  // A move that breaks off has no form to tell it by.
  const example = lines.findLast(({ moves }) => moves.length);
  if (!example) return !entry.isAfterBlank;
  if (entry.kind === 'broken' && entry.label === undefined) return true;
  // A blank line ends a paragraph, unless the list has one after every move.
  const isParagraph = last.moves.length > 1 || last.block || (lines[1] && !last.isAfterBlank);
  return formOf(entry) === formOf(example) && !(entry.isAfterBlank && isParagraph);
}

function takeWords(progress: Progress, entry: Entry, index: number): void {
  const { open } = progress;
  const { kind, text, style, isAfterBlank } = entry;
  const isNextItem = !isAfterBlank && style === open?.lines.at(-1)!.style;
  const isStepOfPlan = kind === 'words' && isNextItem && ORDER.test(text) && tellsPlan(text);
  if (kind === 'broken' || isStepOfPlan || isBadValues(progress, entry))
    append(progress, open ?? begin(progress, index), { ...entry, kind: 'broken' }, index);
  else progress.open = undefined;
}

function takeStep(progress: Progress, entry: Entry, index: number): void {
  const { numbered, headings } = progress;
  const { style, number = 0 } = entry;
  const keys = [`${style} ${entry.indent}`, style];
  const candidates = keys.flatMap((key) => numbered.get(key) ?? []);
  const continued = candidates.find((run) => isNextStep(run, entry, run === progress.open));
  if (!hasMoves(entry)) {
    if (entry.kind === 'heading') headings.set(style, number);
    else if (number <= 1) headings.delete(style);
    if (isFiller(entry) && entry.text) return;
    if (continued && entry.kind !== 'heading') append(progress, continued, entry, index);
    else progress.open = undefined;
    if (number <= 1 && entry.kind !== 'heading') numbered.delete(keys[0]);
    return;
  }

  const latest = candidates.at(0);
  const followsHeading = headings.get(style) === number - 1;
  let run = continued;
  let line = entry;
  if (!run && latest && number > 1 && !followsHeading && isOutOfTurn(progress, latest, number)) {
    run = latest;
    line = { ...entry, problem: outOfTurn(number, lastStepOf(latest) + 1) };
  }
  if (run) {
    dropRunsInside(progress, run);
  } else {
    run = begin(progress, index);
    run.missingSteps = followsHeading ? 0 : Math.max(number - 1, 0);
  }
  for (const key of keys) numbered.set(key, run);
  append(progress, run, line, index);
}

const lastStep = ({ lines }: Run): Entry => lines.findLast(({ number }) => number !== undefined)!;
const lastStepOf = (run: Run): number => lastStep(run).lastNumber!;

function isNextStep(run: Run, entry: Entry, isNeighbour: boolean): boolean {
  const last = lastStep(run);
  const canCompare = last.moves.length > 0 && entry.moves.length > 0;
  // Step 0 in another form than step 1 is the start.
  if (last.number === 0 && !last.block && canCompare && formOf(last) !== formOf(entry))
    return false;
  // Markdown lets every item be number 1.
  const isAllOnes = isNeighbour && canCompare && entry.number === 1 && last.lastNumber === 1;
  return isAllOnes || entry.number === last.lastNumber! + 1;
}

/** A step that is skipped or repeated belongs to its run. An earlier one, further off, is a remark. */
const isOutOfTurn = ({ open }: Progress, run: Run, number: number): boolean =>
  run === open || number >= lastStepOf(run);

/** What stands between two steps is no part of their list, and no list of its own. */
function dropRunsInside({ runs }: Progress, run: Run): void {
  const at = runs.lastIndexOf(run);
  const inside = at < 0 ? [] : runs.splice(at + 1);
  const move = inside.flatMap(({ lines }) => lines).find(({ moves }) => !moves.every(isBare));
  const reason = 'This move stands between the steps, and has no number of theirs.';
  if (move) run.doubt ??= { line: move.at, reason };
}
