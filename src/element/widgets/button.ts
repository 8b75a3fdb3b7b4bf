import { html, type TemplateResult } from 'lit';
import type { Action } from '../actions.js';
import { renderIcon } from './icons.js';

/** A label under each name, and a tooltip under the name with `Tip`. */
export type ButtonMessages<Name extends string> = Record<Name | `${Name}Tip`, string>;

/** The label and the tooltip of a button, from the messages of its name. */
export function labelsOf<Name extends string>(
  text: (key: NoInfer<Name | `${Name}Tip`>) => string,
  name: Name,
): { label: string; tip: string } {
  return { label: text(name), tip: text(`${name}Tip`) };
}

/**
 * A button. One that cannot be used now stays focusable, so that pressing Undo until there is
 * nothing left does not lose the focus. Without `tabindex`, Safari focuses no clicked button.
 */
export function renderButton(
  name: string,
  { run, label = name, tip = label, icon, isDisabled = false, isMain }: Action,
): TemplateResult {
  return html`<button
    part="button button-${name}"
    class=${isMain ? 'main' : ''}
    tabindex="0"
    data-action=${name}
    title=${tip}
    aria-disabled=${isDisabled}
    @click=${() => isDisabled || run()}
  >
    ${icon && renderIcon(icon)}<span>${label}</span>
  </button>`;
}
