// A game in characters that a URL leaves alone: `hanoi1.3.111.333.7...CBR.` and a checksum.
//
// After the name and the version come the pegs, the start, the goal, the target, the allowed moves,
// custom disks and the moves, each empty where there is none.

import { checksum } from '../core/checksum.js';
import { atPlace, BoardError } from '../core/errors.js';
import { MAX_MOVES, tooManyMoves } from '../core/limits.js';
import { badLog } from '../core/move-log.js';
import { Board } from './board.js';
import { type DiskData, MAX_PEGS, type MoveLog, puzzleOfLog, type Setup } from './setup.js';

/** A move is the one of these at `8 * (from - 1) + (to - 1)`. They are the digits of base64url. */
const MOVE_SIGNS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** As in `hanoi1.3.`. A text that is cut off may end after the version. */
const OPENING = /^\s*hanoi(\d+)(?:\.\d\.|\.?\d?\s*$)/;

/** The compact text of the game on a board. It has no times or other notes. */
export function formatCompact(board: Board): string {
  const { pegs, start, goal, movesTarget, allowedMoves = '', disks } = board.setup;
  const rules =
    typeof allowedMoves === 'string'
      ? allowedMoves
      : allowedMoves.map((pair) => pair.join('')).join('-');
  const moves = board.moves.map(({ from, to }) => MOVE_SIGNS[MAX_PEGS * (from - 1) + to - 1]);
  const fields = [pegs, start, goal, movesTarget ?? '', rules, disks ? escapeDisks(disks) : ''];
  const text = ['hanoi1', ...fields, moves.join('')].join('.');
  return `${text}.${checksum(text)}`;
}

/** The log of a compact text, or `undefined` for any other text. Throws `BoardError` for a damaged one. */
export function findCompactLog(input: string): MoveLog | undefined {
  const version = OPENING.exec(input)?.[1];
  if (!version) return undefined;
  if (version !== '1') {
    const advice = 'Please update hanoi-board, which reads version 1.';
    throw new BoardError('unsupported-version', `This game is version ${version}. ${advice}`);
  }
  const text = input.trim();
  const end = text.lastIndexOf('.');
  const fields = text.split('.', 10);
  if (fields.length !== 9 || text.slice(end + 1) !== checksum(text.slice(0, end))) {
    throw badLog('it is damaged or cut off');
  }
  const [, pegs, start, goal, target, rules, disks, moves] = fields;
  if (moves.length > MAX_MOVES) throw tooManyMoves();
  const setup = {
    pegs: Number(pegs),
    start,
    goal,
    movesTarget: target ? Number(target) : null,
    ...(rules && { allowedMoves: rules.replace(/(\d)(\d)-?/g, '$1>$2 ') }),
    ...(disks && { disks: unescapeDisks(disks) }),
  };
  const board = new Board(puzzleOfLog(setup as Setup));
  for (const sign of moves) {
    const code = MOVE_SIGNS.indexOf(sign);
    const move = { from: Math.floor(code / MAX_PEGS) + 1, to: (code % MAX_PEGS) + 1 };
    atPlace({ moveNumber: board.moveCount + 1 }, () => board.move(move));
  }
  return board.toLog();
}

/** Their JSON, percent-encoded down to letters and digits, with `_` for the percent sign. */
function escapeDisks(disks: readonly DiskData[]): string {
  return encodeURIComponent(JSON.stringify(disks))
    .replace(/[^a-z\d%]/gi, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
    .replaceAll('%', '_');
}

function unescapeDisks(text: string): unknown {
  try {
    return JSON.parse(decodeURIComponent(text.replaceAll('_', '%')));
  } catch {
    throw badLog('its disks are damaged');
  }
}
