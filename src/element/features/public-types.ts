// The types that every full element's entry point exports.

export type { ButtonMessages } from '../widgets/button.js';
export type { FilesMembers, FilesMessages } from './files/files.js';
export type { FormMembers, FormMessages, FormProperties } from './form.js';
export type { FullElement, FullMembers, FullMessages } from './full-element.js';
export type { HelpMessages, HelpTexts } from './help.js';
export type { PanelMessages } from './panels.js';
export type { ReplayBarMessages } from './replay-bar.js';
export type { ResultMessages } from './result.js';
export type { StorageMessages } from './storage/messages.js';
export type { StorageMembers } from './storage/storage.js';
export type { ToolbarMembers, ToolbarMessages } from './toolbar/toolbar.js';
export type { WayBackMessages } from './way-back.js';
