import { isRecord, isWhole } from '../core/checks.js';
import { BoardError, quote } from '../core/errors.js';
import type { Rules } from '../core/rules.js';
import type { Stacks } from './search.js';
import type { LondonPuzzle } from './setup.js';

/** The part of a snapshot that is particular to the Tower of London. */
export interface LondonState {
  /** The balls on each peg, bottom first. */
  readonly stacks: Stacks;
  /** The position to reach. */
  readonly goal: Stacks;
  /** How many balls each peg takes. */
  readonly capacities: readonly number[];
  /** The moves to aim for, or `null` for none. */
  readonly movesTarget: number | null;
  /** Whether more moves have been played than the target. */
  readonly hasExceededTarget: boolean;
}

/** The two pegs of a move or its text. Throws `bad-notation` for anything else. */
export function pegsOf(move: unknown): [from: number, to: number] {
  if (isRecord(move)) return [move.from as number, move.to as number];
  const found = typeof move === 'string' && /^\s*(\d+)\s*>\s*(\d+)\s*$/.exec(move);
  if (found) return [+found[1], +found[2]];
  const message = `Please give a move as from>to, such as "1>3", not ${quote(move)}.`;
  throw new BoardError('bad-notation', message);
}

const copyOf = (stacks: Stacks): string[][] => stacks.map((stack) => [...stack]);

/** The rules of the Tower of London. A step is its two pegs as the digits of one number. */
export class LondonRules implements Rules<string, LondonPuzzle, LondonState> {
  readonly game = 'london';
  readonly setup: LondonPuzzle;
  readonly #stacks: string[][];

  constructor(puzzle: LondonPuzzle) {
    this.setup = puzzle;
    this.#stacks = copyOf(puzzle.start);
  }

  get isComplete(): boolean {
    return this.setup.goal.every((stack, peg) =>
      stack.every((ball, level) => this.#stacks[peg][level] === ball),
    );
  }

  check(move: unknown): number {
    const [from, to] = pegsOf(move);
    const refusal = this.#refusal(from, to);
    if (refusal) throw new BoardError(...refusal);
    return from * 10 + to;
  }

  legalSteps(): number[] {
    const pegs = this.#stacks.map((_, index) => index + 1);
    return pegs.flatMap((from) =>
      pegs.filter((to) => !this.#refusal(from, to)).map((to) => from * 10 + to),
    );
  }

  apply(step: number): void {
    this.#shift(Math.floor(step / 10), step % 10);
  }

  revert(step: number): void {
    this.#shift(step % 10, Math.floor(step / 10));
  }

  toMove(step: number): string {
    return `${Math.floor(step / 10)}>${step % 10}`;
  }

  view(moveCount: number): LondonState {
    const { capacities, goal, movesTarget } = this.setup;
    return {
      stacks: copyOf(this.#stacks),
      goal: copyOf(goal),
      capacities: [...capacities],
      movesTarget,
      hasExceededTarget: moveCount > (movesTarget ?? Infinity),
    };
  }

  restart(): LondonRules {
    return new LondonRules(this.setup);
  }

  #shift(from: number, to: number): void {
    this.#stacks[to - 1].push(this.#stacks[from - 1].pop()!);
  }

  /** The first rule that a move breaks, if any. */
  #refusal(from: number, to: number): [code: string, message: string] | undefined {
    const stacks = this.#stacks;
    if (![from, to].every((peg) => isWhole(peg, 1, stacks.length))) {
      return ['no-such-peg', `There is no such peg. Please choose one from 1 to ${stacks.length}.`];
    }
    if (!stacks[from - 1].length) return ['empty-peg', `Peg ${from} has no ball to move.`];
    if (from === to)
      return ['same-peg', `That ball is already on peg ${to}. Please choose another peg.`];
    if (stacks[to - 1].length < this.setup.capacities[to - 1]) return undefined;
    return ['peg-full', `Peg ${to} is full. Please choose another peg.`];
  }
}
