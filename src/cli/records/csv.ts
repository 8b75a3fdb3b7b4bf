// Records in CSV, as forms and spreadsheets export them.

import { dsvFormat } from 'd3-dsv';
import { quote } from '../../core/errors.js';
import { inLowerCase, QUESTION, WrongCall } from '../flags.js';
import { encodingAdvice } from '../input.js';
import { badRecord, type Entry, freeName } from './record.js';

interface Row {
  line: number;
  cells: string[];
  /** Whether its quotes do not pair up. Nothing after it can be trusted to be a row. */
  isDamaged: boolean;
}

interface Header {
  separator: string;
  line: number;
  names: string[];
}

const SEPARATORS = [',', ';', '\t', '|'];
/** How far into a file the header may be, under titles or PowerShell's `#TYPE` line. */
const HEADER_REACH = { rows: 20, characters: 100_000 };
const LISTED_COLUMNS = 30;
const LINE_END = /\r\n?|\n/g;

/** The rows under the header that has a column `field`. Throws `WrongCall` where there is none. */
export function* csvEntries(text: string, field: string): Generator<Entry> {
  const header = findHeader(text.slice(0, HEADER_REACH.characters), field);
  for (const row of rowsOf(text, header.separator)) {
    if (row.line > header.line && row.cells.some(isFilled)) yield entryOf(row, header.names);
  }
}

const isFilled = (cell: string): boolean => cell.trim() !== '';

function entryOf({ line, cells, isDamaged }: Row, names: string[]): Entry {
  if (isDamaged) {
    const problem =
      'has a quote that is not closed, or not next to its separator, so nothing after it could be marked';
    return { line, error: badRecord(problem) };
  }
  const fields = Object.fromEntries(
    cells.slice(0, names.length).map((cell, column) => [names[column], cell]),
  );
  if (!cells.slice(names.length).some(isFilled)) return { line, fields };
  const problem = `has ${cells.length} cells under ${names.length} columns. Please put its answer in quotes`;
  return { line, fields, error: badRecord(problem) };
}

/** The first row with a cell that names the field. The separator is the one that gives such a row. */
function findHeader(start: string, field: string): Header {
  const candidates = SEPARATORS.flatMap((separator) =>
    [...rowsOf(start, separator)]
      .slice(0, HEADER_REACH.rows)
      .filter((row) => !row.isDamaged)
      .map((row) => ({ ...row, separator })),
  ).sort((a, b) => a.line - b.line || b.cells.length - a.cells.length);
  for (const { separator, line, cells } of candidates) {
    const column = columnOf(field, cells);
    if (column !== undefined) return { separator, line, names: namesOf(cells, column, field) };
  }
  throw noSuchColumn(field, candidates);
}

/** The column with this name, or else with this name in another case or spacing. */
function columnOf(field: string, headings: string[]): number | undefined {
  const loosely = (name: string): string =>
    name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
  const isExact = headings.includes(field);
  const columns = [...headings.keys()].filter((column) =>
    isExact ? headings[column] === field : loosely(headings[column]) === loosely(field),
  );
  if (columns.length > 1)
    throw new WrongCall(`Several columns are named ${quote(field)}. Please rename all but one.`);
  return columns[0];
}

/** A different name for each column, so that no cell is lost. */
function namesOf(headings: string[], fieldColumn: number, field: string): string[] {
  const names: string[] = [];
  for (const [column, heading] of headings.entries()) {
    const name = optionNamed(heading) ?? (heading.trim() || `column_${column + 1}`);
    names.push(column === fieldColumn ? field : freeName(name, [field, ...names]));
  }
  return names;
}

/** The option that a heading such as `Disks` or `First peg` stands for, in snake case. */
function optionNamed(heading: string): string | undefined {
  const name = heading.trim().toLowerCase().replace(/[ -]/g, '_');
  return QUESTION.some((option) => inLowerCase(option, '_') === name) ? name : undefined;
}

function noSuchColumn(field: string, rows: Row[]): WrongCall {
  const headings = (rows.find(({ cells }) => cells.filter(isFilled).length > 1) ?? rows.at(0))
    ?.cells;
  const listed = headings?.slice(0, LISTED_COLUMNS).map(quote).join(', ') ?? '';
  const advice = encodingAdvice(listed) ?? 'Please set --field to the column of the answers.';
  return new WrongCall(
    `There is no column ${quote(field)}. Read as CSV, the header has ${listed || 'none'}. ${advice}`,
  );
}

/**
 * The rows of a text, up to the first that is damaged. The parser forgives any quote, and one that
 * is not closed would put other people's rows into an answer. So each row is held against the text.
 */
function* rowsOf(text: string, separator: string): Generator<Row> {
  let at = 0;
  let line = 1;
  for (const cells of dsvFormat(separator).parseRows(text)) {
    const end = endOfRow(text, at, cells, separator);
    yield { line, cells, isDamaged: end === undefined };
    if (end === undefined) return;
    line += text.slice(at, end).match(LINE_END)?.length ?? 0;
    at = end;
  }
}

/** The offset after a row's line end, or nothing where the text does not spell these cells. */
function endOfRow(
  text: string,
  start: number,
  cells: string[],
  separator: string,
): number | undefined {
  let at = start;
  for (const [column, cell] of cells.entries()) {
    const isQuoted = text[at] === '"';
    // After a space a quote opens nothing, and the cell would end in the middle of its answer.
    if (!isQuoted && /^ +"[^"]*$/.test(cell)) return undefined;
    const written = isQuoted ? `"${cell.replaceAll('"', '""')}"` : cell;
    const expected = column < cells.length - 1 ? written + separator : written;
    if (!text.startsWith(expected, at)) return undefined;
    at += expected.length;
  }
  const lineEnd = /^(?:\r\n?|\n|$)/.exec(text.slice(at, at + 2));
  return lineEnd ? at + lineEnd[0].length : undefined;
}
