import * as fc from 'fast-check';
import type { Arbitrary, Random, Value } from 'fast-check';
import { range } from '../../core/numbers.js';
import { checkAllowedMoves } from '../directions.js';
import { stacksOf, Towers } from '../towers.js';
import { type AttemptConstraints, checkConstraints, type Range } from './constraints.js';

/** An attempt at a move, legal or not, as plain data that any implementation can be fed. */
export interface MoveAttempt {
  /** One peg digit per disk, smallest disk first. */
  position: string;
  /** The disk numbers on each peg, bottom first. */
  stacks: number[][];
  /** The disk to move, or 0 where `from` has none. */
  disk: number;
  /** The peg that it is on, from 1. */
  from: number;
  /** The peg to move it to, from 1. */
  to: number;
  /** Whether the rules allow it. */
  legal: boolean;
  /** Why they do not: `no-such-peg`, `empty-peg`, `not-on-top`, `same-peg`, `not-allowed` or `larger-on-smaller`. */
  code?: string;
  /** The stacks after the attempt. If it is illegal, they are an unchanged copy of `stacks`. */
  after: number[][];
}

/** An attempt in any position. Its disk is the top one of `from`, unless `buried` is asked for. */
export function arbitraryMoveAttempt(constraints: AttemptConstraints = {}): Arbitrary<MoveAttempt> {
  const { disks, pegs } = checkConstraints(constraints, ['buried', 'empty', 'outside'], 20);
  return new Attempts(disks, pegs, { ...constraints });
}

/** An attempt before it is judged. `pegOf` has each disk's peg, and `depth` is 0 for a top disk. */
interface Choice {
  pegs: number;
  pegOf: number[];
  from: number;
  to: number;
  depth: number;
}

/** A `Stream` in fast-check 4, and an iterator with helper methods in 5. */
type Shrinks = ReturnType<Arbitrary<MoveAttempt>['shrink']>;

/**
 * The versions share no way to make such a sequence, but both kinds have `flatMap`. So this takes
 * one that fast-check made, the single step from 1 to 0, and puts the values in its place.
 */
function toShrinks(values: Value<MoveAttempt>[]): Shrinks {
  const oneStep = fc.nat(1).shrink(1, undefined);
  return oneStep.flatMap(() => values.values());
}

/** It has odds of its own, and shrinks by taking disks and pegs away. */
class Attempts extends fc.Arbitrary<MoveAttempt> {
  constructor(
    readonly disks: Range,
    readonly pegs: Range,
    readonly constraints: AttemptConstraints,
  ) {
    super();
  }

  generate(random: Random): Value<MoveAttempt> {
    const { buried, empty = true, outside } = this.constraints;
    const pick = (items: number[]): number => items[random.nextInt(0, items.length - 1)];
    const oneIn = (count: number): boolean => random.nextInt(1, count) === 1;
    const [disks, pegs] = [this.disks, this.pegs].map(({ min, max }) => random.nextInt(min, max));
    const pegsBut = (taken: number[]): number[] =>
      range(1, pegs).filter((peg) => !taken.includes(peg));

    // The rules compare only top disks. If every disk chose its peg freely, those would nearly always
    // be the smallest. So any disks are drawn as the tops, and the others go under them.
    const used = Math.min(disks, oneIn(4) ? random.nextInt(1, pegs - 1) : pegs);
    const tops = new Set([1]);
    while (tops.size < used) tops.add(random.nextInt(2, disks));
    const taken: number[] = [];
    const pegOf = range(1, disks).map((disk) =>
      tops.has(disk) ? taken[taken.push(pick(pegsBut(taken))) - 1] : pick(taken),
    );

    const from = pick(empty ? pegsBut([]) : taken);
    const to = oneIn(8) ? from : pick(pegsBut([from]));
    const choice = { pegs, pegOf, from, to, depth: buried && oneIn(2) ? random.nextInt(1, 3) : 0 };
    if (outside && oneIn(4)) choice[oneIn(2) ? 'from' : 'to'] = pick([0, pegs + 1]);
    return this.#judge(choice);
  }

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- fast-check asks for a type guard.
  canShrinkWithoutContext(value: unknown): value is MoveAttempt {
    return false;
  }

  shrink(_: MoveAttempt, choice: unknown): Shrinks {
    const { pegs, pegOf, from, to } = choice as Choice;
    const fewerDisks = pegOf.map((_, at) => ({ pegOf: pegOf.toSpliced(at, 1) })).reverse();
    const fewerPegs = range(1, pegs > this.pegs.min ? pegs : 0)
      .filter((gone) => gone !== from && gone !== to)
      .map((gone) => {
        const renumber = (peg: number): number => (peg > gone ? peg - 1 : peg);
        const spare = range(1, pegs).find((peg) => ![gone, from, to].includes(peg))!;
        const moved = pegOf.map((peg) => renumber(peg === gone ? spare : peg));
        return { pegs: pegs - 1, pegOf: moved, from: renumber(from), to: renumber(to) };
      });
    const smaller = [...(pegOf.length > this.disks.min ? fewerDisks : []), ...fewerPegs];
    const values = smaller
      .map((change) => this.#judge({ ...(choice as Choice), ...change }))
      .filter(({ value }) => value.code !== 'empty-peg' || this.constraints.empty !== false);
    return toShrinks(values);
  }

  #judge(choice: Choice): Value<MoveAttempt> {
    const { pegs, pegOf, from, to, depth } = choice;
    const position = pegOf.join('');
    const stacks = stacksOf(position, pegs);
    const disk = stacks[from - 1]?.slice(-1 - depth)[0] ?? 0;
    const rules = this.constraints.allowedMoves;
    const towers = new Towers(position, {
      pegs,
      allowedMoves: rules && checkAllowedMoves(rules, pegs),
    });
    const code = towers.sourceRefusal(from, to) ?? towers.refusal(disk, to);
    const after = stacksOf(code ? position : pegOf.with(disk - 1, to).join(''), pegs);
    const verdict = { legal: !code, ...(code && { code }), after };
    const attempt = { position, stacks, disk, from, to, ...verdict };
    // The code under test may move on `stacks`, which must change neither a rerun nor the report.
    const report = JSON.stringify(attempt);
    Object.defineProperties(attempt, {
      [fc.cloneMethod]: { value: () => this.#judge(choice).value },
      [fc.toStringMethod]: { value: () => report },
    });
    return new fc.Value(attempt, choice);
  }
}
