import type { Position } from '../position.js';
import type { Step } from '../step.js';
import { Lane } from './lane.js';
import { WEIGHTS, type Weights } from './weights.js';

/** The steps that win, or why there are none. */
type Outcome = Step[] | 'unsolvable' | 'gave-up';

/** A set of weights, and the most states that it may visit. */
type Pass = readonly [weights: Weights, cap: number];

/** How many states the first passes get. Nine deals in ten need no more than the first. */
export const FIRST_CAPS = [150, 200];
/** Under a millisecond of work, and a few before the code is compiled. */
const STEPS_PER_YIELD = 100;

const [QUICK, OTHER, THOROUGH] = WEIGHTS;

const stageOf = (...passes: Pass[]) => ({ lane: new Lane(), passes });
const round = (cap: number): Pass[] => [
  [THOROUGH, cap],
  [QUICK, cap],
];

/**
 * Any one set of weights is quick on most deals and lost on a few, and those differ from set to set.
 * So short passes take turns with the sets, under growing caps, before one pass gets all the room.
 *
 * All searches share one lane for each stage. That bounds their memory, and a search never waits for
 * one that has gone on to a longer stage.
 */
const STAGES = [
  stageOf([QUICK, FIRST_CAPS[0]], [OTHER, FIRST_CAPS[1]], ...round(2000)),
  stageOf(...round(8000), ...round(32_000), [THOROUGH, 128_000]),
  stageOf([THOROUGH, Infinity]),
];

/** Searches a position in passes, none of which holds more than `maxStates`. */
export async function runPasses(
  position: Position & { autoMoves: boolean },
  maxStates: number,
  signal?: AbortSignal,
): Promise<Outcome> {
  /** The weights that have had all the room, and would only fail in the same way again. */
  const spent = new Set<Weights>();

  /** Yields between short spells of work. Returns nothing where a later stage may do better. */
  function* runStage(lane: Lane, passes: Pass[]): Generator<void, Outcome | undefined> {
    for (const [weights, cap] of passes) {
      if (spent.has(weights)) continue;
      const states = Math.min(cap, maxStates);
      const search = lane.searchFor(states);
      search.start(position, weights, states);
      let verdict = search.advance(STEPS_PER_YIELD);
      while (!verdict) {
        yield;
        verdict = search.advance(STEPS_PER_YIELD);
      }
      if (verdict === 'solved') return search.solution(position.autoMoves);
      if (states === maxStates) spent.add(weights);
      if (verdict === 'unsolvable' || (spent.has(QUICK) && spent.has(THOROUGH))) return verdict;
    }
    return undefined;
  }

  for (const { lane, passes } of STAGES) {
    const outcome = await lane.run(runStage(lane, passes), signal);
    if (outcome) return outcome;
  }
  return 'gave-up';
}
