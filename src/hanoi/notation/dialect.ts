// The spellings that count as moves while one text is read.

import { quote } from '../../core/errors.js';
import { Grammar, type Match, type Spelling } from './grammar.js';
import type { ReadOptions } from './options.js';
import { Pattern } from './patterns.js';

export interface Dialect {
  /** Whether the caller has stated a pattern, so that nothing else is a move. */
  isStated: boolean;
  grammar: Grammar;
  spellings: Spelling[];
  /** A move, for messages. */
  example: string;
}

/** Building a grammar is slow, so the one without names of the caller's is shared. */
let usualGrammar: Grammar | undefined;

function grammarFor(options: ReadOptions): Grammar {
  if (options.pegNames ?? options.diskNames) return new Grammar(options);
  usualGrammar ??= new Grammar({});
  return usualGrammar;
}

/** A `template` is read beside the usual notations, and the caller's `pattern` in their place. */
export function dialectOf(options: ReadOptions, template?: string): Dialect {
  const { pattern = template } = options;
  const isStated = !!options.pattern;
  const grammar = grammarFor(options);
  const spellings: Spelling[] = isStated ? [] : [grammar];
  if (pattern) spellings.unshift(new Pattern(pattern, options));
  return { isStated, grammar, spellings, example: pattern ? `"${pattern}"` : '"1,2" or "A->C"' };
}

/** The move that starts at an offset. */
export function readMove({ spellings }: Dialect, text: string, at: number): Match | undefined {
  return spellings[0].read(text, at) ?? spellings.at(1)?.read(text, at);
}

export function beginsMove({ spellings }: Dialect, text: string): boolean {
  return spellings.some((spelling) => spelling.begins(text));
}

/** The message for a text that is meant as a move. */
export function notAMove({ example }: Dialect, text: string): string {
  return `${quote(text.trim())} is not a whole move. Please write one such as ${example}.`;
}
