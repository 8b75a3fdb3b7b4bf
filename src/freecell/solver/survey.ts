import { COLUMNS, HOME } from '../position.js';
import { type Code, CODES, fits, follower, NONE, twin } from './card-code.js';
import type { State } from './state.js';

/** What can be picked up in a state, and where there is room. It is taken anew for each state. */
export class Survey {
  freeCells = 0;
  emptyColumns = 0;
  /** The first free cell and the first empty column, where there is one. */
  freeCell = 0;
  emptyColumn = 0;
  /** For each pile, the first card of its last run. */
  readonly base = new Uint8Array(HOME);
  /** For each card that can be picked up: its pile, and how many cards move when it does. */
  readonly pile = new Uint8Array(CODES);
  readonly carried = new Uint8Array(CODES);
  // A card is marked with the number of the survey, since clearing marks takes longer than making them.
  #mark = 0;
  readonly #liftable = new Int32Array(CODES);
  readonly #wanted = new Int32Array(CODES);

  /** Looks over a state, and forgets the one before. */
  take(state: State): void {
    const mark = (this.#mark + 1) | 0;
    this.#mark = mark;
    this.freeCells = 0;
    this.emptyColumns = 0;
    for (let pile = HOME - 1; pile >= 0; pile--) {
      let card = state.top(pile);
      if (card === NONE && pile < COLUMNS) {
        this.emptyColumns++;
        this.emptyColumn = pile;
      } else if (card === NONE) {
        this.freeCells++;
        this.freeCell = pile;
      } else {
        if (pile < COLUMNS) {
          this.#wanted[follower(card)] = mark;
          this.#wanted[twin(follower(card))] = mark;
        }
        for (let count = 1; ; count++) {
          this.#liftable[card] = mark;
          this.pile[card] = pile;
          this.carried[card] = count;
          const under = state.under(card);
          if (!fits(card, under)) break;
          card = under;
        }
      }
      this.base[pile] = card;
    }
  }

  /** Whether a card can be picked up. */
  canLift(card: Code): boolean {
    return this.#liftable[card] === this.#mark;
  }

  /** Whether a card fits on an exposed one. */
  hasPlace(card: Code): boolean {
    return this.#wanted[card] === this.#mark;
  }

  /** Whether a card that can be picked up fits on this one. */
  isPlace(card: Code): boolean {
    return this.canLift(follower(card)) || this.canLift(twin(follower(card)));
  }
}
