/** Sets inline styles in the one way that a strict Content Security Policy allows. */
export function setStyles(element: Element, styles: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(styles)) {
    (element as HTMLElement).style.setProperty(name, `${value}`);
  }
}

/** Whether a text is a CSS colour. A DOM for unit tests, such as jsdom, may know none. */
export const isColor = (text: string): boolean =>
  globalThis.CSS?.supports?.('color', text) ?? false;
