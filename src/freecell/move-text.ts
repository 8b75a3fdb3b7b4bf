import { checkAgreement } from '../core/checks.js';
import { atPlace, BoardError, locate } from '../core/errors.js';
import { MAX_MOVES, ProseMeter, tooManyMoves } from '../core/limits.js';
import { filledLines } from '../core/lines.js';
import { toNumber } from '../core/numbers.js';
import { formatText, isSetupLine, readSetupLine } from '../core/setup-line.js';
import { withoutTitleNumbers } from '../core/titles.js';
import { badMove, isMove } from './notation.js';
import { checkSetup, type FreeCellSetup, namesCards } from './setup.js';
import { withoutComment, wordsOf } from './words.js';

/** What a text says, before the rules have seen its moves. */
export interface MoveText {
  /** As much of a setup as the text states. */
  setup: FreeCellSetup;
  /** The moves, as they are written. */
  moves: string[];
  /** The line of each move. */
  lines: number[];
}

/** What Freecell Solver prints around a solution, the rules of Markdown, and a spreadsheet's hint. */
const FRAME =
  /^[\s"]*(?:[-=]{3,}|sep=|this game is solve?able|total number of states checked is \d+|this scan generated \d+ states)[\s.,;"]*$/i;
/** The moves and boards that it prints unless it is asked for moves alone, in standard notation. */
const SOLVER_PROSE = /^move (?:a card|\d+ cards) from |H-\w+ C-\w+ D-\w+ S-\w+$/i;
const NO_SOLUTION = /^[\s"]*(?:i could not solve this game|iterations count exceeded)/i;
/** `Game #617`, `Deal: 11,982` or `Solution to FreeCell deal no. 617`. */
const DEAL_HEADING =
  /^[\s"#]*(?:solution (?:to|for|of) )?(?:freecell )?(?:deal|game):? ?(?:#|no\.|number)? ?(\d+(?:,\d{3}){0,3})(?: solution)?[\s.:,;"]*$/i;
/** `-`, `1.` or `Move 1:`. A number needs its stop, because `12` is a move. */
const LIST_MARK = /^(?:(?:move |step )?\d+[.):]|[-*•])\s+(?=\S)/i;
/** The `#2` of `#2 5b`, which numbers a move and does not begin a comment. */
const HASH_MARK = /^#\d+[.):\s]\s*(?=[1-8a-d][1-8a-dh](?:\b|v))/i;
const OWN_SETTING = /\b(?:deal|layout|automoves)\s*=/i;

/** Writes moves one a line, under a `#` line with their setup. */
export function formatMoveText(setup: FreeCellSetup, moves: readonly string[]): string {
  // A setting's value is one word.
  const layout = setup.layout?.replaceAll(' ', '_').replaceAll('\n', '/');
  return formatText({ ...setup, ...(layout && { layout }) }, moves);
}

/** Finds the setup and the moves in a text. Whatever might be a mistyped move is an error. */
export function parseMoveText(text: string): MoveText {
  const found: MoveText = { setup: {}, moves: [], lines: [] };
  const { moves, lines } = found;
  const meter = new ProseMeter();
  for (const [line, content] of filledLines(text)) {
    // Nearly every line of a long game is one move, and needs no other test.
    const words = isMove(content) ? [content] : atPlace({ line }, () => readLine(content, found));
    for (const word of words) {
      if (!isMove(word)) throw locate(badMove(word), { line, moveNumber: moves.length + 1 });
      if (moves.push(word) > MAX_MOVES) throw locate(tooManyMoves(), { line });
      lines.push(line);
    }
    if (lines.at(-1) !== line) atPlace({ line }, () => meter.countLine(content));
  }
  if (!moves.length && !namesCards(found.setup)) {
    throw new BoardError('bad-notation', 'No moves were found. Please write them like "3a 3h".');
  }
  return found;
}

/** The words of a line that should be moves. A setup that it states goes into `found`. */
function readLine(content: string, found: MoveText): Iterable<string> {
  const { moves } = found;
  const stated = readSetup(content, moves.length > 0);
  if (stated) {
    if (moves.length) throw new BoardError('bad-setup', 'Please give one game, its setup first.');
    checkAgreement(stated, found.setup);
    found.setup = checkSetup({ ...found.setup, ...stated });
    return [];
  }
  if (NO_SOLUTION.test(content)) {
    throw new BoardError('bad-log', 'The solver found no solution, so there are no moves to read.');
  }
  if (SOLVER_PROSE.test(content)) {
    const message = `This is Freecell Solver's output in words or boards. Please run it with -m -snx.`;
    throw new BoardError('bad-log', message);
  }
  const row = withoutComment(content.replace(HASH_MARK, ''));
  if (FRAME.test(row) || (!moves.length && isTitle(row))) return [];
  return wordsOf(row.replace(LIST_MARK, ''));
}

/** The setup that a line states, if it is a setup line or a heading such as `Game #617`. */
function readSetup(line: string, isAmongMoves: boolean): FreeCellSetup | undefined {
  const heading = DEAL_HEADING.exec(line);
  if (heading) return { deal: Number(heading[1].replaceAll(',', '')) };
  // Among the moves, a comment may well hold an equals sign.
  if (!isSetupLine(line) || (isAmongMoves && !OWN_SETTING.test(line))) return undefined;
  const { deal, layout, automoves } = readSetupLine(line, ['deal', 'layout', 'automoves']);
  const isFlag = /^(?:true|false)$/i.test(automoves);
  return checkSetup({
    deal: toNumber(deal),
    layout: layout?.replaceAll('_', ' ').replaceAll('/', '\n'),
    autoMoves: isFlag ? automoves.toLowerCase() === 'true' : automoves,
  } as FreeCellSetup);
}

/** Whether a line is a title, such as `Solution:`, `Trial 3` or `解答`, with nothing that could be a move. */
function isTitle(line: string): boolean {
  // To pass over the number of a deal could play the moves on other cards.
  if (/\b(?:deal|game)\b\D{0,9}\d/i.test(line)) return false;
  const words = withoutTitleNumbers(line);
  return (
    /[a-z]{4}|[e-gi-uw-z]\W?[a-z]{2}|(?:(?![a-z])\p{L}){2}/iu.test(words) &&
    !/\d|\b[a-d][a-dh]\b/i.test(words)
  );
}
