import type { JsPsych } from 'jspsych';
import type { Board, Summary } from '../hanoi/index.js';
import type { LondonBoard } from '../london/index.js';
import { startClock } from './clock.js';
import { show } from './display.js';
import type { TowerData, TowerInfo, TowerTrial } from './info.js';
import { onRemoval, trackRow } from './interruption.js';
import { checkTrial } from './parameters.js';
import { actOut, imaginePlay, type Play, type Tap } from './simulation.js';

/** How long the last position stays, so that the participant sees the last piece land. */
const LANDING_MS = 400;

/** What the plugins of both puzzles do. jsPsych makes one for each trial, and calls its methods. */
export abstract class TowerPlugin {
  readonly #jsPsych: JsPsych;

  /** Called by jsPsych. */
  constructor(jsPsych: JsPsych) {
    this.#jsPsych = jsPsych;
  }

  /** @internal */
  protected abstract readonly info: TowerInfo;
  /** @internal */
  protected abstract readonly tag: string;
  /** @internal */
  protected abstract createBoard(trial: TowerTrial): Board | LondonBoard;
  /** @internal */
  protected abstract summarize(log: TowerData['log']): Summary;

  /** Shows the puzzle, and ends the trial with its data. Throws `bad-setup` for a bad parameter. */
  trial(display: HTMLElement, trial: TowerTrial): void {
    this.#run(display, checkTrial(trial, this.info));
  }

  /**
   * Plays a shortest solution, as far as the trial's limits allow. An `rt` in the options' data sets
   * the pace. In data-only mode their other fields replace those of the play.
   */
  simulate(
    trial: TowerTrial,
    mode: 'data-only' | 'visual',
    options: { data?: Partial<TowerData> },
    onLoad?: () => void,
  ): void {
    const jsPsych = this.#jsPsych;
    const checked = checkTrial(trial, this.info);
    const board = this.createBoard(checked);
    const imagine = (): ReturnType<typeof imaginePlay> =>
      imaginePlay(board, checked, jsPsych, options.data?.rt);
    if (mode === 'data-only') {
      // This comes first, because the page's `on_load` may abort `end_signal`.
      onLoad?.();
      const play = imagine();
      jsPsych.finishTrial({ ...this.#score(play), ...options.data, rt: play.rt });
      return;
    }
    this.#run(jsPsych.getDisplayElement(), checked, imagine().taps);
    onLoad?.();
  }

  /** `taps` are those of a simulated participant. */
  #run(display: HTMLElement, trial: TowerTrial, taps?: readonly Tap[]): void {
    const jsPsych = this.#jsPsych;
    const board = this.createBoard(trial);
    const onShow = new AbortController();
    const { signal } = onShow;
    const { box, element } = show(display, this.tag, board, trial, () => end('gave_up'), signal);
    const now = startClock(trial.time_limit ?? Infinity, () => end('time_limit'), signal);
    const pickups = taps && actOut(taps, element, jsPsych, now);
    /** Set by whatever ends the trial first. */
    let result: TowerData | undefined;

    const measure = (reason: TowerData['end_reason'], rt: number): TowerData => {
      const log = board.toLog();
      if (pickups) log.pickups = pickups.slice(0, board.moveCount + 1);
      return this.#score({ log, end_reason: reason, rt });
    };
    const end = (reason: TowerData['end_reason'], rt = now()): void => {
      if (result) return;
      element.readonly = true;
      result = measure(reason, rt);
      const finish = (): void => jsPsych.finishTrial(result);
      const hasMoved = reason === 'solved' || reason === 'max_moves';
      jsPsych.pluginAPI.setTimeout(finish, hasMoved ? LANDING_MS : 0);
      // The result must not wait for a page that is going.
      addEventListener('pagehide', finish, { signal });
    };

    const completeRow = trackRow(jsPsych);
    onRemoval(box, () => {
      onShow.abort();
      result ??= measure('interrupted', now());
      void completeRow(result);
    });
    element.addEventListener('board-move', ({ detail: { moveCount, time } }) => {
      if (board.isComplete) end('solved', time!);
      else if (moveCount === trial.max_moves) end('max_moves', time!);
    });
    if (board.isComplete) end('solved', 0);
    if (trial.end_signal?.aborted) end('signal');
    trial.end_signal?.addEventListener('abort', () => end('signal'), { signal });
  }

  #score({ log: played, end_reason, rt }: Play): TowerData {
    // A trial records these from its start, so none in the log means that there were none.
    const { rejected = [], putBacks = [], hints = 0, undos = 0 } = played;
    const log = { ...played, rejected, putBacks, hints, undos };
    const { solved, moveCount, minimumMoves, planningTime, executionTime, violations } =
      this.summarize(log);
    return {
      solved,
      num_moves: moveCount,
      optimal_moves: minimumMoves,
      optimal: solved && (minimumMoves === null ? null : moveCount === minimumMoves),
      rt,
      planning_time: planningTime,
      execution_time: executionTime,
      violations: violations!,
      put_backs: putBacks.length,
      end_reason,
      log,
    };
  }
}
