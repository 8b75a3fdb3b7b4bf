import { css, type CSSResult } from 'lit';

/**
 * The cards, in the lengths of `tableStyles`. They look the same on any surface. A colour that is
 * written twice in `light-dark()` is one that Dark Reader must leave alone.
 */
export const cardStyles: CSSResult = css`
  [part='board'] {
    --_face: var(--freecell-card-color, light-dark(#fff, #fff));
    --_red: var(--freecell-red, light-dark(#c21f32, #c21f32));
    --_black: var(--freecell-black, light-dark(#1d2633, #1d2633));
    --_rim: light-dark(#1d263347, #1d263347);
    --_gold: light-dark(#f2b01e, #f2b01e);
  }
  .card {
    --_edge: inset 0 0 0 1px var(--_rim);
    /* A long column closes up. Then its last card hangs over the edge, and then it closes further. */
    --_step: max(
      min(var(--_whole-room) / (var(--_count) - 1), var(--_full-step)),
      clamp(var(--_least-step), var(--_rank-room) / (var(--_count) - 1), var(--_close-step))
    );
    --_board-font-size: var(--_index);
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    grid-template: calc(var(--_index) * 1.4) / 100%;
    width: var(--_width);
    height: var(--_tall);
    padding: 0 calc(var(--_pitch) * 0.11 - 2px);
    translate: calc(50cqw + (var(--_slot) - 3.955) * var(--_pitch))
      calc(
        (1 - var(--_row)) * var(--_top) + var(--_row) *
          (var(--_columns-top) + var(--_depth) * var(--_step))
      );
    border-radius: var(--_corner);
    background: var(--_face);
    color: var(--_ink);
    box-shadow:
      var(--_edge),
      0 2px 4px #0003;
  }
  @container body (aspect-ratio >= 1.9) {
    .card {
      translate: calc(50cqw + (var(--_wide-slot) - 3.955) * var(--_pitch))
        calc(
          var(--_label) + var(--_wide-row) * 1.35 * var(--_pitch) + var(--_row) * var(--_depth) *
            var(--_step)
        );
    }
  }
  [data-card$='C'] {
    --_ink: var(--freecell-clubs, var(--_black));
  }
  [data-card$='D'] {
    --_ink: var(--freecell-diamonds, var(--_red));
  }
  [data-card$='H'] {
    --_ink: var(--freecell-hearts, var(--_red));
  }
  [data-card$='S'] {
    --_ink: var(--freecell-spades, var(--_black));
  }
  .card * {
    pointer-events: none;
  }
  .card svg {
    overflow: visible;
    fill: currentColor;
  }
  .card b {
    --_board-font-size: inherit;
    display: flex;
    justify-content: space-between;
    align-items: center;
    font-size: var(--_board-font-size);
    font-weight: 600;
    line-height: 1;
    letter-spacing: -0.1em;
    white-space: nowrap;
  }
  /* A rank shrinks only where it would be covered. */
  .overlapped {
    --_board-font-size: min(var(--_index), var(--_step));
    grid-template-rows: min(var(--_index) * 1.4, var(--_step) + 1px);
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
  .card:not(.selected) .crown {
    fill: var(--_gold);
    stroke: currentColor;
    stroke-linejoin: round;
  }
  .home {
    pointer-events: none;
  }
  .covered,
  .overlapped {
    box-shadow: var(--_edge);
  }
  .hinted {
    --_edge: inset 0 0 0 2px var(--_gold);
    scroll-margin-top: var(--_columns-top);
    background: color-mix(in srgb, var(--_gold) 22%, var(--_face));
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
      0 6px 14px #0005;
  }
  /* A finger scrolls from a card that it cannot pick up. */
  .playable .card {
    cursor: pointer;
    touch-action: pan-y pinch-zoom;
  }
  .playable .movable {
    cursor: grab;
    touch-action: none;
  }
  @media (hover) {
    .movable:not(.hinted):hover {
      --_edge: inset 0 0 0 1px var(--_ink);
    }
  }
  @media (forced-colors) {
    .card {
      --_face: Canvas;
      --_ink: CanvasText;
      --_rim: CanvasText;
      --_gold: Highlight;
      forced-color-adjust: none;
    }
    .card:not(.selected) .crown {
      fill: currentColor;
    }
    /* With one ink, the red suits are the hollow ones. */
    .frame .card.red svg {
      fill: none;
      stroke: currentColor;
      stroke-width: 2;
    }
  }
`;
