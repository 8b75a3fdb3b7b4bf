import { css, type CSSResult } from 'lit';

/**
 * The tokens and the layout. A `--_name` holds the value in force of the public `--board-name`, so
 * that a page can set those on any ancestor.
 *
 * The element's size never depends on the play. A game gives `--_height` for the body, which a low
 * window caps down to the `--_least-height` that keeps its pieces legible. Within that, the stage
 * gives way to a replay's bar or a long message.
 */
export const frameStyles: CSSResult = css`
  :host {
    --_surface: var(--board-surface, light-dark(#fff, #1b1f26));
    --_background: var(--board-background, light-dark(#edf1f6, #11141a));
    --_text: var(--board-text, light-dark(#1d2633, #e8ecf2));
    --_accent: var(--board-accent, light-dark(#2159c4, #8fb4ff));
    --_error: var(--board-error, light-dark(#b3261e, #ffa59c));
    --_radius: var(--board-radius, 12px);
    --_duration: var(--board-duration, 320ms);
    --_muted: color-mix(in srgb, var(--_text) 72%, var(--_surface));
    --_line: color-mix(in srgb, var(--_text) 14%, transparent);
    /* In a page with no doctype, a block would hand the window's height down to the frame. */
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    container-type: inline-size;
    contain-intrinsic-inline-size: 44rem;
    min-width: 0;
    max-width: 100%;
    color-scheme: light dark;
  }
  /* Safari 16 would give it no width where its parent fits itself to it. */
  @supports not (contain-intrinsic-inline-size: 1px) {
    :host {
      width: 44rem;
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
    color: var(--_text);
    font: 0.9375rem/1.35 var(--board-font, system-ui, sans-serif);
    text-align: start;
    animation-duration: var(--_duration);
  }
  .frame:disabled {
    opacity: 0.6;
  }
  .body {
    flex: auto;
    height: min(var(--_height), max(100svh - 5rem, 17rem, var(--_least-height)));
  }
  /* Spares the layout of each move. On screen it would clip the focus rings. */
  .unwatched .body {
    content-visibility: auto;
  }
  .stage {
    flex: 1;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 8px;
    min-height: 0;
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
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    align-content: center;
    anchor-name: --status;
    min-height: min(2lh + 8px, 25%);
    max-height: 50%;
    overflow: clip;
    text-align: center;
  }
  /* The reason for a refusal stays in a window that is lower than the board. */
  .refusing [part='status'] {
    position: sticky;
    bottom: 0;
    z-index: 1;
    background: var(--_surface);
    pointer-events: none;
  }
  [role='status'] {
    position: relative;
    flex: 1 17em;
    margin: 0;
    padding: 4px 8px;
    overflow-wrap: anywhere;
    text-wrap: balance;
    unicode-bidi: plaintext;
  }
  .complete [part='status'] {
    color: var(--_accent);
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
  @container (width < 30rem) {
    [part='status'] {
      min-height: min(3lh + 8px, 25%);
      font-size: 0.875rem;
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
