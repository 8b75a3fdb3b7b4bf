import type { HelpTexts } from '../../element/features/help.js';
import { type SideMessages, sideMessages } from '../../element/pegs/messages.js';
import type { ButtonMessages } from '../../element/widgets/button.js';

/** The texts that only `<london-board>` has. */
export interface LondonSideMessages extends SideMessages, ButtonMessages<'another'> {
  /** The field that starts a random puzzle of so many moves. */
  size: string;
}

export const londonSideMessages: LondonSideMessages = {
  ...sideMessages,
  size: 'Moves needed',
  another: 'Another puzzle',
  anotherTip: 'Start a random puzzle of as many moves',
};

export const londonHelp: HelpTexts = {
  rules:
    'Move one ball at a time, from the top of one peg to another. A peg takes only as many balls ' +
    'as it is tall. Match the goal in as few moves as you can.',
  controls:
    'Drag a ball, or tap one peg and then another.\nOn a keyboard, choose a peg with its number, ' +
    'or with the arrow keys and Enter or Space. Escape puts the ball back.\nIn the list of ' +
    'moves, 1 → 3 is from peg 1 to peg 3. After a game, +2 marks a move that cost two more.',
};
