import type { BoardError } from '../../core/errors.js';
import { getSetup } from '../../core/game.js';
import type { Stage } from '../../element/stage.js';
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

export type HanoiPegStage = Stage<HanoiMatch, HanoiLiteMessages, HanoiProperties>;

/** The view of the Towers of Hanoi. */
export class HanoiPegView extends PegView<number, Board> {
  readonly #stage: HanoiPegStage;

  constructor(stage: HanoiPegStage) {
    super(stage);
    this.#stage = stage;
    stage.match.on('search', () => stage.say(stage.text('tooLarge'), 'error'));
  }

  get stacks(): Stacks<number> {
    return this.#stage.match.shown.board.getSnapshot().stacks;
  }

  spell(disk: number, _: number, to: number): string {
    return `${disk},${to}`;
  }

  explain({ code, message }: BoardError, move: string): string {
    const stage = this.#stage;
    const { names } = this;
    const [first, to] = move.split(/[,>]/).map(Number);
    if (code === 'not-on-top') return stage.text('notOnTop', first);
    if (code === 'larger-on-smaller') return stage.text('largerOnSmaller', first, this.topOf(to));
    if (code === 'empty-peg') return stage.text('emptyPeg', first, names[first - 1]);
    if (code !== 'not-allowed') return message;
    const from = pegOf(this.stacks, first);
    const exits = exitsOf(getSetup(stage.match.board), from).map((peg) => names[peg - 1]);
    return stage.text('notAllowed', names[from - 1], names[to - 1], exits);
  }

  override classes(): Record<string, boolean> {
    const hasBows = this.figure.directions?.some(([from, to]) => Math.abs(from - to) > 1);
    return { ...super.classes(), 'with-bows': !!hasBows };
  }

  protected pegsOf(move: string): [from: number, to: number] {
    const [disk, to] = readPair(move);
    return [pegOf(this.stacks, disk), to];
  }

  protected figureOf(board: Board, showsGoal: boolean): Figure<number> {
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
          width: `${width * 100}%`,
          '--_rank': index / (boxes.length - 1 || 1),
          '--_own-color': isColor(color) ? color : '',
        },
      })),
      pieceHeight: boxes[0].height,
      capacities: Array<number>(pegs).fill(boxes.length),
      goal: showsGoal || (homePeg !== pegs && start !== goal) ? stacksOf(goal, pegs) : undefined,
      homePeg,
      directions: setup.allowedMoves && directionsOf(setup),
    };
  }

  protected override task(): string {
    const [stage, { homePeg }] = [this.#stage, this.figure];
    const task = homePeg ? stage.text('prompt', homePeg, this.names[homePeg - 1]) : super.task();
    const rules = getSetup(stage.match.board).allowedMoves;
    if (!rules) return task;
    return `${task} ${stage.text('restriction', typeof rules === 'string' ? rules : 'pairs')}`;
  }
}
