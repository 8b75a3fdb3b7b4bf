import type { Game } from '../core/game.js';
import type { PlayedGame } from './current-game.js';
import type { BoardEventDetails, MoveSource } from './events.js';

/** How far a search for a hint or a solution has come. The last three are why it found none. */
export type SearchState = 'started' | 'found' | 'too-large' | 'unsolvable' | 'gave-up';

/** An event for the page, before it is dispatched. */
export type PageEvent = {
  [Name in keyof BoardEventDetails]: { name: Name; detail: BoardEventDetails[Name] };
}[keyof BoardEventDetails];

/** What a match publishes to the parts of its element. */
export interface Topics<Board extends Game = Game> {
  /** The log of the current game has changed. */
  log: {
    /** `game` is another game, and `note` something that the player did between moves. */
    change: 'game' | 'position' | 'note' | 'clock';
    /** Who moved, where the change is a move on this match. */
    source?: MoveSource;
  };
  /** The page has put another game on the board, as `board.reset()` does. `log` follows. */
  reset: PlayedGame<Board>;
  /** The player is about to play on from the middle of the game, of which this is a whole copy. */
  branch: PlayedGame<Board>;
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
  event: PageEvent;
}

/** Calls the listeners of a topic, in the order in which they were added. */
export class Channel<Board extends Game = Game> {
  readonly #listeners = new Map<keyof Topics, Listener[]>();
  /** Made only when asked for, since each abort makes an error with its stack. */
  #activity?: AbortController;

  /** Aborts at the next `interrupt`. Drags and searches heed it. */
  get signal(): AbortSignal {
    this.#activity ??= new AbortController();
    return this.#activity.signal;
  }

  /** Adds a listener for as long as the match lives. */
  on<Topic extends keyof Topics>(topic: Topic, hear: (data: Topics<Board>[Topic]) => void): void {
    this.#listeners.set(topic, [...(this.#listeners.get(topic) ?? []), { hear }]);
  }

  /** Calls the listeners of a topic. */
  publish<Topic extends keyof Topics>(topic: Topic, data?: Topics<Board>[Topic]): void {
    for (const listener of this.#listeners.get(topic) ?? []) listener.hear(data);
  }

  /** Publishes an event for the page. */
  emit<Name extends keyof BoardEventDetails>(name: Name, detail: BoardEventDetails[Name]): void {
    this.publish('event', { name, detail } as PageEvent);
  }

  /** Aborts `signal`, so that no drag or search goes on into another position. */
  interrupt(): void {
    this.#activity?.abort();
    this.#activity = undefined;
    this.publish('interrupted');
  }

  /** The result of a search that takes time, or nothing if the position changes meanwhile. */
  async search<Result>(
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    const { signal } = this;
    this.publish('search', 'started');
    try {
      return await work(signal);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }
}

/** It hears only the data of the topic under which it is kept. */
interface Listener {
  hear(data: unknown): void;
}
