import type { ReactiveController } from 'lit';
import type { Match } from '../match/match.js';
import { find, type Host } from './host.js';

/** Tells a match when its element is on the page and can be seen, and how long pieces may move. */
export class Presence implements ReactiveController {
  readonly #host: Host;
  readonly #match: Match;
  #watching?: AbortController;
  #isOnScreen = true;
  #replayDuration?: number;

  constructor(host: Host, match: Match) {
    this.#host = host;
    this.#match = match;
    host.addController(this);
    match.channel.on('state', () => {
      this.#replayDuration = undefined;
    });
  }

  /** Whether any of the element is in the window. */
  get isOnScreen(): boolean {
    return this.#isOnScreen;
  }

  /** How long a piece may take to move: `--board-duration`, or less in a fast replay. */
  get motionTime(): number {
    const { replay } = this.#match;
    // Off screen nothing need move.
    if (!this.#isOnScreen) return 0;
    if (!replay.isPlaying) return this.#readDuration();
    // Reading a style at each move would have the page's styles worked out once for each board.
    this.#replayDuration ??= this.#readDuration();
    return Math.min(this.#replayDuration, replay.delay * 0.9);
  }

  hostConnected(): void {
    const host = this.#host;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    this.#match.attach();
    const view = host.ownerDocument.defaultView;
    // A DOM for unit tests, such as jsdom, lays nothing out.
    if (!view?.ResizeObserver) return;
    host.ownerDocument.addEventListener('visibilitychange', this.#checkVisibility, { signal });
    const observers = [
      new view.ResizeObserver(this.#checkVisibility),
      new view.IntersectionObserver((entries) => {
        this.#isOnScreen = entries.at(-1)!.isIntersecting;
      }),
    ];
    for (const observer of observers) {
      observer.observe(host);
      signal.addEventListener('abort', () => observer.disconnect());
    }
  }

  hostDisconnected(): void {
    this.#watching?.abort();
    this.#match.detach();
    this.#match.setVisible(false);
  }

  readonly #checkVisibility = (): void => {
    const host = this.#host;
    // Safari before 17.4 has only the second test, which takes closed details for shown.
    const isLaidOut = host.checkVisibility?.() ?? host.getClientRects().length > 0;
    this.#match.setVisible(!host.ownerDocument.hidden && isLaidOut);
  };

  #readDuration(): number {
    const { animationDuration } = getComputedStyle(find(this.#host, '.frame'));
    return (parseFloat(animationDuration) || 0) * 1000;
  }
}
