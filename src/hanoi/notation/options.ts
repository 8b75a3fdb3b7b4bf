import { badSetting, checkChoice, checkNames, isWhole } from '../../core/checks.js';
import { Question } from '../question.js';
import { MAX_PEGS, type Setup, SETUP_KEYS, withoutStacks } from '../setup.js';
import { keyOf } from './names.js';

/** How moves are spelled. */
export interface Notation {
  /**
   * One move as a line, such as `'Mover disco {disk} de {from} a {to}'`. The fields are `{disk}`,
   * `{from}`, `{to}`, `{number}` for the move's number, and `{*}` for any rest of the line.
   */
  pattern?: string;
  /** The names of the pegs, in order. Default: numbers, or when reading any of the usual names. */
  pegNames?: readonly string[];
  /** The number of the first peg. Default: 1, or 0 where a text has a peg 0 and not the last from 1. */
  firstPeg?: 0 | 1;
}

/**
 * How to read moves. What is given is never inferred. With `disks`, `start` or `goal`, the setup is
 * the question being marked, and a text that states another puzzle is `bad-setup`.
 */
export interface ReadOptions extends Setup, Notation {
  /** What two bare numbers mean. Default: `disk-peg` with a comma, else whichever is legal for longer. */
  pairs?: 'disk-peg' | 'from-to';
  /** The names of the disks, smallest first. `['3', '2', '1']` counts from the largest. */
  diskNames?: readonly string[];
  /**
   * Which list to read: the `'answer'`, which is the last marked one or else the only one, or simply
   * the `'last'`. Neither takes one from the reasoning. Default: `'answer'`.
   */
  extract?: 'answer' | 'last';
}

export const NOTATION_KEYS = ['pattern', 'pegNames', 'firstPeg'];
export const FIELD = /\{(disk|from|to|number|\*)\}/i;

/** In "111", nothing would tell move 11 of disk 1 from move 1 of disk 11. */
const NUMBER_BESIDE_DISK = /\{number\}\{disk\}|\{disk\}\{number\}/;

/** Throws `bad-setup` for a notation that cannot spell the moves on so many pegs. */
export function checkNotation({ pattern, pegNames, firstPeg }: Notation, pegs: number): void {
  checkPattern(pattern);
  checkChoice('firstPeg', firstPeg, [0, 1]);
  checkNameList('pegNames', pegNames, pegs, 'peg');
}

/** Throws `bad-setup` unless a pattern is absent, or one line with the fields of a move. */
function checkPattern(pattern: unknown): void {
  if (pattern === undefined) return;
  const text = typeof pattern === 'string' ? pattern.toLowerCase() : '';
  const fields: string[] = text.match(/\{(?:\w+|\*)\}/g) ?? [];
  const isGood =
    fields.includes('{to}') &&
    (fields.includes('{from}') || fields.includes('{disk}')) &&
    fields.every((field, at) => FIELD.test(field) && fields.indexOf(field) === at) &&
    !NUMBER_BESIDE_DISK.test(text) &&
    text.length <= 500 &&
    !text.trim().includes('\n');
  if (isGood) return;
  const expected =
    'one line with {to}, with {from} or {disk} or both, and perhaps {*} and a {number} apart from the disk';
  throw badSetting('pattern', expected, pattern);
}

function checkNameList(option: string, names: unknown, count: number, thing: string): void {
  if (names === undefined) return;
  const list: unknown[] = Array.isArray(names) ? names : [];
  const keys = list.map((name) => typeof name === 'string' && name.length <= 40 && keyOf(name));
  if (list.length !== count || new Set(keys.filter(Boolean)).size !== count)
    throw badSetting(
      option,
      `a list of ${count} different short names, one for each ${thing}`,
      names,
    );
}

/** Checks the options of a reader, and returns the question that they ask. Throws `bad-setup`. */
export function checkOptions(options: ReadOptions): Question {
  checkNames(options, [...SETUP_KEYS, ...NOTATION_KEYS, 'diskNames', 'pairs', 'extract']);
  checkChoice('pairs', options.pairs, ['disk-peg', 'from-to']);
  checkChoice('extract', options.extract, ['answer', 'last']);
  const { pegNames, diskNames } = options;
  const given = SETUP_KEYS.filter((key) => options[key] !== undefined);
  const setup = withoutStacks(Object.fromEntries(given.map((key) => [key, options[key]])));
  if (Array.isArray(pegNames) && isWhole(pegNames.length, 4, MAX_PEGS))
    setup.pegs ??= pegNames.length;
  if (Array.isArray(diskNames) && !(setup.start ?? setup.goal)) setup.disks ??= diskNames.length;
  const question = new Question(setup);
  checkNotation(options, question.puzzle.pegs);
  checkNameList('diskNames', diskNames, question.puzzle.start.length, 'disk');
  return question;
}
