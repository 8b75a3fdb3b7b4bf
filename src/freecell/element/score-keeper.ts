import { attempt, type BoardError, isBoardError } from '../../core/errors.js';
import { getSetup } from '../../core/game.js';
import { isAllByHand } from '../../match/notes.js';
import {
  type CountedGame,
  NO_SCORES,
  parseScores,
  type Scores,
  withMove,
  withResult,
} from './scores.js';
import { timeAt } from './timer.js';
import type { Status } from '../../element/status.js';
import type { Host } from '../../element/host.js';
import type { Text } from '../../element/text.js';
import type { Services } from '../../element/definition.js';
import type { StorageController, StorageMembers } from '../../element/features/storage/storage.js';
import type { FreeCellBoard } from '../board.js';
import { firstMoveTime, type FreeCellMatch } from '../match.js';

/** A deal number as text, or a layout. */
function puzzleOf(board: FreeCellBoard): string {
  const { deal, layout } = getSetup(board);
  return layout ?? `${deal!}`;
}

/**
 * Keeps the scores beside the game of `storage-key`. Each change starts from what is stored at that
 * moment, so tabs add up, and what cannot be read is never written over.
 */
export class ScoreKeeper {
  readonly #host: Host & StorageMembers;
  readonly #match: FreeCellMatch;
  readonly #status: Status;
  readonly #text: Text<{ scoresUnreadable: string }>;
  /** The scores as they would be without the last clearing, and what was stored in their place. */
  #cleared?: { key: string; scores: Scores; stored: string };
  readonly #storage: StorageController;
  /** The game whose first move was played here last. */
  #begun?: object;
  #reportedProblem?: string;

  constructor(
    {
      host,
      match,
      status,
      text,
    }: Pick<
      Services<FreeCellMatch, { scoresUnreadable: string }, StorageMembers>,
      'host' | 'match' | 'status' | 'text'
    >,
    storage: StorageController,
  ) {
    this.#host = host;
    this.#match = match;
    this.#status = status;
    this.#text = text;
    this.#storage = storage;
    // This comes before the page hears of the move, and so before it can start another game.
    match.channel.on('log', ({ source }) => {
      const { history, notes } = match;
      // The undos are in the stored game, so they show a second first move even after a reload.
      const isRepeat = history === this.#begun || !!notes.undos;
      if (source && history.count === 1) this.#begun = history;
      const problem = source && host.storageKey && attempt(() => this.#count(isRepeat));
      // Shown any sooner, it would give way to the announcement of the move.
      if (isBoardError(problem)) queueMicrotask(() => this.#report(problem));
    });
  }

  /** The stored scores, or why there are none. */
  read(): Scores | BoardError {
    return attempt(() => this.#read());
  }

  /** Whether scores are kept, and the game that has been won is not among them. */
  get isUncountedWin(): boolean {
    const { board, notes } = this.#match;
    const scores = this.#host.storageKey && !this.canRestore && this.read();
    if (!scores || isBoardError(scores)) return false;
    const start = firstMoveTime(notes);
    const isThisGame = (game: CountedGame): boolean =>
      game.puzzle === puzzleOf(board) && start !== undefined && (game.start ?? start) === start;
    return !scores.recent.some((game) => game.isWon && isThisGame(game));
  }

  /** Whether clearing can be undone, which it cannot over what another tab has scored since. */
  get canRestore(): boolean {
    return this.#cleared?.key === this.#key && this.#cleared.stored === JSON.stringify(this.read());
  }

  clear(): void {
    this.#status.guard(() => {
      const scores = this.#read();
      this.#cleared = { key: this.#key, scores, stored: this.#write(NO_SCORES) };
    });
  }

  restore(): void {
    this.#status.guard(() => {
      if (this.canRestore) this.#write(this.#cleared!.scores);
      this.#cleared = undefined;
      this.#host.requestUpdate();
    });
  }

  get #key(): string {
    return `hanoi-board/scores/freecell/${this.#host.storageKey!}`;
  }

  #read(): Scores {
    const text = this.#storage.localStorage.get(this.#key);
    return text ? parseScores(text, this.#text('scoresUnreadable')) : NO_SCORES;
  }

  #write(scores: Scores): string {
    const text = JSON.stringify(scores);
    this.#storage.localStorage.set(this.#key, text);
    this.#host.requestUpdate();
    return text;
  }

  #change(change: (scores: Scores) => Scores): void {
    const cleared = this.canRestore && this.#cleared;
    const before = this.#read();
    const after = change(before);
    if (after === before) return;
    const stored = this.#write(after);
    this.#cleared = cleared ? { ...cleared, scores: change(cleared.scores), stored } : undefined;
  }

  /** Counts a game at its first move, and a win only in a game that was counted here. */
  #count(isRepeat: boolean): void {
    const { board, notes, history } = this.#match;
    const { moveCount } = board;
    const puzzle = puzzleOf(board);
    const start = firstMoveTime(notes);
    if (start === undefined) return;
    const isWon = board.isComplete && isAllByHand(notes, moveCount);
    const result = { time: Math.round(timeAt(notes, moveCount)!), moves: moveCount };
    this.#change((stored) => {
      const known = stored.recent.findLast(
        (game) =>
          game.puzzle === puzzle && (moveCount > 1 ? (game.start ?? start) === start : isRepeat),
      );
      // A game that was begun here has no entry either, if the scores have been cleared since.
      if (!known && history !== this.#begun) return stored;
      const scores = withMove(stored, { puzzle, isWon, start }, known);
      return isWon ? withResult(scores, puzzle, result) : scores;
    });
  }

  /** Reports a problem once, unless the game's own saving has already reported it. */
  #report(problem: BoardError): void {
    const known = [this.#reportedProblem, this.#storage.store.problem?.code];
    if (!known.includes(problem.code)) this.#status.fail(problem);
    this.#reportedProblem = problem.code;
  }
}
