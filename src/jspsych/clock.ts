/** A longer delay would overflow, and the timer would fire at once. */
const LONGEST_DELAY = 2 ** 31 - 1;

/**
 * Counts a trial's time on show, and calls `onLimit` after `limit` milliseconds of it, unless
 * `signal` is aborted first. Like the element's own clock, it starts with the next frame and stands
 * still in a hidden tab. Returns a function that gives the milliseconds so far.
 */
export function startClock(limit: number, onLimit: () => void, signal: AbortSignal): () => number {
  let time = 0;
  let runningSince: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function check(): void {
    const now = performance.now();
    clearTimeout(timer);
    time += now - (runningSince ?? now);
    runningSince = document.hidden ? undefined : now;
    if (time >= limit) onLimit();
    else if (!document.hidden && limit < Infinity)
      timer = setTimeout(check, Math.min(limit - time, LONGEST_DELAY));
  }

  const firstFrame = requestAnimationFrame(() => {
    document.addEventListener('visibilitychange', check, { signal });
    check();
  });
  signal.addEventListener('abort', () => {
    cancelAnimationFrame(firstFrame);
    clearTimeout(timer);
  });
  return () => Math.round(time + (runningSince ? performance.now() - runningSince : 0));
}
