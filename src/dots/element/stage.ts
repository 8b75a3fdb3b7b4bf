import type { Stage } from '../../element/stage.js';
import type { DotsMatch } from '../match.js';
import type { Player } from '../types.js';
import type { DotsMessages } from './messages.js';

export type DotsStage = Stage<DotsMatch, DotsMessages, { opponent?: unknown }>;

/** What a player is called. */
export const nameOf = (stage: DotsStage, player: Player): string =>
  stage.match.isComputer(player) ? stage.text('computer') : stage.text('player', player);

/** The area in which the grid lies, and scrolls. */
export const findBoard = (stage: DotsStage): HTMLElement => stage.find('[part=board]');

/** The button of a line that is on the board. */
export const findLine = (stage: DotsStage, line: string): HTMLElement =>
  stage.find(`[data-line="${line}"]`);
