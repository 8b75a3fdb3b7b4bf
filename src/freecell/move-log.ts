import { checkAgreement, checkChoice } from '../core/checks.js';
import { BoardError, locate } from '../core/errors.js';
import { logOf } from '../core/game.js';
import { decodeInput } from '../core/input.js';
import { findJsonLog } from '../core/json-log.js';
import { checkLog, formatJson, makeLog } from '../core/move-log.js';
import { FreeCellBoard, type MoveLog } from './board.js';
import { readAs, readEitherDialect } from './dialects.js';
import { formatLayout } from './layout.js';
import { formatMoveText, parseMoveText } from './move-text.js';
import { checkSetup, type FreeCellSetup, namesCards, requireCards, startOf } from './setup.js';

const LENGTHS_ADVICE =
  'An earlier move to an empty column does not say how many cards it takes. ' +
  'If this is from Freecell Solver, please run it with -m -snx.';

/**
 * Reads a game: a JSON log, the package's own text, or somebody else's solution in standard
 * notation, such as the whole output of `fc-solve -m -snx`. Every move goes through the rules.
 *
 * @param input - The text, or a file's bytes.
 * @param options - The game that the moves are for, needed where the text does not say. Here
 * `autoMoves` names a solution's dialect; without it, the one that is legal for longer is taken.
 * @throws `BoardError`, with `line` and `moveNumber` where they apply.
 *
 * @example
 * ```ts
 * import { FreeCellBoard, parseMoveLog } from 'hanoi-board/freecell';
 *
 * const log = parseMoveLog('5a 5b 5c 5d 5h b2', { deal: 1 });
 * FreeCellBoard.fromLog(log).cells; // ['6C', null, '4H', 'JS']
 * ```
 */
export function parseMoveLog(input: string | Uint8Array, options: FreeCellSetup = {}): MoveLog {
  const asked = checkSetup(options);
  const text = decodeInput(input);
  const data = findJsonLog(text, /"moves"/i);
  return data === undefined ? readText(text, asked) : readJson(data, asked);
}

/**
 * Writes a log, or the game on a board, as JSON, which keeps everything, or as text: one move a line, under a `#` line with
 * the setup. {@link parseMoveLog} reads both. Throws `BoardError` for a log that is not legal.
 *
 * @example
 * ```ts
 * import { formatMoveLog, FreeCellBoard } from 'hanoi-board/freecell';
 *
 * const board = new FreeCellBoard({ deal: 1 });
 * board.move('5a');
 * formatMoveLog(board, 'text'); // '# deal=1 autoMoves=true\n5a\n'
 * ```
 */
export function formatMoveLog(
  game: MoveLog | FreeCellBoard,
  format: 'json' | 'text' = 'json',
): string {
  checkChoice('format', format, ['json', 'text']);
  const checked = FreeCellBoard.fromLog(logOf(game)).toLog();
  return format === 'json' ? formatJson(checked) : formatMoveText(checked.setup, checked.moves);
}

function readJson(data: unknown, asked: FreeCellSetup): MoveLog {
  const log = checkLog(data, 'freecell') as MoveLog;
  return FreeCellBoard.fromLog({ ...log, setup: combine(checkSetup(log.setup), asked) }).toLog();
}

function readText(text: string, asked: FreeCellSetup): MoveLog {
  const { setup: stated, moves: words, lines } = parseMoveText(text);
  const game = combine(stated, asked);
  // Only the package's own text states `autoMoves`, and its notation leaves nothing to infer.
  const isOwn = stated.autoMoves !== undefined;
  const reading = isOwn ? readAs(game, words, 'card') : readEitherDialect(game, words);
  const { setup, moves, error, hasGuessed } = reading;
  if (!error) return makeLog('freecell', setup, moves) as MoveLog;
  const mayLackLengths = hasGuessed && !isOwn && words.every(({ length }) => length === 2);
  const message = mayLackLengths ? `${error.message} ${LENGTHS_ADVICE}` : error.message;
  const place = { line: lines[moves.length], moveNumber: moves.length + 1 };
  throw locate({ code: error.code, message }, place);
}

/** The one game that an input and the options describe between them. */
function combine(stated: FreeCellSetup, asked: FreeCellSetup): FreeCellSetup {
  checkAgreement(stated, { deal: asked.deal, autoMoves: asked.autoMoves });
  const [setup, other] = namesCards(stated) ? [stated, asked] : [asked, stated];
  requireCards(setup);
  if (namesCards(other) && formatLayout(startOf(other)) !== formatLayout(startOf(setup))) {
    throw new BoardError('bad-setup', 'These moves are for another game: the cards lie otherwise.');
  }
  return { ...setup, autoMoves: setup.autoMoves ?? other.autoMoves };
}
