/**
 * Plugins for jsPsych 8 that show a tower puzzle and score it.
 *
 * @module hanoi-board/jspsych
 */

import { Board, summarize } from '../hanoi/index.js';
import '../hanoi/lite/index.js';
import { LondonBoard, summarize as summarizeLondon } from '../london/index.js';
import '../london/lite/index.js';
import { describePlugin, SETUPS, type TowerInfo } from './info.js';
import { TowerPlugin } from './tower-plugin.js';

export type { TowerData, TowerTrial } from './info.js';

/**
 * A trial of the Towers of Hanoi.
 *
 * @example
 * ```ts
 * import { HanoiPlugin } from 'hanoi-board/jspsych';
 *
 * const trial = { type: HanoiPlugin, start: '112', goal: '322', time_limit: 60_000 };
 * ```
 */
export class HanoiPlugin extends TowerPlugin {
  /** Its name, parameters and data, for jsPsych. */
  static info: TowerInfo = describePlugin('tower-of-hanoi', SETUPS.hanoi);

  /** @internal */
  protected readonly game = { name: 'hanoi', Board, summarize } as const;
}

/** A trial of the Tower of London. */
export class LondonPlugin extends TowerPlugin {
  /** Its name, parameters and data, for jsPsych. */
  static info: TowerInfo = describePlugin('tower-of-london', SETUPS.london);

  /** @internal */
  protected readonly game = {
    name: 'london',
    Board: LondonBoard,
    summarize: summarizeLondon,
  } as const;
}
