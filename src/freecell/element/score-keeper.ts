import { attempt, type BoardError, isBoardError } from '../../core/errors.js';
import { getSetup } from '../../core/game.js';
import { isAllByHand } from '../../match/notes.js';
import { withStorage } from '../../element/features/storage/named-games.js';
import { NO_SCORES, parseScores, type Scores, withMove, withResult } from './scores.js';
import type { FreeCellStage } from './stage.js';
import { timeAt } from './timer.js';

/**
 * Keeps the scores beside the game of `storage-key`. Each change starts from what is stored at that
 * moment, so tabs add up, and what cannot be read is never written over.
 */
export class ScoreKeeper {
  readonly #stage: FreeCellStage;
  /** The scores as they would be without the last clearing, and what was stored in their place. */
  #cleared?: { key: string; scores: Scores; stored: string };
  readonly #gamesProblem: () => string | undefined;
  /** The game whose first move was played here last. */
  #begun?: object;
  #reportedProblem?: string;

  /** `gamesProblem` gives the code of the reason why the game itself is not being saved. */
  constructor(stage: FreeCellStage, gamesProblem: () => string | undefined) {
    this.#stage = stage;
    this.#gamesProblem = gamesProblem;
    // This comes before the page hears of the move, and so before it can start another game.
    stage.match.on('log', ({ source }) => {
      const { history, notes } = stage.match;
      // The undos are in the stored game, so they show a second first move even after a reload.
      const isRepeat = history === this.#begun || !!notes.undos;
      if (source && history.count === 1) this.#begun = history;
      const problem = source && stage.host.storageKey && attempt(() => this.#count(isRepeat));
      // Shown any sooner, it would give way to the announcement of the move.
      if (isBoardError(problem)) queueMicrotask(() => this.#report(problem));
    });
  }

  /** The stored scores, or why there are none. */
  read(): Scores | BoardError {
    return attempt(() => this.#read());
  }

  /** Whether clearing can be undone, which it cannot over what another tab has scored since. */
  get canRestore(): boolean {
    return this.#cleared?.key === this.#key && this.#cleared.stored === JSON.stringify(this.read());
  }

  clear(): void {
    this.#stage.guard(() => {
      const scores = this.#read();
      this.#cleared = { key: this.#key, scores, stored: this.#write(NO_SCORES) };
    });
  }

  restore(): void {
    this.#stage.guard(() => {
      if (this.canRestore) this.#write(this.#cleared!.scores);
      this.#cleared = undefined;
      this.#stage.host.requestUpdate();
    });
  }

  get #key(): string {
    return `hanoi-board/scores/freecell/${this.#stage.host.storageKey!}`;
  }

  #read(): Scores {
    const stage = this.#stage;
    const text = withStorage(stage, (storage) => storage.getItem(this.#key));
    return text ? parseScores(text, stage.text('scoresUnreadable')) : NO_SCORES;
  }

  #write(scores: Scores): string {
    const text = JSON.stringify(scores);
    withStorage(this.#stage, (storage) => storage.setItem(this.#key, text));
    this.#stage.host.requestUpdate();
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
    const { board, notes, history } = this.#stage.match;
    const { deal, layout } = getSetup(board);
    const { moveCount } = board;
    const [puzzle, start] = [layout ?? `${deal!}`, notes.times![0]];
    if (start === null) return;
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
    const known = [this.#reportedProblem, this.#gamesProblem()];
    if (!known.includes(problem.code)) this.#stage.fail(problem);
    this.#reportedProblem = problem.code;
  }
}
