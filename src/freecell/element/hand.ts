import type { Card } from '../cards.js';
import { isLegal, longestMove, putAwayMove } from '../moves.js';
import { formatMove, type Move } from '../notation.js';
import { COLUMNS, HOME, isEmptyColumn, PILES } from '../position.js';
import { cardsIn, pileOf, runFrom } from './piles.js';
import type { Permissions } from '../../element/permissions.js';
import type { Status } from '../../element/status.js';
import type { Host } from '../../element/host.js';
import type { Text } from '../../element/text.js';
import type { Services } from '../../element/definition.js';
import type { FreeCellMatch } from '../match.js';
import type { FreeCellViewMessages } from './messages.js';

/** Cards in the player's hand: one that is selected, or any number that are dragged. */
interface Held {
  from: number;
  cards: readonly Card[];
  isDragged?: boolean;
  /** Whether their pile was selected when the drag began. */
  wasSelected?: boolean;
}

/** The player's hand. Dragging, tapping and keys all come down to holding cards and `putDown`. */
export class Hand {
  held?: Held;
  /** The pile that dragged cards are over. */
  over?: number;
  /** A run that could go to an empty column, while the player chooses between it and one card. */
  offer?: Move;
  hint?: Move;
  /** The pile that has the keyboard's place. */
  cursor = 0;
  readonly #host: Host;
  readonly #match: FreeCellMatch;
  readonly #permissions: Permissions;
  readonly #status: Status;
  readonly #text: Text<FreeCellViewMessages>;
  /** How many choices in a row only selected a card or cleared it. */
  #toggles = 0;

  constructor({
    host,
    match,
    permissions,
    status,
    text,
  }: Pick<
    Services<FreeCellMatch, FreeCellViewMessages>,
    'host' | 'match' | 'permissions' | 'status' | 'text'
  >) {
    this.#host = host;
    this.#match = match;
    this.#permissions = permissions;
    this.#status = status;
    this.#text = text;
    match.channel.on('interrupted', () => this.empty());
  }

  empty(): void {
    this.held = undefined;
    this.over = undefined;
    this.offer = undefined;
    this.hint = undefined;
    this.#toggles = 0;
    this.#host.requestUpdate();
  }

  pointAt(pile: number): void {
    this.cursor = pile;
    this.#host.requestUpdate();
  }

  /** A tap or a key on a pile selects its exposed card, or names the selected card's destination. */
  choose(pile: number): void {
    if (!this.#permissions.takesMoves) return;
    const { held } = this;
    if (held?.isDragged) {
      this.#endDragAsClick(held);
      return;
    }
    const toggles = this.#toggles;
    this.cursor = pile;
    if (!held) this.#select(pile);
    else if (this.offer) this.putBack();
    else this.putDown(pile);
    this.#toggles = (held ?? this.held)?.from === pile ? toggles + 1 : 0;
  }

  /** Whether a card can be dragged, with no selection on another pile lost by it. */
  isFreeToLift(card: Card): boolean {
    const { board } = this.#match.shown;
    const from = pileOf(board, card);
    return (this.held?.from ?? from) === from && !this.offer && !!runFrom(board, card);
  }

  /** Starts to drag a card with those on it, or says why it cannot be picked up. */
  lift(card: Card): void {
    const { board } = this.#match.shown;
    const from = pileOf(board, card);
    const cards = runFrom(board, card);
    const wasSelected = this.held?.from === from;
    this.empty();
    if (!cards) {
      this.#refuseBuried(from, card);
      return;
    }
    this.held = { from, cards, isDragged: true, wasSelected };
    this.#match.pick(PILES[from]);
  }

  dragOver(pile: number | undefined): void {
    if (pile !== this.over) this.#host.requestUpdate();
    this.over = pile;
  }

  /** Whether the held cards may be put on a pile. */
  mayPutOn(pile: number): boolean {
    if (!this.held) return false;
    const move = this.#moveTo(pile);
    return !isRunOffColumns(move) && isLegal(this.#match.shown.board, move);
  }

  putDown(to: number): void {
    const move = this.#moveTo(to);
    const longest = longestMove(this.#match.shown.board, move);
    if (to === move.from) {
      this.putBack();
    } else if (isRunOffColumns(move)) {
      this.#refuse(move, 'does-not-fit', this.#text('oneAtATime'));
    } else if (!move.length && longest.length! > 1) {
      this.offer = longest;
      this.#host.requestUpdate();
    } else {
      this.propose(move);
    }
  }

  putBack(): void {
    if (this.held) this.#status.say(this.#text('putBack', this.held.cards[0]), 'announcement');
    this.empty();
  }

  dropOffBoard(): void {
    const { from } = this.held!;
    this.#refuse({ from, to: from }, 'off-board', this.#text('offBoard'));
  }

  /** Sends the card of a double click home, or else to a cell, unless either click was a move. */
  putAway(card: Card | undefined): void {
    if (this.#toggles < 2) return;
    const { board } = this.#match.shown;
    const from = this.cursor;
    if (card && cardsIn(board, from).slice(0, -1).includes(card)) {
      this.#refuseBuried(from, card);
      return;
    }
    const move = putAwayMove(board, from);
    if (move || from >= COLUMNS) {
      this.propose(move ?? { from, to: HOME });
    } else {
      const reason = this.#text('nowhereToGo', cardsIn(board, from).at(-1)!);
      this.#refuse({ from, to: COLUMNS }, 'cell-taken', reason);
    }
  }

  /** Lets go, and leaves a move to the rules. */
  propose(move: Move): void {
    this.empty();
    this.#status.clear();
    this.#match.move(formatMove(move));
  }

  #select(pile: number): void {
    const card = cardsIn(this.#match.shown.board, pile).at(-1);
    if (pile === HOME) {
      this.#status.say(this.#text('staysHome'), 'error');
    } else if (card) {
      this.#hold(pile, card);
      this.#match.pick(PILES[pile]);
    } else {
      this.#status.say(this.#text('emptySource', PILES[pile]), 'error');
    }
  }

  /** A click that slipped has lifted cards. It selects their pile or clears it, like any other. */
  #endDragAsClick({ from, cards, wasSelected }: Held): void {
    this.cursor = from;
    if (wasSelected) {
      this.putBack();
    } else {
      this.empty();
      this.#hold(from, cards.at(-1)!);
    }
    this.#toggles = wasSelected ? 2 : 1;
  }

  #hold(from: number, card: Card): void {
    this.held = { from, cards: [card] };
    this.#status.say(this.#text('selected', card));
  }

  /** A drag says how many cards are meant, except onto a card, where only one length can fit. */
  #moveTo(to: number): Move {
    const { from, cards, isDragged } = this.held!;
    const statesLength = isDragged && (to >= COLUMNS || isEmptyColumn(this.#match.shown.board, to));
    return { from, to, length: statesLength ? cards.length : undefined };
  }

  #refuseBuried(from: number, card: Card): void {
    this.#refuse({ from, to: from }, 'does-not-fit', this.#text('buried', card));
  }

  #refuse(move: Move, code: string, message: string): void {
    this.empty();
    this.#match.refuse(formatMove(move), code, message);
  }
}

/** The notation has no way to propose such a move to the rules. */
const isRunOffColumns = ({ to, length = 1 }: Move): boolean => to >= COLUMNS && length > 1;
