// Tells positions from moves. Both can be written as nothing but numbers.

import { isBare, moveAt, type Sequence, type WrittenMove } from './moves.js';
import { PEG_WORD, SIZE_WORD } from './names.js';
import { PEG_NOUN } from './phrases.js';

const { raw } = String;
const STATE_WORD = 'state|status|position|current|initial|after';
/** The words of "After move 2, peg A is now empty" that tell no more than a position does. */
export const POSITION_WORDS = new RegExp(
  raw`\b(?:${PEG_NOUN}s?|${PEG_WORD}|${SIZE_WORD}|${STATE_WORD}|dis[ck]s?|move|now|empty|none|top|bottom)\b`,
  'gi',
);
/** "Peg A" in "Peg A: 3 2 1", and "Final state" in "Final state: 3 3 3". */
const PEG_LABEL = raw`^(?:${PEG_NOUN}s? ?)?(?:[a-hx-z]|${PEG_WORD}|(?<=[a-z] ?)\d)?$`;
const POSITION_LABEL = new RegExp(raw`${PEG_LABEL}|\b(?:${STATE_WORD})\b`, 'i');
/** "[3, 2]" and "[]" in "[3, 2] [] [1]". */
const STACK = /[[(][\d\s,]*[\])]/g;
/** "State after move 3". A longer label is a sentence, such as a prompt. */
const MAX_LABEL_WORDS = 4;
const LEAST_PEGS = 3;
/** So many entries are enough to tell what a list holds. */
const SAMPLE = 200;

/** Whether the values after a label are disks on a peg, or the like. */
export const isPositionLabel = (label: string): boolean =>
  !!label && label.trim().split(' ').length <= MAX_LABEL_WORDS && POSITION_LABEL.test(label.trim());

/** Whether a text has the disks of each peg in turn, as "[3, 2] [] [1]" and "3 2 | - | 1" do. */
export function isStacks(text: string): boolean {
  if (/\p{L}/u.test(text)) return false;
  const stacks = text.match(STACK) ?? text.split(/[|/]/);
  const disks = text.match(/\d+/g) ?? [];
  return stacks.length >= LEAST_PEGS && new Set(disks).size === disks.length;
}

/** Whether bare values that fail as moves follow each other as positions would. */
export function looksLikePositions(moves: Sequence): boolean {
  if (moves.length < 3 || !moves.distinct.every(isBare)) return false;
  const length = Math.min(moves.length, SAMPLE);
  const rows = Array.from({ length }, (_, index) => valuesOf(moveAt(moves, index)));
  const changes = rows.slice(1).map((row, at) => row.filter((it, i) => it !== rows[at][i]).length);
  const sums = new Set(rows.map((row) => row.reduce((sum, value) => sum + +value, 0)));
  const triples = rows.filter((row) => row.length === 3);

  // "1 1 1", "3 1 1", "3 2 1": the peg of each disk.
  const isPegsOfDisks = new Set(rows[0]).size === 1 && changes.every((count) => count === 1);
  // "3 0 0", "2 0 1", "1 1 1": the height of each stack.
  const isHeights = triples.length === length && sums.size === 1 && !sums.has(NaN);
  // "3 2 1", "3 2", "2 1": one stack a line.
  const isRagged = triples.length > 0 && triples.length < length;
  // "1 0 0", "2 0 0", "3 0 0": a drawing, with 0 for no disk.
  const isDrawing = triples.filter(([, from, to]) => from === to).length * 4 > length;
  return isPegsOfDisks || isHeights || isRagged || isDrawing;
}

const valuesOf = ({ disk, from, to }: WrittenMove): string[] =>
  [disk, from, to].filter((value) => value !== undefined);
