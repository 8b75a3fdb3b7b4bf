// The reader's chain: text → sections → lines → lists → the chosen list → its play.

import { isRecord } from '../../core/checks.js';
import { attempt, BoardError, isBoardError, locate } from '../../core/errors.js';
import { decodeInput } from '../../core/input.js';
import { findJsonLog } from '../../core/json-log.js';
import { ProseMeter } from '../../core/limits.js';
import { LOG_FORMAT } from '../../core/move-log.js';
import { findCompactLog } from '../compact.js';
import { type Play, type Question, solves } from '../question.js';
import { isRefusal } from '../refusals.js';
import { chooseLists, type Found, severalLists } from './choose.js';
import { type Content, contentOf, unknownObject } from './data.js';
import { dialectOf } from './dialect.js';
import { findLists } from './find.js';
import { toReadable } from './given-moves.js';
import type { MoveList } from './list.js';
import { markList } from './mark.js';
import { checkOptions, type ReadOptions } from './options.js';
import { cutSections, type Section } from './sections.js';

/** The play that an input describes, up to its first fault, and where and how a text has it. */
export type Reading = Play & { lines?: [number, number]; pattern?: string };

/** What is wanted of an input: a game that may stop anywhere, its answer, or each of its lists. */
type Purpose = 'game' | 'answer' | 'lists';

/** Plays a list. Given all the lists of its text, it does not blame a part of a right answer. */
type Mark = (list: MoveList, lists?: MoveList[]) => Reading;

/** Reads a text, bytes, a list of moves or a log. Throws for bad `options`, and for no question. */
export function read(input: unknown, purpose: Purpose, options: ReadOptions = {}): Reading[] {
  const question = checkOptions(options);
  if (purpose !== 'game') question.fixTarget();
  const readings = attempt(() => readInput(input, purpose, options, question));
  const isRefusedData = isBoardError(readings) && readings.option === 'field';
  if (purpose !== 'game' && !question.isStated && !isRefusedData) {
    const message = 'An answer needs its question. Please give the option disks, start or goal.';
    throw new BoardError('bad-setup', message, { option: 'disks' });
  }
  return isBoardError(readings) ? [question.failed(readings)] : readings;
}

function readInput(
  given: unknown,
  purpose: Purpose,
  options: ReadOptions,
  question: Question,
): Reading[] {
  const input = purpose === 'game' ? given : toReadable(given, question);
  const text = textOf(input, purpose);
  if (text === undefined) return [question.playLog(input)];
  const compact = attempt(() => findCompactLog(text));
  if (compact) return [question.playLog(compact)];
  const content = contentOf(text, dialectOf(options));
  // A log may stand in a code fence, where reading only its moves would lose its setup.
  const isLog = content.kind === 'log' || content.text.includes(LOG_FORMAT);
  const log = isLog ? attempt(() => findJsonLog(content.text)) : undefined;
  if (log !== undefined) return [question.playLog(log)];

  const meter = new ProseMeter();
  const found = sectionsOf(content, meter)
    .filter(({ kind }) => kind !== 'reasoning' || purpose === 'lists')
    .map((section) => ({ ...section, lists: findLists(section, options, meter) }));
  const isLong = content.kind === 'prose' && content.text.trim().includes('\n');
  const mark: Mark = (list, lists = []) => {
    const context = { ...options, lists, isAnswer: purpose !== 'game', isLong };
    const play = attempt(() => markList(list, { ...context, setup: question.under(list.setup) }));
    return {
      ...(isBoardError(play) ? question.failed(placed(play, list)) : play),
      lines: [list.firstLine, list.lastLine],
      pattern: options.pattern ?? list.template,
    };
  };
  return purpose === 'lists' ? markEach(found, mark) : [markAnswer(found, options, mark)];
}

/** The input as a text, or `undefined` where it is meant as a log. */
function textOf(input: unknown, purpose: Purpose): string | undefined {
  if (typeof input === 'string' || ArrayBuffer.isView(input)) return decodeInput(input);
  if (purpose === 'game') return undefined;
  if (input === null || input === undefined) return '';
  if (Array.isArray(input)) return listAsText(input);
  if (!isRecord(input) || 'setup' in input || input.format === LOG_FORMAT) return undefined;
  if (!Array.isArray(input.moves)) throw unknownObject();
  return 'format' in input ? undefined : listAsText(input.moves);
}

/** A list of moves as JSON, with one move on each line. */
function listAsText(moves: unknown[]): string {
  if (!moves.length) return '';
  let items: string[];
  try {
    items = Array.from(moves, (move) => JSON.stringify(move) ?? 'null');
  } catch {
    throw new BoardError('bad-log', 'Please give each move as a list, a plain object or a text.');
  }
  return decodeInput(`[${items.join(',\n')}]`);
}

function sectionsOf({ kind, text, line }: Content, meter: ProseMeter): Section[] {
  return kind === 'moves' ? [{ kind: 'answer', text, line }] : cutSections(text, line, meter);
}

const placed = (error: BoardError, { firstLine }: MoveList): BoardError =>
  error.line ? error : locate(error, { line: firstLine });

function markEach(found: Found[], mark: Mark): Reading[] {
  const all = found.flatMap(({ lists }) => lists);
  return all
    .filter(({ moves, kind }) => moves.length && (kind !== 'aside' || all.length === 1))
    .flatMap((list) => {
      const whole = mark(list);
      return list.parts && !solves(whole) ? list.parts.map((part) => mark(part)) : whole;
    });
}

/** Marks the chosen list. Where several could be chosen, they must all be the same play. */
function markAnswer(found: Found[], { extract, pattern }: ReadOptions, mark: Mark): Reading {
  const all = found.flatMap(({ lists }) => lists);
  const [list, ...others] = chooseLists(found, extract, pattern);
  if (!others.every((other) => isSamePlay(list, other, mark)))
    throw severalLists([list, ...others]);

  const whole = mark(list, all);
  const { parts } = list;
  if (!parts || solves(whole)) return whole;
  if (extract === 'last') return mark(parts.at(-1)!, parts);
  // A marker stands before the first part. If that ends the game, what follows is something else.
  const first = list.isMarked ? mark(parts[0], parts) : undefined;
  return first && (solves(first) || isRefusal(first.error?.code ?? '')) ? first : whole;
}

function isSamePlay(one: MoveList, other: MoveList, mark: Mark): boolean {
  const playOf = (list: MoveList): string => {
    const { history, error } = mark({ ...list, doubt: undefined });
    return `${history.moves().join()} ${error?.code ?? ''}`;
  };
  return one.moves.length === other.moves.length && playOf(one) === playOf(other);
}
