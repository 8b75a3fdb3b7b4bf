import type { Point } from './pointer.js';

/** The direction on screen of each arrow key. */
export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Whether a key is part of a shortcut of the browser or the page. */
export const isShortcut = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  ctrlKey || metaKey || altKey;

/** For a focus that a key has moved. After a click, Safari would otherwise show no ring. */
export const BY_KEY: FocusOptions = { focusVisible: true };
