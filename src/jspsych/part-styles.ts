/** The class of a board that shows no focus ring. */
export const NO_RING = 'jspsych-towers-no-ring';
/** The class of a board whose pieces have no numbers or letters. */
export const NO_LABELS = 'jspsych-towers-no-labels';

const STYLES = `
  .${NO_RING}::part(peg):focus-visible { outline: none }
  .${NO_LABELS}::part(disk), .${NO_LABELS}::part(ball) { font-size: 0 }`;

/**
 * Gives those classes their effect around an element, until `signal` is aborted. Unlike a
 * `<style>`, a constructed sheet is allowed by a strict Content Security Policy.
 */
export function adoptPartStyles(element: Element, signal: AbortSignal): void {
  const root = element.getRootNode() as Document | ShadowRoot;
  // A DOM for unit tests, such as jsdom, has no such sheets.
  if (!root.adoptedStyleSheets) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  signal.addEventListener('abort', () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
