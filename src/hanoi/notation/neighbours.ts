// The line just before or after a run may hold a move of it among other words, as when a program's
// prompt has no line break.

import { type Entry, hasMoves, isFiller, MAX_DISTANCE } from './entries.js';
import { AMONG_WORDS, type Mention, tellsMove, tellsPlan } from './mentions.js';
import { agree, moveAt, type WrittenMove } from './moves.js';
import { DISK_NOUN, VERB } from './phrases.js';
import type { Run } from './runs.js';

/** A line beside a run, and its place among all. */
interface Neighbour {
  entry: Entry;
  index: number;
  side: 'before' | 'after';
  /** Whether a blank line parts it from the run. */
  isApart: boolean;
  /** Its moves in the run's spelling. */
  mentions: Mention[];
}

/** "Step 0: " or "1. " before a move. */
const FIRST_STEP = /(?<!\d)[01]\W{1,3}$/;
/** "Move disk 1 …" or "Disk 1 …", which is no part of the words before it. */
const OWN_SENTENCE = new RegExp(`^(?:${VERB}|(?:the )?(?:\\w+ )?${DISK_NOUN})\\b`, 'i');
/** " from " or ": " in "Move two disks from A to B", which tie the pegs to the plan. */
const PLAN_TO_PEGS = /\bfrom\b|[:(] ?$/i;
/** "." after a move that ends its line. */
const NO_WORDS = /^[^\p{L}\d]*$/u;

const NOT_READ = 'This line may be a step of the list, but cannot be read as one.';

/** A move from where some runs begin to where they end, which is where the whole tower goes. */
export function taskOf(runs: Run[]): WrittenMove | undefined {
  if (!runs.length) return undefined;
  return { form: 'two-pegs', from: firstMoveOf(runs[0]).from, to: lastMoveOf(runs.at(-1)!).to };
}

/** The nearest line on one side that is more than a position, or a remark under a move. */
export function findNeighbour(
  run: Run,
  side: Neighbour['side'],
  entries: readonly Entry[],
  mentionsIn: (text: string) => Mention[],
): Neighbour | undefined {
  const isBefore = side === 'before';
  const edge = run.lines.at(isBefore ? 0 : -1)!;
  // A marker shows where the list begins.
  if (isBefore && edge.signal) return undefined;
  let isApart = false;
  for (let distance = 1; distance <= MAX_DISTANCE; distance++) {
    const index = isBefore ? run.first - distance : run.last + distance;
    const entry = entries[index] as Entry | undefined;
    if (!entry || entry.signal || entry.block) break;
    isApart ||= entries[isBefore ? index + 1 : index].isAfterBlank;
    const isRemark = entry.kind === 'words' && entry.indent > edge.indent;
    if (entry.kind === 'position' || entry.kind === 'comment' || (isRemark && !isBefore)) continue;
    const mentions = mentionsIn(entry.text);
    if (mentions.length || !(isFiller(entry) || isRemark))
      return { entry, index, side, isApart, mentions };
  }
  return undefined;
}

/** The run with its neighbour's moves and a doubt, with only a doubt, or as it is. */
export function withNeighbour(run: Run, neighbour: Neighbour, task?: WrittenMove): Run {
  const { entry, index, side, mentions } = neighbour;
  if (side === 'after' && isUnreadPhase(entry)) return withDoubt(run, entry, NOT_READ);
  if (!mentions.length) return withUnreadNeighbour(run, neighbour);
  const isTask = [task, taskOf([run])].some((move) => move && agree(move, mentions[0].move));
  if (isPlan(neighbour) || saysNothingNew(run, neighbour, isTask)) return run;
  const unsure = withDoubt(run, entry, AMONG_WORDS);
  if (isHeading(run, entry)) return unsure;
  // Set off from it, "Goal: A → C" and "B → A frees the disk" are about the list, and no part of it.
  const isFar = isSetOff(run, neighbour);
  if (isFar && (isTask || !NO_WORDS.test(mentions.at(-1)!.after))) return unsure;

  const moves = mentions.map(({ move }) => move);
  const line: Entry = { ...entry, kind: 'moves', moves, label: run.lines[0].label };
  if (side === 'after') return { ...unsure, lines: [...run.lines, line], last: index };
  const missingSteps = Math.max(run.missingSteps - moves.length, 0);
  // A title that is taken for the first move could mend a list that lacks one.
  const first = isFar
    ? { ...line, problem: `${AMONG_WORDS} Please take it out or move it in.` }
    : line;
  return { ...unsure, lines: [first, ...run.lines], first: index, missingSteps };
}

const withDoubt = (run: Run, { at }: Entry, reason: string): Run => ({
  ...run,
  doubt: run.doubt ?? { line: at, reason },
});

/** "Phase 3: Move two disks to C", where no moves were found under it. */
const isUnreadPhase = ({ number = 0, text, headsMoves, moves }: Entry): boolean =>
  number > 1 && !headsMoves && !moves.length && (!text || tellsPlan(text));

/** A neighbour with no move in the run's spelling may still be meant as a step. */
function withUnreadNeighbour(run: Run, { entry, side, isApart }: Neighbour): Run {
  const [first] = run.lines;
  const isNumbered = first.number !== undefined;
  if (isApart || entry.isTitle || (isNumbered && side === 'before')) return run;
  const hasSameBullet = !isNumbered && !!first.style && first.style === entry.style;
  if (!hasSameBullet && (hasMoves(entry) || !tellsMove(entry.text))) return run;
  // One move among items that are none is a plan.
  if (hasSameBullet && run.lines.length === 1 && entry.kind !== 'heading')
    return { ...run, lines: [{ ...first, kind: 'broken' }] };
  return withDoubt(run, entry, NOT_READ);
}

/** Whether a line's pegs are those of several disks, as in "Move two disks from A to B". */
function isPlan({ entry, mentions: [{ before, spelled }] }: Neighbour): boolean {
  if (OWN_SENTENCE.test(spelled)) return false;
  const lead = /^from /i.test(spelled) ? `${before}from` : before;
  const isTied =
    entry.isTitle || !!entry.style || [lead, spelled].some((it) => PLAN_TO_PEGS.test(it));
  return isTied && tellsPlan(lead);
}

/** Whether a line is a recap, or says again the run's task or the move next to it. */
function saysNothingNew(run: Run, { entry, side, mentions }: Neighbour, isTask: boolean): boolean {
  const moves = run.lines.flatMap((line) => line.moves);
  if (mentions.length > 1 && mentions.length === moves.length)
    return mentions.every(({ move }, at) => agree(move, moves[at]));
  const [{ move }] = mentions;
  if (isHeading(run, entry))
    return side === 'after' || agree(move, firstMoveOf(run)) || (entry.isTitle && isTask);
  return run.lines[0].number !== undefined && side === 'after' && agree(move, lastMoveOf(run));
}

/** Whether a blank line, or the start of the numbering, parts a line from a run. */
function isSetOff(run: Run, { side, isApart, mentions }: Neighbour): boolean {
  const isBefore = side === 'before';
  if (isBefore && (run.missingSteps > 0 || FIRST_STEP.test(mentions[0].before))) return false;
  const [first, ...others] = run.lines;
  const isDoubleSpaced = others.length > 0 && others.every((line) => line.isAfterBlank);
  return (isApart && !isDoubleSpaced) || (isBefore && first.number !== undefined);
}

/** A title is no heading beside moves that are all set as titles, as each before its drawing. */
const isHeading = ({ lines }: Run, { kind, isTitle, number }: Entry): boolean =>
  kind === 'heading' && (number !== undefined || !(isTitle && lines[0].isTitle));

const firstMoveOf = ({ lines }: Run): WrittenMove =>
  lines.find(({ moves }) => moves.length)!.moves[0];

function lastMoveOf({ lines }: Run): WrittenMove {
  const { block, moves } = lines.findLast((line) => line.moves.length)!;
  return block ? moveAt(block.moves, block.moves.length - 1) : moves.at(-1)!;
}
