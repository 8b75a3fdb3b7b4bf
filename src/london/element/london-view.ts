import type { BoardError } from '../../core/errors.js';
import { getSetup } from '../../core/game.js';
import { isColor } from '../../element/set-styles.js';
import type { Figure, Stacks } from '../../element/pegs/figure.js';
import { PegView } from '../../element/pegs/peg-view.js';
import type { LondonBoard } from '../board.js';
import type { LondonMatch } from '../match.js';
import { pegsOf } from '../rules.js';
import type { LondonLiteMessages } from './messages.js';
import type { Services } from '../../element/definition.js';
import type { PegSettings } from '../../element/pegs/peg-game.js';
import type { Text } from '../../element/text.js';

/** The usual colours, after Okabe and Ito (2008), which stay apart for most who are colour-blind. */
const PALETTE = new Map([
  ['red', '#e8603c'],
  ['green', '#2cb789'],
  ['blue', '#5a9cf0'],
  ['yellow', '#f0e442'],
  ['purple', '#c58be0'],
  ['orange', '#f0a830'],
]);

/** The view of the Tower of London. */
export class LondonView extends PegView<string, LondonBoard> {
  protected readonly showsGoal = true;
  readonly #text: Text<LondonLiteMessages>;

  constructor(services: Services<LondonMatch, LondonLiteMessages, PegSettings>) {
    super(services);
    this.#text = services.text;
  }

  get stacks(): Stacks<string> {
    return this.match.shown.board.stacks;
  }

  spell(_: string, from: number, to: number): string {
    return `${from}>${to}`;
  }

  explain({ code, message }: BoardError, move: string): string {
    if (code !== 'empty-peg' && code !== 'peg-full') return message;
    const [from, to] = pegsOf(move);
    if (code === 'empty-peg') return this.#text('emptyPeg', from, this.names[from - 1]);
    return this.#text('pegFull', to, this.names[to - 1]);
  }

  override classes(): Record<string, boolean> {
    return { ...super.classes(), 'many-pegs': this.stacks.length > 3 };
  }

  protected pegsOf(move: string): [from: number, to: number] {
    return pegsOf(move);
  }

  protected figureOf(board: LondonBoard): Figure<string> {
    const { capacities, goal } = getSetup(board);
    // By name, so that a ball looks the same in every puzzle.
    const balls = goal.flat().sort();
    const spare = [...PALETTE].filter(
      ([name]) => !balls.some((ball) => ball.toLowerCase() === name),
    );
    const colorOf = (ball: string): string =>
      PALETTE.get(ball.toLowerCase()) ?? (isColor(ball) ? ball : spare.shift()![1]);
    return {
      part: 'ball',
      looks: balls.map((piece) => ({
        piece,
        mark: this.#text('mark', piece, balls),
        styles: { '--_color': colorOf(piece) },
      })),
      // Above a full peg, its tip shows, and a ball has room to cross.
      pieceHeight: 1 / (Math.max(...capacities) + 1.8),
      capacities,
      goal,
    };
  }
}
