// The puzzle that a caller asks about, which a log or a setup line may state too, but not otherwise.

import { checkAgreement } from '../core/checks.js';
import { atPlace, attempt, type BoardError, isBoardError } from '../core/errors.js';
import { History } from '../core/history.js';
import { checkLog } from '../core/move-log.js';
import { allowsAll, directionsOf, type Ways } from './directions.js';
import type { DiskMove } from './disk-move.js';
import { readOwnSetup } from './own-text.js';
import { faultyMove, isRefusal } from './refusals.js';
import { type HanoiPosition, HanoiRules } from './rules.js';
import { type Puzzle, puzzleOfLog, type Setup, toPuzzle } from './setup.js';

/** A game up to its first fault. */
export interface Play {
  history: History<DiskMove, Puzzle, HanoiPosition>;
  error?: BoardError;
}

/** Whether a play is legal and ends at the goal. */
export const solves = ({ history, error }: Play): boolean => !error && history.rules.isComplete;

/** What is known of the puzzle while one input is read. */
export class Question {
  /** The puzzle that the caller's settings make on their own. */
  readonly puzzle: Puzzle;
  /** Whether the caller or the input has stated the puzzle, so that the moves do not choose it. */
  isStated: boolean;
  #setup: Setup;
  /** The settings that an input must not state otherwise. */
  readonly #fixed: object;

  /** Throws `bad-setup`. */
  constructor(setup: Setup) {
    this.puzzle = toPuzzle(setup);
    const { pegs, start, goal } = this.puzzle;
    const allowedMoves = rulesOf(this.puzzle);
    this.isStated = statesPuzzle(setup);
    this.#setup = this.isStated ? { ...setup, pegs, start, goal } : setup;
    this.#fixed = this.isStated
      ? { pegs, start, goal, disks: start.length, allowedMoves }
      : { pegs: setup.pegs, allowedMoves: setup.allowedMoves && allowedMoves };
  }

  /** Keeps an answer from setting its own moves target, where the caller has stated the puzzle. */
  fixTarget(): void {
    if (this.isStated) this.#setup = { ...this.#setup, movesTarget: this.puzzle.movesTarget };
  }

  /** The play of an input that could not be read at all. */
  failed(error: BoardError): Play {
    return { history: new History(new HanoiRules(this.puzzle)), error };
  }

  /** The settings for moves under a setup line, or under none. Throws `bad-setup`. */
  under(setupLine?: { text: string; line: number }): Setup {
    if (!setupLine) return this.#setup;
    this.isStated ||= /disk|start|goal/i.test(setupLine.text);
    return atPlace({ line: setupLine.line }, () => {
      const stated = readOwnSetup(setupLine.text);
      const { allowedMoves, pegs = this.puzzle.pegs } = stated;
      const rules = allowedMoves && rulesOf(toPuzzle({ pegs, allowedMoves }));
      checkAgreement({ ...stated, allowedMoves: rules }, this.#fixed);
      toPuzzle({ ...stated, ...this.#setup });
      return { ...stated, ...this.#setup };
    });
  }

  /** Plays a log, or throws why it cannot be read. `data` may be the error of reading its JSON. */
  playLog(data: unknown): Play {
    this.isStated = true;
    if (isBoardError(data)) throw data;
    const log = checkLog<Setup>(data, 'hanoi');
    const stated = puzzleOfLog(log.setup);
    const allowedMoves = stated.allowedMoves && rulesOf(stated);
    checkAgreement({ ...stated, disks: stated.start.length, allowedMoves }, this.#fixed);
    // A count of disks says nothing against the sizes and colours that a log has for them.
    const { disks } = Array.isArray(this.#setup.disks) ? this.#setup : stated;
    const rules = new HanoiRules(toPuzzle({ ...stated, ...this.#setup, disks }));
    const history = new History(rules);
    const error = attempt(() => history.load(log)) || undefined;
    if (error && isRefusal(error.code)) {
      const [disk, to] = log.moves[history.count].split(',').map(Number);
      Object.assign(error, { move: faultyMove(rules.towers, disk, to) });
    }
    return { history, error };
  }
}

/** Whether some settings say how many disks there are, and with that the whole puzzle. */
export const statesPuzzle = ({ disks, start, goal }: Setup): boolean => !!(disks ?? start ?? goal);

/** The allowed moves as a text that is the same however they were given. */
function rulesOf(ways: Ways): string {
  if (allowsAll(ways)) return 'all';
  return directionsOf(ways)
    .map((pair) => pair.join('>'))
    .join(' ');
}
