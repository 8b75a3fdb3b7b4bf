import type { ReactiveController } from 'lit';
import type { History } from '../../../core/history.js';
import type { Host } from '../../host.js';

/** The browser takes longer to copy the log of more moves than this than a move may take. */
const LONG_GAME_MOVES = 1000;
/** Long enough for a piece to land. */
const WAIT_MS = 300;

/**
 * Hands a long game to the browser a moment after a move, so that no move waits for that. Nothing is
 * left waiting when the element or its page may be going.
 */
export class LateWrite implements ReactiveController {
  readonly #host: Host;
  #waiting?: { write: () => void; life: AbortController };

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  get isWaiting(): boolean {
    return !!this.#waiting;
  }

  /** Runs `write` at once, or soon for a long game in play. It takes the place of one that waits. */
  request({ length, rules }: History, write: () => void): void {
    const host = this.#host;
    const isInPlay = !rules.isComplete && host.isConnected && !host.ownerDocument.hidden;
    if (length > LONG_GAME_MOVES && isInPlay) {
      this.#waiting = { write, life: this.#waiting?.life ?? this.#startWaiting() };
    } else {
      this.cancel();
      write();
    }
  }

  /** Runs the write that waits, if there is one. */
  readonly flush = (): void => {
    const write = this.#waiting?.write;
    this.cancel();
    write?.();
  };

  /** Drops the write that waits. */
  cancel(): void {
    this.#waiting?.life.abort();
    this.#waiting = undefined;
  }

  hostDisconnected(): void {
    this.flush();
  }

  #startWaiting(): AbortController {
    const life = new AbortController();
    const { signal } = life;
    const page = this.#host.ownerDocument;
    const timer = setTimeout(this.flush, WAIT_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
    page.addEventListener('visibilitychange', this.flush, { signal });
    // A form's state may be taken before `pagehide`, and a phone may not fire `beforeunload`.
    for (const type of ['beforeunload', 'pagehide']) {
      page.defaultView?.addEventListener(type, this.flush, { signal });
    }
    return life;
  }
}
