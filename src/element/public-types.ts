// The types that every element's entry point exports.

export type {
  BoardEventDetails,
  BoardEventMap,
  ChangeCause,
  CompleteDetail,
  MoveSource,
} from '../match/events.js';
export type { BoardElement } from './board-element.js';
export type { BoardMessages } from './messages.js';
