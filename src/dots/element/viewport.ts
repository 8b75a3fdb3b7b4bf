import type { ReactiveController } from 'lit';
import { setStyles } from '../../element/set-styles.js';
import { find, type Host } from '../../element/host.js';
import type { Services } from '../../element/definition.js';
import type { DotsMatch } from '../match.js';
import { findBoard } from './lookup.js';

/** Sizes the grid, and looks after one that is larger than the board and so scrolls in it. */
export class Viewport implements ReactiveController {
  readonly #host: Host;
  readonly #match: DotsMatch;
  #observer?: ResizeObserver;
  #size?: string;
  #revealed?: Element;

  constructor({ host, match }: Pick<Services<DotsMatch>, 'host' | 'match'>) {
    this.#host = host;
    this.#match = match;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#size = undefined;
  }

  hostUpdated(): void {
    const { rows, columns } = this.#match.shown.board;
    const size = `${rows} ${columns}`;
    if (size !== this.#size && this.#host.isConnected) {
      this.#size = size;
      setStyles(find(this.#host, '.frame'), { '--_across': columns - 1, '--_down': rows - 1 });
      // Observing afresh reports once, even where the board is as large as it was.
      this.#observer?.disconnect();
      const Observer = this.#host.ownerDocument.defaultView?.ResizeObserver;
      this.#observer = Observer && new Observer(this.#measure);
      this.#observer?.observe(findBoard(this.#host));
    }
    this.#reveal();
  }

  /** Asking at each move whether the grid overflows would cost a layout. */
  readonly #measure = (): void => {
    const board = findBoard(this.#host);
    const scrolls =
      board.scrollWidth > board.clientWidth || board.scrollHeight > board.clientHeight;
    board.toggleAttribute('data-scrolls', scrolls);
    this.#reveal();
  };

  /** Brings a new hint or last line into view. Unlike `scrollIntoView`, it leaves the page still. */
  #reveal(): void {
    const board = findBoard(this.#host);
    const line = find(this.#host, '.hinted') ?? find(this.#host, '.last');
    if (!line || line === this.#revealed || !board.hasAttribute('data-scrolls')) return;
    this.#revealed = line;
    board.scrollTo(
      scrollToShow(line.offsetLeft + line.offsetWidth / 2, board.scrollLeft, board.clientWidth),
      scrollToShow(line.offsetTop + line.offsetHeight / 2, board.scrollTop, board.clientHeight),
    );
  }
}

/** How far to be scrolled along one axis: as now where a place is in view, or so as to centre it. */
const scrollToShow = (place: number, scrolled: number, room: number): number =>
  place >= scrolled && place <= scrolled + room ? scrolled : place - room / 2;
