import type { LitElement } from 'lit';
import type { BoardEventDetails } from '../match/events.js';

/** An element, as its parts know it. A part adds the properties of its own that it reads. */
export interface Host extends LitElement {
  readonly: boolean;
  /** Only a full element has this. */
  disabled?: boolean;
}

/** An element of the shadow root that is known to be there. */
export const find = (host: LitElement, selector: string): HTMLElement =>
  host.renderRoot.querySelector(selector)!;

const attached = new WeakMap<HTMLElement, ElementInternals>();

/** An element's internals, which the browser hands out only once. */
export function internalsOf(host: HTMLElement): ElementInternals {
  const internals = attached.get(host) ?? host.attachInternals();
  attached.set(host, internals);
  return internals;
}

/** With a role, the browser names an element by its `<label>` or its `aria-label`. */
export function markAsGroup(host: HTMLElement): void {
  // A server has no internals, and jsdom has a stub that throws for a role.
  const isReal = 'ElementInternals' in globalThis && 'setFormValue' in ElementInternals.prototype;
  if (isReal) internalsOf(host).role = 'group';
}

/** Fires an event. Returns false where a listener cancelled it. */
export function fire<Name extends keyof BoardEventDetails>(
  host: EventTarget,
  name: Name,
  detail: BoardEventDetails[Name],
): boolean {
  const cancelable = name === 'board-before-move';
  return host.dispatchEvent(
    new CustomEvent(name, { detail, cancelable, bubbles: true, composed: true }),
  );
}

/** What takes the keyboard's focus for the whole element: the board, or else the reason why there is none. */
export const focusTargetOf = (host: LitElement): HTMLElement | undefined =>
  host.shadowRoot?.querySelector<HTMLElement>(
    '.stage:not([inert]) [tabindex="0"], [role=status][tabindex]',
  ) ?? undefined;
