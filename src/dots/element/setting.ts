import { css, type CSSResult, html, type TemplateResult } from 'lit';
import { type Choice, renderChoice } from '../../element/widgets/choice.js';

/** A drop-down list for the toolbar, with its label in view above its value. */
export const renderSetting = <Value>(choice: Choice<Value>): TemplateResult =>
  html`<div class="setting">${renderChoice(choice)}</div>`;

/** A setting is as quiet and as high as a button. Its label and arrow lie over the list. */
export const settingStyles: CSSResult = css`
  .setting {
    min-width: 0;
  }
  .setting .choice {
    display: grid;
    grid-template-columns: minmax(0, auto);
  }
  .setting .choice > *,
  .setting .choice::after {
    grid-area: 1 / 1;
  }
  .setting span {
    z-index: 1;
    align-self: start;
    padding: 0.1em 0.8em 0;
    color: var(--_muted);
    font-size: 0.75em;
    pointer-events: none;
  }
  .setting select {
    appearance: none;
    height: 2.5em;
    padding-block: 0.95em 0;
    padding-inline: 0.6em 1.5em;
    border: 0;
    font-weight: 500;
    text-overflow: ellipsis;
    cursor: pointer;
  }
  .setting .choice::after {
    content: '';
    place-self: end;
    width: 0.4em;
    height: 0.4em;
    margin: 0.7em;
    border: solid var(--_muted);
    border-width: 0 2px 2px 0;
    rotate: 45deg;
    pointer-events: none;
  }
  @media (hover) {
    .setting select:hover {
      box-shadow: inset 0 0 0 1px var(--_line);
    }
  }
  /* The icons alone, but for Help, leave the settings room in one row. */
  @container (width < 58em) {
    .setting ~ :not([data-action='help']) .icon + span {
      position: absolute;
      width: 0;
      overflow: hidden;
    }
  }
  /* Too narrow for one row: the settings take the first, and the buttons the second. */
  @container (width < 45em) {
    .setting {
      flex: 1 1 auto;
      order: -2;
    }
    .toolbar:has(> .setting)::before {
      content: '';
      order: -1;
      width: 100%;
    }
  }
`;
