import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { changing } from '../../element/frame.js';
import type { Point } from '../../element/pointer.js';
import { range } from '../../core/numbers.js';
import { dotName } from '../grid.js';
import type { Player } from '../types.js';
import type { Cursor } from './cursor.js';
import { lineAt, sidesBeside } from './geometry.js';
import type { Pen } from './pen.js';
import { type DotsStage, nameOf } from './stage.js';

const isClosed = ({ match }: DotsStage): boolean => match.state === 'quit' && !match.replay.scene;

/** The dots, lines and boxes in reading order, for a CSS grid to place. Each line is a button. */
export function renderBoard(
  stage: DotsStage,
  pen: Pen,
  cursor: Cursor,
  hint?: string,
): TemplateResult {
  const { match, takesMoves } = stage;
  const view = match.shown.board.getSnapshot();
  const { rows, columns } = view;
  const cursorLine = cursor.line;

  function renderLine(middle: Point): TemplateResult {
    const line = lineAt(middle);
    const owner = view.lines[line];
    const mark = line === hint ? 'hinted' : line === view.lastLine ? 'last' : '';
    const isCursor = line === cursorLine;
    const label = owner
      ? stage.text('drawnLine', line, nameOf(stage, owner))
      : stage.text('freeLine', line, sidesBeside(view, middle));
    return html`<button
      part="line line-${line}"
      class="line ${middle.x % 1 ? 'across' : 'down'} ${mark} ${isCursor ? 'cursor' : ''}"
      data-line=${line}
      data-player=${owner ?? nothing}
      tabindex=${isCursor ? 0 : -1}
      aria-label=${label}
      aria-disabled=${!takesMoves}
    ></button>`;
  }

  function renderBox(middle: Point): TemplateResult {
    const [row, column] = [middle.y - 0.5, middle.x - 0.5];
    const dot = dotName({ row, column });
    const owner = view.boxes[row][column];
    // prettier-ignore
    return html`<div
      part="box box-${dot}"
      class="box"
      data-box=${dot}
      data-player=${owner ?? nothing}
      role=${owner ? 'img' : nothing}
      aria-label=${owner ? stage.text('box', dot, nameOf(stage, owner)) : nothing}
    >${owner && changing(stage.text('mark', owner))}</div>`;
  }

  function renderPlace(place: Point): TemplateResult {
    const halves = (place.x % 1) + (place.y % 1);
    return !halves ? renderDot(place) : halves < 1 ? renderLine(place) : renderBox(place);
  }

  const places = halfSteps(rows).flatMap((y) => halfSteps(columns).map((x) => ({ x, y })));
  // Keyed, so that no button turns into another line under the focus or the pointer.
  return html`<div
      part="board"
      class="${takesMoves ? 'playable' : ''} ${isClosed(stage) ? 'closed' : ''}"
      role="group"
      tabindex="-1"
      aria-label=${stage.text('grid', rows, columns)}
      @keydown=${cursor.onKeyDown}
      @focusin=${cursor.onFocus}
      @click=${cursor.onClick}
    >
      <div
        class="sheet"
        data-turn=${takesMoves && match.isPlayersTurn ? view.turn : nothing}
        @pointerdown=${pen.onPress}
        @pointermove=${pen.onHover}
        @pointerover=${pen.onHover}
        @pointerleave=${pen.onLeave}
      >
        <div class="grid">${keyed(`${rows} ${columns}`, places.map(renderPlace))}</div>
      </div>
    </div>
    ${isClosed(stage) ? html`<p class="overlay cover">${stage.text('closed')}</p>` : ''}`;
}

/** A player's name and boxes. The player to move stands out, and at the end the winner. */
export function renderScore(stage: DotsStage, player: Player): TemplateResult {
  const { winner, turn, scores } = stage.match.shown.board;
  const isCurrent = !isClosed(stage) && player === (winner ?? turn);
  return html`<p
    class=${stage.controls.isBare ? 'unseen' : 'player'}
    data-player=${player}
    aria-current=${isCurrent}
  >
    <span class="swatch" aria-hidden="true">${stage.text('mark', player)}</span>
    <span class="name">${changing(nameOf(stage, player))}</span>
    <b part="score score-${player}">${changing(scores[player - 1])}</b>
  </p>`;
}

/** The dots of the first row carry their column's letter, and those of the first column a number. */
function renderDot({ x, y }: Point): TemplateResult {
  const name = dotName({ row: y, column: x });
  return html`<span
    class="dot"
    data-column=${y ? nothing : name[0]}
    data-row=${x ? nothing : name.slice(1)}
    aria-hidden="true"
  ></span>`;
}

const halfSteps = (dots: number): number[] => range(0, (dots - 1) * 2).map((step) => step / 2);
