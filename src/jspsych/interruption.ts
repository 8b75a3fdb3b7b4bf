// jsPsych does not tell a plugin that `finishTrial` or `abortExperiment` has ended its trial. It
// empties the display, writes the trial's row a microtask later, and calls `on_finish` at least two
// microtasks after that. The plugin notices the first step, and fills the row in before the last.

import type { JsPsych } from 'jspsych';
import type { TowerData } from './info.js';

/** One is usual. It takes a few more where the page empties the display itself first. */
const MICROTASKS_TO_WAIT = 8;

type Row = Record<string, unknown>;

/** Calls `listener` once, in a microtask, when an element has been taken out of its parent. */
export function onRemoval(element: Element, listener: () => void): void {
  const observer = new MutationObserver(() => {
    if (element.isConnected) return;
    observer.disconnect();
    listener();
  });
  observer.observe(element.parentNode!, { childList: true });
}

/**
 * Notes which trial is running. The function that it returns waits for that trial's row, and adds
 * the fields that the row lacks. With `record_data: false` no row comes, and it changes nothing.
 */
export function trackRow(jsPsych: JsPsych): (data: TowerData) => Promise<void> {
  const lastRow = (): Row | undefined => (jsPsych.data.get().values() as Row[]).at(-1);
  const index: unknown = jsPsych.getProgress().current_trial_global;
  // A second `run` counts its trials from 0 again, so the index alone may find an older row.
  const rowBefore = lastRow();

  return async (data) => {
    for (let waited = 0; waited < MICROTASKS_TO_WAIT; waited++) {
      await Promise.resolve();
      const row = lastRow();
      if (!row || row === rowBefore || row.trial_index !== index) continue;
      // What the page passed to `finishTrial` stays as it is.
      Object.assign(row, { ...data, ...row });
      return;
    }
  };
}
