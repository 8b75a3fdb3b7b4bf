// The one place that decides which game is shown. Each function takes the choice so far and gives
// the next. The first five are the rows of "Which game is shown" in docs/embedding.md.

import type { BoardError } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { hasSameSetup, isLaterState, isSameGame } from './compare.js';
import { gameOn, type PlayedGame } from './current-game.js';
import { isSameTask, startOf, type Task } from './task.js';

/** Who a game is from. It becomes the player's as soon as they act in it. */
export type Giver = 'page' | 'storage' | 'tab' | 'player';

/** The game on show, with the task and the key to which it belongs. */
export interface ShownGame<Board extends Game = Game> {
  readonly game: PlayedGame<Board>;
  readonly giver: Giver;
  readonly task?: Task<Board>;
  readonly key?: string;
  /** The game that this one is, with another target or look. */
  readonly restyledFrom?: PlayedGame<Board>;
  /** Whether it is the game before it, as another tab has played it on. */
  readonly isPlayedOn?: boolean;
}

/** All that has a say in which game is shown. */
export interface Choice<Board extends Game = Game> {
  /** The `storage-key`. */
  readonly key?: string;
  /** The last task that could be read. */
  readonly task?: Task<Board>;
  /** The board that the page has assigned since. */
  readonly assigned?: Task<Board>;
  /** Why the page's latest request is not the task: it is on its way, or it could not be read. */
  readonly unread?: 'loading' | BoardError;
  /** There is none until a task could be read. */
  readonly current?: ShownGame<Board>;
  /** The game that was replaced last. */
  readonly previous?: PlayedGame<Board>;
  /** The previous game as it was at the last move. The player has then moved on from it. */
  readonly passedOver?: PlayedGame<Board>;
  /** Whether Undo leads to the previous game, as it does until the next move. */
  readonly undoGoesBack?: boolean;
  /** Whether the next change of position is the one that branches off from the previous game. */
  readonly isBranching?: boolean;
}

/** A game that was found in the browser. */
export interface StoredGame<Board extends Game = Game> {
  readonly game: PlayedGame<Board>;
  /** The task that it records, beside the page's. A game from before version 0.3 records none. */
  readonly task: 'same' | 'other' | 'none';
  /** Whether it was stored from elsewhere since this element last looked. */
  readonly isNewer?: boolean;
}

/** What the decisions need to know of a game and its element. */
export interface Policy<Board extends Game = Game> {
  /** A text that two boards share if they set the same puzzle, whatever its target and its look. */
  puzzleOf(board: Board): string;
  /** A board with the same moves, and with the target and the look of `model`. */
  restyle?(board: Board, model: Board): Board;
  /** Whether the player may leave the page's puzzle for another. */
  mayChangePuzzle(): boolean;
}

/**
 * Row 1. The element is connected, or the page has changed the task or the key. The game under the
 * key is shown if it belongs to the task, and otherwise the task from its start. A game in progress
 * goes on if its task is the same, unless the key holds a newer one.
 */
export function pageAsks<Board extends Game>(
  choice: Choice<Board>,
  stored: StoredGame<Board> | undefined,
  policy: Policy<Board>,
): Choice<Board> {
  const { task, key, assigned, current, unread } = choice;
  // A key that comes with a task which cannot be read gets no game of the task before.
  if (!task || (unread && !current)) return choice;
  if (assigned) return current ? goOn(choice, current) : pageGives(choice, startOf(assigned));

  const resumable = stored && belongsToTask(choice, stored, policy) ? stored : undefined;
  if (current && fitsTask(choice, current, task, policy)) {
    // A game that the player began before there was a key does not give way to one with no moves.
    const isAdopted = current.key !== key && current.giver === 'player';
    const givesWay = resumable?.isNewer && !(isAdopted && !resumable.game.history.count);
    if (!givesWay) return goOn(choice, restyled(current, task, policy));
  }
  return resumable ? replace(choice, resumable.game, 'storage') : pageGives(choice, startOf(task));
}

/**
 * Row 2. The page sets, changes or removes the key. Nothing of an old key stays: not its game, and
 * no way back to it. Only a game that never had a key is adopted by one. Row 1 follows.
 */
export function keyChanges<Board extends Game>(choice: Choice<Board>, key?: string): Choice<Board> {
  if (!choice.key) return { ...choice, key };
  const { task, assigned, unread, current } = choice;
  // The page may assign the next player's board just before it sets their key.
  const isUnplayedBoard = current?.giver === 'page' && current.game.board === assigned?.board;
  return { key, task, assigned, unread, current: isUnplayedBoard ? current : undefined };
}

/**
 * Row 3. What the page asks for cannot be read, or not yet. No game stands in for it, so at the
 * start there is none, and later the current one stays.
 */
export function taskIsUnread<Board extends Game>(
  choice: Choice<Board>,
  unread: 'loading' | BoardError,
): Choice<Board> {
  return { ...choice, unread };
}

