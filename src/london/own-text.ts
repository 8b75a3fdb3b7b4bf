import { checkAgreement } from '../core/checks.js';
import { atPlace, BoardError } from '../core/errors.js';
import { findJsonLog } from '../core/json-log.js';
import { checkLength } from '../core/limits.js';
import { filledLines } from '../core/lines.js';
import { contentOf, HEADING, noGame, playLine } from '../core/move-lines.js';
import { toNumber } from '../core/numbers.js';
import { isSetupLine, readSetupLine } from '../core/setup-line.js';
import { withoutTitleNumbers } from '../core/titles.js';
import { LondonBoard } from './board.js';
import { type LondonPuzzle, type LondonSetup, type MoveLog, toPuzzle } from './setup.js';

/** Perhaps a number in the list, and then two pegs joined by an arrow, a dash or "to". */
const MOVE = /^(?:(?:#\d+[.:) ]|\d+[.:)]) ?)?(\d+) ?(?:[-=]{0,2}>|[-→]|to) ?(\d+)\.? ?/i;
/** What no title holds: a peg's number, an arrow, or a setting that has lost its `#`. */
const PART_OF_GAME = /[\d>→=]|\b(?:capacities|start|goal|target)\b/i;
const MAX_TITLE_LINES = 10;

/** The settings that make a puzzle, as they stand on a setup line. */
export function spellPuzzle({ capacities, start, goal }: LondonPuzzle): Record<string, string> {
  const spell = (stacks: string[][]): string =>
    stacks.map((stack) => stack.join('+') || '-').join('/');
  return { capacities: capacities.join('/'), start: spell(start), goal: spell(goal) };
}

/** The log in a JSON text, or in moves under a setup line. Throws a `BoardError` that names the line. */
export function readText(text: string, options: LondonSetup = {}): MoveLog {
  const json = findJsonLog(text);
  if (json) return agreed(LondonBoard.fromLog(json as MoveLog), options).toLog();
  let board: LondonBoard | undefined;
  let isToFirst = false;
  /** The titles since the setup line, while no move has come. */
  let titles: [line: number, content: string][] = [];
  for (const [line, filled] of filledLines(text)) {
    atPlace({ line }, () => checkLength('A line', filled, 100_000));
    if (isSetupLine(filled)) {
      board = atPlace({ line }, () => {
        if (board)
          throw new BoardError('bad-setup', 'Please give the setup once, above the moves.');
        return agreed(new LondonBoard({ ...options, ...statedIn(filled) }), options);
      });
      titles = [];
      continue;
    }
    const content = contentOf(filled);
    if (HEADING.test(content)) {
      if (/from/i.test(content)) isToFirst = /to.*from/i.test(content);
    } else if (!board?.moveCount && titles.length < MAX_TITLE_LINES && isTitle(content)) {
      titles.push([line, content]);
    } else if (content) {
      // Two bare numbers are a move only on a line of their own, as a table has them.
      const moves = content.replace(/^(\d) (\d)$/, isToFirst ? '$2>$1' : '$1>$2');
      board ??= new LondonBoard(options);
      playLine(board, moves, line, MOVE, '>');
    }
  }
  if (titles.length && !board?.moveCount) {
    // Words with no game under them may be moves in another notation. The rules say what is wrong.
    const [line, content] = titles[0];
    playLine(board ?? new LondonBoard(options), content, line, MOVE, '>');
  }
  if (!board && !options.goal) throw noGame();
  return (board ?? new LondonBoard(options)).toLog();
}

/** Whether a line is a title, such as `Solution:` or `Trial 3`. */
function isTitle(content: string): boolean {
  const words = withoutTitleNumbers(content);
  return /\p{L}{2}/u.test(words) && !PART_OF_GAME.test(words);
}

function statedIn(line: string): LondonSetup {
  const { target, ...stated } = readSetupLine(line, ['capacities', 'start', 'goal', 'target']);
  if (!target) return stated;
  return {
    ...stated,
    movesTarget: target.toLowerCase() === 'none' ? null : (toNumber(target) as number),
  };
}

/** Throws `bad-setup` where a board is of another puzzle than the options name. */
function agreed(board: LondonBoard, options: LondonSetup): LondonBoard {
  const { setup } = board.toLog();
  checkAgreement(
    spellPuzzle(setup),
    spellPuzzle(toPuzzle({ ...setup, ...options, movesTarget: null })),
  );
  return board;
}
