// What a tag is made of: the base element, the definition of a game, and a list of features.

import type { CSSResult, PropertyDeclarations, ReactiveController } from 'lit';
import type { BoardError } from '../core/errors.js';
import type { Game } from '../core/game.js';
import type { GameLog } from '../core/move-log.js';
import type { Chooser } from '../match/chooser.js';
import type { GameStore } from '../match/game-store.js';
import type { Match, Referee } from '../match/match.js';
import type { Actions } from './actions.js';
import type { Controls, FeatureWords } from './controls.js';
import type { Host } from './host.js';
import type { BoardMessages } from './messages.js';
import type { Permissions } from './permissions.js';
import type { Presence } from './presence.js';
import type { LoadReader } from './read-game.js';
import type { Status } from './status.js';
import type { Text } from './text.js';

/** The whole make-up of a tag. */
export interface TagDefinition<Played extends Match, Messages, Settings> {
  game: GameDefinition<Played, Messages, Settings>;
  /** In the order in which they are made and drawn. */
  features: readonly Feature<Played>[];
}

/** Something that a tag can have. */
export interface Feature<
  Played extends Match = Match,
  Messages = object,
  Settings = object,
  Made extends Controller = Controller,
> extends FeatureWords {
  /** The element's properties that it adds, as Lit declares them. */
  properties?: PropertyDeclarations;
  styles?: readonly CSSResult[];
  /** Its texts, in English. */
  messages?: Messages;
  /** Whether it makes the element a form control. */
  isFormAssociated?: boolean;
  /** The methods and accessors that it adds to the element. They find their controller by `of(this)`. */
  members?(of: (element: object) => Made): object;
  /** Makes its controller, once for each element. */
  create(services: Services<Played, Messages, Settings>): Made;
}

/** What the base element needs to know of a game. Its controller is the game's view. */
export interface GameDefinition<
  Played extends Match = Match,
  Messages = BoardMessages,
  Settings = object,
  Drawn extends View = View,
> extends Feature<Played, Messages, Settings, Drawn> {
  /** The `game` of its logs. */
  name: string;
  messages: Messages;
  /** Those of its properties that set the puzzle up. */
  setupProperties: readonly string[];
  /** Those among them that only say how it is played, and so never set another task. */
  optionProperties?: readonly string[];
  /** The word in `controls` that lets the player choose another puzzle. */
  puzzleWord: string;
  /** The setup that the element's properties ask for. The engine judges it. */
  setupOf(settings: Settings): object;
  /** Whether a setup leaves the puzzle to chance. */
  isRandom?(setup: object): boolean;
  /** A text that two boards share if they set the same puzzle. It is stored, so it must never change. */
  puzzleOf(board: Played['board']): string;
  /** What the list of games says of one. */
  summarize(board: Played['board'], services: { text: Text<Messages> }): GameSummary;
  /** A board with the same moves, and with the target and the look of `model`. */
  restyle?(board: Played['board'], model: Played['board']): Played['board'];
  /** The puzzle that a player's file is for where it names none. Without this, it is the page's. */
  setupForFile?(board: Played['board']): object;
  /** Throws `BoardError` for a bad setup. */
  createBoard(setup: object): Played['board'];
  /** Throws `BoardError` for a bad log. */
  boardFromLog(log: GameLog): Played['board'];
  /** The log in a text or a file. Throws `BoardError`, also where it is not of a given `setup`. */
  parseMoveLog(input: string | Uint8Array, setup?: object): GameLog;
  /** Makes the match, on any board. That is never shown. */
  createMatch(referee: Referee, settings: Settings): Played;
}

/** A game in a few words. */
export interface GameSummary {
  /** The name of its puzzle, such as "4 disks". */
  puzzle: string;
  /** How it ended, where there is more to say than that it was solved. */
  outcome?: string;
}

/** Where in the element a controller can draw. */
export type Place =
  /** Next to the game's own picture or over it, in the same grid. */
  | 'beside'
  /** Between the picture and the status. */
  | 'bar'
  /** In the status, below what comes and goes. */
  | 'problem'
  /** Beside the status, unless the element is `readonly` or has `no-status`. */
  | 'offers'
  /** Below the status, unless the page has put its own controls in the slot. */
  | 'toolbar'
  /** In the toolbar, after its first buttons. */
  | 'fields'
  /** At the end of the toolbar's menu. */
  | 'menu'
  /** Over all the rest. */
  | 'overlay';

/** A feature at work in one element: a Lit controller, and whichever of these it has a use for. */
export interface Controller extends ReactiveController {
  /** What it draws in each place. It gives `undefined` for nothing. */
  places?: Partial<Record<Place, () => unknown>>;
  /** Its actions, whether they are on or off. */
  actions?(): Actions;
  /** Classes for the frame. Asking with `:has()` instead would slow the restyling of each move. */
  classes?(): Record<string, boolean>;
  /** Hears of each action that is about to run. */
  onAction?(name: string): void;
  /** Hears of each key that is pressed in the element. */
  onKeyDown?(event: KeyboardEvent): void;
  /** What New does, where that is more than starting again. Returns whether it acted. */
  startGame?(): boolean;
  /** Reads more notations than the game's definition does. */
  parseMoveLog?(input: string | Uint8Array, setup?: object): GameLog;
  /** Loads the code for those notations, where it comes on demand. */
  loadReader?: LoadReader;
  /** Fetches `src`. */
  fetchBytes?(url: string, signal: AbortSignal): Promise<Uint8Array | BoardError>;
  /** What the status says meanwhile. */
  loadingText?(): string;
  /** Keeps the games under `storage-key`, and the earlier ones. */
  store?: GameStore;
}

/** Draws a game, describes it in words, and turns input into commands. It holds no rule. */
export interface View extends Controller {
  /** Draws the position shown. */
  render(): unknown;
  /** What the status says about the current game when nothing else is to be said. */
  prompt(): string;
  /** Announces a move that has just led to the position shown. */
  describeMove(move: string): string;
  /** Says why the rules refused a move, in the words of `messages` where they have any. */
  explain(error: BoardError, move: string): string;
}

/** The arguments of `create`. A part takes from them what it uses, and keeps no more than that. */
export interface Services<Played extends Match = Match, Messages = object, Settings = object> {
  host: Host & Settings;
  game: GameFacts<Played['board']>;
  match: Played;
  chooser: Chooser<Played['board']>;
  controls: Controls;
  permissions: Permissions;
  presence: Presence;
  status: Status;
  text: Text<Messages & BoardMessages>;
  /** The board of a text or a file. Moves that name no puzzle are played on `setup`, or on the page's. */
  readGame: (input: string | Uint8Array, setup?: object) => Played['board'];
  /** Loads the reader of other notations, after `readGame` has thrown `NeedsReader`. */
  loadReader: LoadReader;
  /** The actions that are on. */
  listActions: () => Actions;
  /** Starts the replay that the `replay` attribute asks for, if it is there. */
  followReplay: () => void;
  /** What the controllers draw in a place, or nothing if none does. */
  renderPlace: (place: Place) => unknown[] | undefined;
  /** The controller of the game, or of a feature that comes earlier in the tag's list. */
  use: <Made extends Controller>(feature: { create(services: never): Made }) => Made;
}

/** What a feature may know of the game. */
export interface GameFacts<Board extends Game = Game> {
  name: string;
  puzzleWord: string;
  summarize(board: Board, services: { text: Text<object> }): GameSummary;
  setupForFile?(board: Board): object;
  boardFromLog(log: GameLog): Board;
}
