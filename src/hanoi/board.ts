import { badSetting, isRecord } from '../core/checks.js';
import {
  boardFromLog,
  COMMIT,
  Game,
  HISTORY,
  isPlayable,
  type GameProgress,
  VIEW,
} from '../core/game.js';
import { History } from '../core/history.js';
import { MAX_MOVES } from '../core/limits.js';
import { toNumber } from '../core/numbers.js';
import type { PegMove } from '../core/rules.js';
import { claimDisks, Disk } from './disk.js';
import type { DiskMove } from './disk-move.js';
import { type DiskBox, layOut } from './layout.js';
import { HanoiRules, type HanoiPosition, orZero } from './rules.js';
import { type MoveLog, type Puzzle, puzzleOfLog, type Setup, toPuzzle } from './setup.js';
import { isWithinReach, knownDistance } from './solver/reach.js';
import { findHint } from './solver/route.js';

const DISKS = Symbol();
const FORCED_THEME = Symbol();

/** The colour scheme that a board asks for. */
export type Theme = 'normal' | 'exceeded';

/** The part of a snapshot that is particular to Hanoi. */
export interface HanoiState extends HanoiPosition {
  /** The colour scheme to show. */
  readonly theme: Theme;
}

/**
 * What `getSnapshot()` returns: the state of a board as frozen plain data.
 *
 * @interface
 */
export type Snapshot = HanoiState & GameProgress;

/**
 * A game of the Towers of Hanoi: the position, the rules and the moves so far.
 * Disks, pegs and levels count from 1, and disk 1 is the smallest.
 *
 * @example
 * ```ts
 * import { Board } from 'hanoi-board';
 *
 * const board = new Board({ disks: 2 });
 * board.move(1, 2); // disk 1 to peg 2
 * board.canDrop(2, 2); // false
 * board.move('2,3');
 * board.move(board.hint()!);
 * board.isOptimal; // true
 * ```
 */
export class Board extends Game<DiskMove, Puzzle, HanoiState, 'hanoi'> {
  /** @internal */
  readonly [DISKS]: readonly Disk[];
  /**
   * A theme that was set by hand. It lasts until the next change.
   * @internal
   */
  [FORCED_THEME]?: Theme;

  /** Sets a puzzle up; by default, four disks on three pegs. Throws `bad-setup`. */
  constructor(setup?: Setup);
  /** Stacks the given disks, in any order, on the first of three pegs. */
  constructor(...disks: Disk[]);
  /** Stacks the given disks on the first of three pegs, with a moves target. */
  constructor(...disksAndTarget: [...Disk[], movesTarget: number | null | undefined]);
  constructor(...parameters: unknown[]) {
    const setup = toSetup(parameters);
    const puzzle = toPuzzle(setup);
    super(new HanoiRules(puzzle));
    const given: readonly unknown[] = Array.isArray(setup.disks) ? setup.disks : [];
    this[DISKS] = Object.freeze(
      Array.from(puzzle.start, (_, index) => {
        const { diameter = index + 1, color } = puzzle.disks?.[index] ?? {};
        const own = given.find(
          (disk): disk is Disk => disk instanceof Disk && disk.diameter === diameter,
        );
        return own ?? new Disk(diameter, color);
      }),
    );
    claimDisks(this);
  }

  /**
   * Replays a log through the rules and returns the board that it leads to. Throws `BoardError` for
   * a malformed log or an illegal move.
   */
  static fromLog(log: MoveLog): Board {
    return boardFromLog((setup) => new Board(puzzleOfLog(setup)), 'hanoi', log);
  }

  /** The disks, smallest first. */
  get disks(): readonly Disk[] {
    // Each knows its peg, so a framework that reads them must hear of the next move.
    return this[HISTORY] && this[DISKS];
  }

  /** The disks on each peg, bottom first: `stacks[peg - 1][level - 1]`. */
  get stacks(): Disk[][] {
    return this.getSnapshot().stacks.map((stack) => stack.map((disk) => this.disks[disk - 1]));
  }

  /** One peg digit per disk, smallest disk first, such as `'1111'`. */
  get position(): string {
    return rulesOf(this).towers.position;
  }

  /** The moves to aim for, or `null` for none. */
  get movesTarget(): number | null {
    return rulesOf(this).setup.movesTarget;
  }

  /** The fewest moves from the start to the goal, or `undefined` where that is too large a search. */
  get minimumMoves(): number | undefined {
    const { setup } = rulesOf(this);
    return knownDistance(setup.start, setup);
  }

  /** Whether the goal was reached in the fewest moves, or `undefined` where those are unknown. */
  get isOptimal(): boolean | undefined {
    const { setup } = rulesOf(this);
    if (!isWithinReach(setup.start, setup)) return undefined;
    return this.isComplete && this.moveCount === this.minimumMoves;
  }

  /** Whether more moves have been played than the target. */
  get hasExceededTarget(): boolean {
    return this.getSnapshot().hasExceededTarget;
  }

  /** The colour scheme to show. It follows {@link hasExceededTarget}. */
  get theme(): Theme {
    return this.getSnapshot().theme;
  }

