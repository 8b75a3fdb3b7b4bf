import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { badSetting } from '../../core/checks.js';
import { attempt, type BoardError, isBoardError } from '../../core/errors.js';
import { getSetup } from '../../core/game.js';
import type { PuzzleBoard } from '../../match/peg-match.js';
import { numeric } from '../board-element.js';
import { changing } from '../frame.js';
import type { View } from '../definition.js';
import type { Figure, Pegs, Stacks } from './figure.js';
import { Hand } from './hand.js';
import { type DrawnMark, readMarks } from './marks.js';
import type { PegStage } from './messages.js';
import { Motion } from './motion.js';
import { renderGoal, renderPegs } from './picture.js';

/** Declares the properties that all puzzles on pegs have. */
export const pegProperties: PropertyDeclarations = {
  start: {},
  goal: {},
  movesTarget: { ...numeric, attribute: 'moves-target' },
  pegNames: { attribute: 'peg-names' },
  marks: {},
  noCues: { type: Boolean, attribute: 'no-cues' },
};

/** The view of a puzzle of pieces on pegs. A game says how it looks and spells its moves. */
export abstract class PegView<Piece, Board extends PuzzleBoard> implements View, Pegs<Piece> {
  readonly #stage: PegStage<Piece, Board>;
  readonly #hand: Hand<Piece>;
  #drawn?: {
    setup: object;
    showsGoal: boolean;
    texts: unknown;
    key: string;
    figure: Figure<Piece>;
  };
  #badNames?: string;
  #badMarks?: string;
  #marks: DrawnMark<Piece>[] = [];

  constructor(stage: PegStage<Piece, Board>) {
    const { host, match } = (this.#stage = stage);
    const motion = new Motion(stage, this);
    const hand = (this.#hand = new Hand(stage, this, motion));
    match.on('hint', (move) => {
      const [from, to] = this.pegsOf(move);
      const piece = this.topOf(from);
      hand.hint = { piece, arrow: [from, to] };
      stage.say(stage.text('hinted', piece, to, this.names[to - 1]));
    });
    host.addController({
      hostUpdate: () => {
        this.#checkNames();
        this.#readMarks();
      },
      hostUpdated() {
        host.toggleAttribute('exceeded', match.isPastTarget);
        motion.update(hand);
      },
    });
  }

  abstract readonly stacks: Stacks<Piece>;
  abstract spell(piece: Piece, from: number, to: number): string;
  abstract explain(error: BoardError, move: string): string;
  /** The pegs of a legal move. `from` is right only before the move is played. */
  protected abstract pegsOf(move: string): [from: number, to: number];
  protected abstract figureOf(board: Board, showsGoal: boolean): Figure<Piece>;

  /** The same object for as long as the puzzle looks the same. */
  get figure(): Figure<Piece> {
    const { board } = this.#stage.match;
    const setup = getSetup(board);
    const { showsGoal } = this;
    const texts = this.#stage.host.messages;
    if (
      setup !== this.#drawn?.setup ||
      showsGoal !== this.#drawn.showsGoal ||
      texts !== this.#drawn.texts
    ) {
      const figure = this.figureOf(board, showsGoal);
      const key = JSON.stringify(figure);
      this.#drawn = {
        setup,
        showsGoal,
        texts,
        key,
        figure: key === this.#drawn?.key ? this.#drawn.figure : figure,
      };
    }
    return this.#drawn.figure;
  }

  get names(): readonly string[] {
    const { stacks } = this;
    const asked = this.#askedNames;
    const fits = asked.length === stacks.length && new Set(asked).size === asked.length;
    return fits ? asked : stacks.map((_, index) => `${index + 1}`);
  }

  render(): TemplateResult {
    const stage = this.#stage;
    const { hint } = this.#hand;
    const marks = hint ? [hint, ...this.#marks] : this.#marks;
    return html`<div class="table">
      ${renderPegs(stage, this, this.#hand, marks)}${renderGoal(stage, this)}
      <p class="unseen" aria-live="polite">${changing(this.#describeMarks())}</p>
    </div>`;
  }

  classes(): Record<string, boolean> {
    const { goal, directions } = this.figure;
    return {
      'with-goal': !!goal && !this.showsGoal,
      'beside-goal': this.showsGoal,
      'with-arrows': !!directions,
    };
  }

  prompt(): string {
    const stage = this.#stage;
    const { board, isSolversGame } = stage.match;
    if (!board.isComplete) {
      return board.hasExceededTarget ? stage.text('exceeded', board.movesTarget!) : this.task();
    }
    if (!board.moveCount) return stage.text('atGoal');
    if (stage.host.readonly) return stage.text('finished', board.moveCount);
    if (isSolversGame) return stage.text('bySolver');
    const { isOptimal, minimumMoves } = board;
    if (isOptimal === false) return stage.text('notOptimal', minimumMoves!);
    return stage.text(isOptimal ? 'optimal' : 'completed');
  }

  describeMove(move: string): string {
    const [, to] = this.pegsOf(move);
    return this.#stage.text('moved', this.topOf(to), to, this.names[to - 1]);
  }

  protected get showsGoal(): boolean {
    return !!this.#stage.host.showGoal;
  }

  /** What the player is to do. */
  protected task(): string {
    return this.#stage.text('promptGoal');
  }

  /** The top piece of a peg that has one. */
  protected topOf(peg: number): Piece {
    return this.stacks[peg - 1].at(-1)!;
  }

  /** The page's names, split at commas if there are any, or else at spaces. */
  get #askedNames(): string[] {
    const text = String(this.#stage.host.pegNames ?? '');
    const names = text.split(text.includes(',') ? ',' : /\s/);
    return names.map((name) => name.trim()).filter(Boolean);
  }

  /** Reports bad marks once, and draws none. */
  #readMarks(): void {
    const marks = attempt(() => readMarks(this.#stage.host.marks, this));
    const error = isBoardError(marks) ? marks : undefined;
    if (error && error.message !== this.#badMarks) this.#stage.fail(error);
    [this.#marks, this.#badMarks] = [isBoardError(marks) ? [] : marks, error?.message];
  }

  #describeMarks(): string {
    const texts = this.#marks.map(({ arrow = [0, 0], peg = 0, piece, isError }) => {
      const [from, to, ringed] = [...arrow, peg].map(
        (peg): string | undefined => this.names[peg - 1],
      );
      return (from ?? ringed ?? piece)
        ? this.#stage.text('marked', { from, to, peg: ringed, piece, isError })
        : '';
    });
    return texts.join(' ');
  }

  /** Reports names that do not fit, once. The pegs then keep their numbers. */
  #checkNames(): void {
    const stage = this.#stage;
    const asked = this.#askedNames.join(', ');
    const { names } = this;
    const bad =
      asked && asked !== names.join(', ') && stage.match.state !== 'loading' ? asked : undefined;
    if (bad && bad !== this.#badNames) {
      stage.fail(badSetting('peg-names', `${names.length} different names, one for each peg`, bad));
    }
    this.#badNames = bad;
  }
}
