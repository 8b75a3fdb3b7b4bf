import type { HelpTexts } from '../../element/features/help.js';
import { type BoardMessages, boardMessages } from '../../element/messages.js';
import type { Player } from '../types.js';

/** The texts of the grid and its status. A `name` is what `player` or `computer` gives. */
export interface DotsViewMessages extends BoardMessages {
  /** The name of a person. */
  player: (player: Player) => string;
  /** The name of the computer. */
  computer: string;
  /** The one or two characters that mark a player's boxes. */
  mark: (player: Player) => string;
  /** Asks a person to move. */
  prompt: (name: string) => string;
  /** Asks a person who has closed a box to move again. */
  promptAgain: (name: string) => string;
  /** The status on the computer's turn. */
  computerTurn: string;
  /** The status after the page has cancelled the computer's move. */
  computerRefused: string;
  /** The end of a game with a winner. */
  won: (name: string, boxes: number, otherBoxes: number) => string;
  /** The end of a game with equal scores. */
  tied: (boxes: number) => string;
  /** Covers the board after Quit. */
  closed: string;
  /** The status after Quit. */
  promptClosed: string;
  /** Announces a line, how many boxes it closed, and how many its player now has. */
  moved: (name: string, line: string, closed: number, boxes: number) => string;
  /** Refuses a line that is already drawn. */
  lineTaken: (name: string) => string;
  /** The status while a hint is sought. */
  seekingHint: string;
  /** Gives a hint. */
  hinted: (line: string) => string;
  /** Tells a screen reader the size of the board, in dots. */
  grid: (rows: number, columns: number) => string;
  /** Tells a screen reader of a free line, and how many sides each box beside it has. */
  freeLine: (line: string, sides: readonly number[]) => string;
  /** Tells a screen reader of a drawn line. */
  drawnLine: (line: string, name: string) => string;
  /** Tells a screen reader of a closed box, by its top left dot. */
  box: (dot: string, name: string) => string;
  /** Names a size in the list of stored games. */
  puzzleName: (rows: number, columns: number) => string;
  /** The outcome there of a game with a winner. */
  gameWon: (name: string, boxes: number, otherBoxes: number) => string;
  /** The outcome there of a game with equal scores. */
  gameTied: (boxes: number) => string;
}

const boxes = (count: number): string => `${count} ${count === 1 ? 'box' : 'boxes'}`;
const spoken = (line: string): string => line.replace('-', ' to ');

export const dotsViewMessages: DotsViewMessages = {
  ...boardMessages,
  title: 'Dots and Boxes',
  player: (player) => `Player ${player}`,
  computer: 'Computer',
  mark: String,
  prompt: (name) => `${name}, your move.`,
  promptAgain: (name) => `${name}, you scored. Move again.`,
  computerTurn: 'It is the computer’s move.',
  computerRefused: 'The computer’s move was held back. Choose any line to let it try again.',
  won: (name, count, other) => `${name} wins, with ${boxes(count)} to ${other}.`,
  tied: (count) => `It is a draw, with ${boxes(count)} each.`,
  closed: 'Thanks for playing',
  promptClosed: 'You have quit the game. Start a new game to play again.',
  moved: (name, line, closed, count) =>
    `${name} drew ${spoken(line)}${closed ? `, closed ${boxes(closed)} and has ${count}` : ''}.`,
  lineTaken: (name) => `That line is taken. ${name}, please choose an unselected line.`,
  seekingHint: 'Looking for a good line…',
  hinted: (line) => `Try the line from ${spoken(line)}.`,
  grid: (rows, columns) => `${rows} rows of ${columns} dots`,
  freeLine: (line, sides) => `${spoken(line)}, free. Sides drawn beside it: ${sides.join(' and ')}`,
  drawnLine: (line, name) => `${spoken(line)}, drawn by ${name}`,
  box: (dot, name) => `Box ${dot}, won by ${name}`,
  puzzleName: (rows, columns) => `${rows} × ${columns} dots`,
  gameWon: (name, count, other) => `${name} won ${count}–${other}`,
  gameTied: (count) => `a draw, ${count}–${count}`,
};

export const dotsHelp: HelpTexts = {
  rules:
    'Take turns to draw a line between two neighbouring dots. Whoever draws the fourth side of a ' +
    'box scores it, and moves again. When no line is left, the player with more boxes wins.',
  controls:
    'Click or tap between two dots, or drag from one dot to the next. To think again, slide off ' +
    'the grid and let go.\nOn a keyboard, choose a line with the arrow keys, and draw it with ' +
    'Enter or Space.',
};
