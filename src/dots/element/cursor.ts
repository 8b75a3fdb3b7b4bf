import { ARROWS, BY_KEY, isShortcut } from '../../element/keys.js';
import { isVirtualClick, type Point } from '../../element/pointer.js';
import { clamp, lineAt, middleOf } from './geometry.js';
import type { Host } from '../../element/host.js';
import type { Services } from '../../element/definition.js';
import type { DotsMatch } from '../match.js';
import { findLine } from './lookup.js';

const JUMPS: Partial<Record<string, Point>> = {
  Home: { x: -Infinity, y: 0 },
  End: { x: Infinity, y: 0 },
  PageUp: { x: 0, y: -Infinity },
  PageDown: { x: 0, y: Infinity },
};

/**
 * The keyboard's place among the lines. They form rows, of lines across and of lines down in turn,
 * so the four arrows reach them all.
 */
export class Cursor {
  readonly #host: Host;
  readonly #match: DotsMatch;
  readonly #choose: (line: string) => void;
  /** Rows of lines across are one shorter. The column is kept while passing through them. */
  #column = 0;
  #row = 0;

  constructor(
    { host, match }: Pick<Services<DotsMatch>, 'host' | 'match'>,
    choose: (line: string) => void,
  ) {
    this.#host = host;
    this.#match = match;
    this.#choose = choose;
  }

  /** The line that Tab leads to. */
  get line(): string {
    const { rows, columns } = this.#match.shown.board;
    const y = clamp(this.#row / 2, rows - 1);
    const x = y % 1 ? clamp(this.#column, columns - 1) : clamp(this.#column, columns - 2) + 0.5;
    return lineAt({ x, y });
  }

  /** Goes to a line, unless one has the focus: the cursor must stay where Enter would draw. */
  moveTo(line: string): void {
    const host = this.#host;
    const focused = (host.shadowRoot!.activeElement as HTMLElement | null)?.dataset.line;
    const target = focused ?? line;
    if (target !== this.line) this.#place(target);
    host.requestUpdate();
  }

  readonly onFocus = (event: FocusEvent): void => {
    const { line } = (event.target as HTMLElement).dataset;
    if (line) this.moveTo(line);
  };

  /** A screen reader presses a line with a click that no pointer made. */
  readonly onClick = (event: PointerEvent): void => {
    const { line } = (event.target as HTMLElement).dataset;
    if (line && isVirtualClick(event)) this.#choose(line);
  };

  readonly onKeyDown = (event: KeyboardEvent): void => {
    if (isShortcut(event)) return;
    const step = ARROWS[event.key] ?? JUMPS[event.key];
    const { line } = (event.target as HTMLElement).dataset;
    const draws = line && (event.key === 'Enter' || event.key === ' ');
    if (step || draws) event.preventDefault();
    // A key that is held would be refused for the line that it has just drawn.
    if (draws && !event.repeat) this.#choose(line);
    if (!step) return;
    const { rows, columns } = this.#match.shown.board;
    if (step.x) this.#place(this.line);
    this.#column = clamp(this.#column + step.x, columns - 1);
    this.#row = clamp(middleOf(this.line).y * 2 + step.y, (rows - 1) * 2);
    findLine(this.#host, this.line).focus(BY_KEY);
  };

  #place(line: string): void {
    const { x, y } = middleOf(line);
    this.#column = Math.floor(x);
    this.#row = y * 2;
  }
}
