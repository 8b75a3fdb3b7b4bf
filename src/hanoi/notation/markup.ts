// Takes the HTML, LaTeX and Markdown out of a line.

import { either } from './regexp.js';

/** `<li>`, `<br/>` */
const HTML_TAG = /<\/?(?:li|[uo]l|br|p|b|i|em|strong|code|pre|div|span) ?\/?>/;
/** `<|end|>` */
const CHAT_TOKEN = /<\|\w+\|>/;
/** `\begin{array}{ll}` */
const LATEX_ENVIRONMENT = /\\(?:begin|end)\{\w+\*?\}(?:\{[lcr|]+\})?/;
/** `\text`, `\,`, `&` */
const LATEX_COMMAND = /\\[a-z]+|\\.|&/;
const COMMANDS = either([HTML_TAG, CHAT_TOKEN, LATEX_ENVIRONMENT, LATEX_COMMAND], 'gi');
/** `\to`, `\rightarrow` */
const LATEX_ARROW = /\\(?:to|(?:long)?rightarrow|mapsto)\b/gi;
/** The signs around `**A**`, `$A$`, `'A'` and `{A}`. */
const EMPHASIS = /[*`$"'“”‘’{}]/g;
const UNEVEN_SPACE = /\s{2,}|[^\S ]/g;

/** A line as its reader sees it: no markup or quotes, and single spaces. */
export function withoutMarkup(line: string): string {
  // A Korean particle changes with the value before it, so one form is kept.
  const text = line.normalize('NFKC').replaceAll('를', '을').replaceAll('으로', '로');
  return text
    .replace(LATEX_ARROW, '→')
    .replace(COMMANDS, ' ')
    .replace(EMPHASIS, '')
    .replace(UNEVEN_SPACE, ' ')
    .trim();
}
