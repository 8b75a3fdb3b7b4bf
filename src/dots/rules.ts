import { checkNames, checkWhole } from '../core/checks.js';
import { BoardError, quote } from '../core/errors.js';
import type { Rules } from '../core/rules.js';
import { dotName, Grid } from './grid.js';
import { Position } from './position.js';
import type { DotsSetup, DotsState, Player } from './types.js';

/** The `game` of a move log. */
export const GAME = 'dots';
/** The names of a setup's fields. */
export const SETTINGS = ['rows', 'columns'] as const;

const isOpponent = (value: unknown): boolean => value === null || typeof value === 'string';
const OWN_NOTES = { opponent: isOpponent, nextOpponent: isOpponent };
/** The fewest dots each way. */
export const MIN_DOTS = 2;
/** The most dots each way. */
export const MAX_DOTS = 20;
const DEFAULT_DOTS = 8;

/** A setup with its defaults filled in. Throws `bad-setup` for anything else. */
export function checkSetup(setup: unknown): DotsSetup {
  checkNames(setup, SETTINGS);
  const { rows = DEFAULT_DOTS, columns = DEFAULT_DOTS } = setup as Partial<DotsSetup>;
  return {
    rows: checkWhole('rows', rows, MIN_DOTS, MAX_DOTS),
    columns: checkWhole('columns', columns, MIN_DOTS, MAX_DOTS),
  };
}

/** The rules of Dots and Boxes. A step is the number of a line in the grid. */
export class DotsRules implements Rules<string, DotsSetup, DotsState> {
  readonly game = GAME;
  readonly ownNotes = OWN_NOTES;
  readonly setup: DotsSetup;
  readonly #position: Position;
  readonly #played: { line: number; player: Player; closed: number[] }[] = [];

  /** Starts a game on a setup that has been checked. */
  constructor(setup: DotsSetup) {
    this.setup = setup;
    this.#position = new Position(new Grid(setup.rows, setup.columns));
  }

  get isComplete(): boolean {
    return this.#played.length === this.#position.grid.lineCount;
  }

  /** The player to move: the other one, unless the last line closed a box. */
  get turn(): Player {
    const last = this.#played.at(-1);
    if (!last) return 1;
    if (last.closed.length) return last.player;
    return last.player === 1 ? 2 : 1;
  }

  /** The boxes of Player 1 and of Player 2, in a new list. */
  get scores(): [number, number] {
    const scores: [number, number] = [0, 0];
    for (const { player, closed } of this.#played) scores[player - 1] += closed.length;
    return scores;
  }

  /** Who has more boxes, once the last line is drawn. */
  get winner(): Player | 'draw' | undefined {
    if (!this.isComplete) return undefined;
    const [first, second] = this.scores;
    if (first === second) return 'draw';
    return first > second ? 1 : 2;
  }

  check(move: unknown): number {
    const line = this.#findLine(move);
    if (this.#position.isFree(line)) return line;
    throw new BoardError(
      'line-taken',
      `The line ${this.toMove(line)} is already drawn. Please choose an unselected line.`,
    );
  }

  legalSteps(): number[] {
    return this.#position.freeLines();
  }

  apply(line: number): void {
    this.#played.push({ line, player: this.turn, closed: this.#position.draw(line) });
  }

  revert(line: number): void {
    this.#played.pop();
    this.#position.erase(line);
  }

  toMove(line: number): string {
    return this.#position.grid.nameOf(line);
  }

  view(): DotsState {
    const { rows, columns } = this.setup;
    const lines: Record<string, Player> = {};
    const owners = new Array<Player | null>(this.#position.grid.boxCount).fill(null);
    let lastLine = null;
    for (const { line, player, closed } of this.#played) {
      lastLine = this.toMove(line);
      lines[lastLine] = player;
      for (const box of closed) owners[box] = player;
    }
    const boxes = Array.from({ length: rows - 1 }, () => owners.splice(0, columns - 1));
    const { turn, scores, winner = null } = this;
    return { rows, columns, lines, boxes, turn, scores, winner, lastLine };
  }

  restart(): DotsRules {
    return new DotsRules(this.setup);
  }

  #findLine(move: unknown): number {
    const dots = typeof move === 'string' && /^([a-z]\d+)-([a-z]\d+)$/i.exec(move.trim());
    if (!dots) {
      const message = `Please write a line as its two dots, such as "a1-b1", not ${quote(move)}.`;
      throw new BoardError('bad-notation', message);
    }
    const from = dots[1].toLowerCase();
    const to = dots[2].toLowerCase();
    const { grid } = this.#position;
    const line = grid.lineNamed(`${from}-${to}`) ?? grid.lineNamed(`${to}-${from}`);
    if (line !== undefined) return line;
    const lastDot = dotName({ row: grid.rows - 1, column: grid.columns - 1 });
    throw new BoardError(
      'no-such-line',
      `There is no line ${quote(move)}. Please join two neighbouring dots, across or down, ` +
        `between a1 and ${lastDot}.`,
    );
  }
}
