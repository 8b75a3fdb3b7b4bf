// The types that the full elements of all games share. Each tag lists the features themselves.

import type { Game } from '../../core/game.js';
import type { BoardElement } from '../board-element.js';
import type { BoardMessages } from '../messages.js';
import type { FilesMembers, FilesMessages } from './files/files.js';
import type { FormMembers, FormMessages } from './form.js';
import type { HelpMessages } from './help.js';
import type { PanelMessages } from './panels.js';
import type { ReplayBarMessages } from './replay-bar.js';
import type { StorageMessages } from './storage/messages.js';
import type { StorageMembers } from './storage/storage.js';
import type { ToolbarMembers, ToolbarMessages } from './toolbar/toolbar.js';
import type { WayBackMessages } from './way-back.js';
import type { ResultMessages } from './result.js';

/** The texts that every full element has. Those with numbers are functions, for any language's plurals. */
export interface FullMessages
  extends
    BoardMessages,
    FilesMessages,
    FormMessages,
    HelpMessages,
    PanelMessages,
    ReplayBarMessages,
    ResultMessages,
    StorageMessages,
    ToolbarMessages,
    WayBackMessages {}

/** What a full element has beyond a lite one: files, storage, a place in a form, panels and a toolbar. */
export interface FullMembers extends FilesMembers, FormMembers, StorageMembers, ToolbarMembers {}

/** The full element of any game. */
export type FullElement<
  Board extends Game = Game,
  Messages extends FullMessages = FullMessages,
> = BoardElement<Board, Messages> & FullMembers;
