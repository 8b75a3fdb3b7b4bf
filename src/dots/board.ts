import { boardFromLog, Game, HISTORY } from '../core/game.js';
import { checkSetup, DotsRules, GAME } from './rules.js';
import type { DotsSetup, DotsState, MoveLog, Player } from './types.js';

/**
 * A game of Dots and Boxes. Players take turns to join two neighbouring dots. Whoever draws the
 * fourth side of a box scores it and moves again, and the player with more boxes wins.
 *
 * A move is a line's two dots, each a column letter and a row number from the top left: `'a1-b1'`.
 * `move` refuses with `bad-notation`, `no-such-line` or `line-taken`.
 *
 * @example
 * ```ts
 * import { DotsBoard } from 'hanoi-board/dots';
 *
 * const board = new DotsBoard({ rows: 2, columns: 2 });
 * for (const line of ['a1-b1', 'a1-a2', 'b1-b2', 'a2-b2']) board.move(line);
 * board.scores; // [0, 1]
 * board.winner; // 2
 * ```
 */
export class DotsBoard extends Game<string, DotsSetup, DotsState, 'dots'> {
  /** Sets up an empty board, of 8 × 8 dots by default. Throws `bad-setup` for an impossible size. */
  constructor(setup: Partial<DotsSetup> = {}) {
    super(new DotsRules(checkSetup(setup)));
  }

  /** A board with a log's game on it. Every move goes through the rules; a fault throws. */
  static fromLog(log: MoveLog): DotsBoard {
    return boardFromLog((setup) => new DotsBoard(setup), GAME, log);
  }

  /** Dots from top to bottom. */
  get rows(): number {
    return rulesOf(this).setup.rows;
  }

  /** Dots from left to right. */
  get columns(): number {
    return rulesOf(this).setup.columns;
  }

  /** The player to move. After the last line, the player who drew it. */
  get turn(): Player {
    return rulesOf(this).turn;
  }

  /** The boxes of Player 1 and of Player 2. */
  get scores(): readonly [number, number] {
    return rulesOf(this).scores;
  }

  /** The player with more boxes, or `'draw'`; `undefined` until the last line is drawn. */
  get winner(): Player | 'draw' | undefined {
    return rulesOf(this).winner;
  }
}

const rulesOf = (board: DotsBoard): DotsRules => board[HISTORY].rules as DotsRules;
