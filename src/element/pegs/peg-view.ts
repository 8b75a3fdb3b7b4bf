import { html, type TemplateResult } from 'lit';
import { attempt, type BoardError, isBoardError } from '../../core/errors.js';
import { getSetup } from '../../core/game.js';
import type { PegBoard, PegMatch } from '../../match/peg-match.js';
import type { View } from '../definition.js';
import { changing } from '../frame.js';
import type { Host } from '../host.js';
import type { Permissions } from '../permissions.js';
import type { Status } from '../status.js';
import type { Text } from '../text.js';
import type { Figure, Pegs, Stacks } from './figure.js';
import { Hand } from './hand.js';
import { type DrawnMark, readMarks } from './marks.js';
import type { PegMessages } from './messages.js';
import { Motion } from './motion.js';
import type { PegServices, PegSettings } from './peg-game.js';
import { type PegNames, readPegNames } from './peg-names.js';
import { renderGoal, renderPegs } from './picture.js';

/** The view of a puzzle of pieces on pegs. A game says how it looks and spells its moves. */
export abstract class PegView<Piece, Board extends PegBoard> implements View, Pegs<Piece> {
  protected readonly match: PegMatch<Board>;
  readonly #host: Host & PegSettings;
  readonly #permissions: Permissions;
  readonly #status: Status;
  readonly #text: Text<PegMessages<Piece>>;
  readonly #motion: Motion<Piece>;
  readonly #hand: Hand<Piece>;
  /** The figure, with all that it was made from. */
  #drawn?: { inputs: readonly unknown[]; json: string; figure: Figure<Piece> };
  #named?: PegNames & { given: string };
  #marks: DrawnMark<Piece>[] = [];
  /** The messages of the faults in `peg-names` and `marks`, so that each is reported once. */
  #faults: readonly string[] = [];

  constructor(services: PegServices<Piece, Board>) {
    this.match = services.match;
    this.#host = services.host;
    this.#permissions = services.permissions;
    this.#status = services.status;
    this.#text = services.text;
    this.#motion = new Motion(services, this);
    this.#hand = new Hand(services, this, this.#motion);
    this.match.channel.on('hint', (move) => this.#showHint(move));
  }

  abstract readonly stacks: Stacks<Piece>;
  abstract spell(piece: Piece, from: number, to: number): string;
  abstract explain(error: BoardError, move: string): string;
  /** Whether the goal stands beside the board, whatever it is. */
  protected abstract readonly showsGoal: boolean;
  /** The pegs of a legal move. `from` is right only before the move is played. */
  protected abstract pegsOf(move: string): [from: number, to: number];
  protected abstract figureOf(board: Board): Figure<Piece>;

  /** The same object for as long as the puzzle looks the same. */
  get figure(): Figure<Piece> {
    const { board } = this.match;
    const inputs = [getSetup(board), this.showsGoal, this.#host.messages];
    const drawn = this.#drawn;
    if (drawn?.inputs.every((input, index) => input === inputs[index])) return drawn.figure;
    const figure = this.figureOf(board);
    const json = JSON.stringify(figure);
    this.#drawn = { inputs, json, figure: json === drawn?.json ? drawn.figure : figure };
    return this.#drawn.figure;
  }

  get names(): readonly string[] {
    return this.#readNames().names;
  }

  /** Whether the exceeded theme shows. */
  get isPastTarget(): boolean {
    return this.match.isPastTarget;
  }

  /** Two pegs by their labels. */
  spellPegs(from: number, to: number): string {
    const { names } = this;
    return `${names[from - 1]} → ${names[to - 1]}`;
  }

  /** Bad marks are not drawn, and with bad names the pegs keep their numbers. */
  hostUpdate(): void {
    const marks = attempt(() => readMarks(this.#host.marks, this));
    this.#marks = isBoardError(marks) ? [] : marks;
    // The names may be meant for a puzzle that is still to come.
    const badNames = this.match.state !== 'waiting' && this.#readNames().error;
    const errors = [badNames, marks].filter(isBoardError);
    const known = this.#faults;
    this.#faults = errors.map(({ message }) => message);
    for (const error of errors) if (!known.includes(error.message)) this.#status.fail(error);
  }

  hostUpdated(): void {
    this.#host.toggleAttribute('exceeded', this.isPastTarget);
    this.#motion.update(this.#hand);
  }

  render(): TemplateResult {
    const hand = this.#hand;
    const hasCues = !!hand.held && !this.#host.noCues;
    const pegs = renderPegs(this.#text, this, {
      takesMoves: this.#permissions.takesMoves,
      hand,
      marks: hand.hint ? [hand.hint, ...this.#marks] : this.#marks,
      cues: hasCues ? this.match.shown.board.legalMoves().map(String) : undefined,
    });
    return html`<div class="table">
      ${pegs}${renderGoal(this.#text, this)}
      <p class="unseen" aria-live="polite">${changing(this.#describeMarks())}</p>
    </div>`;
  }

  classes(): Record<string, boolean> {
    const { goal, directions } = this.figure;
    return {
      exceeded: this.isPastTarget,
      'with-goal': !!goal && !this.showsGoal,
      'beside-goal': this.showsGoal,
      'with-arrows': !!directions,
    };
  }

  prompt(): string {
    const text = this.#text;
    const { board, isSolversGame, isOwnFinish } = this.match;
    if (!board.isComplete) {
      return board.hasExceededTarget ? text('exceeded', board.movesTarget!) : this.instruction();
    }
    if (!board.moveCount) return text('atGoal');
    if (isSolversGame && !this.#host.readonly) return text('bySolver');
    if (!isOwnFinish || this.#host.readonly) return text('finished', board.moveCount);
    const { isOptimal, minimumMoves } = board;
    if (isOptimal === false) return text('notOptimal', minimumMoves!);
    return text(isOptimal ? 'optimal' : 'completed');
  }

  describeMove(move: string): string {
    const [, to] = this.pegsOf(move);
    return this.#text('moved', this.topOf(to), to, this.names[to - 1]);
  }

  /** What the player is to do. */
  protected instruction(): string {
    return this.#text('promptGoal');
  }

  /** The top piece of a peg that has one. */
  protected topOf(peg: number): Piece {
    return this.stacks[peg - 1].at(-1)!;
  }

  /** Each line of the move list asks for them, so they are kept. */
  #readNames(): PegNames {
    const given = String(this.#host.pegNames ?? '');
    const pegs = this.stacks.length;
    if (given !== this.#named?.given || pegs !== this.#named.names.length) {
      this.#named = { given, ...readPegNames(given, pegs) };
    }
    return this.#named;
  }

  #showHint(move: string): void {
    const [from, to] = this.pegsOf(move);
    const piece = this.topOf(from);
    this.#hand.hint = { piece, arrow: [from, to] };
    this.#status.say(this.#text('hinted', piece, to, this.names[to - 1]));
  }

  #describeMarks(): string {
    const texts = this.#marks.map(({ arrow = [0, 0], peg = 0, piece, isError }) => {
      const [from, to, ringed] = [...arrow, peg].map(
        (peg): string | undefined => this.names[peg - 1],
      );
      return (from ?? ringed ?? piece)
        ? this.#text('marked', { from, to, peg: ringed, piece, isError })
        : '';
    });
    return texts.join(' ');
  }
}
