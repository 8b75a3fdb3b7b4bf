// Notes where it is not certain which moves belong to a run. No such move is left out.

import type { Dialect } from './dialect.js';
import { type Entry, hasMoves, isEnclosed } from './entries.js';
import { wordingOf, wordsOf } from './lines.js';
import type { Doubt } from './list.js';
import { AMONG_WORDS, type Example, findMentions, type Mention, tellsPlan } from './mentions.js';
import { keyOf } from './names.js';
import { findNeighbour, taskOf, withNeighbour } from './neighbours.js';
import { isAside, type Run } from './runs.js';

type MentionsIn = (text: string) => Mention[];

/** " Done!" */
const NEW_SENTENCE = /^ \p{Lu}\p{Ll}/u;
/** ": " after a label. */
const LABEL_SIGN = /^\W /;
/** The first moves of a line name all the pegs that it is likely to. */
const SAMPLE = 9;

/** The same runs, each with the moves that its steps and its neighbouring lines may add. */
export function addDoubts(
  runs: readonly Run[],
  entries: readonly Entry[],
  dialect: Dialect,
): Run[] {
  const sureRuns = runs.filter((run) => !isAside(run));
  const task = taskOf(sureRuns.filter(exampleOf));
  // The places of the lines that belong to a run. An aside is free to be taken by the run beside it.
  const taken = new Set<number>();
  for (const { first, last } of sureRuns) for (let at = first; at <= last; at++) taken.add(at);
  const isTaken = (run: Run): boolean => isAside(run) && taken.has(run.first);

  function widen(run: Run): Run {
    const example = exampleOf(run);
    const isRemark = isAside(run) && run.lines[0].label !== undefined;
    if (!example || isRemark || isTaken(run)) return run;
    const mentionsIn: MentionsIn = (text) => findMentions(dialect, text, example);
    let wider = { ...run, lines: run.lines.map((line) => withMentionRead(line, mentionsIn)) };
    for (const side of ['before', 'after'] as const) {
      const neighbour = findNeighbour(run, side, entries, mentionsIn);
      if (!neighbour || taken.has(neighbour.index)) continue;
      const { length } = wider.lines;
      wider = withNeighbour(wider, neighbour, task);
      if (wider.lines.length > length) taken.add(neighbour.index);
    }
    return { ...wider, doubt: wider.doubt ?? oddLineOf(run) };
  }
  return runs.map(widen).filter((run) => !isTaken(run));
}

/** What a run's moves look like. There is none for a run that shows where it begins and ends. */
function exampleOf({ lines }: Run): Example | undefined {
  const line = lines.find(({ moves }) => moves.length);
  if (!line || isEnclosed(line) || line.signal === 'box') return undefined;
  const moves = lines.flatMap(
    ({ block, moves }) => block?.moves.distinct ?? moves.slice(0, SAMPLE),
  );
  return {
    move: line.moves[0],
    text: line.text.slice(line.label?.length).replace(LABEL_SIGN, ''),
    pegs: new Set(moves.flatMap(({ from, to }) => [keyOf(from ?? to), keyOf(to)])),
  };
}

/** Reads a step that has its one move among words, as "4. Disk 3 is free, so A → C" has. */
function withMentionRead(line: Entry, mentionsIn: MentionsIn): Entry {
  if (hasMoves(line) || tellsPlan(line.text)) return line;
  const mentions = mentionsIn(line.text);
  if (mentions.length !== 1) return line;
  const [{ move, after }] = mentions;
  // In "A → C or B" the move goes on, and in "A → C Done!" it does not.
  if (line.kind === 'broken' && !NEW_SENTENCE.test(after)) return line;
  return { ...line, kind: 'moves', moves: [move], doubt: { line: line.at, reason: AMONG_WORDS } };
}

/** Without numbers, a line may be a title or a remark if it has other words than the rest. */
function oddLineOf({ lines }: Run): Doubt | undefined {
  if (lines[0].number !== undefined) return undefined;
  const labelOf = ({ label = '' }: Entry): string => wordsOf(label);
  const ends = [lines.slice(0, 3), lines.slice(-3).reverse()];
  const odd =
    lines.find((line) => labelOf(line) !== labelOf(lines[0])) ?? ends.find(startsOddly)?.[0];
  return odd && { line: odd.at, reason: AMONG_WORDS };
}

/** Whether the first of some lines has other words than those after it share. */
function startsOddly(lines: Entry[]): boolean {
  if (lines.some(({ kind, moves }) => kind !== 'moves' || moves.length > 1)) return false;
  const [first, second, third] = lines.map(wordingOf);
  return lines.length > 1 && first !== second && (second === third || !!lines[1].block);
}
