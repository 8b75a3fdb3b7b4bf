const LITE = '(color: color-mix(in srgb, red, red)) and (height: 1lh)';

/** CSS that only a browser which is new enough for each kind of element supports. */
const FLOORS = { lite: LITE, full: `${LITE} and selector(:popover-open)` };

/**
 * In a browser that is too old, registers one plain sentence under an element's tag.
 * @public The build calls it first in each classic script.
 */
export function defineFallback(tag: string): void {
  const floor = FLOORS[tag.endsWith('-lite') ? 'lite' : 'full'];
  // Neither a server nor a DOM for unit tests is an old browser.
  const isSupported = globalThis.CSS?.supports?.(floor) ?? true;
  if (isSupported || customElements.get(tag)) return;
  customElements.define(
    tag,
    class extends HTMLElement {
      constructor() {
        super();
        this.attachShadow({ mode: 'open' }).append('This game needs a newer browser.');
      }
    },
  );
}

/** Registers an element, unless another copy of the script already has. */
export function define(tag: string, Class: CustomElementConstructor): void {
  defineFallback(tag);
  if (!customElements.get(tag)) customElements.define(tag, Class);
}
