import { html, type TemplateResult } from 'lit';
import type { FullView } from '../../element/features/view.js';
import { Side } from '../../element/pegs/side.js';
import { analyzeFrom } from '../analyze.js';
import type { DiskMove } from '../disk-move.js';
import { HanoiPegView } from './hanoi-view.js';
import { type HanoiStage, SetupFields } from './setup-fields.js';

/** The board with its move count, its fields and its list of moves. */
export class HanoiElementView extends HanoiPegView implements FullView {
  readonly #fields: SetupFields;
  readonly #side: Side;

  constructor(stage: HanoiStage) {
    super(stage);
    this.#fields = new SetupFields(stage);
    const spell = (moves: DiskMove[], { names } = this): string[] =>
      moves.map(({ disk, from, peg }) => `${disk}: ${names[from - 1]} → ${names[peg - 1]}`);
    this.#side = new Side(stage, spell, analyzeFrom);
  }

  override render(): TemplateResult {
    const fields = this.#fields;
    return html`${super.render()}${this.#side.render(fields.render(), fields.showsCurrentTarget)}`;
  }

  override classes(): Record<string, boolean> {
    return { ...super.classes(), ...this.#side.classes() };
  }

  renderOffer(): unknown {
    return this.#fields.renderOffer();
  }

  startGame(): boolean {
    return this.#fields.startGame();
  }
}
