import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A choice among a few values. */
export interface Choice<Value> {
  /** Its `data-action`. */
  name: string;
  label: string;
  values: readonly Value[];
  value: Value;
  /** The text of a value, where it is not the value itself. */
  describe?: (value: Value) => string;
  choose(value: Value): void;
}

/** A labelled drop-down list. */
export function renderChoice<Value>(choice: Choice<Value>): TemplateResult {
  const { name, label, values, describe = String } = choice;
  const onChange = (event: Event): void =>
    choice.choose(values[(event.target as HTMLSelectElement).selectedIndex]);
  return html`<label class="choice">
    <span>${label}</span>
    <select part="field" data-action=${name} title=${label} @change=${onChange}>
      ${values.map(
        (value) =>
          html`<option .selected=${live(value === choice.value)}>${describe(value)}</option>`,
      )}
    </select>
  </label>`;
}
