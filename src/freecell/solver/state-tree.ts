import type { Step } from '../step.js';
import { KEY_WORDS, type State, STATE_WORDS } from './state.js';

/** The node that stands for none: the root's parent, and an empty slot of the hash table. */
export const NO_NODE = 0;

/**
 * The states that a search has visited, each with the way to it. Nodes count from 1.
 *
 * Whole keys are compared, never hashes alone: one collision could hide the only way to win. The
 * arrays do not grow, since copying them would block the page, and their memory is taken from the
 * system only as it is written to.
 */
export class StateTree {
  /** How many states there are. */
  size = 0;
  readonly #states: Int32Array;
  readonly #parents: Int32Array;
  readonly #steps: Uint16Array;
  readonly #depths: Uint16Array;
  /** An open-addressed hash table of nodes, at most half full. */
  readonly #slots: Int32Array;

  constructor(capacity: number) {
    this.#states = new Int32Array((capacity + 1) * STATE_WORDS);
    this.#parents = new Int32Array(capacity + 1);
    this.#steps = new Uint16Array(capacity + 1);
    this.#depths = new Uint16Array(capacity + 1);
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(capacity * 2)));
  }

  /** Forgets every state. */
  clear(): void {
    if (this.size) this.#slots.fill(NO_NODE);
    this.size = 0;
  }

  /** Adds the state that a step led to, and returns its node, or `NO_NODE` if it was known. */
  add({ words }: State, parent: number, step: Step): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = hash(words) & mask;
    for (; slots[slot] !== NO_NODE; slot = (slot + 1) & mask) {
      if (this.#hasKey(slots[slot], words)) return NO_NODE;
    }
    this.size++;
    const node = this.size;
    slots[slot] = node;
    const states = this.#states;
    for (let word = 0; word < STATE_WORDS; word++) states[node * STATE_WORDS + word] = words[word];
    this.#parents[node] = parent;
    this.#steps[node] = step;
    this.#depths[node] = this.#depths[parent] + 1;
    return node;
  }

  /** Makes a state a copy of a node's. */
  restore(node: number, { words }: State): void {
    const states = this.#states;
    for (let word = 0; word < STATE_WORDS; word++) words[word] = states[node * STATE_WORDS + word];
  }

  /** How far a node is from the root. */
  depth(node: number): number {
    return this.#depths[node];
  }

  /** The steps from the root to a node. */
  pathTo(node: number): Step[] {
    const path = [];
    for (let at = node; this.#parents[at] !== NO_NODE; at = this.#parents[at]) {
      path.push(this.#steps[at]);
    }
    return path.reverse();
  }

  #hasKey(node: number, words: Int32Array): boolean {
    const states = this.#states;
    for (let word = 0; word < KEY_WORDS; word++) {
      if (states[node * STATE_WORDS + word] !== words[word]) return false;
    }
    return true;
  }
}

/** Multiplicative hashing by the golden ratio, with the high bits folded down after each word. */
function hash(words: Int32Array): number {
  let mixed = 0;
  for (let word = 0; word < KEY_WORDS; word++) {
    mixed = Math.imul(mixed ^ words[word], 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return mixed;
}
