import type { ReactiveController } from 'lit';
import { find, type Host } from '../../host.js';
import { swallow } from '../../widgets/double-click.js';

/** Closes the menu for a chosen item, and focuses the menu's button. */
export function closeMenu(host: Host): void {
  find(host, '#menu').hidePopover();
  find(host, '[popovertarget]').focus();
}

/**
 * Closes the menu after a choice from one of its lists, and at a press beside it. That press does
 * nothing else, where the browser alone would let it through to this board or another.
 */
export class MenuCloser implements ReactiveController {
  readonly #host: Host;
  #listening?: AbortController;
  /** What the player did last. */
  #input?: 'key' | 'press' | 'closing-press';

  constructor(host: Host) {
    this.#host = host;
  }

  hostConnected(): void {
    const host = this.#host;
    this.#listening = new (host.ownerDocument.defaultView ?? window).AbortController();
    const { signal } = this.#listening;
    const listen = (on: Node, type: string, act: (event: Event) => void): void =>
      on.addEventListener(type, act, { signal, capture: true });
    const page = host.getRootNode();
    listen(page, 'keydown', this.#onKey);
    listen(page, 'pointerdown', this.#onPress);
    listen(page, 'click', this.#onClick);
    listen(host.renderRoot, 'change', this.#onChoice);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  /** Not by `:popover-open`, at which a DOM for unit tests may throw. */
  get #openMenu(): HTMLElement | undefined {
    const menu = find(this.#host, '#menu');
    return menu?.offsetWidth ? menu : undefined;
  }

  readonly #onKey = (): void => {
    this.#input = 'key';
  };

  readonly #onPress = (press: Event): void => {
    const menu = this.#openMenu;
    this.#input = 'press';
    if (!menu || press.composedPath().includes(menu)) return;
    this.#input = 'closing-press';
    swallow(press);
    closeMenu(this.#host);
  };

  readonly #onClick = (click: Event): void => {
    if (this.#input !== 'closing-press' || !click.isTrusted) return;
    this.#input = 'press';
    swallow(click);
  };

  /** Arrow keys change a list at each step, so with those the choice may not be made yet. */
  readonly #onChoice = (): void => {
    if (this.#openMenu && this.#input !== 'key') closeMenu(this.#host);
  };
}
