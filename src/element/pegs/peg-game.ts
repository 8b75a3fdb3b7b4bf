// What the definitions of the puzzles on pegs have in common.

import type { PropertyDeclarations } from 'lit';
import { getSetup, HISTORY } from '../../core/game.js';
import type { GameLog } from '../../core/move-log.js';
import type { PegBoard, PegMatch } from '../../match/peg-match.js';
import type { Services } from '../definition.js';
import { givenSettings, numeric } from '../properties.js';
import type { PegMessages } from './messages.js';

/** The properties that every element with pegs has. */
export interface PegSettings {
  movesTarget?: number | 'none' | null;
  pegNames?: string | readonly string[] | null;
  noCues?: boolean;
  marks?: unknown;
  messages?: unknown;
}

/** What the view of such an element is made from. */
export type PegServices<Piece, Board extends PegBoard = PegBoard> = Services<
  PegMatch<Board>,
  PegMessages<Piece>,
  PegSettings
>;

/** Declares those properties to Lit. */
export const pegProperties: PropertyDeclarations = {
  start: {},
  goal: {},
  movesTarget: { ...numeric, attribute: 'moves-target' },
  pegNames: { attribute: 'peg-names' },
  marks: {},
  noCues: { type: Boolean, attribute: 'no-cues' },
};

/** The setup that the named properties ask for. */
export function pegSetupOf<Settings extends PegSettings>(
  settings: Settings,
  names: readonly (keyof Settings)[],
): Record<string, unknown> {
  const setup = givenSettings(settings, names);
  return setup.movesTarget === 'none' ? { ...setup, movesTarget: null } : setup;
}

/** The target of a puzzle that the player chooses: none if the page has none, or else the minimum. */
export const targetOfChoice = ({ movesTarget }: PegSettings): null | undefined =>
  movesTarget === 'none' ? null : undefined;

/** A board with the moves of one, also those that can be redone, and the setup of `model`. */
export function restyle<Board extends PegBoard>(
  board: Board,
  model: Board,
  fromLog: (log: GameLog) => Board,
): Board {
  const history = board[HISTORY];
  const copy = fromLog({ ...history.clone(history.length).toLog(), setup: getSetup(model) });
  copy[HISTORY].seek(history.count);
  return copy;
}

/** The members that an element with pegs adds. */
export const pegMembers = (viewOf: (element: object) => { isPastTarget: boolean }): object => ({
  get exceeded(): boolean {
    return viewOf(this).isPastTarget;
  },
});
