// The English phrases that a move is made of, as sources of regular expressions.

import { PEG_WORD, ROLE_WORD, SIZE_WORD } from './names.js';

const { raw } = String;

/** "->", "==>", "→" */
export const ARROW = '(?:[-=─—–]{0,9}[>→⟶⇒⟹➔➜➝➞➡►▶↦])';
export const PEG_NOUN = '(?:peg|rod|tower|pole|stick|post|pillar|stack|column|needle|pin|spindle)';
export const DISK_NOUN = '(?:dis[ck]|ring|plate|piece)';
export const SIZE = `(?:${SIZE_WORD})`;
/** "Then we " in "Then we move disk 1 to C". */
export const LEAD =
  '(?:(?:first|then|next|now|finally|lastly|after that|and|so|we|i|you)[,:]? ){0,3}';
export const VERB = '(?:mov(?:e[sd]?|ing)|transfer(?:red|ring)?|shift|put|place|take|pick up)';
/** A name is not followed by more of a word or a number. */
export const NAME_END = raw`(?![a-z\d]|\.\d)`;
/** "back " in "Move disk 1 back to A". */
const ADVERB = '(?:(?:back|over|directly|and (?:put|place|move) it) )?';
/** "from ", "From: " */
export const FROM = `${ADVERB}(?:from|of|on|at)[ :=]+`;
/** " -> ", " onto ", ", To: " */
export const TO = raw`(?: ?${ARROW} ?|[ ,|]*\b${ADVERB}(?<preposition>on ?to|into|to|on)[ :=]+)`;
/** ": " in "Disk 1: A -> C", and " is moved " in "Disk 1 is moved to C". */
export const AFTER_DISK = '[ :,|–—-]{0,4}(?:(?:is |was )?(?:move[sd]?|goes) )?';
/** "T" in "T1". */
const PEG_INITIAL = raw`[tp](?=\d)`;

/** "A", "3", "left", or one of the caller's names. In "a spare peg", the "a" is no name. */
export function pegName(given: string): string {
  const letter = raw`(?!a (?!to )\w+ ${PEG_NOUN})[a-z]`;
  return raw`(?:${given}|\+?\d+|${PEG_WORD}|${letter})${NAME_END}`;
}

/** "A", "Peg [1]", "the source rod (A)" */
export function pegPhrase(given: string): string {
  const name = pegName(given);
  const nounBefore = `(?:${PEG_NOUN}[ _#]*|${PEG_INITIAL})?`;
  const named = raw`${nounBefore}(?:\[${name}\]|${name})(?: ${PEG_NOUN}\b)?`;
  const adjective = `(?:(?:${ROLE_WORD}|left|middle|right) )?`;
  const otherName = raw`(?: ?\((?:the )?${named}\))?`;
  return `(?:the )?${adjective}${named}${otherName}`;
}

/** "disk 1", "D1", "the top disk", "the smallest disk (1)" */
export function diskPhrase(given: string): string {
  const article = raw`(?:the |an? |one |\d+ (?=${DISK_NOUN}))?`;
  const adjectives = `(?:(?:top|topmost|${given}|${SIZE}) ){0,2}`;
  const number = raw`[ :=#_]*(?:no\. ?|number |of size )?(?:\[\d+\]|\d+)`;
  const name = `[ :=]+(?:${given}|${SIZE}|[a-z](?= from|:))`;
  const withNoun = raw`${DISK_NOUN}(?:${number}|${name}|(?![ :=#]*\d))`;
  const withoutNoun = raw`d?\d+|${given}|${SIZE}|[a-z](?= from)`;
  const remark = raw`(?: ?\([^()]{1,60}\))?`;
  return `${article}${adjectives}(?:${withNoun}|${withoutNoun})${NAME_END}${remark}`;
}

/** "[1, 0, 2]", "move(A, C)", "1 3" */
export function valuesPhrase(pegs: string, disks: string): string {
  // A spreadsheet may write 1 as 1.0 or 1E+00.
  const number = raw`\d+(?:\.0+)?(?:e\+0+)?${NAME_END}`;
  const value = `(?:${disks}|${number}|(?:${PEG_NOUN} ?|${PEG_INITIAL})?${pegName(pegs)})`;
  const opening = '(?:move[ _:]*)?(?:dis[ck] ?)?(?<open>[([] ?(?:move )?)?';
  const firstTwo = raw`(?<first>(?:d(?=\d))?${value})(?<gap> ?[,;] ?| |-)(?<second>${value})`;
  // Between brackets, the commas may be spaced unevenly.
  const third = raw`(?:\k<gap>(?<third>${value})|(?<=[([].{3,40}) ?, ?(?<unevenThird>${value}))?`;
  const closing = raw`(?:(?<close> ?[)\]])|(?!\k<gap>\d))`;
  return opening + firstTwo + third + closing;
}
