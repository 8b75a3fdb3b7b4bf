// The types that every engine's entry point exports.

export type { ErrorDetails, ErrorPlace, FaultyMove } from './errors.js';
export type { Game, GameProgress } from './game.js';
export type { GameLog, PlayNotes, PutBack, RejectedMove } from './move-log.js';
