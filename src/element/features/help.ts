import { html } from 'lit';
import type { Feature, Services } from '../definition.js';
import type { Match } from '../../match/match.js';
import { type ButtonMessages, labelsOf } from '../widgets/button.js';
import { icons } from '../widgets/icons.js';
import { panels } from './panels.js';

/** What a game says in Help. */
export interface HelpTexts {
  /** The rules, in Help. */
  rules: string;
  /** The controls, in Help. */
  controls: string;
}

/** The texts of Help. */
export interface HelpMessages extends HelpTexts, ButtonMessages<'help'> {}

/** A panel with the rules and the controls. `ownRule` gives a rule that only the current puzzle has. */
export function help(
  texts: HelpTexts,
  ownRule?: (use: Services['use']) => string,
): Feature<Match, HelpMessages> {
  return {
    messages: { help: 'Help', helpTip: 'Show the rules and controls', ...texts },
    words: ['help'],
    create({ text, use }) {
      const panel = use(panels);
      const render = (): unknown =>
        html`<p>${[text('rules'), ownRule?.(use)].join(' ')}</p>
          <p>${text('controls')}</p>`;
      const run = (): void => panel.toggle('help', render);
      return { actions: () => ({ help: { ...labelsOf(text, 'help'), icon: icons.help, run } }) };
    },
  };
}
