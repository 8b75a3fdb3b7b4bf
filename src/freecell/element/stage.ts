import type { Stage } from '../../element/stage.js';
import type { FreeCellMatch } from '../match.js';
import type { FreeCellMessages } from './messages.js';

export type FreeCellStage = Stage<FreeCellMatch, FreeCellMessages, { newGame?(): boolean }>;
