/** What Turbo tells before it changes an attribute to match the page that the server has sent. */
type MorphEvent = CustomEvent<{ attributeName: string; mutationType: 'update' | 'remove' }>;

/**
 * Keeps Turbo from removing an attribute that only reflects a property, such as `disabled`. The
 * server cannot have sent it, and the property would go with it.
 */
export class Reflections {
  readonly #host: HTMLElement;
  readonly #names = new Set<string>();

  constructor(host: HTMLElement) {
    this.#host = host;
    host.addEventListener('turbo:before-morph-attribute', (event) => {
      const { attributeName, mutationType } = (event as MorphEvent).detail;
      const isRemoval = event.target === host && mutationType === 'remove';
      if (isRemoval && this.#names.has(attributeName)) event.preventDefault();
    });
  }

  /** Hears of a change before the property does. A property that has the value already was first. */
  note(name: string, value: string | null): void {
    const property: unknown = Reflect.get(this.#host, name);
    if (value !== null && value === (property === true ? '' : property)) this.#names.add(name);
    else this.#names.delete(name);
  }
}
