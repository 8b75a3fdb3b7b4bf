import { css, type CSSResult } from 'lit';

/** Round balls, their pegs, and the warm scheme for a game past its target. */
export const ballStyles: CSSResult = css`
  :host {
    --_peg: var(--london-peg-color, light-dark(#8593a8, #5d697c));
  }
  :host([exceeded]) {
    --_surface: var(--london-exceeded-surface, light-dark(#fff8ee, #2b2018));
    --_background: var(--london-exceeded-background, light-dark(#ffe6c7, #1f150d));
    --_text: var(--london-exceeded-text, light-dark(#43250c, #fcebd9));
    --_accent: var(--london-exceeded-accent, light-dark(#a84300, #ffb36b));
    --_peg: var(--london-peg-color, light-dark(#b07c4a, #86623f));
  }
  .frame {
    /* The height of a field, as a share of its width, at which a ball nearly fills its column. */
    --_shape: calc(0.86 / var(--_pegs, 3) / var(--_piece-height, 0.2));
  }
  .frame.beside-goal [part='board'] .field {
    max-height: calc((100cqw - var(--_side, 0px)) * 0.6 * var(--_shape));
  }
  .frame.beside-goal [part='goal'] .field {
    flex-basis: calc((100cqw - var(--_side, 0px)) * 0.33 * var(--_shape));
    max-height: 75%;
  }
  /* On a phone a goal of four or five pegs gets more of the width, so that it can be read. */
  @container (width < 26rem) {
    .frame.many-pegs .table {
      grid-template-columns: minmax(0, 3fr) minmax(0, 4fr);
    }
    .frame.many-pegs [part='board'] .field {
      max-height: calc(52cqw * var(--_shape));
    }
    .frame.many-pegs [part='goal'] .field {
      flex-basis: calc(43cqw * var(--_shape));
    }
  }
  .piece {
    --_size: calc(var(--_piece-height) * 100cqh);
    /* The mark fills more of a small ball. */
    --_board-font-size: clamp(var(--_size) * 0.44, 0.8rem, var(--_size) * 0.62);
    aspect-ratio: 1;
    background-image: radial-gradient(circle at 32% 26%, #fff6, #fff0 45%);
    box-shadow: inset 0 0 0 1px #0003;
  }
`;
