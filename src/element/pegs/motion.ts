import { placeOn, type Point } from '../pointer.js';
import { setStyles } from '../set-styles.js';
import { type Figure, pegOf, type Pegs, type Stacks } from './figure.js';
import type { Presence } from '../presence.js';
import { find, type Host } from '../host.js';
import type { Services } from '../definition.js';

/** In container units, so that a resized board needs no script and a moving piece no layout. */
const translate = ({ x, y }: Point): string =>
  `calc(${x * 100}cqw - 50%) calc(${y * 100}cqh - 50%)`;

/** A piece on the board, and the middle of it as it was last placed. */
interface Sprite {
  element: HTMLElement;
  place?: Point;
  /** Asking the element for its animations would have the styles worked out each time. */
  flight?: Animation;
}

/** Puts the pieces where they belong, and animates the way there from where they were. */
export class Motion<Piece> {
  readonly #host: Host;
  readonly #presence: Presence;
  readonly #pegs: Pegs<Piece>;
  #sprites = new Map<Piece, Sprite>();
  #figure?: Figure<Piece>;

  constructor({ host, presence }: Pick<Services, 'host' | 'presence'>, pegs: Pegs<Piece>) {
    this.#host = host;
    this.#presence = presence;
    this.#pegs = pegs;
  }

  /** The piece that an element draws, if any. */
  pieceOf(target: EventTarget | null): Piece | undefined {
    return [...this.#sprites].find(([, { element }]) => element === target)?.[0];
  }

  /** From a pointer to the middle of the piece that it holds, which may be in mid-flight. */
  gripOn(piece: Element, field: Element, pointer: Point): Point {
    const { left, top, width, height } = piece.getBoundingClientRect();
    const middle = placeOn(field, left + width / 2, top + height / 2);
    return { x: middle.x - pointer.x, y: middle.y - pointer.y };
  }

  drag(piece: Piece, place: Point): void {
    put(this.#sprites.get(piece)!, place);
  }

  /** Follows the position shown. A piece that is held hovers over a peg, unless it is dragged. */
  update({ held, over, isDragging }: { held?: Piece; over?: number; isDragging: boolean }): void {
    const { figure, stacks } = this.#pegs;
    if (figure !== this.#figure) this.#applyFigure(figure);
    const crossing = figure.pieceHeight * 0.75;
    const moved = [...this.#sprites].flatMap(([piece, sprite]) => {
      if (piece === held && isDragging) return [];
      const from = sprite.place;
      const to =
        piece === held
          ? { x: (over! - 0.5) / stacks.length, y: crossing }
          : this.#rest(stacks, piece);
      return from?.x === to.x && from.y === to.y ? [] : { sprite, from, to };
    });
    for (const { sprite, from, to } of moved) {
      put(sprite, to);
      // Several at once, as in a new game, would have to pass through each other.
      if (!from || moved.length > 1) continue;
      const isInColumn = Math.abs(from.x - to.x) < 0.5 / stacks.length;
      const above = [from, to].map(({ x }) => ({ x, y: crossing }));
      this.#fly(sprite, isInColumn ? [from, to] : [from, ...above, to]);
    }
  }

  /** The middle of a piece at rest. Pegs stand in columns of equal width. */
  #rest(stacks: Stacks<Piece>, piece: Piece): Point {
    const peg = pegOf(stacks, piece);
    const level = stacks[peg - 1].indexOf(piece);
    return { x: (peg - 0.5) / stacks.length, y: 1 - (level + 0.5) * this.#figure!.pieceHeight };
  }

  /** Sizes the pegs and pieces of another puzzle, and lays out the picture of its goal. */
  #applyFigure(figure: Figure<Piece>): void {
    this.#figure = figure;
    const { looks, pieceHeight, capacities, goal } = figure;
    const host = this.#host;
    const all = (selector: string): HTMLElement[] => [
      ...host.renderRoot.querySelectorAll<HTMLElement>(selector),
    ];
    setStyles(find(this.#host, '.frame'), {
      '--_pegs': capacities.length,
      '--_levels': Math.max(...capacities),
      '--_piece-height': pieceHeight,
    });
    all('.rod').forEach((rod, index) => {
      setStyles(rod, { '--_capacity': capacities[index % capacities.length] });
    });
    for (const arrow of all('.arrow')) {
      setStyles(arrow, { '--_left': arrow.dataset.left!, '--_span': arrow.dataset.span! });
    }
    const pieces = all('[part=board] .piece');
    const goalPieces = all('[part=goal] .piece');
    for (const { flight } of this.#sprites.values()) flight?.cancel();
    this.#sprites = new Map();
    looks.forEach(({ piece, styles }, index) => {
      this.#sprites.set(piece, { element: pieces[index] });
      setStyles(pieces[index], styles);
      if (!goal) return;
      setStyles(goalPieces[index], { ...styles, translate: translate(this.#rest(goal, piece)) });
    });
  }

  /** Moves along a path at an even speed. A short way takes less time. */
  #fly(sprite: Sprite, path: Point[]): void {
    let length = 0;
    const distances = path.map(({ x, y }, index) => {
      const last = path[index - 1] ?? path[0];
      // The field is about twice as wide as it is high.
      length += Math.hypot(x - last.x, (y - last.y) / 2);
      return length;
    });
    const duration = this.#presence.motionTime * Math.min(1, 0.3 + length);
    if (!duration || !length) return;
    sprite.flight = sprite.element.animate(
      path.map((place, index) => ({
        translate: translate(place),
        offset: distances[index] / length,
      })),
      // Chromium may start a flight just after a frame's time, which would show the piece landed.
      { duration, easing: 'cubic-bezier(.3,0,.2,1)', fill: 'backwards' },
    );
  }
}

function put(sprite: Sprite, place: Point): void {
  sprite.flight?.cancel();
  sprite.place = place;
  setStyles(sprite.element, { translate: translate(place) });
}
