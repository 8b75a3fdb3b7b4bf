import { badSetting } from './checks.js';
import { attempt, isBoardError } from './errors.js';
import { History } from './history.js';
import { MAX_MOVES } from './limits.js';
import { checkLog, type GameLog } from './move-log.js';
import type { Rules } from './rules.js';

// Registered symbols, so that an element can drive a board from another copy of the package. Rename
// them if `History` or `Rules` changes its shape: an element then refuses a board that it cannot drive.
/** The key of a board's history. */
export const HISTORY = Symbol.for('hanoi-board/history');
/** The key of the method that makes a change known. */
export const COMMIT = Symbol.for('hanoi-board/commit');
/** The key of the method that describes the position. */
export const VIEW = Symbol();

// A board has no `#private` members, which throw where a framework has put it behind a proxy.
const STATE = Symbol();
const CHANGES = Symbol();

/** What every game's snapshot holds beside its position. */
export interface GameProgress {
  /** How many moves have been played. */
  readonly moveCount: number;
  /** Whether the game has reached its end. */
  readonly isComplete: boolean;
  /** Whether there is a move to take back. */
  readonly canUndo: boolean;
  /** Whether there is a move to play again. */
  readonly canRedo: boolean;
}

/** What a board holds. It is sealed, which tells Vue and its like not to look inside. */
interface State<Move, Setup, Snapshot> {
  history: History<Move, Setup>;
  /** The count of changes for which the moves and the snapshot were made. */
  changes: number;
  moves: readonly Move[] | undefined;
  snapshot: Snapshot | undefined;
  /** The frozen copy of the rules' setup, which may share lists with the caller. */
  setup: { source: Setup; copy: Setup } | undefined;
  /** Replaced, never changed, so that a listener may subscribe or unsubscribe while it is called. */
  subscriptions: readonly { listener: () => void }[];
  getSnapshot: () => Snapshot;
}

/** What the boards of all games have: moves, undo and redo, subscriptions and the log. */
export abstract class Game<
  Move = unknown,
  Setup = object,
  View = object,
  Name extends string = string,
> {
  /** @internal */
  readonly [STATE]: State<Move, Setup, View & GameProgress>;
  /**
   * Every reading looks at this and every change raises it, so that a proxy can follow the game.
   * @internal
   */
  [CHANGES] = 0;

  /** @internal */
  constructor(rules: Rules<Move, Setup, object>) {
    this[STATE] = Object.seal({
      history: new History(rules),
      changes: 0,
      moves: undefined,
      snapshot: undefined,
      setup: undefined,
      subscriptions: [],
      getSnapshot: () => {
        const { moveCount, isComplete, canUndo, canRedo } = this;
        const progress = { moveCount, isComplete, canUndo, canRedo };
        const state = stateOf(this);
        state.snapshot ??= deepFreeze({ ...this[VIEW](), ...progress });
        return state.snapshot;
      },
    });
  }

  /** @internal */
  get [HISTORY](): History<Move, Setup> {
    return stateOf(this).history;
  }

  /** How the game was set up, as its log has it. It is frozen, and the same object until that changes. */
  get setup(): Readonly<Setup> {
    const state = stateOf(this);
    const source = state.history.rules.setup;
    if (state.setup?.source !== source) {
      state.setup = { source, copy: deepFreeze(JSON.parse(JSON.stringify(source)) as Setup) };
    }
    return state.setup.copy;
  }

  /** The moves played so far, without those that were undone. */
  get moves(): readonly Move[] {
    const state = stateOf(this);
    state.moves ??= Object.freeze(this[HISTORY].moves());
    return state.moves;
  }

  /** How many moves have been played. */
  get moveCount(): number {
    return this[HISTORY].count;
  }

  /** Whether the game has reached its end. */
  get isComplete(): boolean {
    return this[HISTORY].rules.isComplete;
  }

  /** Whether there is a move to take back. */
  get canUndo(): boolean {
    return this.moveCount > 0;
  }

  /** Whether there is an undone move to play again. */
  get canRedo(): boolean {
    return this.moveCount < this[HISTORY].length;
  }

  /** Plays a move, or throws `BoardError` and changes nothing. */
  move(move: Move | string): void {
    const history = this[HISTORY];
    history.push(history.rules.check(move));
    this[COMMIT]();
  }

  /** Whether `move` would play this. It never throws, whatever it is given. */
  canMove(move: Move | string): boolean {
    return isPlayable(this, () => this[HISTORY].rules.check(move));
  }

  /** Every move that can be played now. Each can be passed to `move`. */
  legalMoves(): Move[] {
    const { rules } = this[HISTORY];
    return rules.legalSteps().map((step) => rules.toMove(step));
  }

  /** Takes back the last move. Returns false when there is none. */
  undo(): boolean {
    return this.canUndo && step(this, -1);
  }

  /** Plays the last undone move again. Returns false when there is none. */
  redo(): boolean {
    return this.canRedo && step(this, 1);
  }

  /** Goes back to the start and forgets every move. */
  reset(): void {
    this[COMMIT](new History(this[HISTORY].rules.restart()));
  }

  /** An independent board with the same game and history, and no subscribers. */
  clone(): this {
    const Class = this.constructor as new (setup: Setup) => this;
    const copy = new Class(this[HISTORY].rules.setup);
    copy[STATE].history = this[HISTORY].clone();
    return copy;
  }

  /** The game as plain data, ready for `JSON.stringify` and for `fromLog`. */
  toLog(): GameLog<Setup, Name> {
    return this[HISTORY].toLog() as GameLog<Setup, Name>;
  }

  /** The same as {@link toLog}, so that `JSON.stringify(board)` keeps the game. */
  toJSON(): GameLog<Setup, Name> {
    return this.toLog();
  }

  /** Calls `listener` once after each change, and returns what unsubscribes it. Works unbound. */
  readonly subscribe = (listener: () => void): (() => void) => {
    if (typeof listener !== 'function') throw badSetting('A listener', 'a function', listener);
    const subscription = { listener };
    const state = this[STATE];
    state.subscriptions = [...state.subscriptions, subscription];
    return () => {
      state.subscriptions = state.subscriptions.filter((other) => other !== subscription);
    };
  };

  /** Gives the state as frozen plain data: the same object until the next change. Works unbound. */
  get getSnapshot(): () => View & GameProgress {
    return stateOf(this).getSnapshot;
  }

  /**
   * Makes a change of the history known, or puts another history in its place. `first` sees the
   * board before any subscriber can change it again.
   * @internal
   */
  [COMMIT](history?: History<Move, Setup>, first?: () => void): void {
    const state = this[STATE];
    if (history) state.history = history;
    this[CHANGES]++;
    first?.();
    if (state.subscriptions.length) notify(state);
  }

  /**
   * The part of the snapshot that is particular to the game.
   * @internal
   */
  [VIEW](): View {
    return this[HISTORY].rules.view(this.moveCount) as View;
  }
}

