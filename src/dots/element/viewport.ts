import type { ReactiveController } from 'lit';
import { setStyles } from '../../element/set-styles.js';
import { type DotsStage, findBoard } from './stage.js';

/** Sizes the grid, and looks after one that is larger than the board and so scrolls in it. */
export class Viewport implements ReactiveController {
  readonly #stage: DotsStage;
  #observer?: ResizeObserver;
  #size?: string;
  #revealed?: Element;

  constructor(stage: DotsStage) {
    this.#stage = stage;
  }

  hostConnected(): void {
    this.#stage.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#size = undefined;
  }

  hostUpdated(): void {
    const stage = this.#stage;
    const { rows, columns } = stage.match.shown.board;
    const size = `${rows} ${columns}`;
    if (size !== this.#size && stage.host.isConnected) {
      this.#size = size;
      setStyles(stage.find('.frame'), { '--_across': columns - 1, '--_down': rows - 1 });
      // Observing afresh reports once, even where the board is as large as it was.
      this.#observer?.disconnect();
      const Observer = stage.host.ownerDocument.defaultView?.ResizeObserver;
      this.#observer = Observer && new Observer(this.#measure);
      this.#observer?.observe(findBoard(stage));
    }
    this.#reveal();
  }

  /** Asking at each move whether the grid overflows would cost a layout. */
  readonly #measure = (): void => {
    const board = findBoard(this.#stage);
    const scrolls =
      board.scrollWidth > board.clientWidth || board.scrollHeight > board.clientHeight;
    board.toggleAttribute('data-scrolls', scrolls);
    this.#reveal();
  };

  /** Brings a new hint or last line into view. Unlike `scrollIntoView`, it leaves the page still. */
  #reveal(): void {
    const stage = this.#stage;
    const board = findBoard(stage);
    const line = stage.find('.hinted') ?? stage.find('.last');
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
