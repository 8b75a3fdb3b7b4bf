import { checkChoice } from '../../core/checks.js';
import { attempt, isBoardError } from '../../core/errors.js';
import { type Game, HISTORY } from '../../core/game.js';
import { History } from '../../core/history.js';
import { hasSameSetup, startsWith } from '../../match/compare.js';
import { WATCHING } from '../controls.js';
import { Loader, type Origin } from '../page-reader.js';
import { AutoSave } from './storage/browser-store.js';
import { fetchBytes } from './files/transfer.js';
import type { FullKind, FullStage } from './view.js';

/** The actions of every game that `readonly` turns off. */
const CHANGING = ['new', 'undo', 'redo', 'hint', 'open', 'games', 'size'];

/** The game that the page gave last. */
interface PagesGame<Board> {
  board: Board;
  origin: Origin;
  /** A copy of its moves, since the player changes `board`. */
  opening: History;
  moveCount: number;
  isComplete: boolean;
  /** Whether the page left the puzzle to chance. */
  isRandom?: boolean;
}

/** A loader that also knows `src` and forms, and resumes a stored game in place of the page's. */
export class FullLoader<Board extends Game = Game> extends Loader<Board> {
  /** Keeps the games under `storage-key`. */
  readonly autoSave: AutoSave<Board>;
  readonly #kind: FullKind<Board>;
  #pages?: PagesGame<Board>;
  /** Whether the stored game comes first, as it does while the page loads and for a new key. */
  #prefersStored = false;
  #downloading?: Promise<void>;

  constructor(stage: FullStage<Board>, kind: FullKind<Board>) {
    super(stage, kind);
    this.#kind = kind;
    this.autoSave = new AutoSave(stage, kind.name, (text) => this.read(text, {}));
    stage.match.mayChangePuzzle = () => stage.controls.lists(kind.puzzleAction ?? 'size');
    stage.match.on('log', ({ isOtherGame }) => isOtherGame && this.#countGivenMoves());
  }

  /** Whether a board has the puzzle that the page has set. */
  isPagesPuzzle(board: Board): boolean {
    const { match } = this.stage;
    const pages = this.#pages;
    return !pages || !!pages.isRandom || match.puzzleKey(board) === match.puzzleKey(pages.board);
  }

  /** Goes back to the page's game, as a form's reset does. */
  reset(): void {
    const { match } = this.stage;
    const pages = this.#pages;
    if (match.state === 'loading') return;
    const cause = pages?.moveCount ? 'load' : 'new';
    if (pages) match.replace(pages.board, 'player', cause, atStart(pages));
    else match.restart();
    this.followReplay();
  }

  /** A resumed game may have an older `moves-target`. Unless the player sets it, New takes the page's. */
  restartWithPagesTarget(): boolean {
    const { match, controls } = this.stage;
    const pages = this.#pages;
    const isPlayers = this.#kind.words.includes('target') && controls.allows('target');
    if (isPlayers || pages?.origin !== 'setup' || !('movesTarget' in this.setup)) return false;
    const isOutdated =
      this.isPagesPuzzle(match.board) && !hasSameSetup(match.history, pages.opening);
    return isOutdated && match.replace(pages.board, 'player', 'new', atStart(pages));
  }

  /** Takes the game that a form had before its page was left, unless a stored one is shown. */
  async restore(json: string): Promise<void> {
    const { match } = this.stage;
    if (match.state === 'loading') await this.#downloading;
    if (this.assigned || match.givenBy !== 'page' || json === match.json) return;
    const board = this.stage.guard(() => this.read(json, {}));
    if (!board || !match.mayOpen(board)) return;
    match.replace(board, 'player', 'load');
    match.setPrevious();
  }

  protected override update(origin: Origin | undefined, changed: string[]): boolean {
    const { stage, autoSave } = this;
    const { host, match, controls } = stage;
    const hasNewKey = changed.includes('storageKey');
    // The game of one key does not pass to the next, such as from one pupil to another.
    const isNextKey = hasNewKey && autoSave.setKey(host.storageKey);
    if (origin || hasNewKey) {
      const isPageLoading = !host.hasUpdated || host.ownerDocument.readyState !== 'complete';
      this.#prefersStored = hasNewKey || (isPageLoading && !!match.givenBy);
    }
    // A framework may turn `size` off just after a stored game of another puzzle was resumed.
    const isBarred =
      changed.includes('controls') && match.givenBy === 'storage' && !this.#mayShow(match.board);
    const pages = this.#pages;
    if (pages && (isNextKey || isBarred) && pages.origin !== 'board') {
      match.replace(pages.board, 'page', origin ? undefined : 'new', atStart(pages));
    }
    if (isNextKey) match.setPrevious();

    const isLoaded = super.update(origin, changed);
    if (hasNewKey && !(origin && isLoaded) && match.state !== 'loading') {
      // A stored game with no moves does not displace one that the player has begun.
      const isResumed = autoSave.resume(
        (stored) => this.#mayShow(stored) && (stored.moveCount > 0 || match.givenBy === 'page'),
      );
      if ((isResumed || isNextKey) && isLoaded) this.followReplay();
      this.#offerEarlier();
    }
    if (changed.includes('controls')) {
      const known = ['none', ...CHANGING, ...WATCHING, ...this.#kind.words];
      stage.guard(() =>
        controls.words?.forEach((word) => checkChoice('A word in controls', word, known)),
      );
    }
    return isLoaded;
  }

  protected override load(origin: Origin): void {
    if (origin === 'src') this.#downloading = this.#download(this.stage.host.src!);
    else super.load(origin);
  }

  protected override show(board: Board, origin: Origin): void {
    const history = board[HISTORY];
    this.stage.pagesSetup = history.rules.setup;
    this.#pages = {
      board,
      origin,
      opening: history.clone(0),
      moveCount: origin === 'board' ? 0 : history.count,
      isComplete: board.isComplete,
      isRandom: origin === 'setup' && this.#kind.isRandom?.(this.setup),
    };
    const isWanted = (stored: Board): boolean =>
      this.#prefersStored ? this.#mayShow(stored) : startsWith(stored[HISTORY], history);
    if (origin === 'board' || !this.autoSave.resume(isWanted)) super.show(board, origin);
    this.#countGivenMoves();
    this.#offerEarlier();
  }

  #mayShow(board: Board): boolean {
    return this.stage.match.mayChangePuzzle() || this.isPagesPuzzle(board);
  }

