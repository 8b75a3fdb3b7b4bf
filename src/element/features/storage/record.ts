// A game as it is stored: its move log, with one more field for what is needed to go on with it.

import { isRecord, isWhole } from '../../../core/checks.js';
import { checksum } from '../../../core/checksum.js';
import { attempt, BoardError, isBoardError } from '../../../core/errors.js';
import { HISTORY } from '../../../core/game.js';
import type { History } from '../../../core/history.js';
import { badLog, type GameLog, type PlayNotes } from '../../../core/move-log.js';
import type { Task } from '../../../match/task.js';
import type { ShownGame, StoredGame } from '../../../match/which-game.js';
import type { GameFacts } from '../../definition.js';
import { parseObject } from './local-storage.js';

/** A stored game. Readers of a move log pass over the fields that it adds. */
export interface GameRecord extends GameLog {
  /** A game from before version 0.3 has none. */
  resume?: Resume;
  /** When it was put on a list. */
  storedAt?: string;
}

type Times = PlayNotes['times'];

interface Resume {
  version: 1;
  /** The task under which it was played. */
  task?: string;
  /** In a form's state, the `storage-key` under which it was played. */
  key?: string;
  /** Whether it was opened when it was already finished. */
  cameFinished?: true;
  /** The moves that can be redone, with their notes. */
  undone?: Pick<PlayNotes, 'times' | 'pickups' | 'firstSolverMove'> & { moves: string[] };
}

/** A game's record. */
export const toRecord = (shown: ShownGame): GameRecord => ({
  ...shown.game.history.toLog(),
  resume: resumeOf(shown),
});

/** The text of a game's record, from the JSON of its log, which is costly to write again. */
export const formatRecord = (shown: ShownGame, json: string, key?: string): string =>
  `${json.slice(0, -1)},"resume":${JSON.stringify({ ...resumeOf(shown), key })}}`;

/** The data of a stored text, which is for `readRecord` to judge. */
export const parseRecord = (text: string): GameRecord => parseObject(text) as unknown as GameRecord;

/** The game of a record, and whether that names the page's task. Throws `BoardError`. */
export function readRecord(record: GameRecord, game: GameFacts, task?: Task): StoredGame {
  const { resume } = record;
  if (isWhole(resume?.version, 2)) {
    throw new BoardError('unsupported-version', 'This game was stored by a newer version.');
  }
  const board = game.boardFromLog(withUndone(record));
  const history = board[HISTORY];
  history.seek(record.moves.length);
  // Who finished an older game is unknown.
  const cameFinished = resume ? !!resume.cameFinished : board.isComplete;
  const isSame = !!task && resume?.task === nameOf(task);
  const relation = isSame ? 'same' : 'other';
  return { game: { board, history, cameFinished }, task: resume?.task ? relation : 'none' };
}

/** A record as this version writes it. Throws `BoardError` where it cannot be read. */
export const checkRecord = (record: GameRecord, game: GameFacts): GameRecord => ({
  ...readRecord(record, game).game.history.toLog(),
  resume: record.resume,
});

/** The game in a form's state, if it can be read and was played under this key. */
export function readFormState(
  state: string,
  game: GameFacts,
  task: Task,
  key: string | undefined,
): StoredGame | undefined {
  const record = parseRecord(state);
  const stored = record.resume?.key === key && attempt(() => readRecord(record, game, task));
  return stored && !isBoardError(stored) ? stored : undefined;
}

/** When a game was put on a list, as in `Date.now()`, or 0 where that is unknown. */
export const dateOf = ({ storedAt = '' }: GameRecord): number => Date.parse(storedAt) || 0;

/** A stored game without its date and its clock, in which two copies of it may differ. */
export const withoutClocks = (text: string): string =>
  text.replace(/,"(storedAt|elapsed)":[^,}]*/g, '');

function resumeOf({ game, task }: ShownGame): Resume {
  return {
    version: 1,
    task: task && nameOf(task),
    cameFinished: game.cameFinished || undefined,
    undone: undoneOf(game.history),
  };
}

function undoneOf(history: History): Resume['undone'] {
  const { count, length, notes } = history;
  if (count === length) return undefined;
  const indexes = Array.from({ length: length - count }, (_, index) => count + index);
  return {
    moves: indexes.map((index) => String(history.moveAt(index))),
    times: notes.times && indexes.map((index) => notes.times?.[index] ?? null),
    pickups: notes.pickups && indexes.map((index) => notes.pickups?.[index] ?? null),
    firstSolverMove: notes.firstSolverMove,
  };
}

/** The log of a record's whole line of play, with the moves that can be redone. */
function withUndone(record: GameRecord): GameLog {
  const { moves, times, pickups, resume } = record;
  const undone = resume?.undone;
  if (undone === undefined) return record;
  if (!isRecord(undone) || !Array.isArray(undone.moves) || !Array.isArray(moves)) {
    throw badLog('its undone moves are damaged');
  }
  const join = (played: Times, rest: Times): Times =>
    Array.isArray(played) && Array.isArray(rest)
      ? [...played.slice(0, moves.length), ...rest]
      : undefined;
  return {
    ...record,
    moves: [...moves, ...undone.moves],
    times: join(times, undone.times),
    pickups: join(pickups, undone.pickups),
    firstSolverMove: undone.firstSolverMove,
  };
}

const names = new WeakMap<Task, string>();

/** A text that only the same task has: its puzzle, and a checksum of any opening moves. */
function nameOf(task: Task): string {
  const { puzzle = 'any', opening } = task;
  const name = names.get(task) ?? (opening.count ? `${puzzle} after ${digest(opening)}` : puzzle);
  names.set(task, name);
  return name;
}

function digest(history: History): string {
  return `${history.count}:${checksum(`${history.moves().join(' ')} `)}`;
}
