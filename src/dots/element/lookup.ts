import { find, type Host } from '../../element/host.js';

/** The area in which the grid lies, and scrolls. */
export const findBoard = (host: Host): HTMLElement => find(host, '[part=board]');

/** The button of a line that is on the board. */
export const findLine = (host: Host, line: string): HTMLElement =>
  find(host, `[data-line="${line}"]`);
