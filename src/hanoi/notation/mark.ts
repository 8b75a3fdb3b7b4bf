// Marks one list. Where it can be understood in several ways, a guess neither credits nor blames.

import { attempt, BoardError, isBoardError, locate } from '../../core/errors.js';
import { type Play, statesPuzzle } from '../question.js';
import { MoveList, type WrittenMove } from './list.js';
import { isNumber, sizeOf } from './names.js';
import { type Meaning, play } from './play.js';

/** What is known beside the list. */
export interface Context extends Omit<Meaning, 'moves'> {
  /** The lists of the text, of which this may be only a part. */
  lists: MoveList[];
  /** Whether the game is meant to reach its goal, so that to stop short is a fault too. */
  isAnswer: boolean;
  /** Whether the text has more lines than one. */
  isLong: boolean;
}

/** Another reading: what it supposes, the option that would say so, and its play. */
type Doubt = [supposing: string, option: string, play: () => Play];

type Change = (move: WrittenMove) => WrittenMove;
const asPegs: Change = ({ form, disk, from = disk, to }) => ({ form, from, to });
const diskLast: Change = ({ form, disk, from, to }) => ({ form, disk: to, from: disk, to: from! });
const targetFirst: Change = (move) => ({ ...move, from: move.to, to: move.from! });
const solves = ({ history, error }: Play): boolean => !error && history.rules.isComplete;
/** No game goes on with disks 1, 2, 3, 4 and so on, so such numbers are the steps. */
const countsSteps = (moves: WrittenMove[]): boolean =>
  moves.length > 2 && moves.slice(0, 32).every(({ disk }, index) => disk === `${index + 1}`);

/** Plays a list, up to its first fault. Throws `ambiguous-notation` for names that are not known. */
export function markList(list: MoveList, context: Context): Play {
  const [best, other] = playUsual(list, context);
  const { history, error: refusal } = best;
  const { fault, notes } = list;
  history.notes = notes;
  const stop = (error: BoardError): Play => {
    const place = { line: list.lineOf(history.count), moveNumber: history.count + 1 };
    return { history, error: locate(error, place) };
  };
  const unsure = (message: string, option: string): Play =>
    stop(new BoardError('ambiguous-notation', message, option ? { option } : {}));

  const moves = other && !other.error ? history.moves() : [];
  const fork = moves.findIndex((move, index) => move !== other.history.moveAt(index));
  if (fork >= 0) {
    // Up to the fork the two agree, so that much of the play is certain.
    history.seek(fork);
    const advice = "Please set the option pairs to 'disk-peg' or 'from-to'.";
    return unsure(`This is legal both as disk peg and as from to. ${advice}`, 'pairs');
  }
  if (fault && (!refusal || list.hasSteps))
    return { history, error: locate({ ...fault, code: 'bad-notation' }, { line: fault.line }) };

  // A saved game is read in one way only, and so are moves that choose their own puzzle.
  const isCertain = list.setup ?? (list.table === 'export' || !statesPuzzle(context.setup));
  const mayBlame = !isCertain && (refusal ?? (context.isAnswer && !solves(best)));
  for (const [supposing, option, reading] of mayBlame
    ? doubtsAbout(list, best.meaning, context)
    : []) {
    const doubt = attempt(reading);
    if (isBoardError(doubt) || !solves(doubt)) continue;
    const advice = option ? `set the option ${option}` : 'give all moves as one list, and no more';
    const usual = refusal?.message ?? 'The goal is not reached.';
    return unsure(
      `${usual} The puzzle is solved if ${supposing}. If so, please ${advice}.`,
      option,
    );
  }
  if (refusal && mayBlame && list.length === 1 && context.isLong && !list.isMarked)
    return stop(
      new BoardError('bad-notation', 'One move among words is no list. Please give all.'),
    );
  return refusal ? stop(refusal) : { history };
}

