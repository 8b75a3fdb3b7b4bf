import { tooLarge } from './limits.js';
import { badLog, LOG_FORMAT } from './move-log.js';

/**
 * How often each sign may occur, as data past these counts would not fit in memory once parsed. In
 * the longest game each move has two quotes and four commas, with its times, and each of its other
 * notes is an object of up to four fields.
 */
const MOST_SIGNS = { '[': 250_000, '{': 250_000, ':': 1_001_000, '"': 7_500_000, ',': 10_000_000 };

/**
 * The data of a text that is meant as a JSON move log, or `undefined` for any other text. A log is
 * found inside a code fence too, where reading only its moves would lose its setup. An object with
 * none of a log's own keys is left to the caller where it matches `otherJson`.
 */
export function findJsonLog(text: string, otherJson?: RegExp): unknown {
  const start = text.indexOf('{');
  if (start < 0) return undefined;
  const isMeant =
    text.includes(LOG_FORMAT) ||
    (/^\s*\{\s*["}]/.test(text) &&
      (!otherJson?.test(text) || /"(format|version|setup)"/.test(text)));
  if (!isMeant) return undefined;
  checkSigns(text);
  try {
    return JSON.parse(text.slice(start, text.lastIndexOf('}') + 1));
  } catch {
    throw badLog('its JSON is damaged or cut off');
  }
}

function checkSigns(json: string): void {
  for (const [sign, most] of Object.entries(MOST_SIGNS)) {
    let count = 0;
    for (let at = json.indexOf(sign); at >= 0; at = json.indexOf(sign, at + 1)) {
      if (++count > most) throw tooLarge('A JSON log', most, `of the sign ${sign}`);
    }
  }
}
