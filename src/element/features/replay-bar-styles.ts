import { css, type CSSResult } from 'lit';

/** One slim row. Only a button to take the game over may go to a second. */
export const replayBarStyles: CSSResult = css`
  .replay,
  .transport {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 2px;
  }
  .replay {
    flex-wrap: wrap;
    padding-top: 6px;
    direction: ltr;
  }
  .transport {
    flex: 1 18em;
    min-width: 0;
  }
  .frame .transport [part~='button'] {
    flex: 0 1 2.3em;
    justify-content: center;
    min-width: 1.6em;
    min-height: 2.3em;
    padding: 0;
  }
  .frame .transport .main {
    flex: none;
    width: 2.3em;
    border-radius: 50%;
  }
  .transport .main .icon {
    fill: currentColor;
  }
  .transport select {
    width: 3.9em;
    padding: 0 0.1em;
    border: 0;
    color: var(--_muted);
  }
  [part='scrubber'] {
    flex: 1 4em;
    width: 0;
    height: 2em;
    margin-inline: 0.4em;
    accent-color: var(--_accent);
  }
`;