/** Plays what the notation leaves open. The meaning that is legal for longest comes first. */
function playUsual(list: MoveList, context: Context): (Play & { meaning: Meaning })[] {
  const { pairs, firstPeg } = context;
  const has = (it: WrittenMove['mayBe']): boolean => list.moves.some(({ mayBe }) => mayBe === it);
  const moves = has('step') && countsSteps(list.moves) ? list.moves.map(asPegs) : list.moves;
  // Other programs' tables have the package's columns too, and may count from 0.
  const countsFromOne = firstPeg !== 0 && moves.every(({ from = '1', to }) => +from && +to);
  const isOwnTable = list.table === 'export' || (list.table && countsFromOne);
  const asWritten: Meaning = isOwnTable
    ? { ...context, moves, isOwn: true, firstPeg: 1 }
    : { ...context, moves, isOwn: has('source-if-told') || !moves.length };
  const fromTo = { ...context, moves: moves.map((it) => (it.from || !it.mayBe ? it : asPegs(it))) };
  const isOpen = !pairs && has('source') && !asWritten.isOwn;
  const meanings = isOpen
    ? [fromTo, asWritten]
    : [pairs === 'from-to' && !isOwnTable ? fromTo : asWritten];
  return meanings
    .map((meaning) => ({ meaning, ...play(list, meaning) }))
    .sort((a, b) => b.history.count - a.history.count);
}

/** Readings that are too unlikely to be credited, but would make it wrong to blame the writer. */
function* doubtsAbout(list: MoveList, meaning: Meaning, context: Context): Generator<Doubt> {
  const { moves, diskNames, firstPeg, pairs } = meaning;
  const given = (changes: Partial<Meaning>) => (): Play =>
    play(list, { ...meaning, isOwn: false, ...changes });
  const read = (change: Change): (() => Play) => given({ moves: moves.map(change) });
  const joined =
    (parts: MoveList[], first = 0) =>
    (): Play =>
      playUsual(join(parts, first), context)[0];
  const disks = new Set(moves.flatMap(({ disk }) => (isNumber(disk) ? +disk! : [])));
  const sum = Math.min(...disks) + Math.max(...disks);
  const turned: Change = (it) => (isNumber(it.disk) ? { ...it, disk: `${sum - +it.disk!}` } : it);
  const isTriples = moves[0]?.form === 'triple';

  if (!diskNames) yield ['the disks are counted from the largest', 'diskNames', read(turned)];
  if (moves.some(({ disk = '' }) => sizeOf(disk)))
    yield ['it has only two disks', 'disks', given({ setup: { disks: 2 } })];
  if (firstPeg === undefined) yield ['pegs count from 0', 'firstPeg', given({ firstPeg: 0 })];
  if (!pairs && !moves.some(({ from }) => from))
    yield ['a move is two pegs', moves[0]?.mayBe ? 'pairs' : 'pattern', read(asPegs)];
  if (isTriples) yield ['the disk comes last', 'pattern', read(diskLast)];
  if (list.template) yield ['the target comes first', 'pattern', read(targetFirst)];
  if (list.template ?? (isTriples && countsSteps(moves)))
    yield ['the first number is no disk', 'pattern', read(asPegs)];
  if (list.isLabelled) yield ['the first move is a title', '', joined([list], 1)];
  const { lists } = context;
  const at = lists.indexOf(list);
  for (const parts of [lists, lists.slice(Math.max(at - 1, 0), at + 1), lists.slice(at, at + 2)])
    if (parts.length > 1) yield ['this is a part of a longer list', '', joined(parts)];
}

/** The moves of some lists as one list, each from the move at `first`. */
function join(lists: MoveList[], first: number): MoveList {
  const whole = new MoveList(0);
  for (const { moves, order, length } of lists) {
    const base = whole.moves.length;
    for (const move of moves) whole.moves.push(move);
    for (let index = first; index < length; index++) whole.repeat(base + order[index]);
  }
  return whole;
}
