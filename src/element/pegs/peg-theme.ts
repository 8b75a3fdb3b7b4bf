import { css, type CSSResult } from 'lit';

/**
 * The colour of the pegs, and the warm theme past the target. A game hands on what the page has set
 * for it, as `--_peg-color` and `--_exceeded-surface`, `-background`, `-text`, `-accent` and `-peg`.
 */
export const pegTheme: CSSResult = css`
  .frame {
    --_given-peg: var(--_peg-color);
    --_default-peg: light-dark(#7d8ba1, #66738a);
  }
  .frame.exceeded {
    --_given-surface: var(--_exceeded-surface, var(--_warmed-surface));
    --_given-background: var(--_exceeded-background, var(--_warmed-background));
    --_given-text: var(--_exceeded-text);
    --_given-accent: var(--_exceeded-accent);
    --_given-peg: var(--_exceeded-peg, var(--_warmed-peg, var(--_peg-color)));
    --_default-surface: light-dark(#fff6e9, #30211a);
    --_default-background: light-dark(#ffe3c0, #24160d);
    --_default-text: light-dark(#43250c, #fcebd9);
    --_default-muted: light-dark(#704f33, #c9b29d);
    --_default-accent: light-dark(#a03f00, #ffb36b);
    --_default-peg: light-dark(#a8723f, #946b44);
  }
  .table,
  [part='board'] {
    --_peg: var(--_given-peg, var(--_derived-peg, var(--_default-peg)));
  }
  @supports (color: lch(from light-dark(red, red) l c calc(h + 1))) {
    .table,
    [part='board'] {
      --_derived-peg: lch(from var(--_ground) calc(l + 40 * var(--_to-ink)) min(c, 24) h);
    }
    /*
     * A colour loses its green and blue, and turns towards orange. The warmer it was already,
     * the more its lightness changes, so that the change always shows.
     */
    .exceeded {
      --_warmer: calc(l + var(--_to-ink) * (5 + max(b, 0) / 5)) calc(max(a, 0) * 0.55 + 8)
        calc(max(b, 0) + 18);
      --_warmed-surface: lab(from var(--board-surface) var(--_warmer));
      --_warmed-background: lab(from var(--board-background) var(--_warmer));
      --_warmed-peg: lab(from var(--_peg-color) var(--_warmer));
    }
  }
`;
