import type { Match } from '../match/match.js';
import type { Controls } from './controls.js';
import type { Host } from './host.js';

/** What the player may do in the position shown. */
export class Permissions {
  readonly #host: Host;
  readonly #match: Match;
  readonly #controls: Controls;
  readonly #opening: { readonly givenMoves: number };

  constructor(
    host: Host,
    match: Match,
    controls: Controls,
    opening: { readonly givenMoves: number },
  ) {
    this.#host = host;
    this.#match = match;
    this.#controls = controls;
    this.#opening = opening;
  }

  /** A disabled fieldset around the element counts too. */
  get isDisabled(): boolean {
    const host = this.#host;
    return !!host.disabled || (host.isConnected && host.matches(':disabled'));
  }

  /** Whether the game may be changed at all. */
  get isEditable(): boolean {
    return !this.#host.readonly && !this.isDisabled;
  }

  /** Whether the player may move on the position shown. */
  get takesMoves(): boolean {
    return this.#match.takesMoves && this.isEditable && this.mayPlayOn;
  }

  /** How far Undo goes. A player who may not start again cannot take back the page's moves either. */
  get minMoveCount(): number {
    const mayStartAgain = ['new', 'restart'].some((word) => this.#controls.lists(word));
    return mayStartAgain ? 0 : this.#opening.givenMoves;
  }

  /** Playing on from a replay needs the action `undo` for an earlier point, or `solve` for a later. */
  get mayPlayOn(): boolean {
    const { offset, index } = this.#match.replay;
    if (!offset) return true;
    return (
      this.#controls.allows(offset < 0 ? 'undo' : 'solve') &&
      !this.#host.readonly &&
      index >= this.minMoveCount
    );
  }
}
