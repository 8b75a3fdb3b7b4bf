import { html, type TemplateResult } from 'lit';
import type { BoardError } from '../../core/errors.js';
import type { Controls } from '../../element/controls.js';
import type { Services, View } from '../../element/definition.js';
import type { Host } from '../../element/host.js';
import type { Permissions } from '../../element/permissions.js';
import type { Text } from '../../element/text.js';
import { Computer } from '../computer.js';
import type { DotsMatch } from '../match.js';
import { Cursor } from './cursor.js';
import { middleOf, sidesBeside } from './geometry.js';
import type { DotsViewMessages } from './messages.js';
import { Pen } from './pen.js';
import { nameOf, renderBoard, renderScore } from './picture.js';
import { Viewport } from './viewport.js';

/** The view of Dots and Boxes. */
export class DotsView implements View {
  readonly #host: Host;
  readonly #match: DotsMatch;
  readonly #controls: Controls;
  readonly #permissions: Permissions;
  readonly #text: Text<DotsViewMessages>;
  readonly #computer: Computer;
  readonly #cursor: Cursor;
  readonly #pen: Pen;
  #hint?: string;

  constructor(services: Services<DotsMatch, DotsViewMessages>) {
    const { host, match, chooser, status, text } = services;
    this.#host = host;
    this.#match = match;
    this.#controls = services.controls;
    this.#permissions = services.permissions;
    this.#text = text;
    this.#computer = new Computer(match, () => chooser.current?.giver === 'tab');
    this.#cursor = new Cursor(services, this.#choose);
    this.#pen = new Pen(services, this.#choose);
    host.addController(new Viewport(services));
    match.channel.on('interrupted', () => {
      this.#hint = undefined;
    });
    match.channel.on('search', () => status.say(text('seekingHint')));
    match.channel.on('hint', (line) => {
      this.#hint = line;
      this.#cursor.moveTo(line);
      status.say(text('hinted', line));
    });
  }

  hostUpdated(): void {
    if (this.#host.isConnected && this.#permissions.isEditable) this.#computer.takeTurn();
  }

  render(): TemplateResult {
    const match = this.#match;
    const text = this.#text;
    const { isNone } = this.#controls;
    const { takesMoves } = this.#permissions;
    const input = { pen: this.#pen, cursor: this.#cursor, hint: this.#hint, takesMoves };
    return html`<div class="table">
      <div class="seats">
        ${renderScore(match, text, 1, isNone)}${renderScore(match, text, 2, isNone)}
        ${renderBoard(match, text, input)}
      </div>
    </div>`;
  }

  classes(): Record<string, boolean> {
    return { 'with-scores': !this.#controls.isNone };
  }

  prompt(): string {
    const match = this.#match;
    const text = this.#text;
    const { winner, scores, turn, lines, lastLine } = match.board.getSnapshot();
    if (match.state === 'quit') return text('promptClosed');
    if (winner === 'draw') return text('tied', scores[0]);
    if (winner) {
      return text('won', nameOf(match, text, winner), Math.max(...scores), Math.min(...scores));
    }
    if (match.isComputer(turn)) {
      // It waits while a replay is open, even one that has caught up with the game.
      if (match.replay.scene) return text('watching');
      return text(this.#computer.isRefused ? 'computerRefused' : 'computerTurn');
    }
    const movesAgain = lastLine && lines[lastLine] === turn;
    return text(movesAgain ? 'promptAgain' : 'prompt', nameOf(match, text, turn));
  }

  describeMove(line: string): string {
    const view = this.#match.shown.board.getSnapshot();
    const player = view.lines[line]!;
    const closed = sidesBeside(view, middleOf(line)).filter((sides) => sides === 4).length;
    const name = nameOf(this.#match, this.#text, player);
    return this.#text('moved', name, line, closed, view.scores[player - 1]);
  }

  /** A player can only choose a line that is taken. Any other fault is the page's. */
  explain({ code, message }: BoardError): string {
    const name = nameOf(this.#match, this.#text, this.#match.shown.board.turn);
    return code === 'line-taken' ? this.#text('lineTaken', name) : message;
  }

  readonly #choose = (line: string): void => {
    this.#cursor.moveTo(line);
    if (this.#permissions.takesMoves && !this.#computer.wake()) this.#match.move(line);
  };
}
