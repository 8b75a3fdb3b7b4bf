import type { TemplateResult } from 'lit';
import { checkChoice } from '../../core/checks.js';
import type { Feature } from '../../element/definition.js';
import type { Notice } from '../../element/status.js';
import { type DotsMatch, toLevel } from '../match.js';
import { type Level, LEVELS } from '../opponent/choose-move.js';
import type { DotsProperties } from './properties.js';
import { renderSetting, settingStyles } from './setting.js';

/** The texts of the choice of an opponent. */
export interface OpponentMessages {
  /** The field for who plays Player 2. */
  opponent: string;
  /** One of its choices: a level of the computer, or none for a person. */
  level: (level: Level | undefined) => string;
}

/** Who plays Player 2: the page's `opponent`, which the player's choice and a game's log may set. */
export const opponentChoice: Feature<DotsMatch, OpponentMessages, DotsProperties> = {
  words: ['opponent'],
  helpingWords: ['opponent'],
  styles: [settingStyles],
  messages: {
    opponent: 'Opponent',
    level: (level) => (level ? `Computer, ${level}` : 'A person'),
  },
  create({ host, match, chooser, controls, status, text }) {
    let lastAsked: unknown;
    let complaint: Notice | undefined;
    /** The opponent that has taken the place of the page's, which a new game's log must then name. */
    let chosen: { level?: Level; pages: DotsProperties['opponent'] } | undefined;
    let lastKey: string | undefined;

    function choose(level: Level | undefined): void {
      const isStillChosen = chosen && chosen.level === host.opponent;
      chosen = { level, pages: isStillChosen ? chosen?.pages : host.opponent };
      host.opponent = level;
    }

    /** One player's choice does not pass to the next key. */
    function followKey(key: string | undefined): void {
      if (lastKey && key !== lastKey && chosen) {
        if (chosen.level === host.opponent) host.opponent = chosen.pages;
        chosen = undefined;
      }
      lastKey = key;
    }

    match.channel.on('log', ({ change }) => {
      followKey(chooser.current?.key);
      const noted = match.notedLevel;
      if (change !== 'game' || noted === undefined || !controls.lists('opponent')) return;
      if (toLevel(noted) !== match.level) choose(toLevel(noted));
    });
    match.channel.on('done', (what) => {
      if (what === 'started' && chosen) match.noteLevel();
    });

    /** With a bad value, two people play. */
    function hostUpdate(): void {
      followKey(chooser.current?.key);
      const asked = host.opponent === '' ? undefined : (host.opponent ?? undefined);
      if (asked === lastAsked) return;
      lastAsked = asked;
      // The page's own opponent is noted only once the game is under way here.
      const giver = chooser.current?.giver;
      if (match.notes.times && (giver === 'player' || giver === 'storage')) match.noteLevel();
      if (status.notice === complaint) status.clear();
      status.guard(() => checkChoice('opponent', asked, LEVELS));
      complaint = asked && !match.level ? status.notice : undefined;
    }

    function render(): TemplateResult | undefined {
      if (!controls.allows('opponent')) return undefined;
      return renderSetting({
        name: 'opponent',
        label: text('opponent'),
        values: [undefined, ...LEVELS],
        value: match.level,
        describe: (choice) => text('level', choice),
        choose(choice) {
          choose(choice);
          match.noteLevel();
        },
      });
    }

    return { hostUpdate, places: { fields: render } };
  },
};
