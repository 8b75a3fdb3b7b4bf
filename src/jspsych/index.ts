/**
 * Plugins for jsPsych 8 that show a tower puzzle and score it.
 *
 * @module hanoi-board/jspsych
 */

import { Board, type MoveLog, summarize, type Summary } from '../hanoi/index.js';
import '../hanoi/lite/index.js';
import {
  LondonBoard,
  type MoveLog as LondonLog,
  summarize as summarizeLondon,
} from '../london/index.js';
import '../london/lite/index.js';
import { describePlugin, SETUPS, type TowerInfo, type TowerTrial } from './info.js';
import { TowerPlugin } from './tower-plugin.js';

export type { TowerData, TowerInfo, TowerTrial } from './info.js';
export type { TowerPlugin };

/** A setup without what a trial leaves out. It has no target, whose theme would be feedback. */
const toTrialSetup = (settings: object): object => ({
  ...Object.fromEntries(Object.entries(settings).filter(([, value]) => value != null)),
  movesTarget: null,
});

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
  protected readonly info = HanoiPlugin.info;
  /** @internal */
  protected readonly tag = 'hanoi-lite';

  /** @internal */
  protected createBoard({ start, goal, disks, pegs, allowed_moves }: TowerTrial): Board {
    return new Board(toTrialSetup({ start, goal, disks, pegs, allowedMoves: allowed_moves }));
  }

  /** @internal */
  protected summarize(log: MoveLog): Summary {
    return summarize(log);
  }
}

/** A trial of the Tower of London. */
export class LondonPlugin extends TowerPlugin {
  /** Its name, parameters and data, for jsPsych. */
  static info: TowerInfo = describePlugin('tower-of-london', SETUPS.london);

  /** @internal */
  protected readonly info = LondonPlugin.info;
  /** @internal */
  protected readonly tag = 'london-lite';

  /** @internal */
  protected createBoard({ start, goal, capacities }: TowerTrial): LondonBoard {
    return new LondonBoard(toTrialSetup({ start, goal, capacities }));
  }

  /** @internal */
  protected summarize(log: LondonLog): Summary {
    return summarizeLondon(log);
  }
}
