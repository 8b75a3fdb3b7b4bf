import type { Match } from '../../match/match.js';
import type { Actions } from '../actions.js';
import type { Feature } from '../definition.js';
import { type ButtonMessages, labelsOf, renderButton } from '../widgets/button.js';
import { widgetStyles } from '../widgets/widget-styles.js';

/**
 * The buttons that lead back: to the game that was replaced, and to the page's own puzzle. `undoGame`
 * is what Undo says while it would bring that game back.
 */
export type WayBackMessages = ButtonMessages<'bringBack' | 'undoGame' | 'original'>;

/** A button beside the status for the previous game, and one in the menu for the page's own puzzle. */
export const wayBack: Feature<Match, WayBackMessages> = {
  styles: [widgetStyles],
  messages: {
    bringBack: 'Bring back previous game',
    bringBackTip: 'Go back to the game that this one replaced',
    undoGame: 'Bring back',
    undoGameTip: 'Bring back the previous game (Ctrl+Z)',
    original: 'Original puzzle',
    originalTip: 'Start the puzzle that this page has set',
  },
  create({ game, match, chooser, controls, text }) {
    const bringBack = (): boolean => chooser.bringBack();
    const returnToPage = (): boolean => chooser.returnToPage();

    function undoAction(): Actions {
      if (!chooser.undoGoesBack) return {};
      return { undo: { ...labelsOf(text, 'undoGame'), run: bringBack } };
    }

    function originalAction(): Actions {
      if (!chooser.current || chooser.showsPagesPuzzle) return {};
      // The page may have turned the choice of puzzles off after the player had made one.
      const word = controls.lists(game.puzzleWord) ? game.puzzleWord : 'new';
      return { original: { ...labelsOf(text, 'original'), word, run: returnToPage } };
    }

    return {
      places: {
        offers: () =>
          chooser.previous?.history.length && match.state !== 'waiting' && !match.replay.scene
            ? renderButton('bring-back', { ...labelsOf(text, 'bringBack'), run: bringBack })
            : undefined,
      },
      actions: () => ({ ...undoAction(), ...originalAction() }),
    };
  },
};
