import { css, type CSSResult } from 'lit';

/**
 * The layout. A `--_name` is private, and a page can set the public `--board-name` on any ancestor.
 * Lengths are in `em`, so that the font size of the element scales all of it.
 *
 * The element's size never depends on the play. A game gives `--_height` for the body, which a low
 * window caps down to the `--_least-height` that keeps its pieces legible. Within that, the stage
 * gives way to a replay's bar or a long message.
 */
export const frameStyles: CSSResult = css`
  :host {
    --_radius: var(--board-radius, 12px);
    --_duration: var(--board-duration, 320ms);
    /* In a page with no doctype, a block would hand the window's height down to the frame. */
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    container-type: inline-size;
    contain-intrinsic-inline-size: 47em;
    min-width: 0;
    max-width: 100%;
    /* Some pages make their root font 10px. */
    font-size: max(0.9375rem, 15px);
  }
  /* Safari 16 would give it no width where its parent fits itself to it. */
  @supports not (contain-intrinsic-inline-size: 1px) {
    :host {
      width: 47em;
    }
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  button,
  input,
  select {
    min-width: 0;
    margin: 0;
    border: 0;
    border-radius: calc(var(--_radius) * 0.7);
    background: none;
    color: inherit;
    font: inherit;
  }
  .frame,
  .body {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .frame {
    height: 100%;
    max-height: inherit;
    margin: 0;
    padding: 8px;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.5);
    background: var(--_surface);
    font: 1em/1.35 var(--board-font, system-ui, sans-serif);
    text-align: start;
    text-indent: 0;
    text-transform: none;
    letter-spacing: normal;
    word-spacing: normal;
    white-space: normal;
    scrollbar-color: var(--_muted) transparent;
    animation-duration: var(--_duration);
  }
  .frame:disabled {
    opacity: 0.6;
  }
  .body {
    flex: auto;
    height: min(var(--_height), max(100svh - 5.3em, 18em, var(--_least-height)));
  }
  /* Spares the layout of each move. On screen it would clip the focus rings. */
  .unwatched .body {
    content-visibility: auto;
  }
  .stage {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  /* Contained and out of the flow, so that a move stays cheap where the page has the element in a grid. */
  .scene {
    position: absolute;
    inset: 0;
    contain: size layout;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 8px;
  }
  /* With no game, the picture only keeps the element's size. */
  .stage[inert] {
    border-radius: var(--_radius);
    background: var(--_background);
  }
  .stage[inert] > * {
    visibility: hidden;
  }
  [part~='board'] {
    position: relative;
    isolation: isolate;
    border-radius: var(--_radius);
    outline: 0;
    background: var(--_background);
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
  }
  [part='status'] {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    align-content: center;
    anchor-name: --status;
    min-height: min(2lh + 8px, 25%);
    max-height: 50%;
    text-align: center;
  }
  /* The reason for a refusal stays in a window that is lower than the board. */
  .refusing [part='status'] {
    position: sticky;
    bottom: 0;
    z-index: 1;
    pointer-events: none;
  }
  [role='status'] {
    flex: 1 17em;
    align-self: stretch;
    display: flex;
    flex-direction: column;
    max-height: 100%;
    margin: 0;
    padding: 0 8px;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  [role='status'] * {
    unicode-bidi: plaintext;
  }
  .message {
    position: relative;
    flex: 1;
    display: grid;
    align-content: center;
  }
  /* The prompt keeps its room under a notice, and a notice that needs more lies over the stage. */
  [data-prompt]::before {
    content: attr(data-prompt);
    visibility: hidden;
  }
  .notice {
    position: absolute;
    inset: auto 0 0;
    z-index: 2;
    display: grid;
    align-content: center;
    min-height: 100%;
    background: var(--_surface);
    pointer-events: none;
  }
  .complete [part='status'] {
    font-weight: 600;
  }
  small {
    display: block;
  }
  .error {
    color: var(--_error);
  }
  /* Contained, so that a new announcement lays nothing else out. */
  .announcement,
  .frame .unseen {
    position: absolute;
    contain: strict;
    min-height: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }
  @container (width < 32em) {
    [part='status'] {
      min-height: min(3lh + 8px, 25%);
      font-size: 0.9333em;
    }
  }
  @media print {
    :host {
      color-scheme: light !important;
      break-inside: avoid;
      /* Pegs and pieces are backgrounds, which a browser would leave out. */
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }
    slot {
      display: none;
    }
  }
  @media (prefers-reduced-motion) {
    :host {
      --_duration: 0s;
    }
  }
`;
