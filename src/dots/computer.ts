import type { DotsMatch } from './match.js';
import { chooseMove, type Level } from './opponent/choose-move.js';

/** The least time for the first line of a turn and for each further one, so the eye can follow. */
const PAUSE_MS = { first: 350, further: 180 };

/** The tab in which the person moved replies in less. After that, it must have been closed. */
const OTHER_TAB_MS = 2500;

/** A search for one line. */
interface Try {
  level?: Level;
  stop: AbortController;
  state: 'waiting-for-tab' | 'thinking' | 'refused';
}

/** The opponent. It plays Player 2, by the same command as a person. */
export class Computer {
  readonly #match: DotsMatch;
  readonly #followsTab: () => boolean;
  /** The one try at the position shown. It is kept when refused, so that it is not repeated. */
  #try?: Try;

  /** `followsTab` tells whether the last move came from another tab. */
  constructor(match: DotsMatch, followsTab: () => boolean) {
    this.#match = match;
    this.#followsTab = followsTab;
    match.channel.on('interrupted', () => this.#stop());
  }

  /** Whether the page cancelled its move. */
  get isRefused(): boolean {
    return this.#try?.state === 'refused' && this.#try.level === this.#match.level;
  }

  /** Starts to think if it is its turn in the current game, unless it already has. */
  takeTurn(): void {
    const match = this.#match;
    if (this.#try?.level !== match.level) this.#stop();
    if (this.#isDue && !this.#try) void this.#move(this.#followsTab());
  }

  /** Tries now, if it was refused or is waiting for another tab. Returns whether it does. */
  wake(): boolean {
    if (!this.#isDue || this.#try?.state === 'thinking') return false;
    this.#match.channel.interrupt();
    void this.#move(false);
    return true;
  }

  get #isDue(): boolean {
    const { state, takesMoves, isPlayersTurn } = this.#match;
    return state === 'playing' && takesMoves && !isPlayersTurn;
  }

  #stop(): void {
    this.#try?.stop.abort();
    this.#try = undefined;
  }

  async #move(waitsForTab: boolean): Promise<void> {
    const match = this.#match;
    const { level, board } = match;
    const thisTry: Try = { level, stop: new AbortController(), state: 'waiting-for-tab' };
    this.#try = thisTry;
    const { signal } = thisTry.stop;
    if (waitsForTab) await pause(OTHER_TAB_MS, signal);
    if (signal.aborted) return;
    thisTry.state = 'thinking';
    const { lines, lastLine, turn } = board.getSnapshot();
    try {
      const [line] = await Promise.all([
        chooseMove(board, { level, signal }),
        pause(PAUSE_MS[lines[lastLine!] === turn ? 'further' : 'first'], signal),
      ]);
      if (signal.aborted || level !== match.level) return;
      if (!match.move(line, 'computer')) thisTry.state = 'refused';
      match.channel.publish('state');
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
  }
}

/** Resolves after a time, or at once on an abort, which leaves no timer behind. */
function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      resolve();
    });
  });
}
