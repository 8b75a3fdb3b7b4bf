import { COMMIT, getSetup, HISTORY } from '../core/game.js';
import { LondonBoard } from './board.js';
import { searchToGoal, type Stacks } from './search.js';
import type { MoveLog } from './setup.js';

/** What one move did for its game. */
export interface MoveAnalysis {
  /** The move, such as `1>3`. */
  move: string;
  /** The balls on each peg after it, bottom first. */
  position: Stacks;
  /** The fewest moves to the goal after it. */
  remaining: number;
  /** How much it lengthened the best possible game: 0, 1 or 2. */
  wasted: number;
}

/**
 * Judges each move of a game against perfect play. Throws `BoardError` for a bad log.
 *
 * @example
 * ```ts
 * import { analyze, parseMoveLog } from 'hanoi-board/london';
 *
 * const log = parseMoveLog('1>2 2>3 1>2', { goal: '- / blue green / red' });
 * analyze(log).map(({ wasted }) => wasted); // [1, 0, 0]
 * ```
 */
export function analyze(log: MoveLog): MoveAnalysis[] {
  return analyzeFrom(LondonBoard.fromLog(log), 0);
}

/** A position that a game has passed, and where each move that was played there leads. */
interface Stop {
  position: Stacks;
  remaining: number;
  next: Map<string, Stop>;
}

/** Judges a board's moves from index `first` on. A long game has few positions, and each is judged once. */
export function analyzeFrom(played: LondonBoard, first: number): MoveAnalysis[] {
  const board = new LondonBoard(getSetup(played));
  const history = played[HISTORY].clone(first);
  const search = searchToGoal(getSetup(board));
  const stops = new Map<string, Stop>();

  function stopAfter(moveCount: number): Stop {
    history.seek(moveCount);
    board[COMMIT](history);
    const position = board.stacks;
    const key = position.join('/');
    if (!stops.has(key)) {
      stops.set(key, { position, remaining: search.distance(position)!, next: new Map() });
    }
    return stops.get(key)!;
  }

  const analyses: MoveAnalysis[] = [];
  let before = stopAfter(first);
  for (let index = first; index < played.moveCount; index++) {
    const move = history.moveAt(index);
    if (!before.next.has(move)) before.next.set(move, stopAfter(index + 1));
    const after = before.next.get(move)!;
    const { position, remaining } = after;
    analyses.push({ move, position, remaining, wasted: remaining + 1 - before.remaining });
    before = after;
  }
  return analyses;
}