  /** A player who comes back to a fresh board is offered the game that was left last. */
  #offerEarlier(): void {
    const { match } = this.stage;
    const isFresh = match.givenBy === 'page' || !(match.board.moveCount || match.notes.undos);
    if (!isFresh || match.previous) return;
    const board = this.autoSave.earlier
      .map((log) => attempt(() => this.read(log)))
      .find((board): board is Board => !isBoardError(board) && match.mayOpen(board));
    if (board) match.setPrevious(board);
  }

  /** Comparing moves is skipped for the page's own game, which may have a million. */
  #countGivenMoves(): void {
    const { history, givenBy } = this.stage.match;
    const { opening, moveCount = 0, isComplete } = this.#pages ?? {};
    const isPages = givenBy === 'page' && history.count === moveCount;
    const hasOpening = opening && (isPages || startsWith(history, opening, moveCount));
    this.stage.givenMoves = hasOpening && !isComplete ? moveCount : 0;
  }

  async #download(src: string): Promise<void> {
    const { stage } = this;
    const signal = stage.match.startLoading();
    const result = await fetchBytes(src, signal);
    if (signal.aborted) return;
    stage.match.stopLoading();
    if (isBoardError(result)) stage.fail(result);
    const board = !isBoardError(result) && stage.guard(() => this.read(result));
    if (!board) return;
    this.show(board, 'src');
    this.followReplay();
  }
}

/** The page's game as it was given. A board of the page's own starts with no moves. */
function atStart({ origin, opening, moveCount }: PagesGame<Game>): History {
  return origin === 'board' ? new History(opening.rules.restart()) : opening.clone(moveCount);
}
