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
import type { Text } from '../../element/text.js';
import type { DotsMatch } from '../match.js';
import type { DotsViewMessages } from './messages.js';

/** How the player can act on the board. */
interface Input {
  pen: Pen;
  cursor: Cursor;
  takesMoves: boolean;
  hint?: string;
}

/** What a player is called. */
export const nameOf = (match: DotsMatch, text: Text<DotsViewMessages>, player: Player): string =>
  match.isComputer(player) ? text('computer') : text('player', player);

const isClosed = (match: DotsMatch): boolean => match.state === 'quit' && !match.replay.scene;

/** The dots, lines and boxes in reading order, for a CSS grid to place. Each line is a button. */
export function renderBoard(
  match: DotsMatch,
  text: Text<DotsViewMessages>,
  { pen, cursor, takesMoves, hint }: Input,
): TemplateResult {
  const view = match.shown.board.getSnapshot();
  const { rows, columns } = view;
  const cursorLine = cursor.line;

  function renderLine(middle: Point): TemplateResult {
    const line = lineAt(middle);
    const owner = view.lines[line];
    const mark = line === hint ? 'hinted' : line === view.lastLine ? 'last' : '';
    const isCursor = line === cursorLine;
    const label = owner
      ? text('drawnLine', line, nameOf(match, text, owner))
      : text('freeLine', line, sidesBeside(view, middle));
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
    const row = middle.y - 0.5;
    const column = middle.x - 0.5;
    const dot = dotName({ row, column });
    const owner = view.boxes[row][column];
    // prettier-ignore
    return html`<div
      part="box box-${dot}"
      class="box ${owner ? 'filled' : ''}"
      data-box=${dot}
      data-player=${owner ?? nothing}
      role=${owner ? 'img' : nothing}
      aria-label=${owner ? text('box', dot, nameOf(match, text, owner)) : nothing}
    >${owner && changing(text('mark', owner))}</div>`;
  }

  function renderPlace(place: Point): TemplateResult {
    const halves = (place.x % 1) + (place.y % 1);
    return !halves ? renderDot(place) : halves < 1 ? renderLine(place) : renderBox(place);
  }

  const places = halfSteps(rows).flatMap((y) => halfSteps(columns).map((x) => ({ x, y })));
  // Keyed, so that no button turns into another line under the focus or the pointer.
  return html`<div
      part="board"
      class="${takesMoves ? 'playable' : ''} ${isClosed(match) ? 'closed' : ''}"
      role="group"
      tabindex="-1"
      aria-label=${text('grid', rows, columns)}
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
    ${isClosed(match) ? html`<p class="overlay cover">${text('closed')}</p>` : ''}`;
}

/** A player's name and boxes. The player to move stands out, and at the end the winner. */
export function renderScore(
  match: DotsMatch,
  text: Text<DotsViewMessages>,
  player: Player,
  isUnseen: boolean,
): TemplateResult {
  const { winner, turn, scores } = match.shown.board;
  const isCurrent = !isClosed(match) && player === (winner ?? turn);
  return html`<p
    class=${isUnseen ? 'unseen' : isCurrent ? 'player filled' : 'player'}
    data-player=${player}
    aria-current=${isCurrent}
  >
    <span class="swatch filled" data-player=${player} aria-hidden="true"
      >${text('mark', player)}</span
    >
    <span class="name">${changing(nameOf(match, text, player))}</span>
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
