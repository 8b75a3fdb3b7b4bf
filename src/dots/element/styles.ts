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
    /* The same in both schemes. Dark Reader leaves a colour alone that is written this way. */
    --_first: var(--dots-player-1-color, light-dark(#1b42c2, #1b42c2));
    --_second: var(--dots-player-2-color, light-dark(#8acbff, #8acbff));
    --_least-gap: max(24px, 1.6em);
    --_margin: calc(0.8em + 14px);
    --_square: min(100cqw - 18px, clamp(30em, 48cqw, 38.5em));
    /* A tall grid makes the element taller, so that it need not scroll both ways. */
    --_tall: calc(var(--_down, 7) * var(--_least-gap) + 2 * var(--_margin) + 0.6em);
    --_height: max(
      var(--_least-height),
      min(var(--_square) + var(--_rest), var(--_room-in-window))
    );
    --_least-height: calc(var(--_tall) + var(--_rest));
    --_rest: 3.4em;
    --_room-in-window: 100svh;
  }
  /* The scores take a row above the board, and the toolbar takes a second one below it. */
  @container (width < 45em) {
    .with-scores {
      --_rest: 7.9em;
      --_room-in-window: calc(100svh - 8em);
    }
  }
  /* The board and the two scores. Its height tells how wide the board has to be. */
  .table {
    container-type: size;
  }
  /* A finished grid is not pressed, so it can shrink to stay whole above its result. */
  .complete .table {
    --_least-gap: 12px;
  }
  .seats {
    display: grid;
    grid-template: 'board' minmax(0, 1fr) / minmax(0, 1fr);
    gap: 8px;
    height: 100%;
  }
  [part='board'],
  .cover {
    grid-area: board;
  }
  .player {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    margin: 0;
    padding: 0.4em 0.6em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
  }
  /* An edge that leans to the colour of the text sets a player's colour off from any ground. */
  .filled,
  .line[data-player]::after {
    border: 1px solid;
    border-color: color-mix(in srgb, var(--_color) 25%, var(--_text));
    background-color: var(--_color);
  }
  .filled {
    color: #fff;
    font-weight: 600;
  }
  .filled[data-player='2'] {
    color: #000;
  }
  /* Black or white, whichever stands out more. */
  @supports (color: lch(from red calc(1 - l) 0 0)) {
    .filled[data-player] {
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
  .filled > .swatch {
    border-color: currentColor;
  }
  .player .name {
    max-width: 100%;
    overflow: hidden;
    font-weight: 500;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [part~='score'] {
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  .closed .sheet {
    opacity: 0.25;
    filter: grayscale(1);
  }
  .seats > .cover {
    z-index: 1;
    place-self: center;
    margin: 0;
    padding: 0.7em 1.2em;
    font-size: 1.2em;
    font-weight: 600;
    text-align: center;
  }
  /* The scores meet in the middle, above the board. */
  @container (width < 43.8em) {
    .with-scores .seats {
      grid-template: '. .' auto 'board board' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    }
    .player {
      font-size: 0.9333em;
    }
    .player[data-player='2'] {
      flex-direction: row-reverse;
      text-align: end;
    }
    .player .name {
      flex: 1;
    }
    [part~='score'] {
      font-size: 1.7em;
    }
  }
  /* The scores stand close on each side of a board that is as wide as its grid, and at least square. */
  @container (width >= 43.8em) {
    .with-scores .seats {
      --_gap: max(var(--_least-gap), (100cqh - 2 * var(--_margin)) / var(--_down, 7));
      --_width: max(100cqh, var(--_across, 7) * var(--_gap) + 2 * var(--_margin) + 1em);
      grid-template: '. board .' minmax(0, 1fr) / 7.5em minmax(0, var(--_width)) 7.5em;
      justify-content: center;
      column-gap: 2cqw;
    }
    .player {
      flex-direction: column;
      align-self: center;
      padding-block: 1em;
    }
    [part~='score'] {
      font-size: 3em;
    }
  }
  /* Too narrow for one line: the name goes above the mark and the score. */
  @container (width < 19em) {
    .player {
      flex-wrap: wrap;
      justify-content: space-between;
    }
    .player .name {
      flex-basis: 100%;
      order: -1;
    }
  }
  @media (forced-colors) {
    .frame {
      --_first: CanvasText;
      --_second: Canvas;
    }
    .player.filled {
      outline: 3px solid Highlight;
      outline-offset: -3px;
    }
    .swatch,
    .box.filled {
      border-color: CanvasText;
      forced-color-adjust: none;
    }
  }
`;
