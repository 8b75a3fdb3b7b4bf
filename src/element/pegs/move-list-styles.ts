import { css, type CSSResult } from 'lit';

/** The list of moves, with their numbers, their small pieces and what they cost. */
export const moveListStyles: CSSResult = css`
  /* Reversed, so that it stays scrolled to the last move without any script. */
  [part='moves'] {
    display: flex;
    flex: 3 5em;
    flex-direction: column-reverse;
    align-self: stretch;
    contain: strict;
    min-height: 3.5em;
    padding: 0.25em 0.5em;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_background);
    overflow: auto;
    scrollbar-width: thin;
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
    line-height: 1.5;
    direction: ltr;
  }
  [part='moves'] > div {
    flex: 1 0 auto;
  }
  [part='moves'] > :empty::after {
    content: attr(data-label) / '';
    color: var(--_muted);
  }
  /* Contained, so that only the block that changes is painted again. */
  [data-numbers] {
    contain: content;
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
    margin-right: 0.9em;
    color: var(--_muted);
    text-align: right;
  }
  .seeks [data-numbers] {
    cursor: pointer;
  }
  /* All take the same room, so that the pegs stand in a column. */
  .chip {
    --_width: calc(1.6em + 1.3em * var(--_rank));
    display: inline-block;
    width: var(--_width);
    margin-inline: calc((1.9em - var(--_width)) / 2) calc((2.9em - var(--_width)) / 2);
    border-radius: 0.55em;
    font-size: 0.85em;
    line-height: 1.3;
    text-align: center;
    vertical-align: 0.08em;
  }
  /* The colon is only for a text that is copied or read out. */
  .colon {
    font-size: 0;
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
    content: ' ' attr(data-cost);
    font-size: 0.85em;
  }
`;
