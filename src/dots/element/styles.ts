import { css, type CSSResult } from 'lit';

/** The players' colours, the scores around the board, and the board's size. */
export const dotsStyles: CSSResult = css`
  [data-player='1'] {
    --_color: var(--_first);
  }
  [data-player='2'] {
    --_color: var(--_second);
  }
  .frame {
    --_first: var(--dots-player-1-color, light-dark(#173f9e, #3561dd));
    --_second: var(--dots-player-2-color, light-dark(#3fb0f4, #8fd8ff));
    --_least-gap: 24px;
    --_margin: calc(0.75rem + 14px);
    --_square: min(100cqw - 18px, clamp(28rem, 48cqw, 36rem));
    /* A tall grid makes the element taller, so that it need not scroll both ways. */
    --_tall: calc(var(--_down, 7) * var(--_least-gap) + 2 * var(--_margin) + 1.5rem);
    --_height: calc(max(var(--_square), var(--_tall)) + var(--_rest));
    --_least-height: calc(var(--_tall) + var(--_rest));
    --_rest: 3.75rem;
  }
  [part='board'],
  .cover {
    grid-area: board;
  }
  .stage {
    grid-template-areas: 'board';
  }
  .player {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
    margin: 0;
    padding: 0.4em 0.6em;
    border: 2px solid transparent;
    border-radius: var(--_radius);
    background: var(--_background);
    color: var(--_muted);
    transition: calc(var(--_duration) / 2);
    transition-property: border-color, background-color;
  }
  .player[aria-current='true'] {
    border-color: var(--_color);
    background: color-mix(in srgb, var(--_color) 9%, transparent);
    color: inherit;
  }
  .swatch,
  .box[data-player] {
    background-color: var(--_color);
    color: #fff;
    font-weight: 600;
  }
  [data-player='2'] > .swatch,
  .box[data-player='2'] {
    color: #000;
  }
  /* Black or white, whichever stands out more. */
  @supports (color: lch(from red calc(1 - l) 0 0)) {
    [data-player] > .swatch,
    .box[data-player] {
      color: lch(from var(--_color) clamp(0, (49.5 - l) * 999, 100) 0 0);
    }
  }
  .swatch {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.5em;
    height: 1.5em;
    border-radius: 22%;
  }
  .name {
    max-width: 100%;
    overflow: hidden;
    font-weight: 500;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [part~='score'] {
    color: var(--_text);
    font-size: 1.75rem;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  .closed .sheet {
    opacity: 0.25;
    filter: grayscale(1);
  }
  .cover {
    z-index: 1;
    place-self: center;
    margin: 0;
    padding: 0.7em 1.2em;
    font-size: 1.125rem;
    font-weight: 600;
    text-align: center;
  }
  @container (width < 42rem) {
    .with-scores {
      --_rest: 7rem;
    }
    .with-scores .stage {
      grid-template: '. .' auto 'board board' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    }
    .player {
      gap: 0.4em;
      padding-inline: 0.4em 0.5em;
      font-size: 0.875rem;
    }
    .name {
      flex: 1;
    }
    [part~='score'] {
      font-size: 1.375rem;
    }
  }
  @container (width >= 42rem) {
    .with-scores .stage {
      grid-template: '. board .' minmax(0, 1fr) / 7rem minmax(0, 1fr) 7rem;
    }
    .player {
      flex-direction: column;
      align-self: center;
      padding-block: 1em;
    }
    [part~='score'] {
      font-size: 2.5rem;
    }
  }
  /* Too narrow for one row: the words and the opponent take the first, and the icons the second. */
  @container (width < 34rem) {
    .toolbar > .choice {
      flex: 1 0 40%;
    }
    .toolbar > .choice select {
      width: 100%;
    }
    .with-opponent .spring {
      width: 100%;
    }
    .with-opponent .toolbar > [part='button']:has(.icon) {
      max-width: none;
    }
  }
  /* Too narrow for one line: the name goes above the mark and the score. */
  @container (width < 17rem) {
    .player {
      flex-wrap: wrap;
      justify-content: space-between;
    }
    .name {
      flex-basis: 100%;
      order: -1;
    }
  }
  @media (forced-colors) {
    .frame {
      --_first: CanvasText;
      --_second: Canvas;
    }
    .player[aria-current='false'] {
      border-color: Canvas;
    }
    .player[aria-current='true'] {
      border-color: Highlight;
    }
    .swatch,
    .box[data-player] {
      border: 1px solid CanvasText;
      forced-color-adjust: none;
    }
  }
`;
