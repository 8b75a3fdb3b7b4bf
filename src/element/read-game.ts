import { attempt, BoardError, isBoardError } from '../core/errors.js';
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

/** What is thrown for a text that only the reader of other notations can judge, until that is loaded. */
export class NeedsReader extends BoardError {
  constructor() {
    super('bad-log', 'This is no JSON, text or compact log as the package writes them.');
  }
}

/** Loads the reader of other notations, and resolves to the fault if that fails. */
export type LoadReader = () => Promise<BoardError | undefined>;

/** What `read` gives or throws. If it needs the reader of other notations, it runs again once that is loaded. */
export function attemptReading<Result>(
  read: () => Result,
  loadReader: LoadReader,
): Result | BoardError | Promise<Result | BoardError> {
  const result = attempt(read);
  if (!(result instanceof NeedsReader)) return result;
  return loadReader().then((fault) => fault ?? attempt(read));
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
  if (log instanceof NeedsReader) throw log;
  const text = plainText(input);
  const isOtherPuzzle =
    log.code === 'bad-setup' && !isBoardError(attempt(() => source.createBoard(setup)));
  // A text that names a puzzle of its own need not fit `setup`.
  if (!isOtherPuzzle && !text.includes(LOG_FORMAT) && !isSetupLine(text)) throw log;
  return source.boardFromLog(source.parseMoveLog(input));
}
