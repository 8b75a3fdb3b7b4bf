// Plays written moves through the rules, in one reading of what their names mean.

import { History } from '../../core/history.js';
import { type Play, statesPuzzle } from '../question.js';
import { faultyMove, refusalError } from '../refusals.js';
import { HanoiRules } from '../rules.js';
import { DEFAULT_DISKS, MAX_DISKS, type Puzzle, type Setup, toPuzzle } from '../setup.js';
import { playAll } from '../towers.js';
import type { MoveList } from './list.js';
import type { Sequence, WrittenMove } from './moves.js';
import { diskOf, isNumber, PegNames, sizeOf } from './names.js';
import type { ReadOptions } from './options.js';

/** One way to understand a list. */
export interface Meaning extends ReadOptions {
  /** What each of its different moves says. */
  moves: WrittenMove[];
  /** What is known of the puzzle. The rest is inferred from the moves. */
  setup: Setup;
  /** Whether it is the package's own notation, which counts from 1 and has a default puzzle. */
  isOwn?: boolean;
}

/** Stands for a disk or a source that a move leaves out. */
const UNNAMED = -1;

/** Plays a list. Its error has no place yet. Throws `ambiguous-notation` for unknown names. */
export function play(list: MoveList, meaning: Meaning): Play {
  const {
    moves,
    setup,
    isOwn,
    pegNames,
    diskNames = [],
    firstPeg = isOwn ? 1 : undefined,
  } = meaning;
  const names = new Set(moves.flatMap(({ from, to }) => [from ?? to, to]));
  const pegs = new PegNames([...names], setup.pegs, pegNames, firstPeg);
  const firstDisk = !isOwn && moves.some(({ disk }) => disk === '0') ? 0 : 1;
  const pegsOn = (puzzle: Puzzle): number[][] =>
    moves.map(({ from, to }) => [
      from ? pegs.pegOf(from, puzzle) : UNNAMED,
      pegs.pegOf(to, puzzle),
    ]);

  const board = { pegs: isOwn ? 3 : pegs.count, ...setup };
  if (!statesPuzzle(setup)) {
    const named = [...new Set(moves.flatMap(({ disk }) => (disk && sizeOf(disk)) ?? disk ?? []))];
    const counts = named.map((disk) => (isNumber(disk) ? +disk + 1 - firstDisk : named.length));
    if (moves.some(({ disk }) => !disk))
      counts.push(disksDrawn(list.moves, pegsOn(toPuzzle(board))));
    board.disks = Math.max(isOwn ? DEFAULT_DISKS : 1, ...counts.filter((it) => it <= MAX_DISKS));
  }
  const puzzle = toPuzzle(board);
  const rules = new HanoiRules(puzzle);
  const { towers } = rules;
  const values = pegsOn(puzzle).flatMap((ends, at) => {
    const { disk } = moves[at];
    return [disk ? diskOf(disk, towers.disks, diskNames, firstDisk) : UNNAMED, ...ends];
  });
  const steps = new Uint16Array(list.fault?.index ?? list.moves.length);
  const count = playAll(towers, list.moves.order, Int32Array.from(values), steps);
  const history = new History(rules, steps.subarray(0, count));
  if (count === steps.length) return { history };

  const [named, from, to] = values.slice(3 * list.moves.order[count]);
  const disk = named === UNNAMED ? towers.top(from) : named;
  const bySource =
    from !== UNNAMED && towers.sourceRefusal(from, to, named === UNNAMED ? undefined : disk);
  const error = refusalError(bySource || towers.refusal(disk, to)!, towers, disk, to, {
    from,
    nameOf: (peg) => pegs.nameOf(peg, puzzle),
    diskNameOf: (disk) => diskNames[disk - 1] ?? `${disk - 1 + firstDisk}`,
  });
  const move = faultyMove(towers, disk, to, from === UNNAMED ? undefined : from);
  return { history, error: Object.assign(error, { move }) };
}

/** How deep the moves dig into a tower on the first peg. */
function disksDrawn({ order, length }: Sequence, pegs: number[][]): number {
  let drawn = 0;
  let most = 0;
  for (let index = 0; index < length; index++) {
    const [from, to] = pegs[order[index]];
    if (from === 1) most = Math.max(most, ++drawn);
    if (to === 1) drawn--;
  }
  return Math.min(most, MAX_DISKS);
}
