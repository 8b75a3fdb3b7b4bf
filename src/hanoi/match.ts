import { getSetup } from '../core/game.js';
import type { Referee } from '../match/match.js';
import { PegMatch } from '../match/peg-match.js';
import { type Timeline, timelineOf } from '../match/timeline.js';
import { Board } from './board.js';
import { solve } from './solver/solve.js';

/** More than the move list shows, which asks for the same moves again at each step. */
const REMEMBERED_MOVES = 4096;

/** A game of Hanoi being played and watched. */
export type HanoiMatch = PegMatch<Board>;

/** Makes a match of Hanoi. */
export function createMatch(board: Board, referee: Referee): HanoiMatch {
  return new PegMatch(board, referee, {
    solve: solutionTimeline,
    spell: spellObject,
    // The page may have set the board's theme by hand.
    looksExceeded: ({ theme }) => theme === 'exceeded',
  });
}

function spellObject(move: Record<string, unknown>, board: Board): string {
  const { from, to, peg = to, disk } = move as Partial<Record<string, number>>;
  const moved = disk ?? board.getSnapshot().stacks[from! - 1]?.at(-1);
  return moved === undefined ? `${from!}>${peg!}` : `${moved},${peg!}`;
}

/**
 * A game so far, and a way on, the shortest if that can be known. For 32 disks that is four billion moves, so positions are
 * looked up instead of played. Throws `too-large`.
 */
function solutionTimeline(board: Board): Timeline<Board> {
  const puzzle = getSetup(board);
  const past = timelineOf(board);
  const rest = solve({ ...puzzle, start: board.position, movesTarget: null }, { shortest: false });
  const remembered = new Map<number, unknown>();
  // Playing on from far ahead reads every move in order, where iterating beats looking each one up.
  const inOrder = rest[Symbol.iterator]();
  let next = past.length;
  return {
    length: past.length + Number(rest.length),
    moveAt(index) {
      if (index < past.length) return past.moveAt(index);
      if (index === next) {
        next++;
        return inOrder.next().value as unknown;
      }
      if (remembered.size > REMEMBERED_MOVES) remembered.clear();
      const move = remembered.get(index) ?? rest.at(index - past.length);
      remembered.set(index, move);
      return move;
    },
    boardAt: (count) =>
      count <= past.length
        ? past.boardAt(count)
        : new Board({ ...puzzle, start: rest.positionAt(count - past.length) }),
  };
}
