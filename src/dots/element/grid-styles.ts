import { css, type CSSResult } from 'lit';

/**
 * The dots, lines and boxes. The tracks of the dots have no size, so the grid reaches exactly from
 * its first dot to its last. Widths are whole, even pixels, which keeps every line equally sharp.
 *
 * A grid has up to 1,521 pieces, and a custom property is parsed again on each one that uses it. So
 * the gap between dots is worked out once, as the grid's `em`, a turn changes nothing inherited,
 * and the rules that depend on the turn name only classes that few pieces have.
 */
export const gridStyles: CSSResult = css`
  [part='board'] {
    container-type: size;
    overflow: auto;
    outline: 0;
    scrollbar-width: thin;
    scroll-padding: var(--_least-gap);
  }
  .sheet {
    --_fit: min(
      (100cqw - 2 * var(--_margin)) / var(--_across),
      (100cqh - 2 * var(--_margin)) / var(--_down)
    );
    --_board-font-size: clamp(var(--_least-gap), round(down, var(--_fit), 1px), 8.5em);
    display: grid;
    place-content: center;
    width: max-content;
    min-width: 100%;
    min-height: 100%;
    padding: var(--_margin);
    /* Hands the element's font size down to the labels of the grid, as their lh. */
    line-height: 1em;
  }
  .grid {
    --_thick: round(0.09em + 4px, 2px);
    --_last: var(--dots-last-line-color, light-dark(#f5a623, #f5a623));
    display: grid;
    grid-template: repeat(var(--_down), 0 1em) 0 / repeat(var(--_across), 0 1em) 0;
    place-items: center;
    /* Worked out here, its em would depend on itself. */
    --_board-font-size: inherit;
    font-size: var(--_board-font-size);
  }
  /* A dot is painted inside its padding, which is there for a finger to take hold of. */
  .dot {
    position: relative;
    z-index: 2;
    box-sizing: content-box;
    width: round(0.1em + 6px, 2px);
    aspect-ratio: 1;
    padding: round(0.25em - 3px, 1px);
    border-radius: 50%;
    background-color: var(--dots-dot-color, currentColor);
    background-clip: content-box;
  }
  .playable .dot {
    touch-action: none;
  }
  [data-column]::before,
  [data-row]::after {
    position: absolute;
    color: var(--_muted);
    font-size: 0.7lh;
    line-height: 1;
    pointer-events: none;
  }
  [data-column]::before {
    content: attr(data-column);
    inset: auto auto calc(58% + 8px) 50%;
    translate: -50%;
  }
  [data-row]::after {
    content: attr(data-row);
    inset: 50% calc(58% + 9px) auto auto;
    translate: 0 -50%;
  }
  .box {
    display: grid;
    place-content: center;
    width: calc(100% - round(14% + 7px, 4px));
    height: calc(100% - round(14% + 7px, 4px));
    border-radius: 14%;
    font-size: calc(0.22em + 5px);
    transition: background-color var(--_duration);
  }
  .box:not(.filled) {
    background-color: var(
      --dots-box-color,
      color-mix(in srgb, var(--_text) 2%, var(--_background))
    );
  }
  /* Chromium hands a touch to the nearest thing that reacts to one. These must count too. */
  .box:active,
  .dot:active {
    cursor: inherit;
  }
  /* A free line is faint and stops short of its dots, so that it does not look drawn. */
  .line {
    position: relative;
    box-sizing: content-box;
    border-radius: 0;
    background-color: var(
      --dots-line-color,
      color-mix(in srgb, var(--_text) 11%, var(--_background))
    );
    background-clip: content-box;
    outline: 0;
    cursor: inherit;
  }
  .line[data-player] {
    background-color: var(--_color);
  }
  .across {
    width: 0.4em;
    height: 2px;
    padding: round(0.17em, 1px) 0.3em;
  }
  .down {
    width: 2px;
    height: 0.4em;
    padding: 0.3em round(0.17em, 1px);
  }
  /* The drawn line, the preview and the marks. It is always there, so showing it takes no layout. */
  .line::after {
    content: '';
    position: absolute;
    inset: -1em;
    box-sizing: border-box;
    margin: auto;
    border-radius: 99px;
  }
  /* Its round ends are centred on the dots, so that a ring around it clears them evenly. */
  .across::after {
    width: calc(1em + var(--_thick));
    height: var(--_thick);
  }
  .down::after {
    width: var(--_thick);
    height: calc(1em + var(--_thick));
  }
  [data-turn='1'] :is([data-preview], .hinted, .cursor:focus-visible) {
    --_preview: var(--_first);
  }
  [data-turn='2'] :is([data-preview], .hinted, .cursor:focus-visible) {
    --_preview: var(--_second);
  }
  :is([data-preview], .hinted, .cursor:focus-visible):not([data-player])::after {
    background-color: color-mix(in srgb, var(--_preview) 60%, var(--_background));
  }
  .last::after {
    z-index: 1;
    box-shadow: 0 0 0 3px var(--_last);
    transition: box-shadow var(--_duration) ease-out;
  }
  .hinted::after,
  .cursor:focus-visible::after {
    z-index: 1;
    outline: 2px dashed var(--_accent);
    outline-offset: calc(0.03em + 2px);
  }
  .cursor:focus-visible::after {
    outline: 2px solid;
  }
  .playable .sheet {
    cursor: pointer;
  }
  /* Paper does not scroll. */
  @media print {
    .sheet {
      --_least-gap: 0px;
    }
  }
  /* Without colours, Player 1's lines are solid and Player 2's are hollow. */
  @media (forced-colors) {
    .grid {
      --dots-dot-color: CanvasText;
      --dots-line-color: GrayText;
      --dots-box-color: Canvas;
      --_muted: CanvasText;
      --_accent: Highlight;
      --_last: Highlight;
      color: CanvasText;
      forced-color-adjust: none;
    }
    .line[data-player]::after {
      border-color: CanvasText;
    }
    [data-turn] :is([data-preview], .hinted, .cursor:focus-visible):not([data-player])::after {
      background-color: Highlight;
    }
  }
`;
