import type { History } from '../core/history.js';
import type { BoardEventDetails, MoveSource } from './events.js';

/** How far a search for a hint or a solution has come. The last three are why it found none. */
export type SearchState = 'started' | 'found' | 'too-large' | 'unsolvable' | 'gave-up';

/** What a match publishes to the parts of its element. */
export interface Topics {
  /** The log of the current game has changed. */
  log: {
    /** Who moved, where the change is a move on this match. */
    source?: MoveSource;
    /** Whether the game has been replaced. */
    isOtherGame?: boolean;
  };
  /** This game is being replaced. `log` follows with the new one. */
  replaced: History;
  /** Drags, hints and searches must end, usually because another position is shown. */
  interrupted: undefined;
  /** The replay, the clock or the wait for a game has started or stopped. */
  state: undefined;
  /** A move has led to the position shown, and the game goes on. */
  moved: string;
  /** A command has had an effect that a screen reader should hear of. */
  done: 'started' | 'opened' | 'undone' | 'broughtBack';
  search: SearchState;
  /** A move is suggested. */
  hint: string;
  /** An event for the page. */
  event: {
    [Name in keyof BoardEventDetails]: { name: Name; detail: BoardEventDetails[Name] };
  }[keyof BoardEventDetails];
}

/** Calls the listeners of a topic, in the order in which they were added. */
export class Channel {
  readonly #listeners = new Map<keyof Topics, ((data: never) => void)[]>();
  #activity = new AbortController();

  /** Aborts at the next `interrupt`. Drags and searches heed it. */
  get signal(): AbortSignal {
    return this.#activity.signal;
  }

  /** Adds a listener for as long as the match lives. */
  on<Topic extends keyof Topics>(topic: Topic, listener: (data: Topics[Topic]) => void): void {
    this.#listeners.set(topic, [...(this.#listeners.get(topic) ?? []), listener]);
  }

  /** Calls the listeners of a topic. */
  publish<Topic extends keyof Topics>(topic: Topic, data?: Topics[Topic]): void {
    for (const listener of this.#listeners.get(topic) ?? []) listener(data as never);
  }

  /** Publishes an event for the page. */
  emit<Name extends keyof BoardEventDetails>(name: Name, detail: BoardEventDetails[Name]): void {
    this.publish('event', { name, detail } as Topics['event']);
  }

  /** Aborts `signal`, so that no drag or search goes on into another position. */
  interrupt(): void {
    this.#activity.abort();
    this.#activity = new AbortController();
    this.publish('interrupted');
  }
}

/** The result of a search that takes time, or nothing if the position changes meanwhile. */
export async function search<Result>(
  channel: Channel,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const { signal } = channel;
  channel.publish('search', 'started');
  try {
    return await work(signal);
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  }
}
