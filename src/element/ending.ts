import type { Action, NamedAction } from './actions.js';

/** One number of a result, and the word under it. */
export type Fact = readonly [value: string | number, label: string];

/** What a game says of its end. */
export interface Ending {
  title: string;
  /** Its own numbers, such as the score. The time and the hints follow them. */
  facts: readonly Fact[];
  /** Milliseconds, where the whole game was timed. */
  time?: number;
  /** A sentence below the numbers. */
  remark?: string;
  /** The next thing to do, where `controls` allows something else than the same game again. */
  next?: NamedAction;
  /** Starts the same game again, where `controls` allows it. */
  again?: Action;
  /** Whether the finished picture has an empty area to show it in, which its styles give as `--_empty`. */
  hasRoom?: boolean;
}
