// The chosen list → its play. Only a certain reading can be wrong, and a guess earns no credit.

import { attempt, BoardError, isBoardError, locate } from '../../core/errors.js';
import { type Play, solves, statesPuzzle } from '../question.js';
import { CHOOSE_ONE, spansOf } from './choose.js';
import type { MoveList } from './list.js';
import {
  type Alternative,
  otherExtents,
  otherMeanings,
  type Setting,
  usualMeanings,
} from './meanings.js';
import { lineOf } from './moves.js';
import { type Meaning, play } from './play.js';
import { looksLikePositions } from './positions.js';

/** What is known beside the list. */
export interface Context extends Setting {
  /** The lists of the text, of which this may be only a part. */
  lists: MoveList[];
  /** Whether the game is meant to reach its goal, so that to stop short is a fault too. */
  isAnswer: boolean;
  /** Whether the text has more lines than one. */
  isLong: boolean;
}

type MeantPlay = Play & { meaning: Meaning };

const ONE_LIST = 'give all moves as one list, and no more';

/** Plays a list, up to its first fault. Throws `ambiguous-notation` for names that are not known. */
export function markList(list: MoveList, context: Context): Play {
  // The meaning that is legal for longest comes first.
  const plays = usualMeanings(list, context)
    .map((meaning) => ({ meaning, ...play(list, meaning) }))
    .sort((a, b) => b.history.count - a.history.count);
  const [best] = plays;
  const { history } = best;
  history.notes = list.notes ?? {};

  const fork = findFork(best, plays.at(1));
  if (fork < 0) return { history, error: judge(list, best, context) };
  // Up to the fork the two agree, so that much of the play is certain.
  history.seek(fork);
  const message =
    "This is legal both as disk peg and as from to. Please set the option pairs to 'disk-peg' or 'from-to'.";
  return { history, error: atNextMove(list, best, ambiguous(message, 'pairs')) };
}

/** The first move at which two legal plays differ, or -1. */
function findFork({ history }: Play, other?: Play): number {
  if (!other || other.error) return -1;
  return history.moves().findIndex((move, index) => move !== other.history.moveAt(index));
}

/** What is wrong with a play, if anything: a fault of the text, a doubt, or a broken rule. */
function judge(list: MoveList, best: MeantPlay, context: Context): BoardError | undefined {
  const { fault, doubt } = list;
  const { error: refusal } = best;
  if (fault && (!refusal || doubt || list.kind === 'plan' || stopsInBrokenLine(list, best)))
    return locate({ ...fault, code: 'bad-notation' }, { line: fault.line });
  if (solves(best)) return undefined;

  // A saved game is read in one way only, and so are moves that choose their own puzzle.
  const isSaved = list.setup ?? (list.table === 'export' || !statesPuzzle(context.setup));
  const wouldBlame = !isSaved && (!!refusal || context.isAnswer);
  const excuse = wouldBlame ? findExcuse(list, best, context) : undefined;
  if (excuse && (excuse.option || !doubt)) return atNextMove(list, best, excuse);
  if (doubt) {
    // Any of its parts may be the answer, so no move is known to have been played.
    if (list.parts) best.history.seek(0);
    return doubtError(list, refusal);
  }
  return refusal && atNextMove(list, best, refusal);
}

/** Whether the refused move is only the start of a line, as "1 -> 4" is of the position "1 -> 4 3 2". */
function stopsInBrokenLine({ fault, moves, isMarked }: MoveList, { history }: Play): boolean {
  const { count } = history;
  return !isMarked && fault?.index === count + 1 && fault.line === lineOf(moves, count);
}

/** Why a play that fails may not be the writer's fault. */
function findExcuse(list: MoveList, best: MeantPlay, context: Context): BoardError | undefined {
  const { error: refusal, meaning } = best;
  const solving =
    firstSolving(otherMeanings(list, meaning)) ??
    firstSolving(otherExtents(list, context.lists, context));
  if (solving) {
    const { supposing, option } = solving;
    const usual = refusal?.message ?? 'The goal is not reached.';
    const advice = option ? `set the option ${option}` : ONE_LIST;
    return ambiguous(
      `${usual} The puzzle is solved if ${supposing}. If so, please ${advice}.`,
      option,
    );
  }
  if (!refusal) return undefined;
  if ((!list.isMarked || !list.fault) && looksLikePositions(list.moves))
    return new BoardError('bad-notation', 'These seem to be positions. Please give the moves.');
  if (list.moves.length === 1 && context.isLong && !list.isMarked)
    return new BoardError('bad-notation', 'One move among words is no list. Please give all.');
  return undefined;
}

function firstSolving(alternatives: Iterable<Alternative>): Alternative | undefined {
  for (const alternative of alternatives) {
    const played = attempt(() => play(alternative.list, alternative.meaning));
    if (!isBoardError(played) && solves(played)) return alternative;
  }
  return undefined;
}

function doubtError({ doubt, parts }: MoveList, refusal?: BoardError): BoardError {
  const { line, reason } = doubt!;
  const result = refusal ? 'break a rule' : 'do not reach the goal';
  const error = parts
    ? ambiguous(
        `${reason} As one list, the moves on lines ${spansOf(parts)} ${result}. ${CHOOSE_ONE}`,
        'extract',
      )
    : ambiguous(`${reason} As they were read, the moves ${result}. Please ${ONE_LIST}.`);
  return locate(error, { line });
}

const ambiguous = (message: string, option?: string): BoardError =>
  new BoardError('ambiguous-notation', message, option ? { option } : {});

/** An error, placed at the move before which a play stopped. */
function atNextMove(
  { moves, lastLine }: MoveList,
  { history }: Play,
  error: BoardError,
): BoardError {
  const { count } = history;
  const line = count < moves.length ? lineOf(moves, count) : lastLine;
  return locate(error, { line, moveNumber: count + 1 });
}
