// The types that the entry points of the elements with pegs export.

export type { Mark } from '../../core/marks.js';
export type { MarkParts, PegMessages, SideMessages } from './messages.js';
