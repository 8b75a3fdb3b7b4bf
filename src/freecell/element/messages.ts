import type { HelpTexts } from '../../element/features/help.js';
import { type BoardMessages, boardMessages } from '../../element/messages.js';
import { type Card, cardName } from '../cards.js';
import { pileName, type RefusalMessages, refusalMessages } from '../refusals.js';

/**
 * The texts of the table and its status. A card is given as in `TS`, and a pile as `1`–`8`, `a`–`d` or
 * `h`. The cards of a move have the highest first.
 */
export interface FreeCellViewMessages extends BoardMessages, RefusalMessages {
  /** What to do. */
  prompt: string;
  /** The status when there is no legal move. */
  stuck: string;
  /** The status at the end. */
  completed: string;
  /** What is printed on a card for its rank, from 1 to 13. */
  rank: (rank: number) => string;
  /** Tells a screen reader what a pile holds: its exposed card first, or the top cards at home. */
  pile: (pile: string, cards: readonly Card[]) => string;
  /** Names a numbered deal, or with `null` a layout. */
  dealName: (deal: number | null) => string;
  /** The words after the move count. */
  count: (moves: number) => string;
  /** The name of the timer, and of the best times. */
  time: string;
  /** The status while a card is selected. */
  selected: (card: Card) => string;
  /** Announces that the selection was cleared. */
  putBack: (card: Card) => string;
  /** Announces a move, and the cards that flew home after it. */
  moved: (cards: readonly Card[], pile: string, flown: readonly Card[]) => string;
  /** Refuses to pick up a card that lies under others that are no run. */
  buried: (card: Card) => string;
  /** Refuses a run in a cell or at home. */
  oneAtATime: string;
  /** Refuses to take a card from a foundation. */
  staysHome: string;
  /** Refuses a double click on a card with nowhere to go. */
  nowhereToGo: (card: Card) => string;
  /** Asks how much of a run goes to an empty column. */
  howMany: string;
  /** One answer to that. */
  moveCards: (count: number) => string;
  /** The answer that moves nothing. */
  cancel: string;
  /** The status while the solver works. */
  thinking: string;
  /** Gives a hint. */
  hinted: (cards: readonly Card[], pile: string) => string;
  /** The solver has proved that there is none, after so many moves of the game. */
  cannotBeWon: (moves: number) => string;
  /** The solver ran out of room. */
  gaveUp: string;
  /** The main button of the result. */
  newDeal: string;
  /** The title of the result, for a game that was loaded or that the solver helped to play. */
  gameOver: string;
  /** Its title where the player won by their own moves. */
  youWon: string;
  /** Its note where the solver played some of the moves. */
  bySolver: string;
}

export const capitalise = (text: string): string => text[0].toUpperCase() + text.slice(1);
const moves = (count: number): string => (count === 1 ? 'move' : 'moves');
const list = (cards: readonly Card[]): string => cards.map(cardName).join(', ');
const towards = (pile: string): string => (pile === 'h' ? 'home' : `to ${pileName(pile)}`);
const runName = (cards: readonly Card[]): string =>
  `the ${cards.length > 1 ? `run of ${cards.length} from the ` : ''}${cardName(cards[0])}`;

export const freeCellViewMessages: FreeCellViewMessages = {
  ...boardMessages,
  ...refusalMessages,
  title: 'FreeCell',
  prompt: 'Bring every card home, from ace to king.',
  stuck: 'There is no legal move left. Please undo, or start again.',
  completed: 'Every card is home.',
  rank: (rank) => ({ 1: 'A', 11: 'J', 12: 'Q', 13: 'K' })[rank] ?? `${rank}`,
  pile: (pile, cards) => `${capitalise(pileName(pile))}: ${list(cards) || 'empty'}`,
  dealName: (deal) => (deal ? `Deal ${deal}` : 'Custom layout'),
  count: moves,
  time: 'Time',
  selected: (card) => `Choose a place for the ${cardName(card)}.`,
  putBack: (card) => `The ${cardName(card)} stays where it is.`,
  moved: (cards, pile, flown) =>
    `Moved ${runName(cards)} ${towards(pile)}.${flown.length ? ` Flew home: ${list(flown)}.` : ''}`,
  buried: (card) => `Please move the cards that cover the ${cardName(card)} first.`,
  oneAtATime: 'A run can go only to a column. Please move one card at a time.',
  staysHome: 'A card that is home stays there. Please choose a column or a cell.',
  nowhereToGo: (card) => `The ${cardName(card)} cannot go home yet, and no cell is free.`,
  howMany: 'Move the run, or one card?',
  moveCards: (count) => (count === 1 ? 'One card' : `Run of ${count}`),
  cancel: 'Cancel',
  thinking: 'Looking for a way to win…',
  hinted: (cards, pile) => `Move ${runName(cards)} ${towards(pile)}.`,
  cannotBeWon: (count) =>
    count
      ? 'This game can no longer be won. Please undo, or start again.'
      : 'This deal cannot be won.',
  gaveUp: 'The solver gave up. This game may or may not be winnable.',
  newDeal: 'New deal',
  gameOver: 'Solved',
  youWon: 'You won!',
  bySolver: 'Some moves were played for you, so this is not counted as a win.',
};

export const freeCellHelp: HelpTexts = {
  rules:
    'Bring every card home to the foundations at the top right, by suit from ace to king.\n' +
    'A column builds down in alternating colours, and an empty one takes any card. Each free ' +
    'cell at the top left holds one card.\nA run moves at once if there is room: one card more ' +
    'than there are free cells, doubled for each other empty column.',
  controls:
    'Drag a card or a run, or tap one pile and then another. A double tap sends a card home, or ' +
    'else to a free cell.\nOn a keyboard, choose a pile with 1 to 8, A to D, or H for home, or ' +
    'with the arrow keys and Enter or Space. Escape clears the selection.',
};
