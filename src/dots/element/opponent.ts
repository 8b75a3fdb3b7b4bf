import type { ReactiveController, TemplateResult } from 'lit';
import { checkChoice } from '../../core/checks.js';
import type { Notice } from '../../element/stage.js';
import { renderChoice } from '../../element/widgets/choice.js';
import { toLevel } from '../match.js';
import { type Level, LEVELS } from '../opponent/choose-move.js';
import type { DotsStage } from './stage.js';

/** Who plays Player 2: the page's `opponent`, which the player's choice and a game's log may set. */
export class OpponentChoice implements ReactiveController {
  readonly #stage: DotsStage;
  #asked?: unknown;
  #complaint?: Notice;
  /** Whether the opponent differs from the page's, so that a new game's log must name it. */
  #isChosen = false;

  constructor(stage: DotsStage) {
    const { host, match, controls } = (this.#stage = stage);
    host.addController(this);
    match.on('log', ({ isOtherGame }) => {
      const opponent = match.notedLevel;
      if (!isOtherGame || opponent === undefined || !controls.lists('opponent')) return;
      if (toLevel(opponent) !== match.level) this.#choose(toLevel(opponent));
    });
    match.on('done', (what) => what === 'started' && match.noteLevel(this.#isChosen));
  }

  /** With a bad value, two people play. */
  hostUpdate(): void {
    const stage = this.#stage;
    const asked = stage.host.opponent === '' ? undefined : (stage.host.opponent ?? undefined);
    if (asked === this.#asked) return;
    this.#asked = asked;
    stage.match.noteLevel();
    if (stage.notice === this.#complaint) stage.clearNotice();
    stage.guard(() => checkChoice('opponent', asked, LEVELS));
    this.#complaint = asked && !stage.match.level ? stage.notice : undefined;
  }

  render(): TemplateResult | undefined {
    const stage = this.#stage;
    if (!stage.controls.allows('opponent')) return undefined;
    return renderChoice({
      name: 'opponent',
      label: stage.text('opponent'),
      values: [undefined, ...LEVELS],
      value: stage.match.level,
      describe: (choice) => stage.text('level', choice),
      choose: (choice) => {
        this.#choose(choice);
        stage.match.noteLevel(true);
      },
    });
  }

  #choose(level: Level | undefined): void {
    this.#stage.host.opponent = level;
    this.#isChosen = true;
  }
}
