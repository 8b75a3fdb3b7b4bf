// Looks at the lines around each run, which may hold a move of it among other words. Such a move is
// never left out, and the run is then no longer certain.

import type { Dialect } from './dialect.js';
import { type Entry, hasMoves, isEnclosed, isFiller } from './entries.js';
import { wordingOf } from './lines.js';
import type { Doubt } from './list.js';
import { type Example, findMentions, type Mention, tellsMove, tellsPlan } from './mentions.js';
import { agree, isBare, moveAt, type WrittenMove } from './moves.js';
import { keyOf } from './names.js';
import { DISK_NOUN, VERB } from './phrases.js';
import type { Run } from './runs.js';

/** A line beside a run, and its place among all. */
interface Neighbour {
  entry: Entry;
  index: number;
  side: 'before' | 'after';
  /** Whether a blank line parts it from the run. */
  isApart: boolean;
  mentions: Mention[];
}

/** So many lines of drawing may stand between a move and the next. */
const MAX_DISTANCE = 30;
/** "0: " or "Step 0. " at the end of a text. */
const STEP_ZERO = /\b0\W{1,3}$/;
/** "Move disk 1 …" or "Disk 1 …", which is no part of the words before it. */
const OWN_SENTENCE = new RegExp(`^(?:${VERB}|(?:the )?(?:\\w+ )?${DISK_NOUN})\\b`, 'i');
/** Nothing but punctuation. */
const NO_WORDS = /^[^\p{L}\d]*$/u;

const AMONG_WORDS = 'This line has a move among other words, which may belong to the list.';
const NOT_READ = 'This line may be a step of the list, but cannot be read as one.';

/** Whether a run is one line that may as well be a title, a remark or a position. */
export function isAside({ lines }: Run): boolean {
  const [line] = lines;
  if (lines.length !== 1 || line.block || line.moves.length !== 1) return false;
  const [move] = line.moves;
  const isLabelled = line.label !== undefined && !line.number;
  return isLabelled || isBare(move) || (line.isTitle && !move.disk && !line.number);
}

/** The same runs, each with the moves that its neighbouring lines and its steps may add. */
export function addDoubts(
  runs: readonly Run[],
  entries: readonly Entry[],
  dialect: Dialect,
): Run[] {
  // An aside is free to be taken by the run beside it.
  const taken = new Set<number>();
  for (const run of runs.filter((run) => !isAside(run)))
    for (let index = run.first; index <= run.last; index++) taken.add(index);

  const widened = runs.map((run) => {
    const example = exampleOf(run);
    if (!example || (isAside(run) && taken.has(run.first))) return run;
    let wider = withStepsRead(run, dialect, example);
    for (const side of ['before', 'after'] as const) {
      const neighbour = findNeighbour(run, side, entries, (text) =>
        findMentions(dialect, text, example),
      );
      if (!neighbour || taken.has(neighbour.index)) continue;
      if (isAside(run) && (run.lines[0].label !== undefined || !example.pegs.size)) continue;
      const { lines } = wider;
      wider = withNeighbour(wider, neighbour);
      if (wider.lines.length > lines.length) taken.add(neighbour.index);
    }
    return { ...wider, doubt: wider.doubt ?? oddLineOf(run) };
  });
  return widened.filter((run) => !(isAside(run) && taken.has(run.first)));
}

/** There is none for a run that shows where it begins and ends. */
function exampleOf({ lines }: Run): Example | undefined {
  const line = lines.find(({ moves }) => moves.length);
  if (!line || isEnclosed(line) || line.signal === 'box') return undefined;
  const moves = lines.flatMap(({ block, moves }) => block?.moves.distinct ?? moves.slice(0, 9));
  const pegs = new Set(moves.flatMap(({ from, to }) => [keyOf(from ?? to), keyOf(to)]));
  return {
    move: line.moves[0],
    text: line.text.slice(line.label?.length).replace(/^\W /, ''),
    pegs,
  };
}

/** Reads the steps that have their one move among words, as "4. Disk 3 is free, so A → C" has. */
function withStepsRead(run: Run, dialect: Dialect, example: Example): Run {
  const lines = run.lines.map((line): Entry => {
    if (line.kind !== 'words' || tellsPlan(line.text)) return line;
    const moves = findMentions(dialect, line.text, example).map(({ move }) => move);
    const doubt = { line: line.at, reason: AMONG_WORDS };
    return moves.length === 1 ? { ...line, kind: 'moves', moves, doubt } : line;
  });
  return { ...run, lines };
}

/** The nearest line on one side that is more than a position or a remark on another move. */
function findNeighbour(
  run: Run,
  side: Neighbour['side'],
  entries: readonly Entry[],
  mentionsIn: (text: string) => Mention[],
): Neighbour | undefined {
  const isBefore = side === 'before';
  const edge = run.lines.at(isBefore ? 0 : -1)!;
  if (isBefore && edge.signal) return undefined;
  let isApart = false;
  for (let distance = 1; distance <= MAX_DISTANCE; distance++) {
    const index = isBefore ? run.first - distance : run.last + distance;
    const entry = entries[index] as Entry | undefined;
    if (!entry || entry.signal || entry.block) break;
    isApart ||= entries[isBefore ? index + 1 : index].isAfterBlank;
    if (entry.kind === 'position' || entry.kind === 'comment') continue;
    const mentions = mentionsIn(entry.text);
    const isRemark = entry.kind === 'words' && entry.indent > edge.indent;
    if (isRemark && !isBefore) continue;
    if (mentions.length || !(isFiller(entry) || isRemark))
      return { entry, index, side, isApart, mentions };
  }
  return undefined;
}

