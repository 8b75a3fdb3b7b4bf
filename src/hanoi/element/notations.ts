import { BoardError } from '../../core/errors.js';
import type { Feature } from '../../element/definition.js';
import { NeedsReader } from '../../element/read-game.js';
import type { MoveLog, Setup } from '../setup.js';
import { parseStatedLog } from '../stated-log.js';

type Reader = typeof import('./reader.js');

/** A third of the element's code, which most pages never need. */
let reader: Reader | undefined;

/** Hands over the reader of other notations, where it is at hand, so that no element waits for it. */
export function provideReader(provided: Reader): void {
  reader = provided;
}

async function loadReader(): Promise<BoardError | undefined> {
  try {
    provideReader(await import('./reader.js'));
    return undefined;
  } catch (error) {
    const problem = `The code that reads this notation could not be loaded (${(error as Error).message}).`;
    return new BoardError('load-failed', `${problem} Please reload the page.`);
  }
}

/** The package's own forms are always read first, so that no game depends on what has been loaded. */
function parseMoveLog(input: string | Uint8Array, setup?: Setup): MoveLog {
  const log = parseStatedLog(input, setup) ?? reader?.parseMoveLog(input, setup);
  if (!log) throw new NeedsReader();
  return log;
}

/** Lets `log`, `src` and the player's files be in any notation that `parseMoveLog` reads. */
export const hanoiNotations: Feature = { create: () => ({ parseMoveLog, loadReader }) };
