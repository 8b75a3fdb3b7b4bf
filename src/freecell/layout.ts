import { BoardError, quote } from '../core/errors.js';
import { decodeInput } from '../core/input.js';
import { checkLength } from '../core/limits.js';
import { type Card, cardName, cardOf, newDeck, RANKS, SUITS } from './cards.js';
import { CELLS, COLUMNS, emptyPosition, type Position } from './position.js';
import { withoutComment, wordsOf } from './words.js';

const LABEL = /^[\s"]*(?:(?<foundations>foundations?|founds?)|(?<cells>free ?cells?|fc))?\s?:/i;
/** Filled and then outlined, in the order of `SUITS`. */
const SUIT_SIGNS = '♣♦♥♠♧♢♡♤';

const MAX_LENGTH = 20_000;

/** A column that is written out, and the number of blank lines before it. */
interface Column {
  cards: Card[];
  blanks: number;
}

/** Reads the board text of Freecell Solver. Throws `bad-setup`, naming the card or the line. */
export function parseLayout(input: string): Position {
  const text = decodeInput(input);
  checkLength('A layout', text, MAX_LENGTH);
  const { cells, foundations } = emptyPosition();
  const unplaced = new Set(newDeck());
  const columns: Column[] = [];
  let cellCount = 0;
  let blanks = 0;
  let line = 0;

  const fault = (problem: string): BoardError =>
    new BoardError('bad-setup', `In line ${line} of the layout, ${problem}.`, { line });

  function readCard(word: string): Card {
    const card = normalise(word);
    if (unplaced.delete(card)) return card;
    if (newDeck().includes(card)) throw fault(`${describe(card)} comes a second time`);
    throw fault(`${quote(word)} is not a card. Please write rank then suit, like TS or AH`);
  }

  function readCell(word: string): void {
    if (cellCount === CELLS) throw fault(`there are more than ${CELLS} free cells`);
    cells[cellCount++] = /^[-*]$/.test(word) ? null : readCard(word);
  }

  function readFoundation(word: string): void {
    const match = /^([CDHS])-([0A2-9TJQK])$/.exec(normalise(word));
    if (!match) throw fault(`${quote(word)} is not a foundation. Please write it like H-5`);
    const suit = SUITS.indexOf(match[1]);
    for (let rank = 1; rank <= RANKS.indexOf(match[2]) + 1; rank++) {
      foundations[suit].push(readCard(cardOf(rank, suit)));
    }
  }

  for (const content of text.split('\n')) {
    line++;
    const row = withoutComment(content.trim());
    const label = LABEL.exec(row);
    const words = [...wordsOf(row.slice(label?.[0].length))];
    if (label?.groups!.foundations || label?.groups!.cells) {
      if (!columns.length) blanks = 0;
      words.forEach(label.groups.cells ? readCell : readFoundation);
    } else if (label || words.length) {
      if (columns.push({ cards: words.map(readCard), blanks }) > COLUMNS) {
        throw fault(`there are more than ${COLUMNS} columns. Please write one column a line`);
      }
    } else if (row === content.trim()) {
      blanks++;
    }
  }
  if (unplaced.size) throw lacking([...unplaced]);
  return { columns: withEmptyColumns(columns), cells, foundations };
}

/** Writes a position as board text. Equal positions give equal texts. */
export function formatLayout({ columns, cells, foundations }: Position): string {
  const homes = foundations.map((cards, suit) => `${SUITS[suit]}-${cards.at(-1)?.[0] ?? 0}`);
  return [
    ['Foundations:', ...homes],
    ['Freecells:', ...cells.map((card) => card ?? '-')],
    ...columns.map((column) => [':', ...column]),
  ]
    .map((words) => words.join(' '))
    .join('\n');
}

function lacking(cards: Card[]): BoardError {
  const missing = cards.map(describe);
  const more = missing.length > 8 ? ` and ${missing.splice(8).length} more` : '';
  return new BoardError('bad-setup', `The layout lacks ${missing.join(', ')}${more}.`);
}

/**
 * Where columns are lacking, blank lines stand for empty ones, as in Freecell Solver, and those at
 * the end may be left out. But a whole deck on too few lines is more likely a slip, or a deal that
 * was copied from the screen in rows.
 */
function withEmptyColumns(written: Column[]): Card[][] {
  if (written.length === COLUMNS) return written.map(({ cards }) => cards);
  const lines = written.length + (written.at(-1)?.blanks ?? 0);
  const isWholeDeck = written.flatMap(({ cards }) => cards).length === newDeck().length;
  const isInRows = written.map(({ cards }) => cards.length).join() === '8,8,8,8,8,8,4';
  if (lines > COLUMNS || (isWholeDeck && lines < COLUMNS) || isInRows) {
    throw new BoardError(
      'bad-setup',
      `The layout needs ${COLUMNS} columns, not ${written.length}. ` +
        'Please write one column a line, and a colon alone for an empty one.',
    );
  }
  const { columns } = emptyPosition();
  for (const [index, { cards, blanks }] of written.entries()) columns[index + blanks] = cards;
  return columns;
}

function normalise(word: string): string {
  return word
    .toUpperCase()
    .replace('10', 'T')
    .replace('1', 'A')
    .replace(/[♠-♧]/, (sign) => SUITS[SUIT_SIGNS.indexOf(sign) % SUITS.length]);
}

function describe(card: Card): string {
  return `${card} (the ${cardName(card)})`;
}