function withNeighbour(run: Run, neighbour: Neighbour): Run {
  const { entry, index, side, mentions } = neighbour;
  const withDoubt = (reason: string): Run => ({
    ...run,
    doubt: run.doubt ?? { line: entry.at, reason },
  });
  if (!mentions.length) return withUnreadNeighbour(run, neighbour) ?? run;
  if (saysNothingNew(run, neighbour)) return run;
  if (!mayBelong(run, neighbour)) return withDoubt(AMONG_WORDS);

  const moves = mentions.map(({ move }) => move);
  const line: Entry = { ...entry, kind: 'moves', moves, label: run.lines[0].label };
  const wider = withDoubt(AMONG_WORDS);
  if (side === 'after') return { ...wider, lines: [...run.lines, line], last: index };
  const missingSteps = Math.max(run.missingSteps - moves.length, 0);
  return { ...wider, lines: [line, ...run.lines], first: index, missingSteps };
}

/** A neighbour with no move in the run's spelling may still be meant as a step. */
function withUnreadNeighbour(run: Run, { entry, side, isApart }: Neighbour): Run | undefined {
  const [{ style, number }] = run.lines;
  if (isApart || entry.isTitle || (number !== undefined && side === 'before')) return undefined;
  const isLikeItem = !!style && style === entry.style && number === undefined;
  if (!isLikeItem && (hasMoves(entry) || !tellsMove(entry.text))) return undefined;
  // One move among items that are none is a plan.
  const isPlan = isLikeItem && run.lines.length === 1 && entry.kind !== 'heading';
  if (isPlan) return { ...run, lines: [{ ...run.lines[0], kind: 'broken' }] };
  return { ...run, doubt: run.doubt ?? { line: entry.at, reason: NOT_READ } };
}

/** Whether a line's moves are a plan, a recap, or a heading's word for the run or its first move. */
function saysNothingNew(run: Run, { entry, side, mentions }: Neighbour): boolean {
  const [{ move, before }] = mentions;
  const spelled = entry.text.slice(before.length);
  if (!OWN_SENTENCE.test(spelled) && tellsPlan(`${before}${spelled.slice(0, 5)}`)) return true;

  const moves = run.lines.flatMap((line) => line.moves);
  if (mentions.length > 1 && mentions.length === moves.length)
    return mentions.every((mention, at) => agree(mention.move, moves[at]));
  const edge = side === 'before' ? moves[0] : lastMoveOf(run);
  if (isHeading(run, entry))
    return side === 'after' || agree(move, edge) || (entry.isTitle && isTask(run, move));
  return run.lines[0].number !== undefined && side === 'after' && agree(move, edge);
}

/** Whether a line's moves are played with the run's. */
function mayBelong(run: Run, { entry, side, isApart, mentions }: Neighbour): boolean {
  if (isHeading(run, entry)) return false;
  const [{ move, before }] = mentions;
  const isBefore = side === 'before';
  if (isBefore && (run.missingSteps > 0 || STEP_ZERO.test(before))) return true;
  const isNumbered = run.lines[0].number !== undefined;
  const isDoubleSpaced = run.lines.length > 1 && run.lines.slice(1).every((it) => it.isAfterBlank);
  const isSetOff = (isApart && !isDoubleSpaced) || (isBefore && isNumbered);
  // Further off, "Goal: A → C" and "B → A frees the disk" are about the list, and not a part of it.
  return !isSetOff || (NO_WORDS.test(mentions.at(-1)!.after) && !isTask(run, move));
}

/** A title is no heading beside moves that are all set as titles, as before a drawing. */
const isHeading = ({ lines }: Run, { kind, isTitle, number }: Entry): boolean =>
  kind === 'heading' && (number !== undefined || !(isTitle && lines[0].isTitle));

/** Whether a move goes from where the run begins to where it ends, as the whole tower does. */
function isTask(run: Run, { from, to }: WrittenMove): boolean {
  const source = run.lines.find(({ moves }) => moves.length)!.moves[0].from;
  return agree({ form: 'two-pegs', from, to }, { ...lastMoveOf(run), from: source });
}

function lastMoveOf({ lines }: Run): WrittenMove {
  const { block, moves } = lines.findLast((line) => line.moves.length)!;
  return block ? moveAt(block.moves, block.moves.length - 1) : moves.at(-1)!;
}

/** A first or last line may be a title or a remark, if it has other words than the lines next to it. */
function oddLineOf({ lines }: Run): Doubt | undefined {
  if (lines[0].number !== undefined) return undefined;
  const labelOf = (line: Entry): string => wordingOf({ ...line, text: line.label ?? '' });
  const odd =
    lines.find((line) => labelOf(line) !== labelOf(lines[0])) ??
    [lines.slice(0, 3), lines.slice(-3).reverse()].find(startsOddly)?.[0];
  return odd && { line: odd.at, reason: AMONG_WORDS };
}

function startsOddly(lines: Entry[]): boolean {
  if (lines.some(({ kind, moves }) => kind !== 'moves' || moves.length > 1)) return false;
  const [first, second, third] = lines.map(wordingOf);
  return lines.length > 1 && first !== second && (second === third || !!lines[1].block);
}
