import { attempt, BoardError, isBoardError } from '../../../core/errors.js';
import { decodeInput } from '../../../core/input.js';
import type { Loader } from '../../page-reader.js';
import { readBytes } from './transfer.js';
import type { FullStage } from '../view.js';

type Input = string | Uint8Array;

const isBlank = (input: Input): boolean => input.length < 1e6 && !decodeInput(input).trim();

/** The error's own words are for a developer, so only `board-error` has them. */
function failToRead(stage: FullStage, error: BoardError): void {
  stage.fail(error);
  stage.say(stage.text('unreadableGame'), 'error');
}

/** Opens a game that the player has chosen, or says why not. Moves alone are played on `setup`. */
export function openGame(stage: FullStage, loader: Loader, input: Input, setup?: object): boolean {
  const board = attempt(() => {
    if (isBlank(input)) return undefined;
    const board = loader.read(input, setup);
    // A file with no moves is a game only if it names its puzzle. This throws if it does not.
    if (!board.moveCount) loader.read(input, {});
    return board;
  });
  if (!board) stage.fail(new BoardError('bad-log', stage.text('emptyFile')));
  else if (isBoardError(board)) failToRead(stage, board);
  else if (stage.match.mayOpen(board)) return stage.match.replace(board, 'player', 'load');
  else stage.fail(new BoardError('bad-setup', stage.text('otherPuzzle')));
  return false;
}

/** The bytes of the file that was chosen in a field, if it can be read and is still wanted. */
export async function readChosenFile(
  stage: FullStage,
  field: HTMLInputElement,
): Promise<Uint8Array | undefined> {
  const file = field.files?.[0];
  // So that choosing the same file again is a change too.
  field.value = '';
  const { board } = stage.match;
  const result = file && (await readBytes(file));
  // Meanwhile the page may have given another game, or have locked this one.
  if (board !== stage.match.board || !stage.controls.allows('open')) return undefined;
  if (!isBoardError(result)) return result;
  failToRead(stage, result);
  return undefined;
}
