// The package's own text: a setup line, and then a `disk,peg` for each move.

import { atPlace } from '../core/errors.js';
import { findJsonLog } from '../core/json-log.js';
import { filledLines, plainText } from '../core/lines.js';
import { toNumber } from '../core/numbers.js';
import { isSetupLine, readSetupLine } from '../core/setup-line.js';
import { Board } from './board.js';
import { findCompactLog } from './compact.js';
import { readPair } from './disk-move.js';
import { DEFAULT_DISKS, type MoveLog, type Setup } from './setup.js';

/** The settings that a setup line states. Throws `bad-setup` where it is malformed. */
export function readOwnSetup(line: string): Setup {
  const { target, allowed, ...given } = readSetupLine(line, [
    'disks',
    'pegs',
    'start',
    'goal',
    'allowed',
    'target',
  ]);
  const setup: Record<string, unknown> = given;
  for (const name of ['disks', 'pegs']) if (given[name]) setup[name] = toNumber(given[name]);
  if (allowed) setup.allowedMoves = allowed.toLowerCase();
  if (target) setup.movesTarget = target.toLowerCase() === 'none' ? null : toNumber(target);
  return setup;
}

/**
 * The log in the package's own JSON, text or compact form, for an element too small to carry `parseMoveLog`. A
 * text with no setup line is a game of `setup`. Throws a `BoardError` that names the line.
 */
export function parseOwnLog(input: string | Uint8Array, setup: Setup = {}): MoveLog {
  const text = plainText(input);
  const log = findCompactLog(text) ?? findJsonLog(text);
  // It is for `fromLog` to judge.
  if (log) return log as MoveLog;

  const moves: [line: number, disk: number, peg: number][] = [];
  let largest = DEFAULT_DISKS;
  for (const [line, filled] of filledLines(text)) {
    atPlace({ line }, () => {
      if (!moves.length && isSetupLine(filled)) setup = readOwnSetup(filled);
      // An attribute may have all its moves on one line.
      else if (!filled.startsWith('#')) {
        for (const [move] of filled.matchAll(/[^\s,]*\s*,\s*\S*|\S+/g)) {
          const [disk, peg] = readPair(move);
          largest = Math.max(largest, disk);
          moves.push([line, disk, peg]);
        }
      }
    });
  }
  const board = new Board((setup.start ?? setup.goal) ? setup : { disks: largest, ...setup });
  for (const [line, disk, peg] of moves) atPlace({ line }, () => board.move(disk, peg));
  return board.toLog();
}
