// TypeDoc reads this before the entry points, so what they have in common gets its page here.

/**
 * What the games have in common. This is no entry point: each page says where to import from.
 *
 * @module Shared types
 */

export { BoardError } from '../../dist/core/errors.js';
export { Game } from '../../dist/core/game.js';
export { GameLog, RejectedMove } from '../../dist/core/move-log.js';
export { PegMove } from '../../dist/core/rules.js';
export { Summary } from '../../dist/core/summary.js';
export { BoardEventDetails, BoardEventMap } from '../../dist/match/events.js';
export { BoardElement } from '../../dist/element/board-element.js';
export { FullElement } from '../../dist/element/features/full-element.js';
