import { css, type CSSResult } from 'lit';

/** The colours of pegs and disks, the warm scheme past the target, and the allowed directions. */
export const diskStyles: CSSResult = css`
  :host {
    --_peg: var(--hanoi-peg-color, light-dark(#8593a8, #5d697c));
    --_disk: var(--hanoi-disk-color);
    --_first-hue: 160;
    --_hue-span: 145;
  }
  :host([exceeded]) {
    --_surface: var(--hanoi-exceeded-surface, light-dark(#fff8ee, #2b2018));
    --_background: var(--hanoi-exceeded-background, light-dark(#ffe6c7, #1f150d));
    --_text: var(--hanoi-exceeded-text, light-dark(#43250c, #fcebd9));
    --_accent: var(--hanoi-exceeded-accent, light-dark(#a84300, #ffb36b));
    --_peg: var(--hanoi-exceeded-peg-color, light-dark(#b07c4a, #86623f));
    --_disk: var(--hanoi-exceeded-disk-color);
    --_first-hue: 95;
    --_hue-span: -90;
  }
  .piece {
    --_hue: calc(var(--_first-hue) + var(--_hue-span) * var(--_rank));
    --_color: var(--_own-color, var(--_disk, oklch(var(--_lightness, 0.75) 0.13 var(--_hue))));
  }
  /* In a tall tower, hue alone would not tell neighbours apart. */
  .piece:nth-last-of-type(even) {
    --_lightness: 0.82;
  }
  /*
   * All arrows lie below the labels, which may be long. Each bow has a depth of its own, and a longer one
   * ends nearer to the middle of its pegs, so that bows cross but never run together.
   */
  .frame.with-arrows [part='board'] {
    --_bow: 0em;
    --_foot: calc(2.3em + 13px + var(--_bow));
  }
  .frame.with-bows [part='board'] {
    --_bow: calc((var(--_pegs) - 1) * 0.65em - 0.2em);
  }
  .frame.with-arrows .rod span {
    bottom: calc(0.8em + var(--_bow));
  }
  .arrow {
    --_gap: calc(0.05 + 0.22 * (var(--_pegs) - 1 - var(--_span)) / (var(--_pegs) - 2));
    --_depth: calc((var(--_span) - (var(--_left) - 1) / (var(--_pegs) - var(--_span))) * 0.65em);
    position: absolute;
    top: calc(100% + 1.5em + 15px);
    left: calc((var(--_left) - 0.5 + var(--_gap)) * 100% / var(--_pegs));
    width: calc((var(--_span) - 2 * var(--_gap)) * 100% / var(--_pegs));
    height: var(--_depth);
    border: 2px solid;
    border-top: 0;
    border-radius: 0 0 var(--_depth) var(--_depth);
    color: var(--_muted);
    pointer-events: none;
  }
  .arrow::after {
    content: '';
    position: absolute;
    inset: -2px -5px auto auto;
    padding: 3px;
    border: solid;
    border-width: 2px 2px 0 0;
    rotate: -45deg;
  }
  /* Between neighbours it is straight. */
  .arrow[data-span='1'] {
    --_depth: 0;
    border-width: 0 0 2px;
  }
  .arrow[data-span='1']::after {
    inset: -3px 0 auto auto;
    rotate: 45deg;
  }
`;
