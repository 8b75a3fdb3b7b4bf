import { isWhole } from '../core/checks.js';
import type { Rules } from '../core/rules.js';
import { type Card, RANKS, suitOf } from './cards.js';
import { cardsCarried, isLegal, legalMoves } from './moves.js';
import { formatMove, type Move, parseMove } from './notation.js';
import {
  COLUMNS,
  copyPosition,
  findSafePile,
  HOME,
  isEmptyColumn,
  type MutablePosition,
  type Position,
} from './position.js';
import { refusal } from './refusals.js';
import { type FreeCellSetup, startOf } from './setup.js';
import { countOf, makeStep, moveOf, sourceOf, type Step, targetOf } from './step.js';

/** A game of FreeCell as a renderer needs it. */
export interface FreeCellState extends Position {
  /** The deal number, or `null` for a game that began from a layout. */
  readonly deal: number | null;
  /** Whether safe cards fly home after each move. */
  readonly autoMoves: boolean;
  /** Whether the game is not won and there is no legal move. */
  readonly isStuck: boolean;
  /** The cards that flew home by themselves after the last of the moves played, in order. */
  readonly flown: readonly Card[];
}

/** A card that went home, with what is needed to bring it back. */
interface Homecoming {
  card: Card;
  from: number;
  moveNumber: number;
  hasFlown: boolean;
}

/** The rules of FreeCell, over a position that steps forwards and back. */
export class FreeCellRules implements Rules<string, FreeCellSetup, FreeCellState> {
  readonly game = 'freecell';
  readonly ownNotes = { firstMoveTime: isWhole };
  readonly setup: FreeCellSetup;
  readonly #position: MutablePosition;
  readonly #homecomings: Homecoming[] = [];
  #moveCount = 0;

  /** Takes a checked setup that has a deal or a layout. */
  constructor(setup: FreeCellSetup) {
    this.setup = { ...setup, autoMoves: setup.autoMoves ?? true };
    this.#position = copyPosition(startOf(setup));
  }

  /** The live position. */
  get position(): Position {
    return this.#position;
  }

  get isComplete(): boolean {
    return this.#position.foundations.every((cards) => cards.length === RANKS.length);
  }

  check(text: unknown): Step {
    return this.checkMove(parseMove(text));
  }

  /** The step for a move. Throws the refusal of an illegal one. */
  checkMove(move: Move): Step {
    if (!isLegal(this.#position, move)) throw refusal(this.#position, move);
    const count = cardsCarried(this.#position, move);
    return makeStep(move.from, move.to, count, isEmptyColumn(this.#position, move.to));
  }

  legalSteps(): Step[] {
    return Array.from(legalMoves(this.#position), (move) => this.checkMove(move));
  }

  apply(step: Step): void {
    this.#moveCount++;
    if (targetOf(step) === HOME) this.#sendHome(sourceOf(step), false);
    else this.#put(targetOf(step), this.#take(sourceOf(step), countOf(step)));
    if (!this.setup.autoMoves) return;
    let pile = findSafePile(this.#position);
    while (pile !== undefined) {
      this.#sendHome(pile, true);
      pile = findSafePile(this.#position);
    }
  }

  revert(step: Step): void {
    while (this.#homecomings.at(-1)?.moveNumber === this.#moveCount) {
      const { card, from } = this.#homecomings.pop()!;
      this.#position.foundations[suitOf(card)].pop();
      this.#put(from, [card]);
    }
    if (targetOf(step) !== HOME) {
      this.#put(sourceOf(step), this.#take(targetOf(step), countOf(step)));
    }
    this.#moveCount--;
  }

  toMove(step: Step): string {
    return formatMove(moveOf(step));
  }

  view(): FreeCellState {
    return {
      deal: this.setup.deal ?? null,
      autoMoves: this.setup.autoMoves!,
      ...copyPosition(this.#position),
      isStuck: !this.isComplete && legalMoves(this.#position).next().done!,
      flown: this.#homecomings
        .filter(({ hasFlown, moveNumber }) => hasFlown && moveNumber === this.#moveCount)
        .map(({ card }) => card),
    };
  }

  restart(): FreeCellRules {
    return new FreeCellRules(this.setup);
  }

  #sendHome(from: number, hasFlown: boolean): void {
    const [card] = this.#take(from, 1);
    this.#position.foundations[suitOf(card)].push(card);
    this.#homecomings.push({ card, from, moveNumber: this.#moveCount, hasFlown });
  }

  #take(pile: number, count: number): Card[] {
    const { columns, cells } = this.#position;
    if (pile < COLUMNS) return columns[pile].splice(-count);
    const card = cells[pile - COLUMNS]!;
    cells[pile - COLUMNS] = null;
    return [card];
  }

  #put(pile: number, cards: Card[]): void {
    if (pile < COLUMNS) this.#position.columns[pile].push(...cards);
    else this.#position.cells[pile - COLUMNS] = cards[0];
  }
}
