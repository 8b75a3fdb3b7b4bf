import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Match } from '../../match/match.js';
import type { Feature, Services } from '../definition.js';
import { labelsOf, renderButton } from '../widgets/button.js';
import { renderChoice } from '../widgets/choice.js';
import { icons } from '../widgets/icons.js';
import { widgetStyles } from '../widgets/widget-styles.js';
import { replayBarStyles } from './replay-bar-styles.js';
import { isReplayOnly } from '../actions.js';

const SPEEDS = [0.5, 1, 2, 4, 16];
/** A playing replay moves its scrubber in so many steps at most, since each one lays the page out. */
const SCRUBBER_STEPS = 100;

/** The texts of a replay's bar. */
export interface ReplayBarMessages {
  /** The button that starts a replay, and the name of its bar. */
  replay: string;
  /** Closes a panel, a result or a replay. */
  close: string;
  /** Starts a paused replay. */
  play: string;
  /** Pauses a replay. */
  pause: string;
  /** Steps a replay back. */
  back: string;
  /** Steps a replay forwards. */
  forward: string;
  /** The scrubber of a replay. */
  position: string;
  /** How far a replay is. */
  progress: (move: number, moves: number) => string;
  /** The speed of a replay. */
  speed: string;
  /** One choice of speed. */
  speedChoice: (factor: number) => string;
  /** Makes the position shown the current game. */
  playOn: string;
  /** Its tooltip. */
  playOnTip: string;
}

/** The controls of an open replay. */
export const replayBar: Feature<
  Match,
  ReplayBarMessages,
  { replay?: unknown; noStatus?: boolean }
> = {
  styles: [widgetStyles, replayBarStyles],
  messages: {
    replay: 'Replay',
    close: 'Close',
    play: 'Play',
    pause: 'Pause',
    back: 'Previous move',
    forward: 'Next move',
    position: 'Position',
    progress: (move, moves) => `Move ${move} of ${moves}`,
    speed: 'Speed',
    speedChoice: (factor) => `${factor}×`,
    playOn: 'Take over',
    playOnTip: 'Make this position your game, and go on from it yourself',
  },
  create({ host, match, controls, permissions, text }) {
    const { replay } = match;
    function isShown(): boolean {
      const isOn = controls.allows('replay') || (replay.isSolution && controls.allows('solve'));
      return isOn && !!replay.scene;
    }
    function renderPlayOn(): TemplateResult | undefined {
      if (!isShown() || host.readonly) return undefined;
      return renderButton('play-on', {
        ...labelsOf(text, 'playOn'),
        isDisabled: !permissions.mayPlayOn,
        run: () => match.playOn(),
      });
    }
    function renderBar(): TemplateResult | undefined {
      if (!isShown()) return undefined;
      // "Take over" stands beside the status, far from Play. With no status, it joins the bar.
      const playOn = host.noStatus ? renderPlayOn() : undefined;
      return html`<div class="replay" role="group" aria-label=${text('replay')}>
        ${renderTransport(replay, text, !isReplayOnly(host))}${playOn}
      </div>`;
    }
    return {
      places: { bar: renderBar, offers: renderPlayOn },
      classes: () => ({ replaying: isShown() }),
    };
  },
};

function renderTransport(
  replay: Match['replay'],
  text: Services<Match, ReplayBarMessages>['text'],
  mayClose: boolean,
): TemplateResult {
  const { length, index, isPlaying } = replay;
  const stride = isPlaying && index < length ? Math.ceil(length / SCRUBBER_STEPS) : 1;
  const scrubbed = index - (index % stride);
  const button = (
    name: 'play' | 'pause' | 'back' | 'forward' | 'close',
    run: () => void,
    isDisabled?: boolean,
  ): TemplateResult =>
    renderButton(name, {
      label: text(name),
      icon: icons[name],
      run,
      isDisabled,
      isMain: name === 'play' || name === 'pause',
    });
  function seek(index: number): void {
    replay.pause();
    replay.seek(index);
  }
  function step(): void {
    replay.pause();
    replay.step();
  }
  function setSpeed(speed: number): void {
    replay.speed = speed;
  }

  return html`<div class="transport">
    ${button('back', () => seek(replay.index - 1), !index)}
    ${isPlaying ? button('pause', () => replay.pause()) : button('play', () => replay.play())}
    ${button('forward', step, index === length)}
    <input
      part="scrubber"
      type="range"
      max=${length}
      .value=${live(`${scrubbed}`)}
      title=${text('position')}
      aria-label=${text('position')}
      aria-valuetext=${text('progress', index, length)}
      @input=${(event: Event) => seek(+(event.target as HTMLInputElement).value)}
    />
    ${renderChoice({
      name: 'speed',
      label: text('speed'),
      values: SPEEDS,
      value: replay.speed,
      describe: (speed) => text('speedChoice', speed),
      choose: setSpeed,
    })}
    ${mayClose ? button('close', () => replay.close()) : ''}
  </div>`;
}
