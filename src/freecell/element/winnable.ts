import type { Feature } from '../../element/definition.js';
import { type ButtonMessages, labelsOf } from '../../element/widgets/button.js';
import type { FreeCellMatch } from '../match.js';

/** The texts of asking whether the game can be won. */
export interface WinnableMessages extends ButtonMessages<'winnable'> {
  /** The solver has found a way to win. */
  canBeWon: string;
}

/** Asking whether the game can be won is a small hint, so it is on and off with that action. */
export const winnable: Feature<FreeCellMatch, WinnableMessages> = {
  messages: {
    winnable: 'Can this still be won?',
    winnableTip: 'Ask the solver, without seeing a move',
    canBeWon: 'Yes, this game can still be won.',
  },
  create({ match, permissions, status, text }) {
    async function run(): Promise<void> {
      match.channel.interrupt();
      if (await match.findWin()) status.say(text('canBeWon'));
    }
    return {
      actions: () => ({
        winnable: {
          ...labelsOf(text, 'winnable'),
          word: 'hint',
          isDisabled: !permissions.takesMoves,
          run,
        },
      }),
    };
  },
};
