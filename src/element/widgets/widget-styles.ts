import { css, type CSSResult } from 'lit';

/** Buttons, fields, the toolbar, the menu and the panels. */
export const widgetStyles: CSSResult = css`
  input:not([type]),
  select {
    min-height: 2.25em;
    padding: 0 0.5em;
    border: 1px solid var(--_line);
    border-bottom-color: var(--_muted);
    background: var(--_surface);
  }
  [part~='button'],
  .handle,
  .toolbar,
  .heading,
  .row,
  .choice {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  [part~='button'] {
    position: relative;
    min-height: 2.5em;
    padding: 0 0.7em;
    font-weight: 500;
    cursor: pointer;
    touch-action: manipulation;
  }
  @media (hover) {
    [part~='button']:hover {
      background: var(--_line);
    }
  }
  [part~='button'][aria-disabled='true'] {
    background: none;
    opacity: 0.4;
    cursor: default;
  }
  .toolbar > [part~='button']:not(:has(.icon)) {
    box-shadow: inset 0 0 0 1px var(--_line);
  }
  .frame [part~='button'].main {
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 600;
    outline-offset: 2px;
  }
  .icon {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .toolbar {
    flex-wrap: wrap;
    justify-content: end;
    gap: 2px;
  }
  /* As layers of their own, they are not painted again at each move. */
  .toolbar,
  .choice,
  .transport > * {
    isolation: isolate;
  }
  /* The buttons with no icon start the row, and the others end it. */
  .spring {
    margin-inline-end: auto;
  }
  .offers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    pointer-events: auto;
  }
  .offers [part~='button'] {
    min-height: 1.72em;
    color: var(--_accent);
    text-decoration: underline;
  }
  /* The label of a button with an icon is kept for screen readers. */
  :is(.transport, .toolbar) > .choice span,
  :is(.replay, .heading, .icon-only) .icon + span {
    position: absolute;
    width: 0;
    overflow: hidden;
    white-space: nowrap;
  }
  @container (width < 42.7em) {
    .icon + span {
      position: absolute;
      width: 0;
      overflow: hidden;
      white-space: nowrap;
    }
    [part~='button']:has(.icon) {
      flex: 1 0 1.7em;
      min-width: 1.7em;
      justify-content: center;
      max-width: 2.5em;
      padding: 0;
    }
  }
  [popover],
  .overlay {
    max-width: 96vw;
    max-height: 90dvh;
    padding: 6px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    color: inherit;
    box-shadow: 0 8px 32px #0004;
  }
  /* Browsers without anchors show a popover in the middle of the window. */
  @supports (position-area: top) {
    [popover] {
      margin: 4px 0;
      inset: auto;
      position-anchor: --status;
      position-area: block-start span-inline-start;
      position-visibility: always;
    }
    #menu {
      position-anchor: auto;
      position-try: flip-block;
    }
  }
  #menu > * {
    width: 100%;
    min-width: min(12em, 80vw);
  }
  #menu .choice {
    flex-wrap: wrap;
    justify-content: space-between;
    padding: 4px 0.7em;
    font-weight: 500;
  }
  .panel:popover-open {
    display: flex;
    flex-direction: column;
    width: min(26em, 94vw);
    max-height: min(30em, 88dvh);
  }
  .handle {
    flex: 1;
    padding: 0.6em;
    font-weight: 600;
    cursor: move;
    touch-action: none;
  }
  .content {
    padding: 0 0.7em 0.4em;
    overflow: auto;
  }
  .content p {
    margin: 0.4em 0 0.8em;
    white-space: pre-line;
  }
  .row {
    margin-block: 0.4em;
  }
  .row > :first-child {
    flex: 1;
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  h2 {
    margin: 0.8em 0 0;
    padding-top: 0.6em;
    border-top: 1px solid var(--_line);
    font-size: 1em;
  }
  .row input {
    flex: 1;
    width: 0;
  }
  @media print {
    .frame :is(.toolbar, .replay, .result, .offers, .fields, [popover]) {
      display: none !important;
    }
  }
`;
