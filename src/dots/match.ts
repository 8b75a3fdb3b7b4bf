import type { PlayNotes } from '../core/move-log.js';
import { search } from '../match/channel.js';
import type { BoardEventDetails } from '../match/events.js';
import { Match } from '../match/match.js';
import { DotsBoard } from './board.js';
import { chooseMove, type Level, LEVELS } from './opponent/choose-move.js';
import type { Player } from './types.js';

declare module '../match/events.js' {
  interface BoardEventDetails {
    /** The player quit a game of Dots and Boxes. */
    'board-quit': null;
  }
  interface CompleteDetail {
    /** In Dots and Boxes, the player with more boxes, or `'draw'`. */
    winner?: Player | 'draw';
  }
}

/** A level of the computer, or nothing for any other value. */
export const toLevel = (value: unknown): Level | undefined =>
  LEVELS.find((level) => level === value);

/** A game of Dots and Boxes, in which the computer may be Player 2, and which can be quit. */
export class DotsMatch extends Match<DotsBoard> {
  /** How well the computer is to play, or nothing for two people. */
  level?: Level;
  /** Who played the current game, once it is over. */
  #ended?: { snapshot: object; level?: Level };

  constructor(board = new DotsBoard()) {
    super(board);
    this.on('log', ({ isOtherGame }) => {
      const snapshot = this.board.getSnapshot();
      if (!snapshot.isComplete || snapshot === this.#ended?.snapshot) return;
      const { opponent } = this.notes;
      const isNamed = isOtherGame && opponent !== undefined;
      this.#ended = { snapshot, level: isNamed ? toLevel(opponent) : this.level };
    });
  }

  /** The opponent that the log asks for from now on: `null` for a person, or nothing if it names none. */
  get notedLevel(): string | null | undefined {
    const { opponent, nextOpponent = opponent } = this.notes;
    return nextOpponent;
  }

  override get isPlayersTurn(): boolean {
    return this.takesMoves && !this.isComputer(this.shown.board.turn);
  }

  /** Undo leads back to the person's last decision. */
  override get undoIndex(): number {
    if (this.state === 'quit') return this.board.moveCount;
    const movers = Object.values(this.board.getSnapshot().lines);
    const decision = movers.findLastIndex((player) => !this.isComputer(player!));
    return Math.max(decision, 0);
  }

  /** Whether the computer plays a side. */
  isComputer(player: Player): boolean {
    return player === 2 && !!this.#opponent;
  }

  /** Writes a change of `level` into the log. The page's own waits until the game is under way. */
  noteLevel(isPlayersChoice = false): void {
    const isUnderWay = this.notes.times && this.givenBy !== 'page' && this.givenBy !== 'tab';
    if ((isUnderWay || isPlayersChoice) && this.notedLevel !== (this.level ?? null)) this.note();
  }

  /** Closes the board, and keeps the game. */
  quit(): void {
    this.replay.close();
    this.leavePosition();
    this.hasQuit = true;
    this.emit('board-quit', null);
  }

  /** Leads on to the person's next decision. */
  override redo(): boolean {
    const ahead = this.board.clone();
    while (ahead.redo() && this.isComputer(ahead.turn));
    return super.redo(ahead.moveCount - this.board.moveCount);
  }

  protected milestones({ winner }: DotsBoard): Partial<BoardEventDetails> {
    return winner ? { 'board-complete': { ...this.result, winner } } : {};
  }

  protected findHint(): Promise<string | undefined> {
    return search(this, (signal) => chooseMove(this.shown.board, { signal }));
  }

  protected override ownNotes(): PlayNotes {
    const [opponent, next] = [this.#opponent ?? null, this.level ?? null];
    return { opponent, nextOpponent: next === opponent ? undefined : next };
  }

  /** A change of level after the end must not rewrite who won. */
  get #opponent(): Level | undefined {
    return this.#ended?.snapshot === this.board.getSnapshot() ? this.#ended.level : this.level;
  }
}
