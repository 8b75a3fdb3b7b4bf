import { boardMessages } from '../../element/messages.js';
import { describeMark, type PegMessages, pegMessages } from '../../element/pegs/messages.js';

/** Every text of `<london-lite>`. A ball is its name. */
export interface LondonLiteMessages extends PegMessages<string> {
  /** What is written on a ball, given the names of all. */
  mark: (ball: string, balls: readonly string[]) => string;
  /** Names a puzzle in the list of stored games, by the fewest moves that solve it. */
  puzzleName: (minimum: number) => string;
  /** Refuses a peg that has no room. */
  pegFull: (peg: number, name: string) => string;
}

/** A ball's first letter, or its first two, or else its number: the shortest that tells all apart. */
function mark(ball: string, balls: readonly string[]): string {
  const start = (name: string, length: number): string =>
    [...name]
      .slice(0, length)
      .map((letter, at) => (at ? letter : letter.toUpperCase()))
      .join('');
  const length = [1, 2].find(
    (length) => new Set(balls.map((name) => start(name, length))).size === balls.length,
  );
  return length ? start(ball, length) : `${balls.indexOf(ball) + 1}`;
}

export const londonLiteMessages: LondonLiteMessages = {
  ...boardMessages,
  ...pegMessages,
  title: 'Tower of London',
  promptGoal: 'Move the balls, one at a time, to match the goal.',
  peg: (_, balls, name, capacity) => `Peg ${name}, for ${capacity}: ${balls.join(', ') || 'empty'}`,
  mark,
  puzzleName: (minimum) => `${minimum}-move puzzle`,
  lifted: (ball) => `Choose a peg for the ${ball} ball.`,
  putBack: (ball) => `The ${ball} ball is back.`,
  moved: (ball, _, name) => `The ${ball} ball moved to peg ${name}.`,
  hinted: (ball, _, name) => `Move the ${ball} ball to peg ${name}.`,
  marked: (mark) => describeMark(mark, mark.piece && `the ${mark.piece} ball`),
  notOnTop: (ball) => `The ${ball} ball is not on top. Please move the balls above it first.`,
  emptyPeg: (_, name) => `Peg ${name} has no ball to move.`,
  pegFull: (_, name) => `Peg ${name} is full. Please choose another peg.`,
};
