import { css, type CSSResult } from 'lit';

/** The move count, the target and the move list: beside the board, or below where it is narrow. */
export const sideStyles: CSSResult = css`
  .side {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
    min-width: 0;
    padding: 0 4px;
  }
  .count {
    flex: 1;
    margin: 0;
    color: var(--_muted);
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .count small {
    font-size: 1em;
  }
  [part='count'] {
    color: var(--_text);
    font-size: 1.75rem;
    font-weight: 600;
    line-height: 1;
  }
  .fields,
  .fields label {
    display: flex;
    gap: 2px 6px;
    color: var(--_muted);
    font-size: 0.8125rem;
  }
  .fields label {
    flex-direction: column;
    justify-content: end;
    align-items: stretch;
  }
  .target {
    flex: 1;
  }
  .fields :is(input, select) {
    color: var(--_text);
    font-size: 1rem;
  }
  /* The target for many disks has up to ten digits, and gets smaller ones to stay in its row. */
  .target input {
    width: 0;
    min-width: max(100%, 4rem);
    min-height: 2.25rem;
    padding-inline: 0.3em;
  }
  .target .long {
    font-size: 0.75rem;
    min-width: max(100%, 10ch + 10px);
    padding-inline: 2px;
  }
  [aria-invalid='true'] {
    outline: 2px solid var(--_error);
  }
  /* Reversed, so that it stays scrolled to the last move without any script. */
  [part='moves'] {
    display: flex;
    flex: 3 5em;
    flex-direction: column-reverse;
    align-self: stretch;
    contain: strict;
    min-height: 3.75em;
    padding: 0.3em 0.5em;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_background);
    overflow: auto;
    scrollbar-width: thin;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    direction: ltr;
  }
  [part='moves'] > div {
    flex: 1 0 auto;
  }
  [part='moves'] > :empty::after {
    content: attr(data-label) / '';
    color: var(--_muted);
  }
  [data-numbers] {
    white-space: pre;
  }
  .lines {
    display: flow-root;
  }
  /* Floated: as a flex item, it makes Chromium drop a selection that ends beside a line. */
  [data-numbers]::before {
    content: attr(data-numbers) / '';
    float: left;
    min-width: 2ch;
    margin-right: 0.7em;
    color: var(--_muted);
    text-align: right;
  }
  .seeks [data-numbers] {
    cursor: pointer;
  }
  .ahead {
    color: var(--_muted);
  }
  [data-move][aria-current] {
    font-weight: 700;
    text-decoration: underline 2px var(--_accent);
  }
  mark {
    background: none;
    color: var(--_error);
  }
  mark::after {
    content: '  ' attr(data-cost);
    font-size: 0.85em;
  }
  .confetti {
    position: absolute;
    z-index: 2;
    width: 7px;
    height: 12px;
    border-radius: 2px;
    pointer-events: none;
  }
  /* This query is of the element's width. Those below are of the stage, within the frame's edge. */
  @container (width < calc(35rem + 18px)) {
    .with-side {
      --_rest: 8.5rem;
    }
  }
  /* A replay's bar takes the fields' room, and not the board's. */
  @container (width < 35rem) {
    .replaying .fields {
      display: none;
    }
  }
  /* On a phone, the count, the fields and a move of the list share one row. */
  @container (14rem <= height) and (width < 26rem) {
    .side {
      column-gap: 8px;
      padding: 0;
    }
    .with-fields [part='count'] {
      display: block;
    }
    [part='moves'] {
      font-size: 0.8125rem;
    }
  }
  @container (width >= 35rem) or ((width >= 26rem) and (height < 14rem)) {
    .with-moves .table {
      --_side: 10rem;
    }
    .with-moves .side {
      grid-area: 1 / 2;
      flex-flow: column;
      align-items: stretch;
      width: 9.5rem;
      padding: 4px 0 0;
      overflow: auto;
      & .count {
        flex: none;
      }
      & .fields {
        flex-wrap: wrap;
      }
    }
  }
  /* In a small box, all gives way to the board. */
  @container (width < 26rem) and (height < 14rem) {
    .side {
      position: absolute;
      inset: 4px 4px auto auto;
      pointer-events: none;
      & :is(.fields, [part='moves'], small) {
        display: none;
      }
      & b {
        font-size: 1.25em;
      }
    }
  }
`;
