import { styleText } from 'node:util';
import type { BoardError, Notation, Verdict } from '../hanoi/index.js';
import { pegName } from '../hanoi/notation/format.js';
import { withFlag } from './flags.js';
import { asText } from './output.js';

/** A verdict as it is printed. One on what could not be read at all has no puzzle. */
export type Mark = Pick<Verdict, 'outcome' | 'legal' | 'complete' | 'moveCount'> &
  Partial<Pick<Verdict, 'position' | 'setup' | 'lines' | 'pattern' | 'hints'>> & {
    optimal: boolean | null;
    remaining: number | null;
    error?: ReturnType<BoardError['toJSON']>;
  };

/** A verdict without its log, and with `null` for what JSON would leave out. */
export function markOf(verdict: Verdict): Mark {
  // Copying the whole verdict would build its log.
  const names = Object.keys(verdict).filter((name) => name !== 'log') as (keyof Verdict)[];
  const mark = Object.fromEntries(names.map((name) => [name, verdict[name] ?? null]));
  const { error } = verdict;
  return { ...mark, error: error && { ...error.toJSON(), message: withFlag(error) } } as Mark;
}

export function unread(error: BoardError): Mark {
  return {
    outcome: 'unreadable',
    legal: false,
    complete: false,
    optimal: false,
    moveCount: 0,
    remaining: null,
    error: error.toJSON(),
  };
}

export const passes = (mark: Mark, needsOptimal = false): boolean =>
  needsOptimal ? !!mark.optimal : mark.complete;

export const toJson = (data: unknown): string => asText(JSON.stringify(data));

function describePuzzle(
  { start, goal, pegs, allowedMoves }: Verdict['setup'],
  notation: Notation,
): string {
  const place = (position: string): string =>
    new Set(position).size > 1 ? position : `peg ${pegName(+position[0], notation)}`;
  const rules =
    typeof allowedMoves === 'object'
      ? allowedMoves.map((pair) => pair.join('>')).join(' ')
      : allowedMoves;
  const size = `${start.length} disk${start.length > 1 ? 's' : ''}${pegs > 3 ? `, ${pegs} pegs` : ''}`;
  return `${size}, ${place(start)} to ${place(goal)}${rules ? `, ${rules}` : ''}`;
}

export const CSV_COLUMNS = 'answer,outcome,moves,remaining,puzzle,line,move,code,message'.split(
  ',',
);

/** A mark's cells, under {@link CSV_COLUMNS}. */
export function csvCells(
  name: string,
  { outcome, moveCount, remaining, setup, error }: Mark,
  notation: Notation,
): (string | number | null | undefined)[] {
  const puzzle = setup && asText(describePuzzle(setup, notation));
  const fault = [error?.line, error?.moveNumber, error?.code, error && asText(error.message)];
  return [asText(name), outcome, moveCount, remaining, puzzle, ...fault];
}

const COLORS = {
  optimal: 'green',
  solved: 'green',
  unfinished: 'yellow',
  illegal: 'red',
  unreadable: 'cyan',
} as const;
export const OUTCOMES = Object.keys(COLORS) as Mark['outcome'][];
const QUOTED = 100;

export const tableHeading = (width: number): string =>
  `${'Answer'.padEnd(width)}  Outcome       Moves     Left  Puzzle\n`;

/** A row, and under it the fault with the line at fault. */
export function tableRow(
  name: string,
  width: number,
  mark: Mark,
  notation: Notation,
  line?: string,
): string {
  const { outcome, moveCount, remaining, setup, hints, error } = mark;
  const numbers = [moveCount, remaining ?? '?'].map((number) => `${number}`.padStart(7));
  const cells = [asText(name).padEnd(width), styleText(COLORS[outcome], outcome.padEnd(10))];
  if (setup) cells.push(...numbers, asText(describePuzzle(setup, notation)));
  const quoted = line && `> ${line.slice(0, QUOTED)}${line.length > QUOTED ? '…' : ''}`;
  const help = hints && `The log records ${hints} ${hints > 1 ? 'hints' : 'hint'}.`;
  const notes = [error?.message, quoted, help].flatMap((note) =>
    note ? `    ${asText(note)}\n` : [],
  );
  return `${cells.join('  ').trimEnd()}\n${notes.join('')}`;
}
