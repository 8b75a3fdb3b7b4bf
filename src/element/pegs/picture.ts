import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { type Figure, pegOf, type Pegs } from './figure.js';
import type { Hand } from './hand.js';
import { type DrawnMark, renderArc, renderRing } from './marks.js';
import type { PegMessages } from './messages.js';
import type { Text } from '../text.js';

/** What the picture of the pegs shows, beside the position. */
interface PegsState<Piece> {
  takesMoves: boolean;
  hand: Hand<Piece>;
  marks: readonly DrawnMark<Piece>[];
  /** The legal moves, where the pegs that would take the held piece are to be shown. */
  cues?: readonly string[];
}

/** The pegs, each a button as large as its column, and the pieces, which `Motion` places. */
export function renderPegs<Piece>(
  text: Text<PegMessages<Piece>>,
  pegs: Pegs<Piece>,
  { takesMoves, hand, marks, cues }: PegsState<Piece>,
): TemplateResult {
  const { figure, stacks, names } = pegs;
  const { part } = figure;
  const { held, over, isDragging } = hand;
  const cursor = Math.min(hand.cursor, stacks.length);
  const from = held && pegOf(stacks, held);
  const isOpen = (peg = 0): boolean => !!held && !!cues?.includes(pegs.spell(held, from!, peg));

  function renderPeg(stack: readonly Piece[], index: number): TemplateResult {
    const peg = index + 1;
    const state = {
      open: isOpen(peg),
      chosen: isOpen(peg) && peg === over,
      home: peg === figure.homePeg,
    };
    return html`<button
      part="peg peg-${peg}"
      class="rod ${classMap(state)}"
      data-peg=${peg}
      tabindex=${peg === cursor ? 0 : -1}
      aria-label=${text('peg', peg, [...stack].reverse(), names[index], figure.capacities[index])}
      aria-disabled=${!takesMoves}
      @click=${(event: PointerEvent) => hand.onClick(event, peg)}
      @focus=${() => hand.pointAt(peg)}
    >
      <i part="rod"></i
      ><span part="peg-label">${names[index]}</span
      >${renderRing(marks.find((it) => it.peg === peg))}
    </button>`;
  }

  function renderPiece({ piece, mark }: Figure<Piece>['looks'][number]): TemplateResult {
    const state = {
      held: piece === held,
      movable: takesMoves && stacks.some((stack) => stack.at(-1) === piece),
    };
    return html`<div
      part="${part} ${part}-${piece}"
      class="piece ${classMap(state)}"
      data-disk=${part === 'disk' ? piece : nothing}
      data-ball=${part === 'ball' ? piece : nothing}
      aria-hidden="true"
    >
      ${mark}${renderRing(marks.find((it) => it.piece === piece))}
    </div>`;
  }

  const state = {
    playable: takesMoves,
    dragging: isDragging,
    refused: isDragging && over !== from && (cues ? !isOpen(over) : !over),
  };
  return html`<div
    part="board"
    class=${classMap(state)}
    tabindex="-1"
    @pointerdown=${hand.onPress}
    @keydown=${hand.onKeyDown}
  >
    <div class="field" translate="no">
      ${stacks.map(renderPeg)}<i part="base"></i
      >${marks.map(renderArc)}${figure.looks.map(renderPiece)}${figure.directions?.map(renderArrow)}
    </div>
  </div>`;
}

/** An allowed direction: between the labels of two neighbours, or else in a bow below. */
function renderArrow([from, to]: readonly [number, number]): TemplateResult {
  return html`<span
    class="arrow ${from < to ? 'right' : 'left'}"
    data-left=${Math.min(from, to)}
    data-span=${Math.abs(from - to)}
  ></span>`;
}

/** A picture of the goal, where the figure has one. */
export function renderGoal<Piece>(
  text: Text<PegMessages<Piece>>,
  { figure: { goal, looks, capacities, part }, names }: Pegs<Piece>,
): TemplateResult | undefined {
  if (!goal) return undefined;
  const contents = goal.map((stack, index) =>
    text('peg', index + 1, [...stack].reverse(), names[index], capacities[index]),
  );
  return html`<div part="goal">
    ${text('goal')}
    <div class="field" translate="no" role="img" aria-label=${contents.join('. ')}>
      ${goal.map(() => html`<span class="rod"><i part="rod"></i></span>`)}<i part="base"></i>
      ${looks.map(({ piece, mark }) => html`<span part="${part} ${part}-${piece}" class="piece">${mark}</span>`)}
    </div>
  </div>`;
}

/** A line of the move list that begins with a small copy of its piece. As text, it is "1: rest". */
export function renderChip<Piece>(
  figure: Figure<Piece>,
  piece: Piece,
  rest: string,
): TemplateResult {
  const { part, looks } = figure;
  const { mark, styles } = looks.find((look) => look.piece === piece)!;
  const style = Object.entries(styles).map(([name, value]) =>
    value === '' ? '' : `${name}:${value};`,
  );
  // prettier-ignore
  return html`<b part="${part} ${part}-${piece}" class="chip" .style=${style.join('')}>${mark}</b><span class="colon">:</span> ${rest}`;
}
