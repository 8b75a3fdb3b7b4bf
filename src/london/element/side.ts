import type { TemplateResult } from 'lit';
import { getSetup } from '../../core/game.js';
import { range } from '../../core/numbers.js';
import type { Feature } from '../../element/definition.js';
import { type PegSettings, targetOfChoice } from '../../element/pegs/peg-game.js';
import { restartWithPagesTarget, Side } from '../../element/pegs/side.js';
import { sideStyles } from '../../element/pegs/side-styles.js';
import { labelsOf } from '../../element/widgets/button.js';
import { renderChoice } from '../../element/widgets/choice.js';
import { widgetStyles } from '../../element/widgets/widget-styles.js';
import { analyzeFrom } from '../analyze.js';
import { LondonBoard } from '../board.js';
import type { LondonMatch } from '../match.js';
import { randomPuzzle } from '../random-puzzle.js';
import { pegsOf } from '../rules.js';
import { london } from './definition.js';
import { type LondonSideMessages, londonSideMessages } from './side-messages.js';
import { moveListStyles } from '../../element/pegs/move-list-styles.js';

/** The longest of the classic puzzles. */
const MOST_OFFERED = 8;

/** The move count and the moves beside the pegs, and a choice of other puzzles in the menu. */
export const londonSide: Feature<LondonMatch, LondonSideMessages, PegSettings> = {
  styles: [widgetStyles, sideStyles, moveListStyles],
  messages: londonSideMessages,
  words: ['moves'],
  create(services) {
    const { host, match, chooser, controls, status, text, use } = services;
    const view = use(london);
    const side = new Side<LondonBoard>(services, {
      draw: (move) => view.spellPegs(...pegsOf(move)),
      judge: (board, first) => analyzeFrom(board, first).map(({ wasted }) => wasted),
    });

    function startRandom(distance: number): void {
      const { capacities, start } = getSetup(match.board);
      const setup = status.guard(() => randomPuzzle({ capacities, balls: start.flat(), distance }));
      if (setup) chooser.start(new LondonBoard({ ...setup, movesTarget: targetOfChoice(host) }));
    }

    /** The length of the page's own puzzle is always among them, and leads back to that. */
    function renderLengths(): TemplateResult | undefined {
      const task = chooser.pagesTask;
      if (!task || !controls.allows('size')) return undefined;
      const lengths = [match.board.minimumMoves, task.board.minimumMoves];
      return renderChoice({
        name: 'size',
        label: text('size'),
        values: range(Math.min(1, ...lengths), Math.max(MOST_OFFERED, ...lengths)),
        value: match.board.minimumMoves,
        choose(distance) {
          const pages = new LondonBoard(task.opening.rules.setup);
          if (distance === pages.minimumMoves) chooser.start(pages);
          else startRandom(distance);
        },
      });
    }

    return {
      classes: () => side.classes(),
      startGame: () => restartWithPagesTarget(chooser, host),
      actions: () => ({
        another: {
          ...labelsOf(text, 'another'),
          word: 'size',
          run: () => startRandom(match.board.minimumMoves || 1),
        },
      }),
      places: { beside: () => side.render(), menu: renderLengths },
    };
  },
};
