import type { ReactiveController } from 'lit';
import type { Stage } from './stage.js';

/** Tells a match when its element is on the page and can be seen, and a stage when it is on screen. */
export class Presence implements ReactiveController {
  readonly #stage: Stage;
  #watching?: AbortController;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  hostConnected(): void {
    const stage = this.#stage;
    const { host } = stage;
    const { signal } = (this.#watching = new AbortController());
    stage.match.attach();
    const view = host.ownerDocument.defaultView;
    // A DOM for unit tests, such as jsdom, lays nothing out.
    if (!view?.ResizeObserver) return;
    host.ownerDocument.addEventListener('visibilitychange', this.#check, { signal });
    for (const observer of [
      new view.ResizeObserver(this.#check),
      new view.IntersectionObserver(
        (entries) => (stage.isOnScreen = entries.at(-1)!.isIntersecting),
      ),
    ]) {
      observer.observe(host);
      signal.addEventListener('abort', () => observer.disconnect());
    }
  }

  hostDisconnected(): void {
    this.#watching?.abort();
    this.#stage.match.detach();
    this.#stage.match.setShown(false);
  }

  readonly #check = (): void => {
    const { host, match } = this.#stage;
    // Safari before 17.4 has only the second test, which takes closed details for shown.
    const isLaidOut = host.checkVisibility?.() ?? host.getClientRects().length > 0;
    match.setShown(!host.ownerDocument.hidden && isLaidOut);
  };
}
