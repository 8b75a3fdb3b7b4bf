import { isRecord } from '../core/checks.js';
import { attempt, isBoardError } from '../core/errors.js';
import { findJsonLog } from '../core/json-log.js';
import { plainText } from '../core/lines.js';
import { LOG_FORMAT } from '../core/move-log.js';
import { isSetupLine } from '../core/setup-line.js';
import { findCompactLog } from './compact.js';
import { parseOwnLog } from './own-text.js';
import { Question } from './question.js';
import type { MoveLog, Setup } from './setup.js';

/** What a list of `disk,peg` does not have. With a space, as in `1, 3`, a pair may be two pegs. */
const NO_OWN_PAIRS = /[^\d,\s]|\s,|,\s/;

/**
 * What `parseMoveLog` gives or throws for the package's own JSON, text or compact form, with a fraction of its
 * code. It gives `undefined` for any other input, for a damaged one, and where the puzzle must be inferred.
 */
export function parseStatedLog(input: string | Uint8Array, setup: Setup = {}): MoveLog | undefined {
  const text = plainText(input).trim();
  const question = new Question(setup);
  const data = attempt(() => findCompactLog(text) ?? findJsonLog(text));
  if (isRecord(data) && data.format === LOG_FORMAT) {
    const { history, error } = question.playLog(data);
    if (error) throw error;
    return history.toLog() as MoveLog;
  }
  // A fault is left to the whole reader, which has more to say about it.
  const log = attempt(() => playPairs(text, question));
  return isBoardError(log) ? undefined : log;
}

function playPairs(text: string, question: Question): MoveLog | undefined {
  const [first] = text.split('\n', 1);
  const setupLine = isSetupLine(first) ? { text: first, line: 1 } : undefined;
  const moves = setupLine ? text.slice(first.length) : text;
  const setup = question.under(setupLine);
  const isOwn = text !== '' && question.isStated && !NO_OWN_PAIRS.test(moves);
  return isOwn ? parseOwnLog(moves, setup) : undefined;
}
