// Joins runs that may be the parts of one list: paragraphs, or phases under their own headings.

import { type Entry, hasMoves, isEnclosed, isFiller, MAX_DISTANCE } from './entries.js';
import { formOf } from './lines.js';
import { concat, type MoveList } from './list.js';
import { agree, isBare, moveAt } from './moves.js';
import type { Run } from './runs.js';

/** A run, and the list that it is alone. */
export interface Part {
  run: Run;
  list: MoveList;
  /** For a run that lacks its first steps, the list that it is after so many moves. */
  asSequel?: MoveList;
}

/** A part of a chain, and whether headings stand between it and the part before. */
interface Link extends Part {
  isUnderHeading: boolean;
}

const OTHER_FORM = 'The moves go on in another form here, which may be a list of its own.';
const BROKEN_PART = 'These steps may be a part of the list, but cannot all be read.';
const UNDER_HEADING = 'A heading stands before these moves, which may be a list of their own.';

/** The lists in order, each with its first run. */
export function joinParts(parts: readonly Part[], entries: readonly Entry[]): Part[] {
  const chains: Link[][] = [];
  /** The chain that may go on. Asides between its parts do not end it. */
  let open: Link[] | undefined;
  for (const part of parts) {
    const last = open?.at(-1);
    const gap = last && gapBetween(last.run, part.run, entries);
    const isSequel = !!open && !!part.asSequel && part.run.missingSteps === lengthOf(open);
    const list = isSequel ? part.asSequel! : part.list;
    const link = { run: part.run, list, isUnderHeading: gap === 'headings' };
    const isNear = !!last && gap !== 'words';
    if (isNear && canJoin(last, link)) {
      open!.push(link);
      continue;
    }

    chains.push([{ ...link, list: part.list }]);
    if (isNear) noteBrokenPart(last, chains.at(-1)![0]);
    if (part.list.kind !== 'aside' || !isNear || last.list.kind === 'aside') open = chains.at(-1);
  }
  return chains.flatMap(splitRecaps).map((chain) => ({ run: chain[0].run, list: join(chain) }));
}

const lengthOf = (chain: Link[]): number =>
  chain.reduce((sum, { list }) => sum + list.moves.length, 0);

function gapBetween(
  before: Run,
  after: Run,
  entries: readonly Entry[],
): 'nothing' | 'headings' | 'words' {
  if (after.first - before.last > MAX_DISTANCE) return 'words';
  const gap = entries.slice(before.last + 1, after.first);
  const isHeading = (entry: Entry): boolean =>
    entry.kind === 'heading' || entry.signal === 'fence' || hasMoves(entry);
  // Under a numbered heading such as "Phase 2", the list goes on after any explanation.
  const isLaterStep = ({ number = 0 }: Entry): boolean => number > 1;
  const goesOn =
    gap.filter(isHeading).some(isLaterStep) || after.lines.slice(0, 1).some(isLaterStep);
  if (!gap.every((entry) => isHeading(entry) || isFiller(entry)))
    return goesOn ? 'headings' : 'words';
  // "# Phase 2", "Phase 2:" and "Now:" have too few words to be more than filler.
  const isTitle = (entry: Entry): boolean => entry.kind === 'comment' || entry.number !== undefined;
  return gap.some((entry) => isHeading(entry) || isTitle(entry)) ? 'headings' : 'nothing';
}

const firstLineOf = ({ run }: Part): Entry => run.lines.find(({ moves }) => moves.length)!;
const lastLineOf = ({ run }: Part): Entry => run.lines.findLast(({ moves }) => moves.length)!;
const isSameForm = (one: Part, other: Part): boolean =>
  formOf(lastLineOf(one)) === formOf(firstLineOf(other));

function canJoin(last: Part, next: Part): boolean {
  const lists = [last.list, next.list];
  if (lists.some(({ moves, kind }) => !moves.length || kind === 'plan')) return false;
  if (next.list.isMarked || next.list.setup) return false;
  // A marked answer ends with its bracket or its box.
  const end = lastLineOf(last);
  if (last.list.isMarked && (end.signal === 'box' || end.block?.type === 'literal')) return false;
  const asides = lists.filter(({ kind }) => kind === 'aside');
  if (asides.length) return isSameForm(last, next) && !asides.some((list) => list.isLabelled);
  return isBare(end.moves[0]) === isBare(firstLineOf(next).moves[0]);
}

/** A list is not certain beside moves in its own form that are passed over for their fault. */
function noteBrokenPart(one: Link, other: Link): void {
  const broken = [one, other].find(({ list }) => list.kind === 'plan' && list.moves.length > 1);
  const whole = [one, other].find(({ list }) => list.kind === 'whole' && !list.isMarked);
  if (!broken || !whole || !isSameForm(one, other)) return;
  const doubt = whole.list.doubt ?? { line: broken.list.firstLine, reason: BROKEN_PART };
  whole.list = { ...whole.list, doubt };
}

/** Parts a chain that gives the same moves several times over into one chain for each time. */
function splitRecaps(chain: Link[]): Link[][] {
  if (chain.length === 1) return [chain];
  const { moves } = concat(chain.map(({ list }) => list));
  let total = 0;
  const starts = chain.map(({ list }) => {
    total += list.moves.length;
    return total - list.moves.length;
  });
  const isStart = new Set(starts);
  const repeatsEvery = (size: number): boolean => {
    // Among many, single moves that are alike are no recap of each other.
    if (!size || total % size || (size === 1 && total > 2)) return false;
    for (let index = size; index < total; index++) {
      if (index % size === 0 && !isStart.has(index)) return false;
      if (!agree(moveAt(moves, index), moveAt(moves, index % size))) return false;
    }
    return true;
  };
  const size = starts.find(repeatsEvery);
  return size ? splitBefore(chain, (_, at) => starts[at] % size === 0) : [chain];
}

function splitBefore(chain: Link[], isFirst: (link: Link, at: number) => boolean): Link[][] {
  const groups: Link[][] = [];
  for (const [at, link] of chain.entries()) {
    if (!at || isFirst(link, at)) groups.push([]);
    groups.at(-1)!.push(link);
  }
  return groups;
}

function join(chain: Link[]): MoveList {
  const parts = splitBefore(chain, (link) => link.isUnderHeading).map(joinNeighbours);
  if (parts.length === 1) return parts[0];
  return { ...concat(parts), parts, doubt: { line: parts[1].firstLine, reason: UNDER_HEADING } };
}

/** Paragraphs in one form are certainly one list, unless their numbers or brackets begin anew. */
function joinNeighbours(links: Link[]): MoveList {
  const paragraphs = links.map(({ list }) => list);
  if (links.length === 1) return paragraphs[0];
  const odd = links.slice(1).find((link, at) => {
    const line = firstLineOf(link);
    return !isSameForm(links[at], link) || line.number !== undefined || isEnclosed(line);
  });
  const list = concat(paragraphs);
  const doubt = list.doubt ?? (odd && { line: odd.list.firstLine, reason: OTHER_FORM });
  return { ...list, paragraphs, doubt };
}
