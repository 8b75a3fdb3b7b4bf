import type { ReactiveController } from 'lit';
import { swallow } from '../../widgets/double-click.js';
import { closeMenu } from './toolbar.js';
import type { FullStage } from '../view.js';

/**
 * Closes the menu after a choice from one of its lists, and at a press beside it. That press does
 * nothing else, where the browser alone would let it through to this board or another.
 */
export class MenuCloser implements ReactiveController {
  readonly #stage: FullStage;
  #listening?: AbortController;
  /** What the player did last. */
  #input?: 'key' | 'press' | 'closing-press';

  constructor(stage: FullStage) {
    this.#stage = stage;
  }

  hostConnected(): void {
    const { host } = this.#stage;
    const { signal } = (this.#listening = new (
      host.ownerDocument.defaultView ?? window
    ).AbortController());
    const listen = (on: Node, type: string, act: (event: Event) => void): void =>
      on.addEventListener(type, act, { signal, capture: true });
    const page = host.getRootNode();
    listen(page, 'keydown', () => (this.#input = 'key'));
    listen(page, 'pointerdown', this.#onPress);
    listen(page, 'click', this.#onClick);
    listen(host.renderRoot, 'change', this.#onChoice);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  /** Not by `:popover-open`, at which a DOM for unit tests may throw. */
  get #openMenu(): HTMLElement | undefined {
    const menu = this.#stage.find('#menu');
    return menu?.offsetWidth ? menu : undefined;
  }

  readonly #onPress = (press: Event): void => {
    const menu = this.#openMenu;
    this.#input = 'press';
    if (!menu || press.composedPath().includes(menu)) return;
    this.#input = 'closing-press';
    swallow(press);
    closeMenu(this.#stage);
  };

  readonly #onClick = (click: Event): void => {
    if (this.#input !== 'closing-press' || !click.isTrusted) return;
    this.#input = 'press';
    swallow(click);
  };

  /** Arrow keys change a list at each step, so with those the choice may not be made yet. */
  readonly #onChoice = (): void => {
    if (this.#openMenu && this.#input !== 'key') closeMenu(this.#stage);
  };
}
