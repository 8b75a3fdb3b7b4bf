import { html, type TemplateResult } from 'lit';
import type { Match } from '../../match/match.js';
import type { Actions } from '../actions.js';
import type { Controller, Feature } from '../definition.js';
import { find, type Host } from '../host.js';
import { ARROWS } from '../keys.js';
import { followPress, isMainPress } from '../pointer.js';
import { setStyles } from '../set-styles.js';
import type { Text } from '../text.js';
import { renderButton } from '../widgets/button.js';
import { icons, renderIcon } from '../widgets/icons.js';
import { widgetStyles } from '../widgets/widget-styles.js';

const KEY_STEP_PX = 40;
/** So much of a panel stays in the window when it is pushed down, out of the board's way. */
const HEADING_PX = 56;

/** The texts of every panel. */
export interface PanelMessages {
  /** Closes a panel, a result or a replay. */
  close: string;
  /** The handle of a panel. */
  movePanel: string;
}

/** Lets other features open a floating panel, one at a time. */
export const panels: Feature<Match, PanelMessages, object, Panel> = {
  styles: [widgetStyles],
  messages: { close: 'Close', movePanel: 'Move this panel: drag, or use the arrow keys' },
  create: ({ host, text, listActions }) => new Panel(host, text, listActions),
};

/**
 * A floating panel, such as Help. It is not modal, so play goes on, and it can be moved anywhere in
 * the window. As a popover it is neither clipped nor shifted by what the element sits in.
 */
class Panel implements Controller {
  readonly places = { overlay: (): unknown => this.#render() };
  readonly #host: Host;
  readonly #text: Text<PanelMessages>;
  readonly #listActions: () => Actions;
  #open?: { name: string; content: () => unknown; opener?: Element | null; life: AbortController };
  #offset = { x: 0, y: 0 };

  constructor(host: Host, text: Text<PanelMessages>, listActions: () => Actions) {
    this.#host = host;
    this.#text = text;
    this.#listActions = listActions;
  }

  /** Opens the panel of an action, under that action's label, or closes it where it is open. */
  toggle(name: string, content: () => unknown): void {
    const wasOpen = this.#open?.name === name;
    this.close();
    if (wasOpen) return;
    this.#open = { name, content, opener: this.#focused, life: new AbortController() };
  }

  close(): void {
    const opener = this.#open?.opener as HTMLElement | undefined;
    if (this.#focused?.closest('.panel')) opener?.focus();
    if (this.#open) this.#element?.hidePopover();
    this.#open?.life.abort();
    this.#open = undefined;
    this.#host.requestUpdate();
  }

  /** A replay is to be seen. */
  onAction(name: string): void {
    if (name === 'replay' || name === 'solve') this.close();
  }

  hostUpdate(): void {
    if (this.#open && !this.#listActions()[this.#open.name]) this.close();
  }

  hostDisconnected(): void {
    this.close();
  }

  hostUpdated(): void {
    const panel = this.#open && this.#element;
    if (!panel?.isConnected || panel.matches(':popover-open')) return;
    panel.removeAttribute('style');
    panel.showPopover();
    // It opens by the status, and then keeps to the window, or the page could carry it out of sight.
    const { left, top } = panel.getBoundingClientRect();
    setStyles(panel, {
      'position-anchor': '--none',
      'position-area': 'none',
      inset: '0 auto auto 0',
      margin: 0,
    });
    this.#offset = { x: 0, y: 0 };
    const corner = panel.getBoundingClientRect();
    this.#moveBy(left - corner.left, top - corner.top);
    panel.focus({ preventScroll: true });
    const { signal } = this.#open!.life;
    addEventListener('resize', () => this.#moveBy(0, 0), { signal });
  }

  #render(): TemplateResult | undefined {
    if (!this.#open) return undefined;
    const title = this.#listActions()[this.#open.name]?.label ?? '';
    const handle = this.#text('movePanel');
    return html`<div
      class="panel"
      part="panel"
      popover="manual"
      role="dialog"
      tabindex="-1"
      aria-label=${title}
      @keydown=${this.#onKeyDown}
    >
      <div class="heading">
        <button class="handle" tabindex="0" title=${handle} @pointerdown=${this.#onPress}>
          ${renderIcon(icons.grip)}${title}
        </button>
        ${renderButton('close', { label: this.#text('close'), icon: icons.close, run: () => this.close() })}
      </div>
      <div class="content" role="group" tabindex="0" aria-label=${title}>
        ${this.#open.content()}
      </div>
    </div>`;
  }

  get #element(): HTMLElement | null {
    return find(this.#host, '.panel');
  }

  get #focused(): Element | null | undefined {
    return this.#host.shadowRoot?.activeElement;
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const arrow = (event.target as Element).matches('.panel, .handle') && ARROWS[event.key];
    if (arrow) this.#moveBy(arrow.x * KEY_STEP_PX, arrow.y * KEY_STEP_PX, true);
    else if (event.key === 'Escape') this.close();
    else return;
    event.preventDefault();
  };

  readonly #onPress = (press: PointerEvent): void => {
    if (!isMainPress(press)) return;
    const panel = this.#element!;
    const { left, top, width, height } = panel.getBoundingClientRect();
    const grip = { x: press.clientX - left, y: press.clientY - top };
    followPress(press, panel, this.#open!.life.signal, {
      drag: ({ x, y }) => this.#moveBy(x * width - grip.x, y * height - grip.y, true),
      release: (_, hasDragged) => {
        // For those who cannot drag, a tap sends the panel to the window's far corner.
        if (hasDragged) return;
        const across = (middle: number, size: number): number => (middle < size / 2 ? size : -size);
        this.#moveBy(across(left + width / 2, innerWidth), across(top + height / 2, innerHeight));
      },
    });
  };

  /** Moves the panel by so many pixels of the window, and no further than its edges. */
  #moveBy(x: number, y: number, mayHangOut = false): void {
    const panel = this.#element!;
    const place = (): void =>
      panel.style.setProperty('translate', `${this.#offset.x}px ${this.#offset.y}px`);
    place();
    const { left, top, right, bottom, width } = panel.getBoundingClientRect();
    const zoom = width / panel.offsetWidth || 1;
    this.#offset.x += Math.max(-left, Math.min(x, innerWidth - right)) / zoom;
    this.#offset.y +=
      Math.max(-top, Math.min(y, innerHeight - (mayHangOut ? top + HEADING_PX : bottom))) / zoom;
    place();
  }
}
