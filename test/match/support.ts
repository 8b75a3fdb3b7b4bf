import type { Game } from '../../src/core/game.js';
import { dots } from '../../src/dots/element/definition.js';
import { DotsMatch } from '../../src/dots/match.js';
import type { GameDefinition } from '../../src/element/definition.js';
import { freeCell } from '../../src/freecell/element/definition.js';
import { FreeCellMatch } from '../../src/freecell/match.js';
import { hanoi } from '../../src/hanoi/element/definition.js';
import { createMatch as createHanoiMatch } from '../../src/hanoi/match.js';
import { london } from '../../src/london/element/definition.js';
import { createMatch as createLondonMatch } from '../../src/london/match.js';
import { Chooser } from '../../src/match/chooser.js';
import { gameOn } from '../../src/match/current-game.js';
import type { BoardEventDetails } from '../../src/match/events.js';
import type { Match, Referee } from '../../src/match/match.js';
import { taskOn } from '../../src/match/task.js';
import { subjects } from '../core/games.js';

const DEFINITIONS = { hanoi, london, dots, freecell: freeCell } as Record<string, GameDefinition>;

const MATCHES: Record<string, (board: never, referee: Referee) => Match> = {
  hanoi: createHanoiMatch,
  london: createLondonMatch,
  dots: (board, referee) => new DotsMatch(board, referee, {}),
  freecell: (board, referee) => new FreeCellMatch(board, referee),
};

/** Allows every legal move. */
export const lenient: Referee = {
  allows: () => true,
  explain: () => 'No.',
  report(error) {
    throw error;
  },
};

/** Collects the details of one of the page's events. */
export function record<Name extends keyof BoardEventDetails>(match: Match, wanted: Name) {
  const details: BoardEventDetails[Name][] = [];
  match.channel.on('event', ({ name, detail }) => name === wanted && details.push(detail as never));
  return details;
}

export const nextEvent = (match: Match, wanted: keyof BoardEventDetails) =>
  new Promise((resolve) =>
    match.channel.on('event', ({ name, detail }) => name === wanted && resolve(detail)),
  );

export const movesOf = (match: Match) => match.board.moves.map(String);

/** Each game, with ways to make a board and an attached match after its first moves. */
export const games = subjects.map((subject) => {
  const definition = DEFINITIONS[subject.game];
  function boardAfter(count = subject.moves.length): Game {
    const board = subject.create();
    for (const move of subject.moves.slice(0, count)) board.move(move);
    return board;
  }
  function matchAfter(count?: number, referee: Partial<Referee> = {}) {
    const match = MATCHES[subject.game](boardAfter(count) as never, { ...lenient, ...referee });
    match.attach();
    return match;
  }
  /** A match with its chooser, on a board that the page has assigned. */
  function chooserAfter(count?: number) {
    const match = matchAfter(0);
    const policy = { ...definition, mayChangePuzzle: () => false };
    const chooser = new Chooser(match, policy, () => undefined);
    const assign = (board: Game, key?: string) =>
      chooser.followPage({ key, assigned: taskOn(board, 'board', definition.puzzleOf(board)) });
    const open = (board: Game) => chooser.choose(gameOn(board), 'load');
    assign(boardAfter(count));
    return { match, chooser, assign, open };
  }
  return { ...subject, definition, boardAfter, matchAfter, chooserAfter };
});
