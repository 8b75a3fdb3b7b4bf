// TypeDoc reads this before the entry points, so what they have in common gets its page here.

/**
 * What the games have in common. This is no entry point: each page says where to import from.
 *
 * @module Shared types
 */

export { BoardError } from '../../dist/core/errors.js';
export * from '../../dist/core/public-types.js';
export { PegMove } from '../../dist/core/rules.js';
export { Summary } from '../../dist/core/summary.js';
export * from '../../dist/element/features/public-types.js';
export * from '../../dist/element/pegs/public-types.js';
export * from '../../dist/element/public-types.js';