/** Row 4. The player chooses New, a size or a file, or goes back. That game is shown. */
export function playerChooses<Board extends Game>(
  choice: Choice<Board>,
  game: PlayedGame<Board>,
): Choice<Board> {
  if (isWaiting(choice)) return choice;
  // Otherwise Undo would swap two games for ever, and never take a move back.
  const undoGoesBack = game !== choice.previous;
  return { ...replace(choice, game, 'player'), undoGoesBack };
}

/** Row 5. Another tab has moved. Its game is shown if it has the same key and task. */
export function otherTabMoves<Board extends Game>(
  choice: Choice<Board>,
  stored: StoredGame<Board>,
  policy: Policy<Board>,
): Choice<Board> {
  const { current, assigned } = choice;
  if (!current || !stored.isNewer || !belongsToTask(choice, stored, policy)) return choice;
  const isAlike = hasSameSetup(stored.game.history, current.game.history);
  if (assigned && !isAlike) return choice;
  // The page may hold on to the board, so that stays where it can.
  const game = isAlike ? { ...stored.game, board: current.game.board } : stored.game;
  if (!isLaterState(game.history, current.game.history)) return replace(choice, game, 'tab');
  const isPlayedOn = current.game.history.count > 0;
  const shown = { game, giver: 'tab', task: choice.task, key: choice.key, isPlayedOn } as const;
  return { ...choice, current: shown, passedOver: choice.previous, undoGoesBack: false };
}

/** The page has set a task that could be read. Row 1 follows. */
export function taskIsRead<Board extends Game>(
  choice: Choice<Board>,
  task: Task<Board>,
): Choice<Board> {
  const { assigned, current } = choice;
  // A game on a board that the page has taken back is no game of the task.
  const left = assigned && current ? { ...current, task: undefined } : current;
  return { ...choice, task, assigned: undefined, unread: undefined, current: left };
}

/** The page has assigned a board, which is always shown. */
export function pageAssigns<Board extends Game>(
  choice: Choice<Board>,
  assigned: Task<Board>,
): Choice<Board> {
  const next = { ...choice, assigned, unread: undefined, task: choice.task ?? assigned };
  const isShown = assigned.board === choice.current?.game.board;
  return isShown ? next : pageGives(next, gameOn(assigned.board));
}

/** The page puts a game on show: its task, its own board, or what `board.reset()` has made. */
export function pageGives<Board extends Game>(
  choice: Choice<Board>,
  game: PlayedGame<Board>,
): Choice<Board> {
  return replace(choice, game, 'page');
}

/** The player has moved or done something else in the game, which makes it theirs. */
export function playerActs<Board extends Game>(
  choice: Choice<Board>,
  act: 'move' | 'computer-move' | 'note',
): Choice<Board> {
  const { current, previous, undoGoesBack, isBranching } = choice;
  if (!current) return choice;
  // The computer's reply to the page's moves does not make the game the player's.
  const giver = act === 'computer-move' && current.giver === 'page' ? 'page' : 'player';
  return {
    ...choice,
    current: { ...current, giver },
    passedOver: act === 'move' && !isBranching ? previous : choice.passedOver,
    undoGoesBack: undoGoesBack && act === 'note',
    isBranching: false,
  };
}

/** The player plays on from the middle of a replay. The whole game is kept as a replaced one is. */
export function playerBranches<Board extends Game>(
  choice: Choice<Board>,
  whole: PlayedGame<Board>,
): Choice<Board> {
  return { ...choice, previous: whole, isBranching: true };
}

/** The player has deleted a game, so that there is no way back to it. */
export function playerDeletes<Board extends Game>(
  choice: Choice<Board>,
  { history }: PlayedGame<Board>,
): Choice<Board> {
  const isPrevious = choice.previous && isSameGame(choice.previous.history, history);
  return isPrevious ? { ...choice, previous: undefined } : choice;
}

/** The browser hands back what a form held. It is shown only in place of the page's own task. */
export function formRestores<Board extends Game>(
  choice: Choice<Board>,
  stored: StoredGame<Board>,
  policy: Policy<Board>,
): Choice<Board> {
  const { current, assigned } = choice;
  if (assigned || current?.giver !== 'page' || !belongsToTask(choice, stored, policy))
    return choice;
  if (isSameGame(stored.game.history, current.game.history)) return choice;
  return { ...replace(choice, stored.game, 'player'), previous: undefined };
}

/** A player who comes back to a fresh board is offered an earlier game, one of this task first. */
export function offerEarlier<Board extends Game>(
  choice: Choice<Board>,
  readEarlier: (task: Task<Board>) => readonly StoredGame<Board>[],
  policy: Policy<Board>,
): Choice<Board> {
  const { current, task, previous } = choice;
  if (!current || !task || (previous && mayOpen(choice, previous.board, policy))) return choice;
  const { history } = current.game;
  const isFresh = current.giver === 'page' || !(history.count || history.notes.undos);
  if (!isFresh) return choice;
  const offers = readEarlier(task).filter(
    ({ game }) => mayOpen(choice, game.board, policy) && !isSameGame(game.history, history),
  );
  const offer = offers.find((stored) => stored.task !== 'other') ?? offers.at(0);
  return offer ? { ...choice, previous: offer.game, undoGoesBack: true } : choice;
}

