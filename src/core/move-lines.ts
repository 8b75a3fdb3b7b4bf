// Moves as people type or save them, in the games where a move joins two places. No pattern nests
// its repeats, so reading takes linear time.
import { atPlace, BoardError } from './errors.js';
import type { Game } from './game.js';
import { isCodeFence } from './lines.js';

const DASHES = /[\u2010-\u2015\u2212]/g;
/** Spaces, and what spreadsheets, lists and Markdown put around a cell. */
const PADDING = /[\s,;|"'`*•‘’“”[\]]+/g;
/** A `//`, or a `#` unless it numbers a move, as in `#1 …`. */
const COMMENT = /(?!^#\d+[.:) ])#|\/\//;
/** The names of columns, the rule under them, or how a spreadsheet names its separator. */
export const HEADING = /^(?:(?:moves?|lines?|from|to):? ?){1,4}$|^[-: ]{3,}$|^sep=$/i;
/** Only a line begins with a bullet. Elsewhere a dash would join two moves, and lose a third. */
const BULLET = /^[-+](?: |(?=[a-z]))/i;

/** What a line says, with plain hyphens and single spaces, and without its comment. */
export function contentOf(raw: string): string {
  if (isCodeFence(raw)) return '';
  return raw.replace(DASHES, '-').replace(PADDING, ' ').trim().split(COMMENT, 1)[0].trimEnd();
}

/**
 * Plays the moves in the content of a line, or throws a `BoardError` that names the line. `move` finds
 * a move's two places at the start of a text, and the game's notation has `joint` between them.
 */
export function playLine(
  board: Game,
  content: string,
  line: number,
  move: RegExp,
  joint: string,
): void {
  let rest = HEADING.test(content) ? '' : content.replace(BULLET, '');
  while (rest) {
    const [written = rest, ...places] = move.exec(rest) ?? [];
    // What is no move goes to the rules as it is, for them to refuse.
    atPlace({ line, moveNumber: board.moveCount + 1 }, () =>
      board.move(places.join(joint) || rest),
    );
    rest = rest.slice(written.length);
  }
}

/** The error for a text that says nothing of a game. */
export const noGame = (): BoardError =>
  new BoardError('bad-notation', 'There is no game here. Please give a setup line or a move.');
