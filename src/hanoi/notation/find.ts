// Section → lists, in the usual notations or else by the template that its lines share.

import { ProseMeter } from '../../core/limits.js';
import { dialectOf } from './dialect.js';
import type { Entry } from './entries.js';
import { gatherLists } from './gather.js';
import type { MoveList } from './list.js';
import type { ReadOptions } from './options.js';
import { scan } from './scan.js';
import type { Section } from './sections.js';
import { findTemplate } from './templates.js';

/** A template is looked for among so many lines, of at most such a length. */
const MAX_LINES = 2000;
const MAX_LENGTH = 300;

/** Throws `too-large`. */
export function findLists(section: Section, options: ReadOptions, meter: ProseMeter): MoveList[] {
  const usual = dialectOf(options);
  const { entries, error } = scan(section, usual, meter);
  const lists = error ? [] : gatherLists(entries, usual);
  const isRead = usual.isStated || lists.some(isPlainList);
  const pegs = options.pegNames?.length ?? options.pegs;
  const template = !isRead && findTemplate(unreadLines(entries), pegs);
  if (template) return findByTemplate(section, options, template);
  if (error) throw error;
  return lists;
}

function findByTemplate(section: Section, options: ReadOptions, template: string): MoveList[] {
  const dialect = dialectOf(options, template);
  // Its moves were counted as prose the first time.
  const { entries, error } = scan(section, dialect, new ProseMeter());
  if (error) throw error;
  const withTemplate = (list: MoveList): MoveList => ({
    ...list,
    template,
    parts: list.parts?.map(withTemplate),
  });
  return gatherLists(entries, dialect).map(withTemplate);
}

const isPlainList = ({ moves, isLabelled, fault }: MoveList): boolean =>
  moves.length > 2 && !isLabelled && !fault;

/** The lines that have words which the usual notations do not explain. */
function unreadLines(entries: Entry[]): string[] {
  const isUnread = ({ kind, label, moves, text }: Entry): boolean =>
    kind !== 'filler' && kind !== 'position' && (!!label || !moves.length) && !!text;
  return entries
    .filter((entry) => isUnread(entry) && entry.text.length < MAX_LENGTH)
    .flatMap((entry) => entry.block?.firstLines ?? entry.text)
    .slice(0, MAX_LINES);
}
