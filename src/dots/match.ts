import type { PlayNotes } from '../core/move-log.js';
import type { PageEvent } from '../match/channel.js';
import { Match, type Referee } from '../match/match.js';
import type { DotsBoard } from './board.js';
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
  readonly #settings: { readonly opponent?: unknown };
  /** Who played the current game, once it is over. */
  #ended?: { snapshot: object; level?: Level };

  /** `settings` is read afresh each time, so that a command sees a change of `opponent` at once. */
  constructor(board: DotsBoard, referee: Referee, settings: { readonly opponent?: unknown }) {
    super(board, referee);
    this.#settings = settings;
    this.channel.on('log', ({ change }) => {
      const snapshot = this.board.getSnapshot();
      if (!snapshot.isComplete || snapshot === this.#ended?.snapshot) return;
      const { opponent } = this.notes;
      const isNamed = change === 'game' && opponent !== undefined;
      this.#ended = { snapshot, level: isNamed ? toLevel(opponent) : this.level };
    });
  }

  /** How well the computer is to play, or nothing for two people. */
  get level(): Level | undefined {
    return toLevel(this.#settings.opponent);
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

  /** Writes a change of `level` into the log. */
  noteLevel(): void {
    if (this.notedLevel !== (this.level ?? null)) this.note();
  }

  /** Closes the board, and keeps the game. */
  quit(): void {
    this.replay.close();
    this.leavePosition();
    this.hasQuit = true;
    this.channel.emit('board-quit', null);
  }

  /** Leads on to the person's next decision. */
  override redo(): boolean {
    const ahead = this.board.clone();
    while (ahead.redo() && this.isComputer(ahead.turn));
    return super.redo(ahead.moveCount - this.board.moveCount);
  }

  protected milestones({ winner }: DotsBoard): PageEvent[] {
    return winner ? [{ name: 'board-complete', detail: { ...this.result, winner } }] : [];
  }

  protected findHint(): Promise<string | undefined> {
    return this.channel.search((signal) => chooseMove(this.shown.board, { signal }));
  }

  protected override ownNotes(): PlayNotes {
    const opponent = this.#opponent ?? null;
    const next = this.level ?? null;
    return { opponent, nextOpponent: next === opponent ? undefined : next };
  }

  /** A change of level after the end must not rewrite who won. */
  get #opponent(): Level | undefined {
    return this.#ended?.snapshot === this.board.getSnapshot() ? this.#ended.level : this.level;
  }
}
