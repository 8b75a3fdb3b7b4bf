// What the values of a list may mean, where its notation leaves that open.

import { concat, type MoveList } from './list.js';
import type { MoveForm, WrittenMove } from './moves.js';
import { isNumber, sizeOf } from './names.js';
import type { Meaning } from './play.js';

/** What is known beside a list. */
export type Setting = Omit<Meaning, 'moves'>;

/** A reading that is too unlikely to be credited, but would make it wrong to blame the writer. */
export interface Alternative {
  /** Completes "The puzzle is solved if …". */
  supposing: string;
  /** The option that would say so. */
  option?: string;
  list: MoveList;
  meaning: Meaning;
}

type Change = (move: WrittenMove) => WrittenMove;
const asPegs: Change = (move) => ({ ...move, disk: undefined, from: move.from ?? move.disk });
const diskLast: Change = (move) => ({ ...move, disk: move.to, from: move.disk, to: move.from! });
const targetFirst: Change = (move) => ({ ...move, from: move.to, to: move.from! });

/** The forms whose first number the option `pairs` explains. */
const PAIR_FORMS: MoveForm[] = ['own-pair', 'number-pair', 'number-to-peg', 'number-and-pegs'];
const isNumberPair = ({ form, from }: WrittenMove): boolean => !from && PAIR_FORMS.includes(form);
/** A list is tried together with up to so many lists before it. */
const MAX_JOINED = 8;

/** No game goes on with disks 1, 2, 3, 4 and so on, so such numbers are the steps. */
const countsSteps = (moves: WrittenMove[]): boolean =>
  moves.length > 2 && moves.slice(0, 32).every(({ disk }, index) => disk === `${index + 1}`);

/** The meaning of a list. There are two where `1 3` may be two pegs, or a disk and a peg. */
export function usualMeanings(list: MoveList, setting: Setting): Meaning[] {
  const { pairs, firstPeg } = setting;
  const { distinct } = list.moves;
  const has = (form: MoveForm): boolean => distinct.some((move) => move.form === form);
  const moves = has('number-and-pegs') && countsSteps(distinct) ? distinct.map(asPegs) : distinct;

  // Other programs' tables have the package's columns too, and may count from 0.
  const countsFromOne = firstPeg !== 0 && moves.every(({ from = '1', to }) => +from && +to);
  if (list.table === 'export' || (list.table && countsFromOne))
    return [{ ...setting, moves, isOwn: true, firstPeg: 1 }];

  const asWritten = { ...setting, moves, isOwn: has('own-pair') || !moves.length };
  const fromTo = { ...setting, moves: moves.map((it) => (isNumberPair(it) ? asPegs(it) : it)) };
  if (pairs === 'from-to') return [fromTo];
  const isOpen = !pairs && !asWritten.isOwn && (has('number-pair') || has('number-to-peg'));
  return isOpen ? [fromTo, asWritten] : [asWritten];
}

/** Other meanings of a list's values. */
export function* otherMeanings(list: MoveList, usual: Meaning): Generator<Alternative> {
  const { moves, diskNames, firstPeg, pairs } = usual;
  const given = (supposing: string, option: string, changes: Partial<Meaning>): Alternative => ({
    supposing,
    option,
    list,
    meaning: { ...usual, isOwn: false, ...changes },
  });
  const changed = (supposing: string, option: string, change: Change): Alternative =>
    given(supposing, option, { moves: moves.map(change) });
  const disks = new Set(moves.flatMap(({ disk }) => (isNumber(disk) ? +disk! : [])));
  const sum = Math.min(...disks) + Math.max(...disks);
  const turned: Change = (it) => (isNumber(it.disk) ? { ...it, disk: `${sum - +it.disk!}` } : it);
  const isTriples = moves.length > 0 && moves.every(({ form }) => form === 'triple');

  if (!diskNames) yield changed('the disks are counted from the largest', 'diskNames', turned);
  if (moves.some(({ disk = '' }) => sizeOf(disk)))
    yield given('it has only two disks', 'disks', { setup: { disks: 2 } });
  if (firstPeg === undefined) yield given('pegs count from 0', 'firstPeg', { firstPeg: 0 });
  if (!pairs && !moves.some(({ from }) => from))
    yield changed('a move is two pegs', moves.some(isNumberPair) ? 'pairs' : 'pattern', asPegs);
  if (isTriples) yield changed('the disk comes last', 'pattern', diskLast);
  if (list.template && moves.every(({ from }) => from))
    yield changed('the target comes first', 'pattern', targetFirst);
  if (list.template ?? (isTriples && countsSteps(moves)))
    yield changed('the first number is no disk', 'pattern', asPegs);
}

/** Other places where the answer may begin and end, given all the lists of its text. */
export function* otherExtents(
  list: MoveList,
  lists: MoveList[],
  setting: Setting,
): Generator<Alternative> {
  const readings = (supposing: string, other: MoveList): Alternative[] =>
    usualMeanings(other, setting).map((meaning) => ({ supposing, list: other, meaning }));
  const { paragraphs = [] } = list;
  for (const paragraph of [...paragraphs.slice(0, 1), ...paragraphs.slice(-1)])
    yield* readings('only one of its paragraphs is meant', paragraph);

  const { order, length } = list.moves;
  const half = length / 2;
  if (length % 2 === 0 && order.subarray(0, half).every((it, at) => it === order[half + at]))
    yield* readings('its second half is a recap', {
      ...list,
      moves: { ...list.moves, length: half },
      fault: undefined,
    });

  const at = lists.indexOf(list);
  if (at < 0) return;
  const groups = [lists, lists.slice(at, at + 2)];
  for (let first = Math.max(at - MAX_JOINED, 0); first < at; first++)
    groups.push(lists.slice(first, at + 1));
  for (const group of groups.filter(({ length }) => length > 1))
    yield* readings('this is a part of a longer list', { ...concat(group), fault: undefined });
}
