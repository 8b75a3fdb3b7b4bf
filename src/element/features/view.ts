import type { Game } from '../../core/game.js';
import type { Match } from '../../match/match.js';
import type { Stage } from '../stage.js';
import type { GameKind, View } from '../definition.js';
import type { GameMessages } from './messages.js';

/** The stage of a full element of any game. */
export type FullStage<Board extends Game = Game> = Stage<Match<Board>, GameMessages>;

/** The facts about a game that a full element needs. */
export interface FullKind<
  Board extends Game = Game,
  Messages = GameMessages,
> extends GameKind<Board> {
  messages: Messages;
  /** Its words in `controls`, beyond those of every game. */
  words: readonly string[];
  /** The action that lets the player choose another puzzle, if it is not `size`. */
  puzzleAction?: string;
  /** Whether a setup leaves the puzzle to chance. */
  isRandom?(setup: object): boolean;
}

/** A view with controls of its own. */
export interface FullView extends View {
  /** The actions that are buttons, in order, if not the usual ones. The rest are in the menu. */
  toolbar?(): readonly string[];
  /** The puzzle that a player's file is for where it names none. Without this, it is the page's. */
  currentSetup?(): object;
  /** A button beside the status. */
  renderOffer?(): unknown;
  /** Fields for the toolbar. */
  renderFields?(): unknown;
  /** Fields for the menu. */
  renderSettings?(): unknown;
}
