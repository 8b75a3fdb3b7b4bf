import type { ParameterType } from 'jspsych';
import type { MoveLog as HanoiLog } from '../hanoi/index.js';
import type { MoveLog as LondonLog } from '../london/index.js';

/* eslint-disable @typescript-eslint/no-unsafe-enum-assignment --
   The compiler holds these to jsPsych's own. Importing those would fail on a server. */
const BOOL: ParameterType.BOOL = 0;
const STRING: ParameterType.STRING = 1;
const INT: ParameterType.INT = 2;
const HTML_STRING: ParameterType.HTML_STRING = 8;
const OBJECT: ParameterType.OBJECT = 12;
/* eslint-enable @typescript-eslint/no-unsafe-enum-assignment */

/** That of package.json, which a test holds it to. */
const VERSION = '0.3.0';

/** The parameters of a trial. Each may also be a function or a timeline variable, as usual in jsPsych. */
export interface TowerTrial {
  /** The plugin. */
  type?: unknown;
  /** The position to start from, as a text or as stacks. Default: that of the game's board. */
  start?: unknown;
  /** The position to reach. */
  goal?: unknown;
  /** In Hanoi, how many disks. */
  disks?: number | null;
  /** In Hanoi, how many pegs. */
  pegs?: number | null;
  /** In Hanoi, between which pegs a disk may go. */
  allowed_moves?: unknown;
  /** In London, how many balls each peg takes. */
  capacities?: unknown;
  /** Ends the trial after so many moves. */
  max_moves?: number | null;
  /** Ends the trial after so many milliseconds. */
  time_limit?: number | null;
  /** jsPsych's usual name for `time_limit`. */
  trial_duration?: number | null;
  /** Ends the trial, with its data, when it is aborted. */
  end_signal?: AbortSignal | null;
  /** Shows a button with this text, which ends the trial. */
  give_up_label?: string | null;
  /** Shows the numbers and letters on the pieces. Default: `true`. */
  show_labels?: boolean;
  /** HTML to show below the board. */
  prompt?: string | null;
  /** Shows the number of moves. Default: `false`. */
  show_move_counter?: boolean;
  /** Shows which pegs would take the held piece. Default: `false`. */
  cues?: boolean;
  /** Replaces any of the element's texts, and `counter`, a function of the moves and `max_moves`. */
  messages?: object | null;
}

/**
 * What a trial records. Times are in milliseconds from the first frame that shows the puzzle, without
 * any in which its tab was hidden.
 */
export interface TowerData {
  /** Whether the goal was reached. */
  solved: boolean;
  /** How many moves were made. */
  num_moves: number;
  /** The fewest that would do, or `null` where that is too large a search. */
  optimal_moves: number | null;
  /** Whether it was solved in the fewest moves, or `null` where those are unknown. */
  optimal: boolean | null;
  /** The time until the trial ended. */
  rt: number;
  /** The time until the first pick-up, or `null` with none. */
  planning_time: number | null;
  /** The time from the first pick-up to the last move, or `null` with no move. */
  execution_time: number | null;
  /** How many attempts the rules refused. */
  violations: number;
  /** How often a piece was picked up and put back. */
  put_backs: number;
  /** Why the trial ended. It is `'interrupted'` where the page had jsPsych end it. */
  end_reason: 'solved' | 'max_moves' | 'time_limit' | 'signal' | 'gave_up' | 'interrupted';
  /** The move log, which an element can replay. */
  log: HanoiLog | LondonLog;
}

/** What jsPsych needs to know of a plugin. */
export interface TowerInfo {
  /** The `trial_type` in the data. */
  name: string;
  /** The version of the package. */
  version: string;
  /** The type and the default of each parameter. */
  parameters: Record<
    string,
    {
      type:
        | ParameterType.BOOL
        | ParameterType.INT
        | ParameterType.STRING
        | ParameterType.HTML_STRING
        | ParameterType.OBJECT;
      default: unknown;
    }
  >;
  /** The type of each field of the data. */
  data: Record<
    keyof TowerData,
    { type: ParameterType.BOOL | ParameterType.INT | ParameterType.STRING | ParameterType.OBJECT }
  >;
  /** What `jsPsych.getCitations` lists. */
  citations: Record<'apa' | 'bibtex', string>;
}

/** The parameters that set each game's puzzle up. */
export const SETUPS: Record<'hanoi' | 'london', readonly (keyof TowerTrial)[]> = {
  hanoi: ['start', 'goal', 'disks', 'pegs', 'allowed_moves'],
  london: ['start', 'goal', 'capacities'],
};

/** Describes a plugin with the parameters that set its puzzle up. */
export function describePlugin(name: string, setup: readonly (keyof TowerTrial)[]): TowerInfo {
  return {
    name,
    version: VERSION,
    parameters: {
      ...Object.fromEntries(
        setup.map((key) => [
          key,
          { type: key === 'disks' || key === 'pegs' ? INT : OBJECT, default: null },
        ]),
      ),
      max_moves: { type: INT, default: null },
      time_limit: { type: INT, default: null },
      trial_duration: { type: INT, default: null },
      end_signal: { type: OBJECT, default: null },
      give_up_label: { type: STRING, default: null },
      show_labels: { type: BOOL, default: true },
      prompt: { type: HTML_STRING, default: null },
      show_move_counter: { type: BOOL, default: false },
      cues: { type: BOOL, default: false },
      messages: { type: OBJECT, default: null },
    },
    data: {
      solved: { type: BOOL },
      num_moves: { type: INT },
      optimal_moves: { type: INT },
      optimal: { type: BOOL },
      rt: { type: INT },
      planning_time: { type: INT },
      execution_time: { type: INT },
      violations: { type: INT },
      put_backs: { type: INT },
      end_reason: { type: STRING },
      log: { type: OBJECT },
    },
    citations: {
      apa: `hanoi-board (Version ${VERSION}) [Computer software].`,
      bibtex: `@misc{hanoi-board, title = {hanoi-board}, note = {Version ${VERSION}}}`,
    },
  };
}
