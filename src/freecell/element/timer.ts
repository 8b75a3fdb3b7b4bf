import type { ReactiveController } from 'lit';
import type { PlayNotes } from '../../core/move-log.js';
import type { Hand } from './hand.js';
import type { Permissions } from '../../element/permissions.js';
import type { Host } from '../../element/host.js';
import type { Services } from '../../element/definition.js';
import { firstMoveTime, type FreeCellMatch } from '../match.js';

/** The milliseconds from a game's first move to the last of so many whose time was recorded. */
export function timeAt(notes: PlayNotes, moveCount: number): number | undefined {
  const time = notes.times?.slice(0, moveCount).findLast((time) => typeof time === 'number');
  return time === undefined ? time : sinceFirstMove(notes, time);
}

const sinceFirstMove = (notes: PlayNotes, time: number): number =>
  Math.max(time - (firstMoveTime(notes) ?? 0), 0);

/** The time on show. It ticks only while a game is being played and can be seen. */
export class Timer implements ReactiveController {
  /** Milliseconds since the first move. */
  time = 0;
  readonly #host: Host;
  readonly #match: FreeCellMatch;
  readonly #permissions: Permissions;
  readonly #hand: Hand;
  #tick?: number;

  constructor(
    { host, match, permissions }: Pick<Services<FreeCellMatch>, 'host' | 'match' | 'permissions'>,
    hand: Hand,
  ) {
    this.#host = host;
    this.#match = match;
    this.#permissions = permissions;
    this.#hand = hand;
    host.addController(this);
  }

  hostUpdate(): void {
    const { board, notes, replay, clock } = this.#match;
    // Another text would cost a layout in mid-drag.
    if (this.#hand.held?.isDragged) return;
    this.time = this.#isLive
      ? sinceFirstMove(notes, clock.time)
      : (timeAt(notes, Math.min(replay.index, board.moveCount)) ?? 0);
  }

  hostUpdated(): void {
    const host = this.#host;
    const match = this.#match;
    clearTimeout(this.#tick);
    if (!match.clock.isRunning || !this.#isLive) return;
    const untilNextSecond = 1000 - (sinceFirstMove(match.notes, match.clock.time) % 1000);
    this.#tick = window.setTimeout(() => host.requestUpdate(), untilNextSecond);
  }

  get #isLive(): boolean {
    const match = this.#match;
    const takesMoves = this.#permissions.takesMoves;
    return takesMoves && !match.replay.scene && (match.board.canUndo || match.board.canRedo);
  }
}
