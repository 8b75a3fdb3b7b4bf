import { css, type CSSResult } from 'lit';

/** The result: a card in the empty part of a finished board, or else a strip under the board. */
export const resultStyles: CSSResult = css`
  .result {
    position: relative;
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 0.5em 1.2em;
    border-radius: var(--_radius);
    text-align: center;
    animation: arrive var(--_duration) ease-out;
  }
  .result p {
    margin: 0;
  }
  #result-title {
    color: var(--_accent);
    font-size: 1.25em;
    font-weight: 700;
  }
  .facts,
  .next {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 1.1em;
  }
  .facts,
  .remark {
    color: var(--_muted);
    font-size: 0.8em;
  }
  .facts b {
    display: block;
    color: var(--_text);
    font-size: 1.6em;
    line-height: 1.1;
  }
  .next {
    column-gap: 4px;
  }
  .next:not(:has(*)) {
    display: none;
  }
  .result .icon-only {
    position: absolute;
    inset-block-start: 0;
    inset-inline-end: 0;
    display: flex;
    width: 2.5em;
    color: var(--_muted);
  }
  .over-board {
    position: absolute;
    grid-area: 1 / 1 / 2 / 2;
    inset: var(--_empty);
    z-index: 2;
    flex-direction: column;
    justify-content: safe center;
    width: min(21em, var(--_empty-width, 100%) - 12px);
    height: fit-content;
    max-height: calc(100% - 12px);
    margin: auto;
    padding: 0.6em 0.5em 0.8em;
    border: 1px solid var(--_line);
    background: var(--_surface);
    box-shadow: 0 6px 24px #0003;
    overflow: auto;
  }
  .over-board .facts {
    column-gap: 1.6em;
  }
  /* Four numbers stand in two rows of two. */
  @container (width < 28em) {
    .over-board .facts:has(> :nth-child(4)) {
      gap: 0.4em 0;
    }
    .over-board .facts:has(> :nth-child(4)) > * {
      flex: 1 45%;
    }
  }
  @container (height >= 20em) and (width >= 32em) {
    .over-board {
      gap: 0.8em;
      padding-block: 1.1em;
      font-size: 1.1em;
    }
  }
  .under-board {
    flex-wrap: wrap;
    margin-top: 8px;
    padding: 0.4em 2.5em;
    background: var(--_background);
  }
  @container (width < 32em) {
    .under-board {
      gap: 2px 0.8em;
      padding-inline: 0.4em 2em;
    }
    .under-board .facts {
      column-gap: 0.7em;
    }
    .under-board #result-title {
      font-size: 1.1em;
    }
  }
  /* The result has the news, and the status only repeats it. */
  .frame.with-result [part='status'] {
    font-weight: inherit;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.92;
    }
  }
`;
