import { html } from 'lit';
import type { Feature } from '../definition.js';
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

/** A panel with the rules and the controls. */
export function help(texts: HelpTexts): Feature<Match, HelpMessages> {
  return {
    messages: { help: 'Help', helpTip: 'Show the rules and controls', ...texts },
    words: ['help'],
    create({ text, use }) {
      const panel = use(panels);
      const render = (): unknown =>
        html`<p>${text('rules')}</p>
          <p>${text('controls')}</p>`;
      const run = (): void => panel.toggle('help', render);
      return { actions: () => ({ help: { ...labelsOf(text, 'help'), icon: icons.help, run } }) };
    },
  };
}
