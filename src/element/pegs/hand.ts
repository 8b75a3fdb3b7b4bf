import { ARROWS, BY_KEY, isShortcut } from '../keys.js';
import { followPilePress } from '../pile-press.js';
import { isInside, isMainPress, isVirtualClick, type Point, pointOn } from '../pointer.js';
import { pegOf, type Pegs } from './figure.js';
import type { DrawnMark } from './marks.js';
import type { PegMessages } from './messages.js';
import type { Motion } from './motion.js';
import type { Permissions } from '../permissions.js';
import type { Status } from '../status.js';
import { find, type Host } from '../host.js';
import type { Text } from '../text.js';
import type { PegMatch } from '../../match/peg-match.js';
import type { PegServices } from './peg-game.js';

/** The player's hand. Dragging, tapping and keys all come down to `lift` and `putDown`. */
export class Hand<Piece> {
  /** The piece that has been picked up. */
  held?: Piece;
  /** The peg that it is over. */
  over?: number;
  isDragging = false;
  /** The peg that has the keyboard's focus. */
  cursor = 1;
  hint?: DrawnMark<Piece>;
  readonly #host: Host;
  readonly #match: PegMatch;
  readonly #permissions: Permissions;
  readonly #status: Status;
  readonly #text: Text<PegMessages<Piece>>;
  readonly #pegs: Pegs<Piece>;
  readonly #motion: Motion<Piece>;

