import { css, type CSSResult } from 'lit';

/** Round balls, their pegs, and the page's colours for the warm theme. */
export const ballStyles: CSSResult = css`
  .frame {
    --_peg-color: var(--london-peg-color);
    --_exceeded-surface: var(--london-exceeded-surface);
    --_exceeded-background: var(--london-exceeded-background);
    --_exceeded-text: var(--london-exceeded-text);
    --_exceeded-accent: var(--london-exceeded-accent);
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
  @container (width < 28em) {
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
    aspect-ratio: 1;
    border-radius: 50%;
    background-image: radial-gradient(circle at 34% 26%, #fff8, #fff0 38%, #0000 58%, #0004);
    box-shadow:
      inset 0 0 0 1px #0002,
      0 1px 2px #0004;
    /* The mark fills more of a small ball. */
    font-size: clamp(var(--_board-font-size) * 0.44, 0.85em, var(--_board-font-size) * 0.62);
  }
`;
