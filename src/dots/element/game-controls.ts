import type { TemplateResult } from 'lit';
import { range } from '../../core/numbers.js';
import type { Controls } from '../../element/controls.js';
import type { Feature } from '../../element/definition.js';
import { panels } from '../../element/features/panels.js';
import { type ButtonMessages, labelsOf } from '../../element/widgets/button.js';
import type { Match } from '../../match/match.js';
import { DotsBoard } from '../board.js';
import type { DotsMatch } from '../match.js';
import { MAX_DOTS, MIN_DOTS, SETTINGS } from '../rules.js';
import { renderSetting, settingStyles } from './setting.js';

/** The texts of Restart, Quit, the size and the result. */
export interface DotsControlMessages extends ButtonMessages<'restart' | 'quit' | 'rematch'> {
  /** The field for the dots from top to bottom. */
  rows: string;
  /** The field for the dots from left to right. */
  columns: string;
  /** The title of the result of a game with a winner. */
  resultWin: (name: string) => string;
  /** The title of the result of a game with equal scores. */
  resultDraw: string;
}

/** Restart and Quit, and the size of the grid. */
export const dotsControls: Feature<DotsMatch, DotsControlMessages> = {
  words: ['restart', 'quit'],
  styles: [settingStyles],
  messages: {
    restart: 'Restart',
    restartTip: 'Clear the board and start again',
    quit: 'Quit',
    quitTip: 'End this game',
    rows: 'Rows',
    columns: 'Columns',
    rematch: 'Rematch',
    rematchTip: 'Play again, on the same grid',
    resultWin: (name) => `${name} wins!`,
    resultDraw: 'A draw!',
  },
  create({ match, chooser, controls, text, use }) {
    const panel = use(panels);

    function quit(): void {
      panel.close();
      match.quit();
    }

    function renderSize(): TemplateResult[] | undefined {
      if (!chooser.current || !controls.allows('size')) return undefined;
      const { rows, columns } = match.board;
      return SETTINGS.map((side) =>
        renderSetting({
          name: 'size',
          label: text(side),
          values: range(MIN_DOTS, MAX_DOTS),
          value: match.board[side],
          choose: (dots) => chooser.start(new DotsBoard({ rows, columns, [side]: dots })),
        }),
      );
    }

    return {
      actions: () => ({
        restart: { ...labelsOf(text, 'restart'), run: () => chooser.restart() },
        quit: { ...labelsOf(text, 'quit'), isDisabled: match.state === 'quit', run: quit },
      }),
      places: { fields: renderSize },
    };
  },
};

/** The toolbar's buttons. During play, New does just what Restart does, so only one is in view. */
export function dotsButtons({ state }: Match, controls: Controls): string[] {
  const start = state === 'quit' || !controls.allows('restart') ? 'new' : 'restart';
  return [start, 'quit', 'undo', 'redo', 'hint', 'help'];
}
