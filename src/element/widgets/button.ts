import { html, type TemplateResult } from 'lit';
import type { Action } from '../definition.js';
import { renderIcon } from './icons.js';

/**
 * A button. One that cannot be used now stays focusable, so that pressing Undo until there is
 * nothing left does not lose the focus. Without `tabindex`, Safari focuses no clicked button.
 */
export function renderButton(
  name: string,
  label: string,
  { run, icon, isDisabled = false }: Action,
  tooltip: string = label,
): TemplateResult {
  return html`<button
    part="button"
    tabindex="0"
    data-action=${name}
    title=${tooltip}
    aria-disabled=${isDisabled}
    @click=${() => isDisabled || run()}
  >
    ${icon && renderIcon(icon)}<span>${label}</span>
  </button>`;
}
