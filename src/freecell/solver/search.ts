import { HOME, type Position } from '../position.js';
import { makeStep, sourceOf, type Step } from '../step.js';
import { Expander, MOST_STEPS } from './expander.js';
import { Frontier } from './frontier.js';
import { NO_NODE, StateTree } from './state-tree.js';
import { State } from './state.js';
import type { Weights } from './weights.js';

/** How a search ended. `gave-up` means that it ran out of room. */
type Verdict = 'solved' | 'unsolvable' | 'gave-up';

/** Room in the frontier for each state. Long searches keep about a third as many steps waiting. */
const STEPS_PER_STATE = 12;

/**
 * A best-first search with room for a fixed number of states. It is lazy: steps wait with an
 * estimate, and only the few that come to the front are played, looked up and stored.
 *
 * Weights change only the order of the steps, so with any of them an empty frontier proves that
 * there is no solution. Safe cards go home at once whether or not the board sends them, which never
 * loses a game that could be won.
 */
export class Search {
  /** The most states that there is room for. */
  readonly capacity: number;
  readonly #first = new State();
  readonly #state = new State();
  readonly #tree: StateTree;
  readonly #frontier: Frontier;
  readonly #expander: Expander;
  #maxStates = 0;

  constructor(capacity: number) {
    this.capacity = capacity;
    this.#tree = new StateTree(capacity);
    this.#frontier = new Frontier(capacity * STEPS_PER_STATE + MOST_STEPS);
    this.#expander = new Expander(this.#state, this.#frontier);
  }

  /** How many states have been visited. */
  get size(): number {
    return this.#tree.size;
  }

  /** Begins anew from a position, to visit at most `maxStates`, which is within the capacity. */
  start(position: Position, weights: Weights, maxStates: number): void {
    this.#maxStates = maxStates;
    this.#tree.clear();
    this.#frontier.clear();
    this.#first.load(position);
    this.#state.words.set(this.#first.words);
    this.#expander.start(weights);
    this.#visit(NO_NODE, makeStep(HOME, HOME));
  }

  /** Tries up to `count` more steps. Returns the verdict, or nothing if there is none yet. */
  advance(count: number): Verdict | undefined {
    const state = this.#state;
    const frontier = this.#frontier;
    const maxStates = this.#maxStates;
    for (let tried = 0; tried < count; tried++) {
      if (state.isWon) return 'solved';
      if (!frontier.pop()) return 'unsolvable';
      // The capacity plays no part, so a verdict is the same whatever the search was made for.
      if (this.size === maxStates || frontier.size > maxStates * STEPS_PER_STATE) return 'gave-up';
      this.#tree.restore(frontier.node, state);
      state.play(frontier.step);
      this.#visit(frontier.node, frontier.step);
    }
    return undefined;
  }

  /**
   * The steps that win, once the verdict is `solved`, which ends the search. It takes the safe cards
   * for granted, so their steps are put in here, unless the board makes them by `autoMoves`.
   */
  solution(autoMoves: boolean): Step[] {
    const state = this.#state;
    const steps = this.#tree.pathTo(this.size);
    const played: Step[] = [];
    state.words.set(this.#first.words);
    state.settle(played);
    // Nothing flies before the first move, so one safe card is played to set the others off.
    if (autoMoves) return [...played.slice(0, 1), ...steps];
    for (const step of steps) {
      played.push(step);
      state.play(step);
      state.settle(played);
    }
    return played;
  }

  #visit(parent: number, step: Step): void {
    this.#state.settle();
    const node = this.#tree.add(this.#state, parent, step);
    if (node !== NO_NODE) this.#expander.expand(node, this.#tree.depth(node), sourceOf(step));
  }
}
