import { css, type CSSResult } from 'lit';

/** What surrounds the cards: the deal and the counters, the question about a run, and the panels of deals and scores. */
export const freeCellStyles: CSSResult = css`
  .frame {
    --_height: calc(clamp(min(27em, 130cqw), 56cqw, 40.5em) + 5.9em);
    --_least-height: 32.5em;
    /* The columns, which are empty at the end. */
    --_empty: 30% 0 0;
  }
  /* A table that is wide enough can be low, because its columns then have all of the height. */
  @container (width >= 35em) {
    .frame {
      --_least-height: 18em;
    }
  }
  /* The layout follows the body and not the stage, so that a replay's bar does not change it. */
  .body {
    container: body / size;
  }
  .table {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  [part='board'],
  dialog {
    grid-area: 2 / 1;
  }
  /* It is drawn above the board, but comes after it for the keyboard. */
  .caption {
    grid-area: 1 / 1;
    display: flex;
    align-items: baseline;
    flex-wrap: wrap;
    justify-content: space-between;
    padding-bottom: 4px;
    color: var(--_muted);
    font-size: 0.87em;
    font-variant-numeric: tabular-nums;
    line-height: 2.2;
    white-space: nowrap;
  }
  .caption > span {
    padding: 0 0.6em;
  }
  .caption [part~='button'] {
    min-height: 0;
    padding: 0 0.6em;
    color: var(--_text);
  }
  .caption [part~='button']::after {
    content: '';
    flex: none;
    width: 0.45em;
    height: 0.45em;
    margin: -0.25em 0.1em 0;
    border: solid;
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
  .caption b,
  dd {
    color: var(--_text);
    font-size: 1.38em;
    font-weight: 600;
    line-height: 1;
  }
  [part='timer'] {
    margin-inline-start: 0.6em;
  }
  /* Over the cells and the foundations, where the run that it asks about never lies. */
  .offer {
    position: absolute;
    z-index: 2;
    grid-row: 1 / 3;
    place-self: start center;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3em 1em;
    max-width: 100%;
    max-height: 100%;
    margin-block: 0;
    padding: 0.4em 1em;
    overflow: auto;
    text-align: center;
  }
  .offer p {
    margin: 0;
  }
  @container body (aspect-ratio >= 1.9) {
    .stage {
      --_empty: 0;
      --_empty-width: 60%;
    }
    /* In the corners that the cells and the foundations leave empty. */
    .caption {
      grid-area: 2 / 1;
      z-index: 1;
      align-self: end;
      align-items: end;
      padding: 4px;
      line-height: 1.3;
      white-space: normal;
      pointer-events: none;
    }
    .caption > span,
    .caption [part~='button'] {
      max-width: calc(18.5% - 4px);
      padding-block: 0.45em;
      border-radius: calc(var(--_radius) * 0.7);
      background: var(--_surface);
      text-align: end;
      pointer-events: auto;
    }
    .caption > :first-child {
      text-align: start;
    }
    .caption b {
      font-size: 1.15em;
    }
    .offer {
      margin-left: auto;
      margin-right: 0;
      width: 18.5%;
      padding: 0.4em;
    }
    .offer .answers {
      flex: 1 100%;
      flex-direction: column;
      gap: 4px;
    }
  }
  @container body (aspect-ratio >= 1.9) and (height < 24em) {
    [part='status'] {
      min-height: calc(1lh + 8px);
    }
  }
  .answers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
  }
  :is(.answers, .deals) [part~='button'] {
    justify-content: center;
    border: 1px solid var(--_line);
  }
  .deals [part~='button'] {
    min-width: 3.6em;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.5em;
    margin: 0.2em 0 1em;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
  }
  dd {
    margin: 0;
    font-size: 1.87em;
    line-height: 1.1;
  }
  dt,
  thead {
    color: var(--_muted);
    font-size: 0.87em;
  }
  table {
    width: 100%;
    margin-bottom: 0.8em;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.35em 0;
    border-bottom: 1px solid var(--_line);
    font-weight: inherit;
    text-align: end;
  }
  th:first-child {
    text-align: start;
  }
  @media print {
    dialog[open],
    .caption [part~='button']::after {
      display: none;
    }
  }
`;
