import { checkWhole } from '../core/checks.js';
import { boardFromLog, Game, type GameProgress } from '../core/game.js';
import { checkLog, type GameLog } from '../core/move-log.js';
import { toNumber } from '../core/numbers.js';
import { randomDeal } from './deal.js';
import { COLUMNS, type Position, runLimit } from './position.js';
import { FreeCellRules, type FreeCellState } from './rules.js';
import { checkSetup, type FreeCellSetup, namesCards, requireCards } from './setup.js';

declare module '../core/move-log.js' {
  interface PlayNotes {
    /** In FreeCell, when the first move was played, even if it was undone. The timer counts from it. */
    firstMoveTime?: number;
  }
}

/**
 * A game of FreeCell as plain data. Its moves leave out the cards that flew home by themselves.
 *
 * @interface
 */
export type MoveLog = GameLog<FreeCellSetup, 'freecell'>;

/**
 * What `getSnapshot()` returns: the state of a board as frozen plain data.
 *
 * @interface
 */
export type FreeCellSnapshot = FreeCellState & GameProgress;

/**
 * A game of FreeCell.
 *
 * A move names two piles: columns `1`–`8`, cells `a`–`d`, and `h` for home. A run onto an empty
 * column carries its length in hexadecimal, as in `13v2`. An illegal move throws a `BoardError`
 * with the code `empty-source`, `cell-taken`, `does-not-fit` or `run-too-long`.
 *
 * @example
 * ```ts
 * import { FreeCellBoard } from 'hanoi-board/freecell';
 *
 * const board = new FreeCellBoard({ deal: 1 });
 * for (const move of ['5a', '5b', '5c', '5d']) board.move(move);
 * board.cells; // ['6C', '8H', '4H', 'JS']
 * board.getSnapshot().flown; // ['AD']
 * ```
 */
export class FreeCellBoard extends Game<string, FreeCellSetup, FreeCellState, 'freecell'> {
  /** Sets up a numbered deal or a layout, or a random deal without either. Throws `bad-setup`. */
  constructor(setup: FreeCellSetup = {}) {
    const checked = checkSetup(setup);
    super(new FreeCellRules(namesCards(checked) ? checked : { deal: randomDeal(), ...checked }));
  }

  /** The board at the end of a log. Every move goes through the rules, and a fault throws. */
  static fromLog(log: MoveLog): FreeCellBoard {
    requireCards(checkLog<FreeCellSetup>(log, 'freecell').setup);
    return boardFromLog((setup) => new FreeCellBoard(setup), 'freecell', log);
  }

  /** The deal number, or `null` for a game that began from a layout. */
  get deal(): number | null {
    return this.getSnapshot().deal;
  }

  /** Whether safe cards fly home after each move. They belong to that move, also for undo. */
  get autoMoves(): boolean {
    return this.getSnapshot().autoMoves;
  }

  /** The eight columns, each with its buried card first and its exposed card last. */
  get columns(): Position['columns'] {
    return this.getSnapshot().columns;
  }

  /** The four free cells, `a` to `d`: a card, or `null` for an empty cell. */
  get cells(): Position['cells'] {
    return this.getSnapshot().cells;
  }

  /** The four foundations (clubs, diamonds, hearts, spades), each from its ace up. */
  get foundations(): Position['foundations'] {
    return this.getSnapshot().foundations;
  }

  /** Whether the game is not won and there is no legal move. */
  get isStuck(): boolean {
    return this.getSnapshot().isStuck;
  }

  /**
   * The most cards that may move at once to a column, from 1 to 8: one more than the free cells,
   * doubled for each other column that is empty.
   */
  maxRun(toColumn: number): number {
    const column = checkWhole('The column', toNumber(toColumn), 1, COLUMNS);
    return runLimit(this.getSnapshot(), column - 1);
  }
}
