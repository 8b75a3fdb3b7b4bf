// Tells a CSV with a whole answer in each row, as a form exports it, from a table of moves and from prose.

import { dsvFormat } from 'd3-dsv';
import type { Dialect } from './dialect.js';
import { countMoves } from './mentions.js';
import { sheetUnder } from './tables.js';

/** The start of a text shows what it is. */
const SAMPLE_LENGTH = 50_000;
const SAMPLE_ROWS = 50;
/** So many rows of title may stand above the header. */
const MAX_TITLE_ROWS = 3;
/** " here it is" or "Sure:", which is no column's name. */
const PROSE_CELL = /^ .* |[:!.]$/;
/** The end of one quoted row and the start of the next. */
const QUOTED_ROWS = /"\n"/;

/** "answer", alone on the first line. */
const ANSWER_HEADER = /^"?(?:answer|reply|response)s?"?\n/i;

export function isCsvOfAnswers(text: string, dialect: Dialect): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (sample.split('\n', MAX_TITLE_ROWS + 1).some(sheetUnder)) return false;
  // With one column, only its header or its quotes tell answers from the lines of one list.
  const leastWidth = ANSWER_HEADER.test(sample) || QUOTED_ROWS.test(sample) ? 1 : 2;
  return [',', ';', '\t'].some((separator) => {
    if (leastWidth > 1 && !sample.includes(separator)) return false;
    const rows = evenRows(sample, separator, text.length > SAMPLE_LENGTH);
    return rows.length > 1 && rows[0].length >= leastWidth && holdsAnswers(rows, dialect);
  });
}

/** The first rows of a text, if all under its title have one width, or its header names the answers. */
function evenRows(sample: string, separator: string, isCut: boolean): string[][] {
  const parsed = dsvFormat(separator).parseRows(sample, (row, at) =>
    at < SAMPLE_ROWS && row.some(Boolean) ? row : null,
  );
  const rows = isCut && parsed.length > 2 ? parsed.slice(0, -1) : parsed;
  // A row that was typed may lack a cell, or have a comma too many.
  const [header = []] = rows;
  if (header.length > 1 && header.some((cell) => ANSWER_HEADER.test(`${cell}\n`))) {
    return rows.map((row) => header.map((_, at) => row[at] ?? ''));
  }
  const titles = rows.findLastIndex((row) => row.length !== rows.at(-1)!.length) + 1;
  return titles > MAX_TITLE_ROWS ? [] : rows.slice(titles);
}

function holdsAnswers(rows: string[][], dialect: Dialect): boolean {
  const [header] = rows;
  const counts = rows.map((row) => row.map((cell) => countMoves(dialect, cell)));
  const columns = header.map((_, at) => counts.map((row) => row[at]));
  const answers = counts.filter((row) => row.some((count) => count > 1)).length;
  if (columns.length === 1) return answers > 1;

  // A table of moves has one in each row, whatever its remarks mention.
  const isColumnOfMoves = (column: number[]): boolean =>
    !column.some((count) => count > 1) && column.filter(Boolean).length > rows.length / 2;
  const hasColumnOfNames = columns.some(
    (column, at) => !column.some(Boolean) && rows.some((row) => row[at]),
  );
  const hasHeader = !counts[0].some(Boolean) && !header.some((cell) => PROSE_CELL.test(cell));
  return hasColumnOfNames && !columns.some(isColumnOfMoves) && answers >= (hasHeader ? 1 : 2);
}
