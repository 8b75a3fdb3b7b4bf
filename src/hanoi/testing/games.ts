import * as fc from 'fast-check';
import type { Arbitrary } from 'fast-check';
import { BoardError } from '../../core/errors.js';
import { MAX_MOVES } from '../../core/limits.js';
import { Board } from '../board.js';
import type { DiskMove } from '../disk-move.js';
import { MAX_PEGS, type MoveLog } from '../setup.js';
import { solve } from '../solver/solve.js';
import { checkConstraints, type Constraints, type GameConstraints } from './constraints.js';

/**
 * Any position, as one peg digit per disk.
 *
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { distance } from 'hanoi-board';
 * import { arbitraryPosition } from 'hanoi-board/testing';
 *
 * const position = arbitraryPosition({ disks: 5 });
 * await fc.assert(fc.property(position, (start) => distance(start, '33333') <= 31n));
 * ```
 */
export function arbitraryPosition(constraints: Constraints = {}): Arbitrary<string> {
  const { disks, pegs } = checkConstraints(constraints, []);
  // No `chain`: parts that are independent shrink much better. So a disk draws a number whose
  // remainder is a fair choice among any number of pegs, as 3 to 8 all divide 840.
  const peg = fc.nat(pegs.min === pegs.max ? pegs.max - 1 : 839);
  // fast-check never takes away the last `minLength` items, and the largest disk must be free to go.
  const lengths = { minLength: disks.min - 1, maxLength: disks.max, size: 'max' } as const;
  const draws = fc.array(peg, lengths).filter(({ length }) => length >= disks.min);
  return fc
    .tuple(draws, fc.integer(pegs))
    .map(([draws, pegs]) => draws.map((draw) => (draw % pegs) + 1).join(''));
}

/**
 * A game of legal moves from a tower on the first peg. It ends at the goal, if it gets there; most do
 * not, unless `finished` is asked for.
 */
export function arbitraryMoveLog(constraints: GameConstraints = {}): Arbitrary<MoveLog> {
  const { disks, pegs } = checkConstraints(constraints, ['finished']);
  const { allowedMoves, finished, maxMoves } = constraints;
  const most = maxMoves ?? MAX_MOVES;
  const fits = (disks: number): boolean =>
    solve({ disks, pegs: pegs.min, allowedMoves }).length <= most;
  if (finished && !fits(disks.min))
    throw new BoardError(
      'bad-setup',
      `No game of ${disks.min} disks is finished in ${most} moves.`,
    );
  while (finished && !fits(disks.max)) disks.max--;

  const choices = fc.array(fc.nat(MAX_PEGS ** 2), { maxLength: maxMoves ?? 50, size: 'max' });
  return fc
    .tuple(fc.integer(disks), fc.integer(pegs), choices, fc.boolean())
    .map(([disks, pegs, choices, isKeen]) => {
      const board = new Board({ disks, pegs, allowedMoves });
      play(board, choices, isKeen && pegs === 3);
      if (finished) finish(board, most);
      return board.toLog();
    })
    .filter(({ moves }) => moves.length <= most);
}

/** Plays a move for each choice. A random walk hardly ever moves a large disk, so a keen player mostly takes the best move. */
function play(board: Board, choices: number[], isKeen: boolean): void {
  /** The shortest way is planned anew only after a move that may have left it. */
  let way: Iterator<DiskMove, undefined> | undefined;
  for (const choice of choices) {
    if (board.isComplete) return;
    if (isKeen && choice % 8 !== 7) {
      way ??= solve({ ...board.setup, start: board.position })[Symbol.iterator]();
      board.move(way.next().value!);
    } else {
      const moves = board.legalMoves();
      board.move(moves[choice % moves.length]);
      way = undefined;
    }
  }
}

/** Plays on to the goal, from as late in the game as leaves `most` moves enough. */
function finish(board: Board, most: number): void {
  if (board.isComplete) return;
  const { setup } = board.toLog();
  // On more pegs only the way from a tower needs no search, so the game goes back there first.
  const goesBack = setup.pegs > 3 && !setup.allowedMoves;
  for (;;) {
    const back = goesBack ? board.moves.toReversed() : [];
    const way = solve({ ...setup, start: goesBack ? setup.start : board.position });
    if (board.moveCount + back.length + Number(way.length) > most && board.undo()) continue;
    for (const { disk, from } of back) board.move(disk, from);
    for (const move of way) board.move(move);
    return;
  }
}

/** A board after such a game: a new one for each run, so a property may move on it. */
export function arbitraryBoard(constraints: GameConstraints = {}): Arbitrary<Board> {
  return arbitraryMoveLog(constraints).map(boardForOneRun);
}

/** fast-check uses a value again while it shrinks the others, unless it is told how to copy it. */
function boardForOneRun(log: MoveLog): Board {
  return Object.defineProperties(Board.fromLog(log), {
    [fc.cloneMethod]: { value: () => boardForOneRun(log) },
    [fc.toStringMethod]: { value: () => `Board.fromLog(${JSON.stringify(log)})` },
  });
}
