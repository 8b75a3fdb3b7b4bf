import type { Feature } from '../../element/definition.js';
import { parseMoveLog } from '../parse.js';

/** Lets `log`, `src` and the player's files be in any notation that `parseMoveLog` reads. */
export const hanoiNotations: Feature = { create: () => ({ parseMoveLog }) };
