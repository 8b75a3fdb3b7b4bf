import { css, type CSSResult } from 'lit';

/** The list in the panel of games. */
export const gamesStyles: CSSResult = css`
  /* Of one height however many there are, so that storing one moves no button. */
  .games {
    height: min(16em, 44dvh);
    overflow: auto;
  }
  .games .row {
    gap: 0;
    margin-block: 0.6em;
  }
  .games .row > .name {
    display: grid;
    gap: 0;
    line-height: 1.3;
  }
  .games small {
    color: var(--_muted);
  }
  .games .deleted > .name {
    color: var(--_muted);
    text-decoration: line-through;
  }
  /* Delete and Restore are equally wide, so that nothing moves when one turns into the other. */
  .games .row > :last-child {
    justify-content: center;
    min-width: 5.2em;
    color: var(--_muted);
  }
`;
