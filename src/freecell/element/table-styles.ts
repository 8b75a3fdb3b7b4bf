import { css, type CSSResult } from 'lit';

/**
 * The piles and the cards. Every length follows from `--_pitch`, the width of a column with its gap.
 * A `var()` is pasted in as text and parsed again for each card, so the formulas are kept shallow.
 */
export const tableStyles: CSSResult = css`
  [part='board'] {
    --_face: var(--freecell-card-color, light-dark(#fff, #e3e7ed));
    --_mark: var(--freecell-pile-color, color-mix(in srgb, var(--_text) 24%, transparent));
    --_pitch: min(12.35cqw, 17cqh, 7rem);
    --_gap: calc(var(--_pitch) * 0.09);
    --_width: calc(var(--_pitch) * 0.91);
    --_tall: calc(var(--_pitch) * 1.26);
    --_top: calc(var(--_pitch) * 0.16);
    --_label: min(1.125rem, 6cqh);
    --_corner: var(--freecell-card-radius, calc(var(--_pitch) * 0.06 + 2px));
    --_index: min(var(--_pitch) * 0.42, var(--_pitch) * 0.13 + 0.7rem);
    /* From the top row to the columns: a card, half a gap and a label. */
    --_row-height: calc(var(--_pitch) * 1.305 + var(--_label));
    /* The board's height less that, a whole card and two margins. */
    --_room: calc(100cqh - var(--_pitch) * 2.885 - var(--_label));
    /* How much of a covered card shows at the least. A column that needs more scrolls. */
    --_least-step: min(var(--_index), 0.875rem);
    container-type: size;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  /* Clipped, so that a dragged card brings up no scroll bar. */
  .sheet {
    position: relative;
    height: 100%;
    overflow: clip;
  }
  .piles {
    position: absolute;
    inset: calc(var(--_top) - var(--_gap) / 2) calc(50cqw - 4 * var(--_pitch));
    display: grid;
    grid-template: calc(var(--_tall) + var(--_gap)) minmax(0, 1fr) / repeat(8, minmax(0, 1fr));
  }
  .pile {
    position: relative;
    display: flex;
    align-items: start;
    gap: var(--_gap);
    padding: calc(var(--_gap) / 2);
    border-radius: calc(var(--_corner) + var(--_gap) / 2);
  }
  .pile:focus-visible {
    z-index: 99;
    pointer-events: none;
  }
  .column {
    padding-top: var(--_label);
  }
  .foundations {
    grid-column: span 4;
  }
  /* A tray, so that the foundations differ from the cells also when cards cover both. */
  .foundations::before {
    content: '';
    position: absolute;
    inset: calc(var(--_gap) * -0.5) 0;
    border-radius: inherit;
    background: color-mix(in srgb, var(--_mark) 65%, transparent);
  }
  .slot {
    flex: 1;
    display: grid;
    place-items: center;
    height: calc(var(--_tall) - 2px);
    margin: 1px;
    border: 1px solid var(--_mark);
    border-radius: var(--_corner);
    color: var(--_mark);
  }
  .column .slot {
    border-style: dashed;
  }
  .foundations .slot {
    border-color: transparent;
    background: color-mix(in srgb, var(--_mark) 30%, transparent);
  }
  .slot svg {
    width: 46%;
    fill: currentColor;
  }
  .key {
    position: absolute;
    inset: 0;
    color: var(--_muted);
    --_board-font-size: calc(var(--_label) * 0.64);
    font-size: var(--_board-font-size);
    font-weight: 600;
    line-height: var(--_label);
  }
  .cell .key {
    align-content: center;
  }
  .target {
    background: color-mix(in srgb, var(--_accent) 16%, transparent);
    outline: 2px dashed var(--_accent);
    outline-offset: -1px;
  }
  .card {
    --_ink: var(--freecell-black, #1d2633);
    --_edge: inset 0 0 0 1px #1d26333d;
    /* A long column closes up, and its ranks shrink only when they would be covered. */
    --_step: clamp(var(--_least-step), var(--_room) / (var(--_count) - 1), var(--_index) * 1.4);
    position: absolute;
    top: 0;
    left: 0;
    width: var(--_width);
    height: var(--_tall);
    translate: calc(50cqw + (var(--_slot) - 4) * var(--_pitch) + var(--_gap) / 2)
      calc(var(--_top) + var(--_row) * (var(--_row-height) + var(--_depth) * var(--_step)));
    border-radius: var(--_corner);
    background: var(--_face);
    color: var(--_ink);
    box-shadow:
      var(--_edge),
      0 1px 3px #1d26331f;
  }
  .card * {
    pointer-events: none;
  }
  .card svg {
    overflow: visible;
    fill: currentColor;
  }
  .card b {
    display: flex;
    justify-content: space-between;
    align-items: center;
    height: 1.4em;
    padding: 0 calc(var(--_width) * 0.12 - 2px);
    --_board-font-size: var(--_index);
    font-size: var(--_board-font-size);
    font-weight: 600;
    line-height: 1;
    letter-spacing: -0.1em;
    white-space: nowrap;
  }
  .overlapped b {
    height: min(1.4em, var(--_step) + 1px);
    --_board-font-size: min(var(--_index), var(--_step));
  }
  .card .suit {
    flex: none;
    width: 0.78em;
  }
  .picture {
    position: absolute;
    bottom: 9%;
    left: 21%;
    width: 58%;
  }
  .red {
    --_ink: var(--freecell-red, #c21f32);
  }
  .home {
    pointer-events: none;
  }
  .covered,
  .overlapped {
    box-shadow: var(--_edge);
  }
  /* A card is light in both schemes, so it needs the accent of the light one. */
  .hinted {
    color-scheme: light;
    scroll-margin-top: var(--_row-height);
    --_edge: inset 0 0 0 2px var(--_accent);
    background: color-mix(in srgb, var(--_accent) 14%, var(--_face));
  }
  .selected {
    background: var(--_ink);
    color: var(--_face);
    outline: 1px solid var(--_face);
    outline-offset: -1px;
  }
  .carried {
    box-shadow:
      var(--_edge),
      0 4px 12px #0005;
  }
  .playable .card {
    touch-action: none;
  }
  .playable :is(.pile, .card) {
    cursor: pointer;
  }
  .playable .card.movable {
    cursor: grab;
  }
  [part='board'].dragging {
    cursor: grabbing;
  }
  [part='board'].refused {
    cursor: not-allowed;
  }
  /* Paper does not scroll. */
  @media print {
    [part='board'] {
      --_least-step: 0px;
    }
  }
  @media (forced-colors) {
    [part='board'] {
      --_face: Canvas;
      --_mark: GrayText;
    }
    .card {
      --_ink: CanvasText;
      --_accent: Highlight;
      forced-color-adjust: none;
    }
    .card:not(.hinted) {
      --_edge: inset 0 0 0 1px;
    }
    /* With one ink, the red suits are the hollow ones. */
    .red svg {
      fill: none;
      stroke: currentColor;
      stroke-width: 2;
    }
  }
`;
