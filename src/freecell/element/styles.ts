import { css, type CSSResult } from 'lit';

/** What surrounds the cards: the line of facts, the dialogs, and the panels of deals and scores. */
export const freeCellStyles: CSSResult = css`
  .frame {
    --_height: calc(clamp(min(25rem, 130cqw), 56cqw, 38rem) + 5.5rem);
    --_least-height: 30.5rem;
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
  .facts {
    display: flex;
    align-items: baseline;
    flex-wrap: wrap;
    gap: 0 1.2em;
    padding: 0 8px 6px;
    color: var(--_muted);
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .facts > :first-child {
    flex: auto;
  }
  .facts b,
  dd {
    color: var(--_text);
    font-size: 1.125rem;
    font-weight: 600;
  }
  .overlay {
    position: relative;
    place-self: center;
    max-width: min(22em, 94%);
    max-height: 100%;
    overflow: auto;
    text-align: center;
  }
  dialog:focus-visible {
    outline: 0;
  }
  dialog p {
    margin: 0 0 0.8em;
  }
  /* Over the cells and the foundations, where the run that it asks about never lies. */
  .offer {
    position: absolute;
    grid-row: 1 / 3;
    align-self: start;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3em 1em;
    max-width: 100%;
    margin-block: 0;
    padding: 0.4em 1em;
  }
  .offer p {
    margin: 0;
  }
  .ending {
    padding: 1.4em 1.8em;
    animation: appear var(--_duration) var(--_duration) backwards;
  }
  .ending > p:first-child {
    margin-bottom: 0.2em;
    font-size: 1.5em;
    font-weight: 600;
  }
  @keyframes appear {
    from {
      opacity: 0;
      translate: 0 0.5em;
    }
  }
  .answers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
  }
  :is(.answers, .deals) [part='button'] {
    justify-content: center;
    border: 1px solid var(--_line);
  }
  .deals [part='button'] {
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
    font-size: 1.75rem;
    line-height: 1.1;
  }
  dt,
  thead {
    color: var(--_muted);
    font-size: 0.8125rem;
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
    dialog[open] {
      display: none;
    }
  }
`;
