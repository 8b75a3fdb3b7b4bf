import { checkAgreement } from '../core/checks.js';
import { atPlace, BoardError, locate } from '../core/errors.js';
import { checkLength } from '../core/limits.js';
import { filledLines } from '../core/lines.js';
import { contentOf, noGame, playLine } from '../core/move-lines.js';
import { toNumber } from '../core/numbers.js';
import { isSetupLine, readSetupLine } from '../core/setup-line.js';
import { DotsBoard } from './board.js';
import { checkSetup, SETTINGS } from './rules.js';
import type { DotsSetup } from './types.js';

const SETTING = new RegExp(`(?:${SETTINGS.join('|')})\\s*(?:=|:\\s*\\d)`, 'i');
/** `5x5`, which may count dots or boxes, and rows or columns first. */
const LOOSE_SIZE = /\d ?(?:[x×]|by) ?\d/i;
/** Words that lead up to the moves, such as `Solution:`, unless they could spell out a size. */
const LEAD_IN = /^(?!.*\b(?:by|x)\b)[\p{L} ]{4,80}:$/iu;

/** `1`, `1.`, `(1)`, `#1` or `Move 1:`. */
const LIST_MARK = /(?:\(|#|move |step )?\d+[.:)]? ?(?:- )?/;
/** Two dots, joined by dashes, an arrow, "to" or nothing. */
const DOTS = /([a-z]\d+) ?(?:-+>?|→|to)? ?([a-z]\d+)/i;
const MOVE = new RegExp(`^(?:${LIST_MARK.source})?${DOTS.source}\\.? ?`, 'i');

/** The longest game has 760 moves, so this leaves each a long comment. */
const MAX_LENGTH = 1_000_000;
/** How many lines of prose may stand above the setup line. */
const MAX_TITLE_LINES = 10;

/**
 * Plays the game in a text with `\n` line ends. Titles above the setup line, blank lines, comments,
 * list marks, quotes and separators are passed over. Anything else is an error.
 */
export function readText(text: string, options: Partial<DotsSetup>): DotsBoard {
  checkLength('A game of Dots and Boxes as text', text, MAX_LENGTH);
  const [setupLine = 0, stated] = findSetupLine(text) ?? [];
  const board = new DotsBoard(
    stated ? atPlace({ line: setupLine }, () => readSetup(stated, options)) : options,
  );
  for (const [line, raw] of filledLines(text)) {
    if (line <= setupLine) continue;
    // Even in a comment, since passing it over could join two games, or play on the wrong board.
    if (SETTING.test(raw) || (!stated && !board.moveCount && LOOSE_SIZE.test(raw))) {
      throw locate(straySetting(), { line });
    }
    const content = contentOf(raw);
    if (board.moveCount || !LEAD_IN.test(content)) playLine(board, content, line, MOVE, '-');
  }
  if (!stated && !board.moveCount && !options.rows && !options.columns) throw noGame();
  return board;
}

function findSetupLine(text: string): [line: number, raw: string] | undefined {
  let titleLines = 0;
  for (const [line, raw] of filledLines(text)) {
    if (isSetupLine(raw)) return [line, raw];
    const content = contentOf(raw);
    if (DOTS.test(content) || (content && ++titleLines > MAX_TITLE_LINES)) break;
  }
  return undefined;
}

function readSetup(raw: string, options: Partial<DotsSetup>): DotsSetup {
  const [pairs, ...comments] = raw.replace(/^[\s"]*#+/, '').split(/#|\/\//);
  if (SETTING.test(comments.join())) throw straySetting();
  const { rows = options.rows, columns = options.columns } = readSetupLine(
    contentOf(pairs),
    SETTINGS,
  );
  const setup = checkSetup({ rows: toNumber(rows), columns: toNumber(columns) });
  checkAgreement(setup, options);
  return setup;
}

function straySetting(): BoardError {
  return new BoardError(
    'bad-setup',
    'Please give the size once, on one line above the moves, such as "# rows=8 columns=8".',
  );
}
