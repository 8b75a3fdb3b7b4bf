import { html, type TemplateResult } from 'lit';
import type { BoardError } from '../../core/errors.js';
import { range } from '../../core/numbers.js';
import { renderChoice } from '../../element/widgets/choice.js';
import type { FullView } from '../../element/features/view.js';
import { DotsBoard } from '../board.js';
import { Computer } from '../computer.js';
import { MAX_DOTS, MIN_DOTS } from '../rules.js';
import { Cursor } from './cursor.js';
import { middleOf, sidesBeside } from './geometry.js';
import { OpponentChoice } from './opponent.js';
import { Pen } from './pen.js';
import { renderBoard, renderScore } from './picture.js';
import { type DotsStage, nameOf } from './stage.js';
import { Viewport } from './viewport.js';

/** The view of Dots and Boxes. */
export class DotsElementView implements FullView {
  readonly #stage: DotsStage;
  readonly #computer: Computer;
  readonly #opponent: OpponentChoice;
  readonly #cursor: Cursor;
  readonly #pen: Pen;
  #hint?: string;

  constructor(stage: DotsStage) {
    const { host, match } = (this.#stage = stage);
    this.#computer = new Computer(match);
    this.#opponent = new OpponentChoice(stage);
    this.#cursor = new Cursor(stage, this.#choose);
    this.#pen = new Pen(stage, this.#choose);
    host.addController(new Viewport(stage));
    host.addController({
      hostUpdated: () => host.isConnected && stage.isEditable && this.#computer.takeTurn(),
    });
    match.on('interrupted', () => (this.#hint = undefined));
    match.on('search', () => stage.say(stage.text('seekingHint')));
    match.on('hint', (line) => {
      this.#hint = line;
      this.#cursor.moveTo(line);
      stage.say(stage.text('hinted', line));
    });
  }

  currentSetup(): object {
    const { rows, columns } = this.#stage.match.board;
    return { rows, columns };
  }

  render(): TemplateResult {
    const stage = this.#stage;
    return html`${renderScore(stage, 1)}${renderScore(stage, 2)}
    ${renderBoard(stage, this.#pen, this.#cursor, this.#hint)}`;
  }

  classes(): Record<string, boolean> {
    const { controls } = this.#stage;
    return { 'with-scores': !controls.isBare, 'with-opponent': controls.allows('opponent') };
  }

  /** During play, New does just what Restart does, so only one of them is in view. */
  toolbar(): string[] {
    const { match, controls } = this.#stage;
    const start = match.state === 'quit' || !controls.allows('restart') ? 'new' : 'restart';
    return [start, 'quit', 'undo', 'redo', 'hint', 'help'];
  }

  renderFields(): unknown {
    return this.#opponent.render();
  }

  renderSettings(): TemplateResult[] | undefined {
    const stage = this.#stage;
    const { match } = stage;
    const { rows, columns } = match.board;
    if (!stage.controls.allows('size')) return undefined;
    return (['rows', 'columns'] as const).map((side) =>
      renderChoice({
        name: 'size',
        label: stage.text(side),
        values: range(MIN_DOTS, MAX_DOTS),
        value: match.board[side],
        choose: (dots) =>
          match.replace(new DotsBoard({ rows, columns, [side]: dots }), 'player', 'new'),
      }),
    );
  }

  prompt(): string {
    const stage = this.#stage;
    const { match } = stage;
    const { winner, scores, turn, lines, lastLine } = match.board.getSnapshot();
    if (match.state === 'quit') return stage.text('promptClosed');
    if (winner === 'draw') return stage.text('tied', scores[0]);
    if (winner) {
      return stage.text('won', nameOf(stage, winner), Math.max(...scores), Math.min(...scores));
    }
    if (match.isComputer(turn)) {
      // It waits while a replay is open, even one that has caught up with the game.
      if (match.replay.scene) return stage.text('watching');
      return stage.text(this.#computer.isRefused ? 'computerRefused' : 'computerTurn');
    }
    const movesAgain = lastLine && lines[lastLine] === turn;
    return stage.text(movesAgain ? 'promptAgain' : 'prompt', nameOf(stage, turn));
  }

  describeMove(line: string): string {
    const stage = this.#stage;
    const view = stage.match.shown.board.getSnapshot();
    const player = view.lines[line]!;
    const closed = sidesBeside(view, middleOf(line)).filter((sides) => sides === 4).length;
    return stage.text('moved', nameOf(stage, player), line, closed, view.scores[player - 1]);
  }

  /** A player can only choose a line that is taken. Any other fault is the page's. */
  explain({ code, message }: BoardError): string {
    const name = nameOf(this.#stage, this.#stage.match.shown.board.turn);
    return code === 'line-taken' ? this.#stage.text('lineTaken', name) : message;
  }

  readonly #choose = (line: string): void => {
    const { match, takesMoves } = this.#stage;
    this.#cursor.moveTo(line);
    if (takesMoves && !this.#computer.wake()) match.move(line);
  };
}
