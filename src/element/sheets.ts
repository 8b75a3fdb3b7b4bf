import type { CSSResult } from 'lit';

/**
 * WebKit zooms container units twice in `font-size`, but not once they have become the length of a
 * registered property. So a font that follows its board takes its size from this one.
 */
const FONT_SIZE = {
  name: '--_board-font-size',
  syntax: '<length>',
  inherits: false,
  initialValue: '0px',
};

/** A sheet serves all the elements of one window, and none of another. */
const made = new WeakMap<Window, Map<CSSResult, CSSStyleSheet>>();

/** Gives a shadow root its styles, also in a frame into which its element was moved. */
export function adoptStyles(root: ShadowRoot, styles: readonly CSSResult[]): void {
  const view = root.ownerDocument.defaultView;
  // A DOM for unit tests, such as jsdom, has no such sheets.
  if (!view || root.adoptedStyleSheets?.length !== 0) return;
  if (!made.has(view)) {
    made.set(view, new Map());
    try {
      view.CSS.registerProperty(FONT_SIZE);
    } catch {
      // Another copy of the package has done it, or the browser has no need.
    }
  }
  const sheets = made.get(view)!;
  root.adoptedStyleSheets = styles.map((style) => {
    let sheet = sheets.get(style);
    if (!sheet) {
      sheet = new view.CSSStyleSheet();
      sheet.replaceSync(lower(style.cssText));
      sheets.set(style, sheet);
    }
    return sheet;
  });
}

/**
 * Takes out what an older browser lacks. Done in the build, it would make every browser's script
 * larger, and cost newer ones the page's choice of `color-scheme`.
 */
function lower(css: string): string {
  if (!CSS.supports('color', 'light-dark(red,red)')) {
    css = css.replace(/light-dark\((.+?),(.+?)\)/g, isPageDark() ? '$2' : '$1');
  }
  return CSS.supports('top', 'round(1px,1px)')
    ? css
    : css.replace(/round\((?:down,)?([^,]+),[^)]+/g, 'calc($1');
}

/** A page that allows both schemes leaves the choice to the system. */
function isPageDark(): boolean {
  const { colorScheme } = getComputedStyle(document.documentElement);
  if (!colorScheme.includes('dark')) return false;
  return !colorScheme.includes('light') || matchMedia('(prefers-color-scheme:dark)').matches;
}
