import type { ReactiveController } from 'lit';
import type { Chooser } from '../../../match/chooser.js';

/** Listens to the other tabs, and saves the clock when the page or the element may be going. */
export function watchTabs(
  host: HTMLElement & { storageKey?: string | null },
  chooser: Pick<Chooser, 'followOtherTab' | 'saveClock'>,
): ReactiveController {
  let listening: AbortController | undefined;
  const follow = (): void => chooser.followOtherTab();
  const saveClock = (): void => chooser.saveClock();
  function onStorage({ key }: StorageEvent): void {
    // With no key, the whole storage has changed.
    if (!key || key === host.storageKey) follow();
  }
  return {
    hostConnected() {
      listening = new AbortController();
      const { signal } = listening;
      const page = host.ownerDocument;
      page.addEventListener('visibilitychange', () => (page.hidden ? saveClock() : follow()), {
        signal,
      });
      page.defaultView?.addEventListener('storage', onStorage, { signal });
      page.defaultView?.addEventListener('pageshow', follow, { signal });
      page.defaultView?.addEventListener('pagehide', saveClock, { signal });
    },
    hostDisconnected() {
      listening?.abort();
      saveClock();
    },
  };
}
