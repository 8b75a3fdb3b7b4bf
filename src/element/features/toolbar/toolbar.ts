import { html, type TemplateResult } from 'lit';
import type { Match } from '../../../match/match.js';
import { type Action, isReplayOnly, type NamedAction } from '../../actions.js';
import type { Controls } from '../../controls.js';
import type { Feature } from '../../definition.js';
import { find, type Host } from '../../host.js';
import { type ButtonMessages, labelsOf, renderButton } from '../../widgets/button.js';
import { guardDoubleClicks } from '../../widgets/double-click.js';
import { icons, renderIcon } from '../../widgets/icons.js';
import { widgetStyles } from '../../widgets/widget-styles.js';
import { closeMenu, MenuCloser } from './menu-closer.js';
import { onShortcut } from './shortcuts.js';

/** The actions of every element. They come without labels, which a lite element has no use for. */
const BASE_ACTIONS = ['new', 'undo', 'redo', 'hint', 'replay', 'solve'] as const;
const ICONS: Partial<Record<string, string>> = {
  undo: icons.undo,
  redo: icons.redo,
  hint: icons.hint,
  replay: icons.replay,
};
const USUAL_BUTTONS = ['new', 'undo', 'redo', 'hint', 'replay', 'help'];

/** The texts of the toolbar. Each button has a label and a tooltip. */
export interface ToolbarMessages extends ButtonMessages<
  'new' | 'undo' | 'redo' | 'hint' | 'replay' | 'solve'
> {
  /** The button of the menu. */
  more: string;
}

/**
 * What an element with a toolbar has.
 *
 * @csspart toolbar - The row of buttons and fields under the status.
 * @csspart button - A button, with its action in `data-action`. New game is also the part `button-new`.
 * @csspart field - A text field or a drop-down list.
 * @csspart scrubber - The slider of a replay.
 * @csspart result - The result at the end of a game.
 * @csspart panel - A floating panel, such as Help.
 */
export interface ToolbarMembers {
  /** The actions that are on, as a list of words, or `none`. Default: all. */
  controls: string | null | undefined;
}

const messages: ToolbarMessages = {
  new: 'New game',
  newTip: 'Start a new game',
  undo: 'Undo',
  undoTip: 'Undo the last move (Ctrl+Z)',
  redo: 'Redo',
  redoTip: 'Redo the move (Ctrl+Y)',
  hint: 'Hint',
  hintTip: 'Show a good move',
  replay: 'Replay',
  replayTip: 'Watch this game from the start',
  solve: 'Watch a solution',
  solveTip: 'Watch a solution from here',
  more: 'More',
};

/** The most used actions as buttons, a menu with the rest, and their keys. */
export function toolbar(
  chooseButtons: (match: Match, controls: Controls) => readonly string[] = () => USUAL_BUTTONS,
): Feature<Match, ToolbarMessages> {
  return {
    properties: { controls: {} },
    styles: [widgetStyles],
    messages,
    create({ host, match, controls, permissions, text, listActions, renderPlace }) {
      let isGuarded = false;
      host.addController(new MenuCloser(host));

      function labelled([name, action]: [string, Action | undefined]): NamedAction {
        const base = BASE_ACTIONS.find((base) => base === name);
        return { name, icon: ICONS[name], ...(base && labelsOf(text, base)), ...action! };
      }

      function render(): TemplateResult | undefined {
        const actions = Object.entries(listActions())
          .map(labelled)
          .filter(({ name }) => name !== 'replay' || !isReplayOnly(host));
        const order = chooseButtons(match, controls);
        const buttons = order.flatMap((name) => actions.filter((action) => action.name === name));
        const items = actions.filter((action) => !buttons.includes(action));
        const fields = renderPlace('fields');
        const menu = renderMenu(host, text('more'), items, renderPlace('menu'));
        if (!buttons.length && !menu && !fields) return undefined;
        const button = (action: NamedAction): TemplateResult => renderButton(action.name, action);
        return html`<div class="toolbar" part="toolbar">
          ${buttons.filter(({ icon }) => !icon).map(button)}${fields}
          <span class="spring"></span>
          ${buttons.filter(({ icon }) => icon).map(button)}${menu}
        </div>`;
      }

      return {
        places: { toolbar: render },
        onKeyDown(event) {
          if (!permissions.isDisabled) onShortcut(host, listActions, event);
        },
        hostUpdated() {
          if (!isGuarded) guardDoubleClicks(find(host, '.frame'));
          isGuarded = true;
        },
      };
    },
  };
}

/** The menu and its button, if there is anything to put in it. */
function renderMenu(
  host: Host,
  label: string,
  items: NamedAction[],
  fields: unknown,
): TemplateResult | undefined {
  if (!items.length && !fields) return undefined;

  function renderItem(action: NamedAction): TemplateResult {
    function run(): void {
      closeMenu(host);
      action.run();
    }
    return renderButton(action.name, { ...action, icon: undefined, run });
  }
  // The browser gives the focus back only to what it can see outside the shadow root.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    closeMenu(host);
  }
  // The keyboard goes into an opened menu, since not every browser's Tab leads there.
  function onToggle({ newState, target }: ToggleEvent): void {
    const menu = target as HTMLElement;
    if (newState !== 'open' || menu.matches(':focus-within')) return;
    menu.querySelector<HTMLElement>('button, select')?.focus();
  }

  return html`<button
      tabindex="0"
      part="button button-menu"
      data-action="menu"
      popovertarget="menu"
      title=${label}
      aria-label=${label}
    >
      ${renderIcon(icons.more)}
    </button>
    <div id="menu" popover @keydown=${onKeyDown} @toggle=${onToggle}>
      ${items.map(renderItem)}${fields}
    </div>`;
}
