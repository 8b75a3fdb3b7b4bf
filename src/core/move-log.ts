import { isRecord, isWhole } from './checks.js';
import { BoardError, quote } from './errors.js';
import { MAX_MOVES, tooManyMoves } from './limits.js';

/** The value of every log's `format`. */
export const LOG_FORMAT = 'hanoi-board/move-log';

/** A move that a player tried and the rules refused. */
export interface RejectedMove {
  /** How many of the log's moves came before it. */
  after: number;
  /** The attempt, in the game's notation. */
  move: string;
  /** Why it was refused: the `code` of the error. */
  code: string;
  /** Milliseconds of play when it was tried. */
  time?: number | null;
}

/** A piece that a player picked up and put back. */
export interface PutBack {
  /** How many of the log's moves came before it. */
  after: number;
  /** The piece's peg, from 1. */
  from: number;
  /** Milliseconds of play when it was put back, or `null` where that is unknown. */
  time: number | null;
}

/** What an element notes about how a game was played. All of it is optional. A game may add more. */
export interface PlayNotes {
  /** For each move, the milliseconds of play until then, or `null` where that is unknown. */
  times?: (number | null)[];
  /** For each move and the one to come, the first pick-up since the move before, or `null`. */
  pickups?: (number | null)[];
  /** The refused attempts, in order. */
  rejected?: RejectedMove[];
  /** In Hanoi and London, the pieces that were picked up and put back, in order. */
  putBacks?: PutBack[];
  /** Hints asked for, and moves that the solver played for the player. */
  hints?: number;
  /** The number of the first move that the solver played, from 1. */
  firstSolverMove?: number;
  /** How often the player took a move back. */
  undos?: number;
  /** Milliseconds of play when the game was saved, where that is after all its other times. */
  elapsed?: number;
}

/** The notes that only one game's logs have, each with a test of its value. */
export type OwnNotes = Record<string, (value: unknown) => boolean>;

/** A game as plain data, ready for `JSON.stringify`. */
export interface GameLog<Setup = object, Name extends string = string> extends PlayNotes {
  /** Marks the data as a move log. */
  format: 'hanoi-board/move-log';
  /** The version of the format. */
  version: 1;
  /** Which game this is. */
  game: Name;
  /** All that is needed to set the game up again. */
  setup: Setup;
  /** The line of play as it stands, without what was undone. */
  moves: string[];
}

/** Puts a log together. */
export function makeLog<Setup>(
  game: string,
  setup: Setup,
  moves: string[],
  notes?: PlayNotes,
): GameLog<Setup> {
  return { format: LOG_FORMAT, version: 1, game, setup, moves, ...notes };
}

/** The error for a log that is not well formed. */
export function badLog(problem: string): BoardError {
  return new BoardError('bad-log', `This move log cannot be read: ${problem}.`);
}

const isText = (value: unknown): boolean => typeof value === 'string';
const isTime = (value: unknown): boolean =>
  value === null || (Number.isFinite(value) && (value as number) >= 0);
// `findIndex`, unlike `every`, visits the holes of a sparse list.
const isListOf = (value: unknown, isItem: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.findIndex((item) => !isItem(item)) < 0;

/** Checks the shape of a log of `game`. Its setup and moves are for the rules to judge. */
export function checkLog<Setup>(log: unknown, game: string): GameLog<Setup> {
  if (!isRecord(log) || log.format !== LOG_FORMAT)
    throw badLog(`"format" must be "${LOG_FORMAT}", in an object and not a text`);
  if (isWhole(log.version, 2)) {
    throw new BoardError(
      'unsupported-version',
      `This move log is version ${log.version}. Please update hanoi-board, which reads version 1.`,
    );
  }
  const { moves, times, rejected = [], hints = 0, undos = 0 } = log;
  const count = Array.isArray(moves) ? moves.length : 0;
  if (count > MAX_MOVES) throw tooManyMoves();
  const isRejected = (entry: unknown): boolean =>
    isRecord(entry) &&
    isWhole(entry.after, 0, count) &&
    isText(entry.move) &&
    isText(entry.code) &&
    isTime(entry.time ?? null);
  const expect = (field: string, holds: boolean, expected: string): void => {
    if (!holds) throw badLog(`"${field}" must be ${expected}`);
  };
  expect('version', log.version === 1, '1');
  expect('game', log.game === game, `"${game}", not ${quote(log.game)}`);
  expect('setup', isRecord(log.setup), 'an object');
  expect('moves', isListOf(moves, isText), 'a list of texts');
  expect(
    'times',
    times === undefined || (isListOf(times, isTime) && times.length === count),
    'a list with a time or null for each move',
  );
  expect('rejected', isListOf(rejected, isRejected), 'a list of { after, move, code, time }');
  expect('hints', isWhole(hints), 'a whole number');
  expect('undos', isWhole(undos), 'a whole number');
  return log as unknown as GameLog<Setup>;
}

/** The notes that have an entry for each move. */
export const TIME_LISTS = ['times', 'pickups'] as const;

/** How many entries such a list has in a log of `count` moves. A pick-up may precede the next move. */
export const timeListLength = (
  name: (typeof TIME_LISTS)[number],
  times: readonly unknown[],
  count: number,
): number => (name === 'pickups' && times[count] ? count + 1 : count);

/** The notes of what a player did between moves. */
export const betweenMoves = ({
  rejected = [],
  putBacks = [],
}: PlayNotes): (RejectedMove | PutBack)[] => [...rejected, ...putBacks];

const isPutBack = (entry: unknown): boolean =>
  isRecord(entry) && isWhole(entry.after) && isWhole(entry.from, 1) && isTime(entry.time);

/**
 * A copy of the notes that fits a line of `count` moves. A log may use the name of a note that
 * `checkLog` does not check for something of its own, as it may any unknown field. That is left out.
 */
export function copyNotes(source: PlayNotes, count: number, own: OwnNotes = {}): PlayNotes {
  const { rejected, putBacks, hints, undos, elapsed, firstSolverMove } = source;
  const notes: PlayNotes = {};
  for (const name of TIME_LISTS) {
    const times = source[name];
    if (!isListOf(times, (time) => isTime(time ?? null))) continue;
    const length = timeListLength(name, times, count);
    notes[name] = Array.from({ length }, (_, at) => times[at] ?? null);
  }
  if (rejected) {
    // An attempt outlives the moves that were undone before it, so no violation goes uncounted.
    notes.rejected = rejected.map(({ after, move, code, time }) => ({
      after: Math.min(after, count),
      move,
      code,
      ...(time !== undefined && { time }),
    }));
  }
  if (isListOf(putBacks, isPutBack)) {
    notes.putBacks = putBacks.map(({ after, from, time }) => ({
      after: Math.min(after, count),
      from,
      time,
    }));
  }
  if (hints !== undefined) notes.hints = hints;
  if (isWhole(firstSolverMove, 1, count)) notes.firstSolverMove = firstSolverMove;
  if (undos !== undefined) notes.undos = undos;
  if (elapsed !== null && isTime(elapsed)) notes.elapsed = elapsed;
  for (const [name, isValid] of Object.entries(own)) {
    const value: unknown = Reflect.get(source, name);
    if (isValid(value)) Object.assign(notes, { [name]: value });
  }
  return notes;
}

/** A log as JSON with one field a line: readable at the top, and compact however long. */
export function formatJson(log: GameLog): string {
  const fields = Object.entries(log).map(
    ([name, value]) => `  "${name}": ${JSON.stringify(value)}`,
  );
  return `{\n${fields.join(',\n')}\n}\n`;
}
