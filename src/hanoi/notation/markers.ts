// The words by which a reply gives a list as its answer.

import type { Entry, Source } from './entries.js';
import type { Line } from './lines.js';
import { either } from './regexp.js';

/** `moves =`, `**moves** =`, `moves: list[list[int]] =` */
const ASSIGNMENT = /\bmoves[*`}\s]*(?::[\w\s[\],]{1,40})?=(?!=)/;
/** `"moves":` */
const JSON_KEY = /["']moves["']\s*:/;
/** "Final answer:", "The final answer is", "## Final Answer" */
const FINAL_ANSWER = /(?<final>final[ _]answer)[*"'}\s]*(?:[:=]|$|is\b|(?=\())/;
/** A line up to its last marker, or else up to its first box. */
const UP_TO_MARKER = new RegExp(
  `^.*(?:${either([ASSIGNMENT, JSON_KEY, FINAL_ANSWER]).source})|^.*?\\\\boxed\\b`,
  'i',
);
/** `\boxed{A \to C}` */
const CLOSED_BOX = /\\boxed.*\}/;

/** Reads a line, or what follows its marker. A marker counts only where moves follow it, or may. */
export function readMarkedLine({ readLine }: Source, text: string): Line & Pick<Entry, 'signal'> {
  const marker = UP_TO_MARKER.exec(text);
  if (!marker) return readLine(text);
  const rest = readLine(text.slice(marker[0].length));
  if (rest.moves.length && rest.label === undefined)
    return { ...rest, signal: CLOSED_BOX.test(text) ? 'box' : 'marked' };

  const line = readLine(text);
  // "Final answer" may introduce the moves first, as in "Final answer: these are the moves:".
  const leadsOn = !/\w/.test(rest.text) || (marker.groups!.final && rest.kind === 'heading');
  return !line.moves.length && leadsOn ? { ...line, signal: 'marker' } : line;
}
