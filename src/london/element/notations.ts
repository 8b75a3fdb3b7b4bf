import type { Feature } from '../../element/definition.js';
import { parseMoveLog } from '../notation.js';

/** Lets `log`, `src` and the player's files be CSV too, and in any encoding that `parseMoveLog` reads. */
export const londonNotations: Feature = { create: () => ({ parseMoveLog }) };