/** Whether there is nothing to play: no task could be read, or the next one is on its way. */
export const isWaiting = ({ current, unread }: Choice): boolean => !current || unread === 'loading';

/** The previous game, while it is worth offering: until the next move, and again if all moves are taken back. */
export function wayBack<Board extends Game>(choice: Choice<Board>): PlayedGame<Board> | undefined {
  const { current, previous, passedOver } = choice;
  return previous !== passedOver || !current?.game.history.count ? previous : undefined;
}

/** Whether the game on show goes on under the page's task, unless the key holds a newer one. */
export function canGoOn<Board extends Game>(choice: Choice<Board>, policy: Policy<Board>): boolean {
  const { current, task, assigned } = choice;
  return !!current && !!task && (!!assigned || fitsTask(choice, current, task, policy));
}

/** Whether a board has the puzzle that the page has set. Any has one that is left to chance. */
export function isPagesPuzzle<Board extends Game>(
  { assigned, task }: Choice<Board>,
  board: Board,
  policy: Policy<Board>,
): boolean {
  const puzzle = (assigned ?? task)?.puzzle;
  return puzzle === undefined || puzzle === policy.puzzleOf(board);
}

/** Whether the player may go over to a game. */
export function mayOpen<Board extends Game>(
  { current, assigned, task }: Choice<Board>,
  board: Board,
  policy: Policy<Board>,
): boolean {
  if (!current) return false;
  const allowed = [policy.puzzleOf(current.game.board), (assigned ?? task)?.puzzle];
  return policy.mayChangePuzzle() || allowed.includes(policy.puzzleOf(board));
}

/** Whether a stored game may be resumed: it was played under this task, on a puzzle that is allowed. */
function belongsToTask<Board extends Game>(
  choice: Choice<Board>,
  { game, task }: StoredGame<Board>,
  policy: Policy<Board>,
): boolean {
  if (task === 'other') return false;
  const isPages = isPagesPuzzle(choice, game.board, policy);
  return isPages || (task === 'same' && policy.mayChangePuzzle());
}

/** Whether the game on show can go on as a game of a task. */
function fitsTask<Board extends Game>(
  choice: Choice<Board>,
  { game, giver, task: playedUnder }: ShownGame<Board>,
  task: Task<Board>,
  policy: Policy<Board>,
): boolean {
  // Nothing is lost with a game that is still the page's, so it makes way for the page's latest.
  if (!playedUnder || giver === 'page') return playedUnder === task;
  // A page may hand the player's own game back as its `log`.
  const isHandedBack = task.puzzle !== undefined && isSameGame(game.history, task.opening);
  // A framework may turn `size` off just after a stored game of another puzzle was resumed.
  const isAllowed = giver === 'player' || belongsToTask(choice, { game, task: 'same' }, policy);
  return isHandedBack || (isSameTask(playedUnder, task) && isAllowed);
}

/** A game that goes on takes up a target or a look that the page has just changed. */
function restyled<Board extends Game>(
  shown: ShownGame<Board>,
  task: Task<Board>,
  policy: Policy<Board>,
): ShownGame<Board> {
  const { board, history, cameFinished } = shown.game;
  const isPageUnchanged = !shown.task || hasSameSetup(shown.task.opening, task.opening);
  if (!policy.restyle || isPageUnchanged || hasSameSetup(history, task.opening)) return shown;
  // A size that the player has chosen has its own target.
  if (policy.puzzleOf(board) !== task.puzzle) return shown;
  const game = { ...gameOn(policy.restyle(board, task.board)), cameFinished };
  return { ...shown, game, restyledFrom: shown.game };
}

function goOn<Board extends Game>(choice: Choice<Board>, shown: ShownGame<Board>): Choice<Board> {
  return { ...choice, current: { ...shown, task: choice.task, key: choice.key } };
}

/** Shows another game. The one that goes becomes the previous one, if the player could want it. */
function replace<Board extends Game>(
  choice: Choice<Board>,
  game: PlayedGame<Board>,
  giver: Giver,
): Choice<Board> {
  const { current, task, key } = choice;
  let { previous } = choice;
  if (current && (giver === 'player' || current.giver !== 'page')) {
    // A game with no moves, such as a deal, must not take the place of one with moves.
    const isWorthKeeping = current.game.history.length > 0 || (giver === 'player' && !previous);
    if (isWorthKeeping) previous = current.game;
  }
  if (previous && isSameGame(previous.history, game.history)) previous = undefined;
  return { ...choice, current: { game, giver, task, key }, previous, undoGoesBack: true };
}
