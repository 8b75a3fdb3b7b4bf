import { css, type CSSResult } from 'lit';

/** The pegs, the pieces and the goal. A game gives each piece, and its chip in the move list, a `--_color`. */
export const pegStyles: CSSResult = css`
  .frame {
    --_tower: calc(min(var(--_levels) * 1.4em, var(--_levels) * 0.6em + 8.5em) + 5.3em);
    --_height: calc(max(min(44cqw, 28em), 18em, var(--_tower)) * var(--_scale, 1) + var(--_rest));
    --_least-height: calc(var(--_tower) + var(--_rest));
    --_levels: 4;
    --_rest: 3.2em;
    /* The pegs that are empty once a tower stands on the last. */
    --_empty-width: calc(100% - 100% / var(--_pegs));
    --_empty: 0 calc(100% / var(--_pegs)) 0 0;
  }
  .with-goal {
    --_scale: 1.25;
  }
  .stage {
    container-type: size;
  }
  .table {
    position: relative;
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    min-width: 0;
  }
  .with-goal .table {
    grid-template-rows: minmax(0, 1fr) minmax(0, 2fr);
  }
  [part='board'] {
    --_base: clamp(6px, 3.6cqh, 14px);
    --_foot: calc(1.65em + 9px + var(--_base));
    display: grid;
    align-items: center;
    padding: 8px 8px var(--_foot);
  }
  /* In a tall box the pieces would become eggs. */
  [part='board'] .field {
    height: 100%;
    max-height: max(50cqw, 14.5em, var(--_tower));
  }
  .field {
    position: relative;
    display: flex;
    container-type: size;
  }
  [part='base'] {
    position: absolute;
    inset: 100% 0 auto;
    height: var(--_base, 3px);
    border-radius: 99px;
    background: var(--_peg) linear-gradient(#fff4, #fff0 45%, #0003);
    box-shadow: 0 3px 6px -2px #0005;
    pointer-events: none;
  }
  .rod {
    /* The tallest leaves room for a piece to cross above it. */
    --_rod: calc(
      100cqh - (1.6 + var(--_levels) - var(--_capacity)) * var(--_piece-height) * 100cqh
    );
    position: relative;
    flex: 1;
    min-width: 0;
    padding: 0;
  }
  [part='rod'] {
    position: absolute;
    top: calc(100cqh - var(--_rod));
    height: var(--_rod);
    left: 50%;
    width: clamp(3px, 2.7cqw * 3 / var(--_pegs), 16px);
    translate: -50%;
    border-radius: 99px 99px 0 0;
    background: var(--_peg) linear-gradient(90deg, #fff0, #fff5 30%, #fff0 60%, #0003);
  }
  button.rod {
    height: calc(100% + var(--_foot) - 4px);
    transition: background-color calc(var(--_duration) / 3);
  }
  .rod span {
    position: absolute;
    inset: auto 0 0.15em;
    width: fit-content;
    min-width: 1.5em;
    max-width: 100%;
    margin: auto;
    padding: 0 0.35em;
    border-radius: 1em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    color: var(--_muted);
    font-weight: 600;
    line-height: 1.5;
  }
  .home span {
    /* It shows where colours are forced. */
    outline: 2px solid transparent;
    outline-offset: -2px;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .open {
    background: color-mix(in srgb, var(--_accent) 6%, transparent);
  }
  .chosen {
    background: color-mix(in srgb, var(--_accent) 14%, transparent);
    outline: 2px dashed var(--_accent);
    outline-offset: -2px;
  }
  .piece {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    place-content: center;
    height: calc(var(--_piece-height) * 95%);
    --_board-font-size: calc(var(--_piece-height) * 100cqh);
    font-size: min(var(--_board-font-size) * 0.9, var(--_board-font-size) * 0.22 + 0.53em);
    line-height: 1;
  }
  /* This always holds. Dark Reader takes it for a rule for print, and so leaves the pieces their colours. */
  @media print, not print {
    .piece,
    .chip {
      background-color: var(--_color);
      color: #000;
      font-weight: 700;
    }
    /* Black or white, whichever stands out more. */
    @supports (color: lch(from red calc(1 - l) 0 0)) {
      .piece,
      .chip {
        color: lch(from var(--_color) clamp(0, (49.5 - l) * 999, 100) 0 0);
      }
    }
  }
  .playable .piece {
    touch-action: none;
  }
  .playable .rod {
    cursor: pointer;
  }
  .movable,
  .held {
    cursor: grab;
  }
  @media (hover) {
    .movable:hover {
      filter: brightness(1.08) drop-shadow(0 2px 3px #0004);
    }
  }
  .frame .held {
    z-index: 1;
    will-change: translate;
    filter: drop-shadow(0 6px 6px #0005);
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }
  [part='mark'] {
    position: absolute;
    border: 3px solid;
    color: var(--_accent);
    pointer-events: none;
  }
  /* Colour alone must not tell a fault. */
  [part='mark'].error {
    color: var(--_error);
    border-style: dashed;
  }
  .ring {
    inset: -4px;
    z-index: 1;
    border-radius: inherit;
  }
  .rod .ring {
    inset: 0 1px;
  }
  /* A longer arc is higher and wider, so that two never run together. */
  .frame .arc {
    --_gap: min(0.3 * var(--_span) - 0.12, 0.36 - 0.18 * min(var(--_span), 2));
    --_room: max(1.6em, var(--_piece-height) * 150cqh);
    --_depth: calc(var(--_room) * (1 - 1 / (var(--_span) * var(--_span) + 1.2)));
    top: calc(var(--_room) - var(--_depth));
    left: calc((var(--_left) - 0.5 + var(--_gap)) * 100% / var(--_pegs));
    width: calc((var(--_span) - 2 * var(--_gap)) * 100% / var(--_pegs));
    height: var(--_depth);
    z-index: 1;
    border-bottom: 0;
    border-radius: 50% 50% 0 0 / 100% 100% 0 0;
  }
  .arc::after {
    content: '';
    position: absolute;
    inset: auto -6px -1px auto;
    padding: 4px;
    border: solid;
    border-width: 0 3px 3px 0;
    border-radius: 2px;
    rotate: 25deg;
  }
  .left {
    scale: -1 1;
  }
  .dragging,
  .dragging .field * {
    cursor: grabbing;
  }
  .refused,
  .refused .field * {
    cursor: not-allowed;
  }
  [part='goal'] {
    order: -1;
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 1em;
    padding-bottom: 14px;
    color: var(--_muted);
    direction: ltr;
  }
  [part='goal'] .field {
    align-self: stretch;
    width: min(60%, 18em);
  }
  .beside-goal .table {
    grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 7fr);
  }
  .beside-goal [part='goal'] {
    flex-direction: column;
    gap: 0;
    padding: 0 8px 8px 0;
  }
  .beside-goal [part='goal'] .field {
    flex: 0 1 max(22cqw, 7.5em);
    width: auto;
  }
  @container (height < 15em) {
    [part='board'] {
      --_board-font-size: 9cqh;
      font-size: clamp(0.55em, var(--_board-font-size), 1em);
    }
  }
  /* In a low box, the goal stands beside the board. */
  @container (height < 15em) or ((height < 21em) and (width >= 32em)) {
    .with-goal .table {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 2fr);
    }
    [part='goal'] {
      flex-direction: column;
      gap: 0;
      padding: 0 8px 8px 0;
    }
    [part='goal'] .field {
      flex: 0 1 22cqw;
      width: auto;
    }
  }
  @media (forced-colors) {
    [part='base'],
    [part='rod'] {
      background: CanvasText;
    }
    .piece,
    .chip {
      border: 2px solid;
      background: Canvas;
    }
  }
`;
