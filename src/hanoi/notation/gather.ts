// Runs → lists. Gives each run its marker, faults and kind, and joins the parts of one list.

import { type Dialect, notAMove } from './dialect.js';
import { addDoubts } from './doubts.js';
import { type Entry, hasMoves, isEnclosed, isFiller, MAX_DISTANCE } from './entries.js';
import { findHeadings } from './headings.js';
import type { Fault, MoveList } from './list.js';
import { addMove, addSequence, emptySequence, isBare, lineOf, type Sequence } from './moves.js';
import { isRole, keyOf } from './names.js';
import { joinParts } from './parts.js';
import { findRuns, isAside, type Run } from './runs.js';

/** "7", "1,023", or "7;;" from a spreadsheet. */
const COUNT = /^(\d{1,3}(?:,\d{3})+|\d+)[,;]*$/;
/** "How many disks?", after which a number is the user's input. */
const QUESTION = /[?:]$/;

/** The lists that some lines hold. */
export function gatherLists(lines: readonly Entry[], dialect: Dialect): MoveList[] {
  const entries = findHeadings(lines);
  const runs = addDoubts(findRuns(entries, dialect.isStated), entries, dialect);
  const parts = runs.map((run) => ({
    run,
    list: toList(run, entries, dialect),
    asSequel: run.missingSteps ? toList({ ...run, missingSteps: 0 }, entries, dialect) : undefined,
  }));
  return joinParts(parts, entries).map(({ run, list }) => checkCount(list, run, entries));
}

function toList(run: Run, entries: readonly Entry[], dialect: Dialect): MoveList {
  const { lines, missingSteps } = run;
  const setup = run.setup && { text: run.setup.text, line: run.setup.at };
  const first = lines.at(0);
  if (!first) {
    const { line } = setup!;
    return { kind: 'aside', moves: emptySequence(), firstLine: line, lastLine: line, setup };
  }

  const last = lines.at(-1)!;
  const [moves, lineFault] = movesOf(lines, dialect);
  const message = `The moves begin at step ${missingSteps + 1}. Please give all.`;
  const line = moves.length ? lineOf(moves, 0) : first.at;
  const gap = missingSteps ? { index: 0, line, message } : undefined;
  const fault = earlier(earlier(first.block?.fault, gap), earlier(lineFault, mixedValuesIn(moves)));
  const isLabelled = first.label !== undefined;
  const isLoneRemark = isLabelled && isAside(run) && entries.length > 1;
  const reason = 'One move after a label may be a title or a remark.';
  return {
    kind: kindOf(run, moves, fault),
    moves,
    firstLine: first.at,
    lastLine: last.block?.lastLine ?? last.at,
    fault,
    doubt: isLoneRemark
      ? { line: first.at, reason }
      : (run.doubt ?? lines.find(({ doubt }) => doubt)?.doubt),
    setup,
    isMarked: isMarked(run, entries),
    isLabelled,
    table: first.block?.table,
    notes: first.block?.notes,
  };
}

/** The moves of some lines, and the first fault among them. */
function movesOf(lines: Entry[], dialect: Dialect): [Sequence, Fault | undefined] {
  const [{ block: only }] = lines;
  if (only && lines.length === 1) return [only.moves, only.fault];
  const sequence = emptySequence();
  let fault: Fault | undefined;
  for (const { at: line, kind, moves, text, block, problem, fullMove } of lines) {
    if (problem) fault ??= { index: sequence.length, line, message: problem };
    if (block) {
      fault ??= block.fault && { ...block.fault, index: sequence.length + block.fault.index };
      addSequence(sequence, block.moves);
    } else {
      for (const move of fullMove ? [fullMove] : moves) addMove(sequence, move, line);
    }
    if (kind !== 'moves')
      fault ??= { index: sequence.length, line, message: notAMove(dialect, text) };
  }
  return [sequence, fault];
}

/** The fault of a list that has both pairs and triples. */
function mixedValuesIn(moves: Sequence): Fault | undefined {
  const [first] = moves.distinct;
  const place = moves.distinct.findIndex(
    (move) =>
      isBare(first) && isBare(move) && (move.form === 'triple') !== (first.form === 'triple'),
  );
  if (place < 0) return undefined;
  const index = moves.order.indexOf(place);
  const message = 'This move does not have as many values as the first.';
  return { index, line: lineOf(moves, index), message };
}

const earlier = (one?: Fault, other?: Fault): Fault | undefined =>
  one && other && other.index < one.index ? other : (one ?? other);

function kindOf(run: Run, moves: Sequence, fault?: Fault): MoveList['kind'] {
  const [first] = run.lines;
  const hasSteps = !!first.style && !isEnclosed(first);
  if (fault && (hasSteps || moves.length < 2)) return 'plan';
  if (!moves.length || isAside(run) || isLegend(moves)) return 'aside';
  // Pseudocode has one move, from "source" to "target".
  const isPseudocode = moves.length === 1 && !first.block && isRole(moves.distinct[0].to);
  return isPseudocode ? 'aside' : 'whole';
}

/** "A → source", "B → spare" and "C → target" explain names. Moves would use one of them twice. */
function isLegend({ distinct, length }: Sequence): boolean {
  if (length < 3 || length > 8 || distinct.some(({ disk, from }) => disk && from)) return false;
  const names = distinct.flatMap(({ disk, from, to }) => [from ?? disk!, to]);
  const hasWord = names.some((name) => /\p{L}{2}/u.test(name));
  return hasWord && new Set(names.map(keyOf)).size === 2 * length;
}

/** Whether a marker stands on a run's first line, or above it with no sentence or move between. */
function isMarked({ lines, first }: Run, entries: readonly Entry[]): boolean {
  if (lines[0].signal) return true;
  const above = entries
    .slice(Math.max(first - MAX_DISTANCE, 0), first)
    .findLast((entry) => entry.signal === 'marker' || hasMoves(entry) || endsMarker(entry));
  return above?.signal === 'marker';
}

const endsMarker = (entry: Entry): boolean =>
  !entry.signal && entry.kind !== 'heading' && !isFiller(entry);

/** A number that stands alone just above a list must be the number of its moves. */
function checkCount(list: MoveList, { first }: Run, entries: readonly Entry[]): MoveList {
  const above = entries[first - 1] as Entry | undefined;
  const digits = above && !hasMoves(above) && COUNT.exec(above.text)?.[1];
  if (!digits || list.fault || list.firstLine - above.at > 2) return list;
  const count = +digits.replaceAll(',', '');
  const { length } = list.moves;
  if (count === length || QUESTION.test(entries[first - 2]?.text ?? '')) return list;
  const message = `The count is ${count}, but the moves that follow number ${length}.`;
  return { ...list, fault: { index: length, line: above.at, message } };
}
