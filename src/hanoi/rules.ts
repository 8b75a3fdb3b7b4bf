import { isRecord } from '../core/checks.js';
import type { Rules } from '../core/rules.js';
import { type DiskMove, readPair, sharedMove } from './disk-move.js';
import { refusalError } from './refusals.js';
import type { Puzzle } from './setup.js';
import { packStep, stacksOf, stepDisk, stepFrom, stepTo, Towers } from './towers.js';

/** The part of a snapshot that is particular to Hanoi. */
export interface HanoiPosition {
  /** One peg digit per disk, smallest disk first. */
  readonly position: string;
  /** The disk numbers on each peg, bottom first. */
  readonly stacks: readonly (readonly number[])[];
  /** The position to reach. */
  readonly goal: string;
  /** The moves to aim for, or `null` for none. */
  readonly movesTarget: number | null;
  /** Whether more moves have been played than the target. */
  readonly hasExceededTarget: boolean;
}

/** A disk or peg number as it is, and anything else as 0, which no board has. */
export const orZero = (value: unknown): number => (Number.isInteger(value) ? (value as number) : 0);

/** The rules of the Towers of Hanoi. */
export class HanoiRules implements Rules<DiskMove, Puzzle, HanoiPosition> {
  readonly game = 'hanoi';
  readonly setup: Puzzle;
  readonly towers: Towers;

  constructor(puzzle: Puzzle) {
    this.setup = puzzle;
    this.towers = new Towers(puzzle.start, puzzle);
  }

  get isComplete(): boolean {
    return this.towers.position === this.setup.goal;
  }

  check(move: unknown): number {
    // A `DiskMove` is tied to no board, whatever source it knows.
    if (isRecord(move) && 'from' in move && !(move.disk && move.peg))
      return this.#stepBetween(move);
    const [disk, peg] = isRecord(move) ? [move.disk, move.peg] : readPair(move);
    return this.step(orZero(disk), orZero(peg));
  }

  /** The step that takes a disk to a peg. Throws where the rules refuse it. */
  step(disk: number, peg: number): number {
    const { towers } = this;
    const refusal = towers.refusal(disk, peg);
    if (refusal) throw refusalError(refusal, towers, disk, peg);
    return packStep(disk, towers.pegOf(disk), peg);
  }

  legalSteps(): number[] {
    const { towers } = this;
    const steps = [];
    for (let disk = 1; disk <= towers.disks; disk++) {
      for (let peg = 1; peg <= towers.pegs; peg++) {
        if (!towers.refusal(disk, peg)) steps.push(this.step(disk, peg));
      }
    }
    return steps;
  }

  apply(step: number): void {
    this.towers.shift(stepDisk(step), stepTo(step));
  }

  revert(step: number): void {
    this.towers.shift(stepDisk(step), stepFrom(step));
  }

  toMove(step: number): DiskMove {
    return sharedMove(stepDisk(step), stepFrom(step), stepTo(step));
  }

  view(moveCount: number): HanoiPosition {
    const { position } = this.towers;
    const { pegs, goal, movesTarget } = this.setup;
    const hasExceededTarget = moveCount > (movesTarget ?? Infinity);
    return {
      position,
      stacks: stacksOf(position, pegs),
      goal,
      movesTarget,
      hasExceededTarget,
    };
  }

  restart(): HanoiRules {
    return new HanoiRules(this.setup);
  }

  /** The step of a move that names its source, and perhaps its disk too. */
  #stepBetween(move: Record<string, unknown>): number {
    const { towers } = this;
    const from = orZero(move.from);
    const to = orZero(move.to ?? move.peg);
    const disk = move.disk === undefined ? undefined : orZero(move.disk);
    const refusal = towers.sourceRefusal(from, to, disk);
    if (refusal) throw refusalError(refusal, towers, disk ?? 0, to, { from });
    return this.step(disk ?? towers.top(from), to);
  }
}