  /** Whether a disk can be picked up: it is on this board, and on top of its peg. */
  canStartMove(disk: Disk | number): boolean {
    const { towers } = rulesOf(this);
    const index = indexOn(this, disk);
    return index > 0 && towers.top(towers.pegOf(index)) === index;
  }

  /** Whether `move(disk, peg)` would succeed. */
  canDrop(disk: Disk | number, peg: number): boolean {
    return (
      this.moveCount < MAX_MOVES && !rulesOf(this).towers.refusal(indexOn(this, disk), orZero(peg))
    );
  }

  /**
   * Moves a disk to a peg, or throws `BoardError` and changes nothing. Its code is the first that
   * applies of `no-such-disk`, `no-such-peg`, `not-on-top`, `same-peg`, `not-allowed` and
   * `larger-on-smaller`.
   */
  override move(disk: Disk | number, peg: number): void;
  /**
   * Plays a `DiskMove`, a `disk,peg` text, or the top disk of the peg `from`, or throws `BoardError` and
   * changes nothing. A peg with no disk is `empty-peg`.
   */
  override move(move: DiskMove | string | PegMove): void;
  override move(first: Disk | number | DiskMove | string | PegMove, peg?: number): void {
    this[HISTORY].push(stepOf(this, first, peg));
    this[COMMIT]();
  }

  /** Whether `move(disk, peg)` would succeed. */
  override canMove(disk: Disk | number, peg: number): boolean;
  /** Whether `move(move)` would succeed. */
  override canMove(move: DiskMove | string | PegMove): boolean;
  override canMove(first: Disk | number | DiskMove | string | PegMove, peg?: number): boolean {
    return isPlayable(this, () => stepOf(this, first, peg));
  }

  /**
   * A first move of a shortest way to the goal, or `undefined` there. Where that is too large a search,
   * it is a good move towards a tower, and for any other goal or under restricted moves it throws `too-large`.
   */
  hint(): DiskMove | undefined {
    return findHint(this.position, rulesOf(this).setup);
  }

  /** The moves so far, one `disk,peg` a line. */
  allMovesAsString(): string {
    return this.moves.join('\n');
  }

  /** The disk with an index, or the one that a label names in `dataset.disk`, if there is one. */
  findDisk(
    indexOrLabel: Disk | number | { dataset: { disk?: string | number } } | null,
  ): Disk | undefined {
    const label = (indexOrLabel as { dataset?: { disk?: unknown } } | null)?.dataset?.disk;
    return this.disks[indexOn(this, toNumber(label) ?? indexOrLabel) - 1];
  }

  /** Where to draw each disk, smallest first, for any renderer. */
  display(): DiskBox[] {
    return layOut(this.disks, this.position, rulesOf(this).setup.pegs);
  }

  /** Sets the theme until the next change of the board. */
  setGameTheme(hasExceededTarget: boolean): void {
    if (typeof hasExceededTarget !== 'boolean') {
      throw badSetting('hasExceededTarget', 'true or false', hasExceededTarget);
    }
    const theme = hasExceededTarget ? 'exceeded' : 'normal';
    if (theme === this.theme) return;
    this[FORCED_THEME] = theme;
    super[COMMIT]();
  }

  /** Restacks the disks and forgets every move. The target stays unless another is given. */
  override reset(movesTarget: number | null = this.movesTarget): void {
    this[COMMIT](new History(new HanoiRules(toPuzzle({ ...rulesOf(this).setup, movesTarget }))));
  }

  /** @internal */
  override [COMMIT](...change: [History<DiskMove, Puzzle>?, (() => void)?]): void {
    this[FORCED_THEME] = undefined;
    super[COMMIT](...change);
  }

  /** @internal */
  override [VIEW](): HanoiState {
    const view = rulesOf(this).view(this.moveCount);
    return {
      ...view,
      theme: this[FORCED_THEME] ?? (view.hasExceededTarget ? 'exceeded' : 'normal'),
    };
  }
}

const rulesOf = (board: Board): HanoiRules => board[HISTORY].rules as HanoiRules;

/** The number of one of a board's disks, or 0 or less for anything else. */
const indexOn = (board: Board, disk: unknown): number =>
  typeof disk === 'number' ? orZero(disk) : board.disks.indexOf(disk as Disk) + 1;

/** The step for what `move` takes. Throws `BoardError` for an illegal move. */
function stepOf(board: Board, first: unknown, peg?: number): number {
  const rules = rulesOf(board);
  const namesDisk = peg !== undefined || typeof first === 'number' || first instanceof Disk;
  return namesDisk ? rules.step(indexOn(board, first), orZero(peg)) : rules.check(first);
}

const isDisk = (value: unknown): value is Disk => isRecord(value) && 'diameter' in value;

function toSetup(parameters: unknown[]): Setup {
  const [first = {}] = parameters;
  if (!isDisk(first) && parameters[1] === undefined) return first as Setup;
  const last = parameters.at(-1);
  const disks = isDisk(last) ? parameters : parameters.slice(0, -1);
  return { disks, movesTarget: isDisk(last) ? undefined : last } as Setup;
}
