// Finds where the values of a JSON text begin and end, without building them. Parsing a million
// moves would take longer than marking them, and would lose their lines.

import { matchAt } from './regexp.js';

/** Where a value stands in a text. One that is cut off ends with the text. */
export interface Span {
  start: number;
  end: number;
}

const SEPARATORS = /[\s,:]*/y;
/** `7`, `null` */
const PLAIN_VALUE = /[^\s,:[\]{}"]+/y;

/** The values from an offset up to a closing bracket or the end. In an object, keys are values too. */
export function* valuesFrom(text: string, at: number): Generator<Span> {
  for (let end = at; ;) {
    const start = end + matchAt(SEPARATORS, text, end)![0].length;
    if (start >= text.length || ']}'.includes(text[start])) return;
    end = endOfValue(text, start);
    yield { start, end };
  }
}

function endOfValue(text: string, start: number): number {
  const plain = matchAt(PLAIN_VALUE, text, start);
  if (plain) return start + plain[0].length;
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') at = closingQuote(text, at);
    else if (sign === '[' || sign === '{') depth++;
    else if (sign === ']' || sign === '}') depth--;
    if (!depth) return Math.min(at + 1, text.length);
  }
  return text.length;
}

function closingQuote(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

/** The value of a text, or `undefined` where it is no JSON. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
