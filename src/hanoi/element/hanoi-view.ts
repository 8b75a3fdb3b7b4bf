import type { BoardError } from '../../core/errors.js';
import { getSetup } from '../../core/game.js';
import { isColor } from '../../element/set-styles.js';
import { type Figure, pegOf, type Stacks } from '../../element/pegs/figure.js';
import { PegView } from '../../element/pegs/peg-view.js';
import type { Board } from '../board.js';
import { directionsOf, exitsOf } from '../directions.js';
import { readPair } from '../disk-move.js';
import type { HanoiMatch } from '../match.js';
import { stacksOf } from '../towers.js';
import type { HanoiLiteMessages } from './messages.js';
import type { HanoiProperties } from './properties.js';
import type { Services } from '../../element/definition.js';
import type { Text } from '../../element/text.js';
import { diskColor } from '../disk-colors.js';

/** The view of the Towers of Hanoi. */
export class HanoiView extends PegView<number, Board> {
  readonly #settings: Pick<HanoiProperties, 'showGoal'>;
  readonly #text: Text<HanoiLiteMessages>;

  constructor(services: Services<HanoiMatch, HanoiLiteMessages, HanoiProperties>) {
    super(services);
    const { host, match, status, text } = services;
    this.#settings = host;
    this.#text = text;
    match.channel.on('search', () => status.say(text('tooLarge'), 'error'));
  }

  get stacks(): Stacks<number> {
    return this.match.shown.board.getSnapshot().stacks;
  }

  spell(disk: number, _: number, to: number): string {
    return `${disk},${to}`;
  }

  explain({ code, message }: BoardError, move: string): string {
    const { names } = this;
    const [first, to] = move.split(/[,>]/).map(Number);
    if (code === 'not-on-top') return this.#text('notOnTop', first);
    if (code === 'larger-on-smaller') return this.#text('largerOnSmaller', first, this.topOf(to));
    if (code === 'empty-peg') return this.#text('emptyPeg', first, names[first - 1]);
    if (code !== 'not-allowed') return message;
    const from = pegOf(this.stacks, first);
    const exits = exitsOf(getSetup(this.match.board), from).map((peg) => names[peg - 1]);
    return this.#text('notAllowed', names[from - 1], names[to - 1], exits);
  }

  /** Says where a disk may go, if that is not to any peg. */
  restriction(): string {
    const rules = getSetup(this.match.board).allowedMoves;
    return rules ? this.#text('restriction', typeof rules === 'string' ? rules : 'pairs') : '';
  }

  override classes(): Record<string, boolean> {
    const hasBows = this.figure.directions?.some(([from, to]) => Math.abs(from - to) > 1);
    return { ...super.classes(), 'with-bows': !!hasBows };
  }

  protected get showsGoal(): boolean {
    return this.#settings.showGoal;
  }

  protected pegsOf(move: string): [from: number, to: number] {
    const [disk, to] = readPair(move);
    return [pegOf(this.stacks, disk), to];
  }

  protected figureOf(board: Board): Figure<number> {
    const setup = getSetup(board);
    const { pegs, start, goal } = setup;
    const boxes = board.display();
    const homePeg = new Set(goal).size === 1 ? +goal[0] : undefined;
    return {
      part: 'disk',
      looks: boxes.map(({ disk: { color = '' }, width }, index) => ({
        piece: index + 1,
        mark: `${index + 1}`,
        styles: {
          '--_share': width,
          '--_cool': diskColor(index + 1, boxes.length),
          '--_warm': diskColor(index + 1, boxes.length, 'warm'),
          '--_rank': index / (boxes.length - 1 || 1),
          '--_own-color': isColor(color) ? color : '',
        },
      })),
      pieceHeight: boxes[0].height,
      capacities: Array<number>(pegs).fill(boxes.length),
      goal:
        this.showsGoal || (homePeg !== pegs && start !== goal) ? stacksOf(goal, pegs) : undefined,
      homePeg,
      directions: setup.allowedMoves && directionsOf(setup),
    };
  }

  protected override instruction(): string {
    const { homePeg } = this.figure;
    const task = homePeg
      ? this.#text('prompt', homePeg, this.names[homePeg - 1])
      : super.instruction();
    return `${task} ${this.restriction()}`.trimEnd();
  }
}
