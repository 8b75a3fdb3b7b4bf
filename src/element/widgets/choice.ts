import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { guard } from 'lit/directives/guard.js';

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
  const texts = values.map((value) => describe(value));
  const selected = values.indexOf(choice.value);
  const renderOptions = (): unknown =>
    texts.map(
      (text, index) => html`<option .selected=${live(index === selected)}>${text}</option>`,
    );
  // `live` takes back a choice that was refused.
  return html`<label class="choice">
    <span>${label}</span>
    <select
      part="field"
      data-action=${name}
      title=${label}
      .selectedIndex=${live(selected)}
      @change=${onChange}
    >
      ${guard([texts.join(), selected], renderOptions)}
    </select>
  </label>`;
}
