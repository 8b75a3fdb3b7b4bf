import type { JsPsych } from 'jspsych';
import type { Board, Summary } from '../hanoi/index.js';
import type { HanoiLiteElement } from '../hanoi/lite/index.js';
import type { LondonBoard } from '../london/index.js';
import { startClock } from './clock.js';
import { show } from './display.js';
import { SETUPS, type TowerData, type TowerInfo, type TowerTrial } from './info.js';
import { checkTrial } from './parameters.js';
import { imaginePlay, type Play } from './simulation.js';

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
  protected abstract readonly game: {
    name: keyof typeof SETUPS;
    Board: new (setup: object) => Board | LondonBoard;
    summarize(log: TowerData['log']): Summary;
  };

  /** Shows the puzzle, and ends the trial with its data. Throws `bad-setup` for a bad parameter. */
  trial(display: HTMLElement, trial: TowerTrial): void {
    this.#run(display, this.#checked(trial));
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
    const checked = this.#checked(trial);
    const play = imaginePlay(this.#createBoard(checked), checked, jsPsych, options.data?.rt);
    if (mode === 'data-only') {
      onLoad?.();
      jsPsych.finishTrial({ ...this.#score(play), ...options.data, rt: play.rt });
      return;
    }
    const element = this.#run(jsPsych.getDisplayElement(), checked);
    onLoad?.();
    for (const { peg, time } of play.taps) {
      const tap = (): void =>
        element.shadowRoot!.querySelector<HTMLElement>(`[data-peg="${peg}"]`)!.click();
      jsPsych.pluginAPI.setTimeout(tap, time);
    }
  }

  #run(display: HTMLElement, trial: TowerTrial): HanoiLiteElement {
    const jsPsych = this.#jsPsych;
    const board = this.#createBoard(trial);
    const { box, element } = show(display, `${this.game.name}-lite`, board, trial, () =>
      end('gave_up'),
    );
    const { now, signal } = startClock(box, trial.time_limit ?? Infinity, () => end('time_limit'));
    let isOver = false;
    const end = (reason: TowerData['end_reason'], rt = now()): void => {
      if (isOver) return;
      element.readonly = isOver = true;
      const data = this.#score({ log: board.toLog(), end_reason: reason, rt });
      const finish = (): void => jsPsych.finishTrial(data);
      const hasMoved = reason === 'solved' || reason === 'max_moves';
      jsPsych.pluginAPI.setTimeout(finish, hasMoved ? LANDING_MS : 0);
      // The result must not wait for a page that is going.
      addEventListener('pagehide', finish, { signal });
    };
    element.addEventListener('board-move', ({ detail: { moveCount, time } }) => {
      if (board.isComplete) end('solved', time!);
      else if (moveCount === trial.max_moves) end('max_moves', time!);
    });
    if (board.isComplete) end('solved', 0);
    if (trial.end_signal?.aborted) end('signal');
    trial.end_signal?.addEventListener('abort', () => end('signal'), { signal });
    return element;
  }

  /** It has no target, whose theme would be feedback. */
  #createBoard(trial: TowerTrial): Board | LondonBoard {
    const given = SETUPS[this.game.name].filter((name) => trial[name] != null);
    const setup = given.map((name) => [name.replace('_moves', 'Moves'), trial[name]] as const);
    return new this.game.Board({ ...Object.fromEntries(setup), movesTarget: null });
  }

  #checked(trial: TowerTrial): TowerTrial {
    return checkTrial(trial, (this.constructor as unknown as { info: TowerInfo }).info);
  }

  #score({ log: played, end_reason, rt }: Play): TowerData {
    // A trial records these from its start, so none in the log means that there were none.
    const { rejected = [], putBacks = [], hints = 0, undos = 0 } = played;
    const log = { ...played, rejected, putBacks, hints, undos };
    const { solved, moveCount, minimumMoves, planningTime, executionTime, violations } =
      this.game.summarize(log);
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