  constructor(
    {
      host,
      match,
      permissions,
      status,
      text,
    }: Pick<PegServices<Piece>, 'host' | 'match' | 'permissions' | 'status' | 'text'>,
    pegs: Pegs<Piece>,
    motion: Motion<Piece>,
  ) {
    this.#host = host;
    this.#match = match;
    this.#permissions = permissions;
    this.#status = status;
    this.#text = text;
    this.#pegs = pegs;
    this.#motion = motion;
    match.channel.on('interrupted', () => this.#empty());
  }

  /** Follows the keyboard's focus, with the held piece. */
  pointAt(peg: number): void {
    this.cursor = peg;
    if (this.held && !this.isDragging) this.over = peg;
    this.#host.requestUpdate();
  }

  readonly onPress = (press: PointerEvent): void => {
    if (!isMainPress(press) || !this.#permissions.takesMoves) return;
    const piece = this.#motion.pieceOf(press.target);
    // A mouse press on a covered piece is refused. A tap, or a click while holding, chooses a peg.
    if (piece && press.pointerType === 'mouse' && !this.held && !this.#mayLift(piece)) return;
    const field = find(this.#host, '[part=board] .field');
    const start = pointOn(field, press);
    const grip = piece && this.#motion.gripOn(press.target as Element, field, start);
    const { held } = this;
    let isRefused = false;
    followPilePress(press, field, this.#match.channel.signal, {
      pileAt: (point) => this.#pegAt(point),
      dragsAtOnce: held ? piece === held : !!piece && this.#isOnTop(piece),
      drag: (point, peg) => {
        if (!grip || isRefused) return;
        isRefused = !this.isDragging && !this.#startDragging(piece);
        if (isRefused) return;
        if (peg !== this.over) this.#host.requestUpdate();
        this.over = peg;
        this.#motion.drag(piece, { x: point.x + grip.x, y: point.y + grip.y });
      },
      click: (peg) => {
        if (this.isDragging && !held) this.#keepHolding(peg);
        else this.#choose(peg);
      },
      drop: (_, peg) => this.isDragging && this.#putDown(peg),
      cancel: () => this.isDragging && this.#empty(),
    });
  };

  onClick(event: PointerEvent, peg: number): void {
    if (isVirtualClick(event)) this.#choose(peg);
  }

  readonly onKeyDown = (event: KeyboardEvent): void => {
    if (isShortcut(event) || this.isDragging || this.#permissions.isDisabled) return;
    const { key } = event;
    const { names, stacks } = this.#pegs;
    const step = ARROWS[key]?.x;
    const isOnPeg = event.target !== event.currentTarget;
    const labelled = names.findIndex((name) => name.toLowerCase() === key.toLowerCase()) + 1;
    // With labels such as 0, 1 and 2, a digit is a label and never a peg's number.
    const numbered = names.some((name) => +name >= 0) ? 0 : +key;
    const named = !isOnPeg && (key === 'Enter' || key === ' ') ? this.cursor : labelled || numbered;
    if (step) {
      this.#focus(((this.cursor - 1 + step + names.length) % names.length) + 1);
    } else if (stacks[named - 1]) {
      this.#focus(named);
      if (!event.repeat) this.#choose(named);
    } else if (key === 'Escape' && this.held) {
      this.#putDown(pegOf(stacks, this.held));
    } else if (key !== 'Enter' || !event.repeat) {
      // Other keys are left to the page. A held Enter is cancelled, so that it does not click again.
      return;
    }
    event.preventDefault();
  };

  #empty(): void {
    this.held = undefined;
    this.over = undefined;
    this.hint = undefined;
    this.isDragging = false;
    this.#host.requestUpdate();
  }

  #pegAt(point: Point): number | undefined {
    const pegs = this.#pegs.stacks.length;
    // The board reaches beyond the field, with the pegs' labels below and a margin around.
    const [board, field] = ['[part=board]', '[part=board] .field'].map((selector) =>
      find(this.#host, selector).getBoundingClientRect(),
    );
    const onBoard = {
      x: (field.left + point.x * field.width - board.left) / board.width,
      y: (field.top + point.y * field.height - board.top) / board.height,
    };
    return isInside(onBoard) ? Math.min(Math.max(Math.ceil(point.x * pegs), 1), pegs) : undefined;
  }

  #focus(peg: number): void {
    // In a window that is not the active one, Firefox moves the focus and fires no event.
    this.pointAt(peg);
    find(this.#host, `[data-peg="${peg}"]`).focus(BY_KEY);
  }

  /** A tap or a key on a peg takes its top piece, or puts the held one there. */
  #choose(peg: number): void {
    if (!this.#permissions.takesMoves) return;
    this.cursor = peg;
    const top = this.#pegs.stacks[peg - 1].at(-1);
    if (this.held) {
      this.#putDown(peg);
    } else if (top) {
      this.#status.say(this.#text('lifted', top));
      this.#lift(top);
    } else {
      this.#status.say(this.#text('emptyPeg', peg, this.#pegs.names[peg - 1]), 'error');
    }
  }

  /** Ends a drag as if its piece had been lifted by a click. */
  #keepHolding(peg: number): void {
    this.isDragging = false;
    this.pointAt(peg);
    this.#status.say(this.#text('lifted', this.held!));
  }

  #isOnTop(piece: Piece): boolean {
    return this.#pegs.stacks.some((stack) => stack.at(-1) === piece);
  }

  /** Whether a piece is on top. The attempt at any other is refused. */
  #mayLift(piece: Piece): boolean {
    if (this.#isOnTop(piece)) return true;
    const peg = pegOf(this.#pegs.stacks, piece);
    this.#empty();
    this.#match.refuse(
      this.#pegs.spell(piece, peg, peg),
      'not-on-top',
      this.#text('notOnTop', piece),
    );
    return false;
  }

  #startDragging(piece: Piece): boolean {
    if (this.held && piece !== this.held) this.#putDown(pegOf(this.#pegs.stacks, this.held));
    this.isDragging = this.#mayLift(piece);
    this.#host.requestUpdate();
    if (this.isDragging && !this.held) this.#lift(piece);
    // A listener of `board-pick` may have changed the game.
    return this.isDragging;
  }

  #lift(piece: Piece): void {
    this.held = piece;
    this.over = pegOf(this.#pegs.stacks, piece);
    this.#match.pick(this.over);
  }

  #putDown(peg: number | undefined): void {
    const piece = this.held!;
    const from = pegOf(this.#pegs.stacks, piece);
    const move = this.#pegs.spell(piece, from, peg ?? from);
    this.#empty();
    this.#status.clear();
    if (!peg) this.#match.refuse(move, 'off-board', this.#text('offBoard'));
    else if (peg !== from) this.#match.move(move);
    else {
      this.#status.say(this.#text('putBack', piece), 'announcement');
      this.#match.putBack(from);
    }
  }
}
