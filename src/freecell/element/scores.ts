import { isRecord, isWhole } from '../../core/checks.js';
import { BoardError } from '../../core/errors.js';
import { parseStored } from '../../element/features/storage/local-storage.js';

const FORMAT = 'hanoi-board/freecell-scores';
/** Enough for the games of several tabs, and for those that Undo or Open brings back. */
const RECENT_GAMES = 20;

/** The least milliseconds and the fewest moves, which may be from different games. */
export interface Result {
  time: number;
  moves: number;
}

/** A game that has been counted as played. */
export interface CountedGame {
  puzzle: string;
  isWon: boolean;
  /** The time of its first move, which tells it from other games of its puzzle. Older ones lack it. */
  start?: number;
}

/** The scores as they are stored. A puzzle is a deal number as text, or a layout. */
export interface Scores {
  format: typeof FORMAT;
  version: 1;
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  best: Record<string, Result>;
  /** The games that were counted last, the latest last, so that none is counted twice. */
  recent: CountedGame[];
}

export const NO_SCORES: Scores = {
  format: FORMAT,
  version: 1,
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  best: {},
  recent: [],
};

/** Reads stored scores. Throws `bad-scores` or `unsupported-version`, with `message`. */
export function parseScores(text: string, message: string): Scores {
  return parseStored(text, FORMAT, isScores, new BoardError('bad-scores', message)) as Scores;
}

function isScores(data: Record<string, unknown>): boolean {
  const { played, won, streak, bestStreak, best, recent } = data;
  return (
    [played, won, streak, bestStreak].every((count) => isWhole(count)) &&
    isRecord(best) &&
    Object.values(best).every((one) => isRecord(one) && isWhole(one.time) && isWhole(one.moves)) &&
    Array.isArray(recent) &&
    recent.every(
      (game) =>
        isRecord(game) && typeof game.puzzle === 'string' && typeof game.isWon === 'boolean',
    )
  );
}

/** The scores once the player has moved in a game. `known` is its entry, if it has been counted. */
export function withMove(scores: Scores, game: CountedGame, known?: CountedGame): Scores {
  const { played, won, recent } = scores;
  const entry = { ...game, isWon: game.isWon || !!known?.isWon };
  const games = known ? recent.with(recent.indexOf(known), entry) : [...recent, entry];
  const wins = game.isWon && !known?.isWon ? 1 : 0;
  const hasGivenUp = !known && recent.at(-1)?.isWon === false;
  const streak = (hasGivenUp ? 0 : scores.streak) + wins;
  return {
    ...scores,
    played: known ? played : played + 1,
    won: won + wins,
    streak,
    bestStreak: Math.max(scores.bestStreak, streak),
    recent: games.slice(-RECENT_GAMES),
  };
}

/** The scores with a win's result, where that betters the best. */
export function withResult(scores: Scores, puzzle: string, result: Result): Scores {
  const { time, moves } = scores.best[puzzle] ?? result;
  const best = { time: Math.min(time, result.time), moves: Math.min(moves, result.moves) };
  return { ...scores, best: { ...scores.best, [puzzle]: best } };
}
