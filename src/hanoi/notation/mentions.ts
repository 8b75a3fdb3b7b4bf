// Finds moves among other words, as in "How many disks A -> C", where a prompt has no line break.

import { type Dialect, readMove } from './dialect.js';
import { withoutMarkup } from './markup.js';
import { isBare, kindOfName, spellingOf, type WrittenMove } from './moves.js';
import { keyOf } from './names.js';
import { isStacks } from './positions.js';
import { withRecordsSpelled } from './records.js';
import { either } from './regexp.js';

/** A move in a line, and what stands around it. */
export interface Mention {
  move: WrittenMove;
  before: string;
  spelled: string;
  after: string;
}

/** What a list's moves look like. */
export interface Example {
  move: WrittenMove;
  /** The line that has that move. */
  text: string;
  /** The keys of the pegs that the list names. */
  pegs: Set<string>;
}

export const AMONG_WORDS = 'This line has a move among other words, which may belong to the list.';

/** "Move", "takes" */
const PLAN_VERB = /\b(?:mov(?:e[sd]?|ing)|transfer\w*|shift|put|place|takes?|bring)\b/;
/** "disks", "the small tower", "n-1" */
const SEVERAL_DISKS = /\b(?:dis[ck]s|the (?:\w+ )?(?:tower|stack)|n ?[-−] ?1|rest)\b/;
const PLAN = either(
  [
    // "Move the top two disks", "That takes the tower", "move n-1"
    new RegExp(`${PLAN_VERB.source}.{0,30}${SEVERAL_DISKS.source}`),
    // "Solution for 3 disks from", "3 disks ("
    /\d dis[ck]s,? (?:from\b|\()/,
  ],
  'i',
);
/** "Start by moving disk 1 to B" */
const DISK_TO_PEG = /\b[Dd]is[ck](?: \d+)? (?:from .{1,30} )?(?:on)?to /;
/** "Mueve el disco 1 de A a B" */
const DISK_AND_TWO_PEGS = /\b1\b[^(\d]*\b[A-H]\b.*\b[A-H]\b/;
const ONE_MOVE = new RegExp(`^[^(]*(?:${either([DISK_TO_PEG, DISK_AND_TWO_PEGS]).source})`);
/** The place between "C" and "Done" in "A -> CDone". */
const MISSING_SPACE = /(?<=\d|\b\p{L})(?=\p{Lu}\p{Ll})/gu;
/** "1 " before "2 3", and " 3" after "1 2", in "1 2 3". */
const VALUE_BEFORE = /\d[ ,;]*$/;
const VALUE_AFTER = /^[ ,;]*\d/;
/** Where a word, a number or a bracket begins. */
const TOKEN_START = /(?<![\p{L}\d])[\p{L}\d]|[[(]/gu;
/** "1 3, 1 2" or "A C; A B", but no date and no sentence. */
const ONLY_VALUES = /^(?:[\d ,;]|\b\p{L}\b)*$/u;
const MAX_COUNTED_LENGTH = 5000;
/** The search tries every offset, so it stops here. */
const MAX_LENGTH = 400;

/** Whether some words are about moving several disks at once. */
export const tellsPlan = (text: string): boolean => PLAN.test(text);

/** Whether some words seem to move one disk, in a spelling that cannot be read. */
export const tellsMove = (text: string): boolean => ONE_MOVE.test(text);

/** The moves in a line that are spelled as an example is. */
export function findMentions(dialect: Dialect, line: string, example: Example): Mention[] {
  const text = line.slice(0, MAX_LENGTH).replace(MISSING_SPACE, ' ');
  const mentions: Mention[] = [];
  for (let at = 0; at < text.length; at++) {
    const found = text[at] === ' ' ? undefined : readMove(dialect, text, at);
    if (!found) continue;
    const mention = {
      move: found.move,
      before: text.slice(0, at),
      spelled: text.slice(at, found.end),
      after: text.slice(found.end),
    };
    if (!isLike(mention, example)) continue;
    mentions.push(mention);
    at = found.end - 1;
  }
  return mentions;
}

/** Whether the start of a text has no move, one or several (2), in any spelling and anywhere. */
export function countMoves(dialect: Dialect, written: string): number {
  const start = written.slice(0, MAX_COUNTED_LENGTH);
  const text = withoutMarkup(dialect.isStated ? start : withRecordsSpelled(start));
  if (!dialect.isStated && isStacks(text)) return 0;
  const isOnlyValues = ONLY_VALUES.test(text);
  let count = 0;
  let end = 0;
  for (const { index, 0: sign } of text.matchAll(TOKEN_START)) {
    const found = index >= end && readMove(dialect, text, index);
    if (!found || (isBare(found.move) && !isOnlyValues && !'[('.includes(sign))) continue;
    end = found.end;
    if (++count === 2) break;
  }
  return count;
}

function isLike({ move, before, spelled, after }: Mention, example: Example): boolean {
  if (spellingOf(move) !== spellingOf(example.move)) return false;
  if (kindOfName(move.to) !== kindOfName(example.move.to)) return false;
  // In code that prints a move, `{a}` is a variable and not peg A.
  if (isLowerCase(move.to) !== isLowerCase(example.move.to)) return false;
  // A prompt may run into a move, but the "e" of "Move to C" is no peg.
  const isInWord = /\p{L}$/u.test(before) && /^\p{L}/u.test(spelled);
  if (isInWord && !example.pegs.has(keyOf(move.from ?? move.to))) return false;
  if (!isBare(move)) return true;
  const isCutOut = VALUE_BEFORE.test(before) || VALUE_AFTER.test(after);
  const isSameForm = move.form === example.move.form;
  return !isCutOut && isSameForm && signsOf(example.text).startsWith(signsOf(spelled));
}

const isLowerCase = (name: string): boolean => /^\p{Ll}$/u.test(name);

/** "[,,]" for "[1, 0, 2]". */
const signsOf = (text: string): string => text.replace(/[\w\s]/g, '');
