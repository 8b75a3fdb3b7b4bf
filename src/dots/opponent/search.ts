import { Bounds } from './bounds.js';
import { candidateCuts, isDetour, priceOfControl } from './cuts.js';
import { lengthOf, type Link } from './link.js';
import type { Network } from './network.js';

/** Work for `runInSlices`: it yields often, and returns its result. */
export type Work<Result> = Generator<undefined, Result, void>;

/** The most links that an exact search settles in about a second. */
export const SOLVABLE_LINKS = 24;

/** Well under a millisecond of work, so that a slow device or cold code is still on time. */
const LINKS_PER_YIELD = 5000;
/** 8 MB. A larger table is no faster. */
const MAX_TABLE_BITS = 19;

/**
 * Finds out what the player to move can gain in a network. It is alpha-beta search with a null
 * window: every question is whether a target can be reached.
 *
 * A margin is odd or even as the number of open boxes is, so targets go in steps of two.
 * `detours` is the allowance that cuts.ts describes.
 */
export class Search {
  readonly #bounds: Bounds;
  #linksSinceYield = 0;

  /** Prepares to search a network, and whatever can become of it. */
  constructor(root: Network) {
    this.#bounds = new Bounds(Math.min(root.links.length, MAX_TABLE_BITS));
  }

  /** Whether the player to move can gain at least `margin` boxes more than the other. */
  *reaches(network: Network, margin: number, detours: number): Work<boolean> {
    const target = margin + (Math.abs(margin + network.boxes) % 2);
    return this.#recall(network, target, detours) ?? (yield* this.#prove(network, target, detours));
  }

  /**
   * The first of `cuts` that reaches `target`.
   *
   * A cut gives some boxes away, and leaves a rest that is worth R to whoever moves in it. The
   * other player may take them all and move on, and gains `given + R`. After a long chain or a loop
   * they may also hand back its `price`, and gain `given - 2 × price - R`. The cut must stand both.
   */
  *findCut(
    network: Network,
    cuts: readonly Link[],
    target: number,
    detours: number,
  ): Work<Link | undefined> {
    for (let at = 0; at < cuts.length; at++) {
      const cut = cuts[at];
      const price = priceOfControl(cut);
      // The better of the two answers gains at least their mean, whatever R is.
      if (price && lengthOf(cut) - price > -target) continue;
      if (this.#isTimeToYield(network)) yield;
      const rest = network.cut(cut);
      const given = network.boxes - rest.boxes;
      const left = isDetour(network, cut) ? detours - 1 : detours;
      // `reaches` is written out here, to spare a generator for each answer that is known.
      const tooMuch = 2 - target - given;
      if (this.#recall(rest, tooMuch, left) ?? (yield* this.#prove(rest, tooMuch, left))) continue;
      if (!price) return cut;
      const enough = target + given - 2 * price;
      if (this.#recall(rest, enough, left) ?? (yield* this.#prove(rest, enough, left))) return cut;
    }
    return undefined;
  }

  #recall(network: Network, target: number, detours: number): boolean | undefined {
    if (target <= -network.boxes) return true;
    if (target > network.boxes) return false;
    return this.#bounds.recall(network, detours, target);
  }

  *#prove(network: Network, target: number, detours: number): Work<boolean> {
    const cut = yield* this.findCut(network, candidateCuts(network, detours), target, detours);
    const isReached = cut !== undefined;
    this.#bounds.remember(network, detours, target, isReached);
    return isReached;
  }

  #isTimeToYield(network: Network): boolean {
    this.#linksSinceYield += network.links.length;
    if (this.#linksSinceYield < LINKS_PER_YIELD) return false;
    this.#linksSinceYield = 0;
    return true;
  }
}

/** A network's margin, by bisection: the highest target that `reaches` agrees to. */
export function* findMargin<Progress>(
  network: Network,
  reaches: (target: number) => Generator<Progress, boolean, void>,
): Generator<Progress, number, void> {
  const { boxes } = network;
  // Bounds on the number of boxes that the player to move gets.
  let least = 0;
  let most = boxes;
  while (least < most) {
    const share = Math.ceil((least + most) / 2);
    if (yield* reaches(2 * share - boxes)) least = share;
    else most = share - 1;
  }
  return 2 * least - boxes;
}
