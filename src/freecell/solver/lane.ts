import { runInSlices } from '../../core/slices.js';
import { Search } from './search.js';

/** Most games are solved in less room than this, and sooner than it could be allocated anew. */
const KEPT_CAPACITY = 2000;

/** Memory for one search, which callers use one at a time, in the order in which they came. */
export class Lane {
  /** What wakes each caller, with its signal. The first has the turn. */
  readonly #queue = new Map<() => void, AbortSignal | undefined>();
  #search?: { deref(): Search | undefined };

  /** Runs work in slices when its turn comes. An abort rejects without waiting for the turn. */
  async run<Result>(work: Iterator<void, Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    const queue = this.#queue;
    let wake!: () => void;
    const woken = new Promise<void>((resolve) => {
      wake = resolve;
    });
    queue.set(wake, signal);
    try {
      if (queue.size > 1) {
        signal?.addEventListener('abort', this.#wakeAborted);
        await woken;
      }
      return await runInSlices(work, signal);
    } finally {
      queue.delete(wake);
      const [wakeFirst] = queue.keys();
      wakeFirst?.();
    }
  }

  /**
   * A search with room for so many states, for the work that has the turn. A large one is held
   * weakly: it can be collected when idle, and until then it is used again, not reserved twice.
   */
  searchFor(states: number): Search {
    const last = this.#search?.deref();
    if (last && last.capacity >= states) return last;
    const search = new Search(states);
    this.#search = states > KEPT_CAPACITY ? new WeakRef(search) : { deref: () => search };
    return search;
  }

  /** One listener for all, so a signal holds it just once, however many callers share the signal. */
  readonly #wakeAborted = (): void => {
    for (const [wake, signal] of this.#queue) if (signal?.aborted) wake();
  };
}
