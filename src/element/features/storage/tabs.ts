import type { ReactiveController } from 'lit';
import type { Chooser } from '../../../match/chooser.js';

/** Listens to the other tabs, and saves the clock when the page or the element may be going. */
export function watchTabs(
  host: HTMLElement & { storageKey?: string | null },
  chooser: Pick<Chooser, 'followOtherTab' | 'keepClock'>,
): ReactiveController {
  let listening: AbortController | undefined;
  const follow = (): void => chooser.followOtherTab();
  const keepClock = (): void => chooser.keepClock();
  function onStorage({ key }: StorageEvent): void {
    // With no key, the whole storage has changed.
    if (!key || key === host.storageKey) follow();
  }
  return {
    hostConnected() {
      listening = new AbortController();
      const { signal } = listening;
      const page = host.ownerDocument;
      page.addEventListener('visibilitychange', () => (page.hidden ? keepClock() : follow()), {
        signal,
      });
      page.defaultView?.addEventListener('storage', onStorage, { signal });
      page.defaultView?.addEventListener('pageshow', follow, { signal });
      page.defaultView?.addEventListener('pagehide', keepClock, { signal });
    },
    hostDisconnected() {
      listening?.abort();
      keepClock();
    },
  };
}
