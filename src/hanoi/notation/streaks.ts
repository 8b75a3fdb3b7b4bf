// Folds a long streak of like lines into one entry, so that a million moves are not a million entries.

import type { Block, Entry, Source } from './entries.js';
import { formOf, wordingOf } from './lines.js';
import { addMove, emptySequence } from './moves.js';
import { Repeats, SHORT_LIST } from './repeats.js';

/** The last entries of a scan, where they are moves in one form and wording. */
export interface Streak {
  /** The place of its first entry. */
  first: number;
  /** How many entries the scan had after its last line. */
  end: number;
  /** What its lines have in common. */
  likeness: string;
  lastNumber?: number;
  isDoubleSpaced?: boolean;
  folded?: { block: Block; repeats: Repeats };
}

/**
 * Takes the newest entry, whose line runs from `start` to the cursor, into the streak or begins
 * another. A streak that is long enough becomes a block, which also takes the lines that repeat it.
 */
export function extendStreak(
  { cursor, dialect }: Source,
  entries: Entry[],
  streak: Streak | undefined,
  start: number,
): Streak | undefined {
  const entry = entries.at(-1)!;
  if (entry.kind !== 'moves' || entry.signal) return undefined;
  const { number, lastNumber } = entry;
  const likeness = `${formOf(entry)} ${wordingOf(entry)}`;
  const end = entries.length;
  const next = streak?.lastNumber === undefined ? undefined : streak.lastNumber + 1;
  // The second line shows whether the list has double spacing. If not, a blank line is a break.
  const isDoubleSpaced = streak?.isDoubleSpaced ?? entry.isAfterBlank;
  const goesOn =
    streak?.end === end - 1 &&
    streak.likeness === likeness &&
    number === next &&
    (!entry.isAfterBlank || isDoubleSpaced);
  if (!goesOn) return { first: end - 1, end, likeness, lastNumber };
  if (!streak.folded && end - streak.first <= SHORT_LIST)
    return { ...streak, end, lastNumber, isDoubleSpaced };

  entries.pop();
  const folded = streak.folded ?? {
    block: fold(entries, streak.first),
    repeats: new Repeats(cursor, dialect),
  };
  const { block, repeats } = folded;
  for (const move of entry.moves) addMove(block.moves, move, entry.at);
  block.lastNumber = lastNumber;
  block.lastLine = entry.at;
  if (entry.moves.length === 1) repeats.takeAfter(block, start);
  return { ...streak, end: entries.length, lastNumber: block.lastNumber, folded };
}

/** Replaces the entries from a place on by one, and returns its block. */
function fold(entries: Entry[], place: number): Block {
  const lines = entries.splice(place);
  const [first] = lines;
  const block: Block = {
    type: 'lines',
    moves: emptySequence(),
    firstLines: lines.map(({ text }) => text),
    number: first.number,
    lastLine: first.at,
  };
  for (const { moves, at } of lines) for (const move of moves) addMove(block.moves, move, at);
  entries.push({ ...first, block });
  return block;
}
