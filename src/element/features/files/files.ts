import { html } from 'lit';
import { attempt, BoardError, isBoardError } from '../../../core/errors.js';
import type { Game } from '../../../core/game.js';
import { plainText } from '../../../core/lines.js';
import { formatJson } from '../../../core/move-log.js';
import { gameOn, type PlayedGame } from '../../../match/current-game.js';
import type { Match } from '../../../match/match.js';
import type { Controller, Feature } from '../../definition.js';
import { find } from '../../host.js';
import { attemptReading } from '../../read-game.js';
import { type ButtonMessages, labelsOf } from '../../widgets/button.js';
import { download, fetchBytes, readBytes } from './transfer.js';

type Input = string | Uint8Array;

/** The texts for loading, saving and opening a game. */
export interface FilesMessages extends ButtonMessages<'save' | 'open'> {
  /** Confirms that the game was handed to the browser as a file of this name. */
  saved: (file: string) => string;
  /** The status while `src`, or the reader of another notation, loads. */
  loading: string;
  /** Refuses to open another puzzle where the player may not change it. */
  otherPuzzle: string;
  /** Refuses a file with nothing in it. */
  emptyFile: string;
  /** Refuses a file or a stored game that cannot be read. `board-error` has the reason. */
  unreadableGame: string;
  /** Says that a file, or the reader of its notation, could not be loaded. */
  loadFailed: string;
}

/** What an element that can load a file has. */
export interface FilesMembers {
  /** The URL of a game to load. */
  src: string | null | undefined;
}

/** Shows a game that the player has chosen, or says why not. Each method returns whether it does. */
export interface Opener extends Controller {
  /** Takes the package's own notations. Moves that name no puzzle are played on `setup`, or else on the page's. */
  openText(input: Input, setup?: object): boolean;
  openGame(game: PlayedGame): boolean;
}

/** Read as UTF-8, a blank file in UTF-16 has NULs, and two unknown signs for its byte order mark. */
const isBlank = (input: Input): boolean =>
  input.length < 1e6 && !/[^\s\0\ufffd]/.test(plainText(input));

/** Loads `src`, and lets the player save a game to a file and open one. */
export const files: Feature<Match, FilesMessages, object, Opener> = {
  properties: { src: {} },
  words: ['save', 'open'],
  helpingWords: ['open'],
  messages: {
    save: 'Save to a file',
    saveTip: 'Download this game, to keep or to send',
    saved: (file) => `Saved to the file "${file}".`,
    open: 'Open a file',
    openTip: 'Open a game that was saved to a file',
    loading: 'Loading the game…',
    otherPuzzle: 'That game is for another puzzle. Please open a game of this one.',
    emptyFile: 'That file is empty. Please choose a saved game.',
    unreadableGame: 'That is not a saved game that this board can open.',
    loadFailed: 'That file could not be opened just now. Please reload the page and try again.',
  },
  create({ host, game, match, chooser, controls, status, text, readGame, loadReader }) {
    /** The error's own words are for a developer, so only `board-error` has them. */
    function failToRead(error: BoardError): void {
      status.fail(error);
      status.say(text(error.code === 'load-failed' ? 'loadFailed' : 'unreadableGame'), 'error');
    }

    function readBoard(input: Input, setup?: object): Game | undefined {
      if (isBlank(input)) return undefined;
      const board = readGame(input, setup);
      // A file with no moves is a game only if it names its puzzle. This throws if it does not.
      if (!board.moveCount) readGame(input, {});
      return board;
    }

    function openGame(chosen: PlayedGame): boolean {
      if (chooser.mayOpen(chosen.board)) return chooser.choose(chosen, 'load');
      status.fail(new BoardError('bad-setup', text('otherPuzzle')));
      return false;
    }

    function openBoard(board: Game | BoardError | undefined): boolean {
      if (!board) status.fail(new BoardError('bad-log', text('emptyFile')));
      else if (isBoardError(board)) failToRead(board);
      else return openGame(gameOn(board));
      return false;
    }

    async function readFile(file: File): Promise<Game | BoardError | undefined> {
      const bytes = await readBytes(file);
      if (isBoardError(bytes)) return bytes;
      return attemptReading(() => readBoard(bytes, game.setupForFile?.(match.board)), loadReader);
    }

    async function onFile({ target }: Event): Promise<void> {
      const field = target as HTMLInputElement;
      const file = field.files?.[0];
      // So that choosing the same file again is a change too.
      field.value = '';
      if (!file) return;
      const { history } = match;
      const board = await readFile(file);
      // Meanwhile the page may have given another game, or have locked this one.
      if (history === match.history && controls.allows('open')) openBoard(board);
    }

    function save(): void {
      match.noteElapsed();
      const file = `${game.name}.json`;
      download(file, formatJson(match.board.toLog()));
      status.say(text('saved', file));
    }

    return {
      openText: (input, setup) => openBoard(attempt(() => readBoard(input, setup))),
      openGame,
      fetchBytes,
      loadingText: () => text('loading'),
      places: { overlay: () => html`<input type="file" hidden @change=${onFile} />` },
      actions: () => ({
        save: {
          ...labelsOf(text, 'save'),
          // In a replay it would save other moves than those shown. On a readonly board that is expected.
          isDisabled: !!match.replay.offset && !host.readonly,
          run: save,
        },
        open: { ...labelsOf(text, 'open'), run: () => find(host, '[type=file]').click() },
      }),
    };
  },
};