function stateOf<Move, Setup, View>(
  board: Game<Move, Setup, View>,
): State<Move, Setup, View & GameProgress> {
  const state = board[STATE];
  if (state.changes !== board[CHANGES]) {
    state.changes = board[CHANGES];
    state.moves = undefined;
    state.snapshot = undefined;
  }
  return state;
}

/** Whether a move passes its `check`, and the game has room for it. */
export const isPlayable = ({ moveCount }: { moveCount: number }, check: () => number): boolean =>
  moveCount < MAX_MOVES && !isBoardError(attempt(check));

function step(board: Game<unknown, unknown, unknown>, by: number): true {
  board[HISTORY].seek(board.moveCount + by);
  board[COMMIT]();
  return true;
}

/** One listener that throws must not leave the others with a stale picture. */
function notify(state: Pick<State<never, never, never>, 'subscriptions'>): void {
  const errors = [];
  for (const subscription of state.subscriptions) {
    try {
      if (state.subscriptions.includes(subscription)) subscription.listener();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length) throw errors[0];
}

/** What each game's `fromLog` does: sets a board up and replays the log through its rules. */
export function boardFromLog<Board extends Game<unknown, unknown>>(
  create: (setup: never) => Board,
  game: string,
  data: unknown,
): Board {
  // Whatever the setup holds, it is for the constructor to judge.
  const log = checkLog<never>(data, game);
  const board = create(log.setup);
  board[HISTORY].load(log);
  return board;
}

/** A board's setup, without the cost of writing its log. */
export const getSetup = <Setup>(board: Game<unknown, Setup>): Setup => board[HISTORY].rules.setup;

/** The `game` of a board from any copy of the package, or nothing for what is no board. */
export const gameOf = (board: unknown): string | undefined =>
  (board as Partial<Game> | undefined)?.[HISTORY]?.rules.game;

/** The log of a board from any copy of the package. Anything else stays as it is, to be judged as a log. */
export const logOf = <Log>(game: Log | { toLog(): Log }): Log =>
  gameOf(game) ? (game as { toLog(): Log }).toLog() : (game as Log);

function deepFreeze<Data>(data: Data): Data {
  if (typeof data !== 'object' || !data) return data;
  for (const value of Array.isArray(data) ? data : Object.values(data)) deepFreeze(value);
  return Object.freeze(data);
}
