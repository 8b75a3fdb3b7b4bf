import type { Chooser } from '../match/chooser.js';
import type { Match } from '../match/match.js';
import type { Permissions } from './permissions.js';

/** Something that a button does. The page's own button runs it by its name, in `data-action`. */
export interface Action {
  run: () => unknown;
  isDisabled?: boolean;
  /** The word in `controls` that turns it on, where that is not its name. */
  word?: string;
  /** The text of its button. The toolbar has those of the actions of every element. */
  label?: string;
  /** The tooltip of its button. */
  tip?: string;
  /** SVG path data in a square of 24. */
  icon?: string;
  /** Whether it is the next thing to do, and so gets the loud button. */
  isMain?: boolean;
}

/** An action with its name, as a button needs it. */
export type NamedAction = Action & { name: string };

/** Actions by name. */
export type Actions = Partial<Record<string, Action>>;

/** The element's own methods, which its buttons call as a page would. */
export interface Commands {
  newGame(): boolean;
  undo(): boolean;
  redo(): boolean;
  hint(): Promise<unknown>;
  readonly replay?: unknown;
}

/** Whether the `replay` attribute is there. */
export const asksForReplay = ({ replay }: { replay?: unknown }): boolean =>
  (replay ?? false) !== false;

/** Whether a board is there only to show a replay. Its bar then stays, and needs no button to open it. */
export const isReplayOnly = (element: { replay?: unknown; readonly: boolean }): boolean =>
  element.readonly && asksForReplay(element);

/** The actions of every element, whether they are on or off. */
export function baseActions(
  element: Commands,
  match: Match,
  { undoGoesBack }: Chooser,
  { takesMoves, minMoveCount }: Permissions,
): Actions {
  const { replay, board } = match;
  const mayUndo = undoGoesBack || (match.canUndo && match.undoIndex >= minMoveCount);
  return {
    new: { run: () => element.newGame() },
    undo: { isDisabled: !mayUndo, run: () => element.undo() },
    redo: { isDisabled: !match.canRedo, run: () => element.redo() },
    hint: { isDisabled: !takesMoves || !match.isPlayersTurn, run: () => element.hint() },
    replay: {
      // With no moves there is nothing to watch, unless the page has asked for a solution.
      isDisabled: !board.moveCount && !(asksForReplay(element) && replay.solvesEmptyGame),
      run() {
        replay.close();
        replay.play();
      },
    },
    solve: match.findSolution && { isDisabled: board.isComplete, run: () => replay.solve() },
  };
}
