import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { FullStage } from './view.js';
import { renderButton } from '../widgets/button.js';
import { renderChoice } from '../widgets/choice.js';
import { icons } from '../widgets/icons.js';

const SPEEDS = [0.5, 1, 2, 4, 16];

/** The controls of an open replay. */
export function renderReplayBar(stage: FullStage): TemplateResult | undefined {
  const { match, controls } = stage;
  const { replay } = match;
  const { scene, length, index, isPlaying } = replay;
  const isOn = controls.allows('replay') || (replay.isSolution && controls.allows('solve'));
  if (!scene || !isOn) return undefined;

  const button = (
    name: 'play' | 'pause' | 'back' | 'forward' | 'close',
    run: () => void,
    isDisabled?: boolean,
  ): TemplateResult => renderButton(name, stage.text(name), { icon: icons[name], run, isDisabled });
  const seek = (index: number): void => {
    replay.pause();
    replay.seek(index);
  };
  const step = (): void => {
    replay.pause();
    replay.step();
  };
  const playOn = { run: () => match.playOn(), isDisabled: !stage.mayPlayOn };

  return html`<div class="replay" role="group" aria-label=${stage.text('replay')}>
    ${button('back', () => seek(replay.index - 1), !index)}
    ${isPlaying ? button('pause', () => replay.pause()) : button('play', () => replay.play())}
    ${button('forward', step, index === length)}
    <input
      type="range"
      max=${length}
      .value=${live(`${index}`)}
      title=${stage.text('position')}
      aria-label=${stage.text('position')}
      aria-valuetext=${stage.text('progress', index, length)}
      @input=${(event: Event) => seek(+(event.target as HTMLInputElement).value)}
    />
    ${renderChoice({
      name: 'speed',
      label: stage.text('speed'),
      values: SPEEDS,
      value: replay.speed,
      describe: (speed) => stage.text('speedChoice', speed),
      choose: (speed) => (replay.speed = speed),
    })}
    <div>
      ${stage.host.readonly ? '' : renderButton('play-on', stage.text('playOn'), playOn)}
      ${button('close', () => replay.close())}
    </div>
  </div>`;
}
