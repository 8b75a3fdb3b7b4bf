import { css, type CSSResult } from 'lit';

/** The disks, the page's colours for the warm theme, and the allowed directions. */
export const diskStyles: CSSResult = css`
  .frame {
    --_peg-color: var(--hanoi-peg-color);
    --_exceeded-surface: var(--hanoi-exceeded-surface);
    --_exceeded-background: var(--hanoi-exceeded-background);
    --_exceeded-text: var(--hanoi-exceeded-text);
    --_exceeded-accent: var(--hanoi-exceeded-accent);
    --_exceeded-peg: var(--hanoi-exceeded-peg-color);
  }
  /* The page's colour is read on the disk itself, so that it can be set on one disk's part. */
  .piece,
  .chip {
    --_color: var(--_own-color, var(--hanoi-disk-color, var(--_cool)));
  }
  .exceeded :is(.piece, .chip) {
    --_warmed: lab(from var(--hanoi-disk-color) var(--_warmer));
    --_color: var(--_own-color, var(--hanoi-exceeded-disk-color, var(--_warmed, var(--_warm))));
  }
  /* A rounded edge, lit from above. */
  .piece {
    width: calc(var(--_share) * 100%);
    border-radius: calc(var(--_piece-height) * 42cqh);
    background-image: linear-gradient(#fff0, #fff6 16%, #fff0 42%, #0000 66%, #0003);
    box-shadow:
      inset 0 0 0 1px #0002,
      0 1px 2px #0004;
  }
  /*
   * All arrows lie below the labels, which may be long. Each bow has a depth of its own, and a longer one
   * ends nearer to the middle of its pegs, so that bows cross but never run together.
   */
  .frame.with-arrows [part='board'] {
    --_bow: 0em;
    --_foot: calc(2.3em + 9px + var(--_base) + var(--_bow));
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
    top: calc(100% + 1.5em + 11px + var(--_base));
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
