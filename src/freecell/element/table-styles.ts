import { css, type CSSResult } from 'lit';

/**
 * The lengths of the table, and the piles. All follow from `--_pitch`, the width of a column with its
 * gap. A `var()` is pasted in as text and parsed again for each card, so the formulas are kept
 * shallow. For the same reason, none may be used where the font has another size than the board's.
 */
export const tableStyles: CSSResult = css`
  [part='board'] {
    --_mark: var(--freecell-pile-color, color-mix(in srgb, var(--_text) 24%, transparent));
    --_pitch: min(12.35cqw, 17cqh, 7.5em);
    --_gap: calc(var(--_pitch) * 0.09);
    --_width: calc(var(--_pitch) * 0.91);
    --_tall: calc(var(--_pitch) * 1.26);
    --_top: calc(var(--_pitch) * 0.16);
    --_label: min(1.2em, 6cqh);
    --_corner: var(--freecell-card-radius, min(0.6cqw + 2px, 8px));
    --_index: min(var(--_pitch) * 0.42, var(--_pitch) * 0.13 + 0.75em);
    /* Above the columns are a margin, a card, half a gap and a label. */
    --_columns-top: calc(var(--_pitch) * 1.465 + var(--_label));
    /* The height that covered cards can share, if the last card and a margin are to show. */
    --_whole-room: calc(100cqh - var(--_columns-top) - var(--_pitch) * 1.36);
    /* The same, if only the rank and the suit of the last card are to show. */
    --_rank-room: calc(100cqh - var(--_columns-top) - var(--_index) * 1.3);
    /* How much of a covered card shows, in a short column, a long one and one that scrolls. */
    --_full-step: max(var(--_index) * 1.4, min(var(--_pitch) * 0.62, 1.7em));
    --_close-step: min(var(--_index), 0.94em);
    --_least-step: min(var(--_index), 0.78em);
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
    width: calc(8 * var(--_pitch));
    display: grid;
    grid-template: calc(var(--_tall) + var(--_gap)) minmax(0, 1fr) / repeat(8, minmax(0, 1fr));
  }
  .pile {
    --_board-font-size: calc(var(--_label) * 0.66);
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
  /* A tray, so that the foundations differ from the cells also when cards cover both. */
  .foundations {
    grid-column: span 4;
    background: color-mix(in srgb, var(--_accent) 14%, transparent);
  }
  .slot {
    flex: 1 20%;
    display: grid;
    place-items: center;
    height: var(--_tall);
    border: 1px solid var(--_mark);
    border-radius: var(--_corner);
    background: color-mix(in srgb, var(--_mark) 16%, transparent);
    color: var(--_mark);
  }
  .column .slot {
    border-style: dashed;
    background: none;
  }
  .slot svg {
    width: 46%;
    fill: currentColor;
  }
  .key {
    --_board-font-size: inherit;
    position: absolute;
    inset: 0;
    color: var(--_muted);
    font-size: var(--_board-font-size);
    font-weight: 600;
    line-height: 1.5;
  }
  .cell .key {
    align-content: center;
  }
  .target {
    background: color-mix(in srgb, var(--_accent) 16%, transparent);
    outline: 2px dashed var(--_accent);
    outline-offset: -1px;
  }
  /*
   * An arrow on the longest column says that there is more below. It sticks to the board's lower
   * edge, and the end of the sheet is clipped off, so it is gone when that end is in view.
   */
  .more {
    position: absolute;
    inset: 0 0 1.6em;
    z-index: 98;
    display: flex;
    align-items: end;
    overflow: clip;
    pointer-events: none;
  }
  .more .icon {
    position: sticky;
    bottom: 0.1em;
    width: 1.4em;
    height: 1.4em;
    margin: 0 0 -1.5em calc(50cqw + (var(--_slot) - 3.5) * var(--_pitch) - 0.7em);
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent, var(--_surface));
    stroke-width: 3;
  }
  .playable .pile {
    cursor: pointer;
  }
  [part='board'].dragging {
    cursor: grabbing;
  }
  [part='board'].refused {
    cursor: not-allowed;
  }
  /* On a wide table the cells and the foundations lie beside the columns, two by two. */
  @container body (aspect-ratio >= 1.9) {
    [part='board'] {
      --_pitch: min(7.8cqw, 26cqh, 7.5em);
      --_columns-top: var(--_label);
      --_full-step: calc(var(--_pitch) * 0.44);
    }
    .piles {
      inset: 0 calc(50cqw - 6.25 * var(--_pitch));
      width: calc(12.5 * var(--_pitch));
      grid-template:
        calc(var(--_label) - var(--_gap) / 2) repeat(2, calc(var(--_tall) + var(--_gap)))
        minmax(0, 1fr) / 4fr 4fr 1fr repeat(8, 4fr) 1fr 8fr;
    }
    .cell {
      grid-row: 2;
    }
    .cell:nth-child(n + 3) {
      grid-row: 3;
    }
    .foundations {
      grid-area: 2 / 13 / 4;
      flex-wrap: wrap;
    }
    .foundations .slot {
      flex-basis: 40%;
    }
    .column {
      grid-row: 1 / -1;
    }
    /* Keeps the columns out of the aisle. */
    .piles::before {
      content: '';
      grid-area: 1 / 3;
    }
  }
  /* Paper does not scroll. */
  @media print {
    [part='board'] {
      --_close-step: 0px;
      --_least-step: 0px;
    }
  }
  @media (forced-colors) {
    [part='board'] {
      --_mark: GrayText;
    }
  }
`;
