// Text → sections. Cuts a reply into its reasoning, its answer tags, and what is left.

import type { ProseMeter } from '../../core/limits.js';
import { Cursor } from '../../core/lines.js';

/** A stretch of a text, and the line that it starts on. */
export interface Section {
  kind: 'reasoning' | 'answer' | 'plain';
  text: string;
  line: number;
}

/** Each marker with its closing one, as regular expressions. All but the first mark reasoning. */
const PAIRS = [
  ['<(?:final_)?answer>', '</(?:final_)?answer>'],
  ['<think>', '</think>'],
  ['<thinking>', '</thinking>'],
  ['<reasoning>', '</reasoning>'],
  ['\\[think\\]', '\\[/think\\]'],
  ['<\\|begin_of_thought\\|>', '<\\|end_of_thought\\|>'],
  ['^Thinking\\.\\.\\.', '\\.\\.\\.done thinking\\.'],
  ['<\\|channel\\|>analysis', '<\\|channel\\|>final(?:<\\|message\\|>)?|assistantfinal'],
];
/** Every marker has a `<` or one of these. Looking for them is many times quicker than for all. */
const MARKER_WORD = /think|assistantfinal/i;
const MARKER = new RegExp(`(${PAIRS.flat().join(')|(')})`, 'gim');

/** The sections of a text in order, without their markers. */
export function cutSections(text: string, firstLine: number, meter: ProseMeter): Section[] {
  if (!text.includes('<') && !MARKER_WORD.test(text))
    return [{ kind: 'plain', text, line: firstLine }];
  const markers = Array.from(text.matchAll(MARKER), ({ index, 0: marker, ...groups }) => {
    meter.count(100);
    const group = Object.values(groups).indexOf(marker);
    return { pair: group >> 1, opens: group % 2 === 0, start: index, end: index + marker.length };
  });
  const lastClosing = new Map(markers.filter(({ opens }) => !opens).map((it) => [it.pair, it.end]));

  const cursor = new Cursor(text, firstLine);
  let sections: Section[] = [];
  let kind: Section['kind'] = 'plain';
  /** Reasoning that closes later ends only there. Any other ends at answer tags. */
  let awaited = 0;
  for (const { pair, opens, start, end } of markers) {
    if (awaited ? opens || pair !== awaited : kind === 'reasoning' && !pair && !opens) continue;
    sections.push({ kind, text: text.slice(cursor.at, start), line: cursor.line });
    // A chat template often supplies the opening marker, so that the reply has only the closing one.
    if (pair && !opens && !awaited) sections = sections.map((it) => ({ ...it, kind: 'reasoning' }));
    kind = !opens ? 'plain' : pair ? 'reasoning' : 'answer';
    awaited = opens && lastClosing.get(pair)! > end ? pair : 0;
    cursor.moveTo(end);
  }
  return [...sections, { kind, text: text.slice(cursor.at), line: cursor.line }];
}
