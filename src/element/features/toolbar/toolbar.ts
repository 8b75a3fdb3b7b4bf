import { html, type TemplateResult } from 'lit';
import type { Action, Actions } from '../../definition.js';
import { renderButton } from '../../widgets/button.js';
import { icons, renderIcon } from '../../widgets/icons.js';
import type { FullStage, FullView } from '../view.js';

const ICONS: Partial<Record<string, string>> = { ...icons, replay: icons.play };

/** Closes the menu for a chosen item, and focuses the menu's button. */
export function closeMenu(stage: FullStage): void {
  stage.find('#menu').hidePopover();
  stage.find('[popovertarget]').focus();
}

/** A button whose label and tooltip are the messages of its name. */
function renderAction(stage: FullStage, name: string, action: Action): TemplateResult {
  return renderButton(name, stage.text(name as 'new'), action, stage.text(`${name as 'new'}Tip`));
}

/** Such a button in the menu, which it closes. */
export function renderItem(stage: FullStage, name: string, action: Action): TemplateResult {
  function run(): void {
    closeMenu(stage);
    action.run();
  }
  return renderAction(stage, name, { run, isDisabled: action.isDisabled });
}

/** The most used buttons, and a menu with the rest. */
export function renderToolbar(
  stage: FullStage,
  view: FullView,
  actions: Actions,
): TemplateResult | undefined {
  const order = view.toolbar?.() ?? ['new', 'undo', 'redo', 'hint', 'replay', 'help'];
  const buttons = order.filter((name) => actions[name]);
  const items = Object.keys(actions).filter((name) => !order.includes(name));
  const [fields, settings] = [view.renderFields?.(), view.renderSettings?.()];
  const hasMenu = items.length > 0 || !!settings;
  if (!buttons.length && !hasMenu && !fields) return undefined;

  const iconOf = (name: string): string | undefined => actions[name]!.icon ?? ICONS[name];
  const button = (name: string): TemplateResult =>
    renderAction(stage, name, { ...actions[name]!, icon: iconOf(name) });
  // The browser gives the focus back only to what it can see outside the shadow root.
  function onMenuKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    closeMenu(stage);
  }
  // The keyboard goes into an opened menu, since not every browser's Tab leads there.
  function onToggle({ newState, target }: ToggleEvent): void {
    const menu = target as HTMLElement;
    if (newState === 'open' && !menu.matches(':focus-within'))
      (menu.querySelector('button, select') as HTMLElement).focus();
  }
  const more = stage.text('more');
  const menu = (): TemplateResult =>
    html`<button
        tabindex="0"
        part="button"
        data-action="menu"
        popovertarget="menu"
        title=${more}
        aria-label=${more}
      >
        ${renderIcon(icons.more)}
      </button>
      <div id="menu" popover @keydown=${onMenuKey} @toggle=${onToggle}>
        ${items.map((name) => renderItem(stage, name, actions[name]!))}${settings}
      </div>`;
  return html`<div class="toolbar" part="toolbar">
    ${buttons.filter((name) => !iconOf(name)).map(button)}${fields}
    <span class="spring"></span>
    ${buttons.filter(iconOf).map(button)}${hasMenu ? menu() : ''}
  </div>`;
}
