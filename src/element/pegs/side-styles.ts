import { css, type CSSResult } from 'lit';

/**
 * The move count, the fields and the move list: beside the board, or below where it is narrow. A count
 * that is alone, or on a very small board, stands in the board's corner.
 */
export const sideStyles: CSSResult = css`
  .side {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 6px 10px;
    min-width: 0;
  }
  .tally {
    flex: 1 100%;
    display: flex;
    align-items: center;
    gap: 4px 10px;
    padding-inline: 2px;
    color: var(--_muted);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .tally p {
    margin: 0;
  }
  [part='count'] {
    color: var(--_text);
    font-size: 1.7em;
    font-weight: 700;
    line-height: 1;
  }
  .meter {
    flex: 1;
    height: 6px;
    border-radius: 3px;
    background: var(--_line);
    overflow: hidden;
  }
  /* Scaled, so that a move lays nothing out. */
  .meter i {
    display: block;
    height: 100%;
    background: var(--_accent);
    transform-origin: left;
  }
  /* Past the target, the moves within it are solid, and the others are striped. */
  .over.meter {
    background: repeating-linear-gradient(135deg, var(--_accent) 0 2px, var(--_line) 0 5px);
  }
  .fields,
  .fields label {
    display: flex;
    gap: 1px 6px;
    color: var(--_muted);
  }
  .fields label {
    flex-direction: column;
    justify-content: end;
    align-items: stretch;
  }
  .fields label > span {
    font-size: 0.8em;
  }
  .target {
    flex: 1;
  }
  /* Under 16px, iOS zooms in on a field. */
  .fields :is(input, select) {
    min-height: 2em;
    color: var(--_text);
    font-size: 1.067em;
  }
  /* The target for many disks has up to ten digits, and gets smaller ones to stay in its row. */
  .target input {
    width: 0;
    min-width: max(100%, 4em);
    padding-inline: 0.3em;
  }
  .target .long {
    min-width: max(100%, 10ch + 10px);
    min-height: 2.667em;
    padding-inline: 2px;
    font-size: 0.8em;
  }
  [aria-invalid='true'] {
    outline: 2px solid var(--_error);
  }
  /* This query is of the element's width. Those below are of the stage, within the frame's edge. */
  @container (width < calc(37em + 18px)) {
    .with-side {
      --_rest: 10.5em;
    }
  }
  /* A replay's bar takes the fields' room, and a result all of it, so that the board keeps its own. */
  @container (width < 37em) {
    .replaying .fields,
    .result-below .side {
      display: none;
    }
  }
  @container (width >= 37em) or ((width >= 28em) and (height < 15em)) {
    .with-side .table {
      --_side: 11em;
    }
    .with-side .side {
      grid-area: 1 / 2;
      flex-flow: column;
      align-items: stretch;
      gap: 8px;
      width: 10.5em;
      padding-top: 4px;
      overflow: auto;
      & .tally {
        flex: none;
        flex-direction: column;
        align-items: stretch;
      }
      & .meter {
        flex: none;
      }
      & .fields {
        flex-wrap: wrap;
      }
    }
  }
  .corner {
    position: absolute;
    inset: 8px 12px auto auto;
    font-size: 0.87em;
    pointer-events: none;
    & .tally {
      flex-direction: column;
      align-items: stretch;
    }
    & .meter {
      flex: none;
      height: 4px;
    }
  }
  @container (width < 28em) and (height < 15em) {
    .side {
      position: absolute;
      inset: 4px 8px auto auto;
      font-size: 0.8em;
      pointer-events: none;
      & :is(.fields, [part='moves'], .meter) {
        display: none;
      }
    }
  }
  .confetti {
    position: absolute;
    z-index: 3;
    width: 7px;
    height: 12px;
    border-radius: 2px;
    pointer-events: none;
  }
  @media (forced-colors) {
    .meter {
      outline: 1px solid;
    }
    .meter i {
      background: CanvasText;
    }
  }
`;
