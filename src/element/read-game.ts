import { attempt, isBoardError } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { plainText } from '../core/lines.js';
import { type GameLog, LOG_FORMAT } from '../core/move-log.js';
import { isSetupLine } from '../core/setup-line.js';

/** How a game's boards are made. Each method throws `BoardError` for bad input. */
export interface BoardSource<Board extends Game> {
  createBoard(setup: object): Board;
  boardFromLog(log: GameLog): Board;
  parseMoveLog(input: string | Uint8Array, setup?: object): GameLog;
}

/** The board of a log, a text or bytes. Moves that name no puzzle are played on `setup`. */
export function readGame<Board extends Game>(
  source: BoardSource<Board>,
  input: string | Uint8Array | GameLog,
  setup: object,
): Board {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) return source.boardFromLog(input);
  const log = attempt(() => source.parseMoveLog(input, setup));
  if (!isBoardError(log)) return source.boardFromLog(log);
  const text = plainText(input);
  const isOtherPuzzle =
    log.code === 'bad-setup' && !isBoardError(attempt(() => source.createBoard(setup)));
  // A text that names a puzzle of its own need not fit `setup`.
  if (!isOtherPuzzle && !text.includes(LOG_FORMAT) && !isSetupLine(text)) throw log;
  return source.boardFromLog(source.parseMoveLog(input));
}
