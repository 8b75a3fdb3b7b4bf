// Lists → the chosen list. It goes by form and place, and knows no rule of the game.

import { BoardError, locate } from '../../core/errors.js';
import type { MoveList } from './list.js';
import type { Section } from './sections.js';

/** A section with its lists. */
export type Found = Section & { lists: MoveList[] };

export const CHOOSE_ONE =
  "Please mark one as the answer, or take the last with the option extract: 'last'.";
const MAX_SPANS = 8;

/** The lists that may be the answer, of sections that are no reasoning. Throws where there is none. */
export function chooseLists(found: Found[], extract?: string, pattern?: string): MoveList[] {
  // Answer tags always mark an answer, so that nothing outside them counts.
  const last = found.findLast(({ kind, lists }) => kind === 'answer' || lists.some(isMarked));
  const sections = last && extract !== 'last' ? [last] : found;
  const all = sections.flatMap(({ lists }) => lists);
  const marked = extract !== 'last' && all.findLast(isMarked);
  const lists = marked ? [marked] : withoutPlans(all);
  if (lists.length) return extract === 'last' ? lists.slice(-1) : lists;

  if (sections.every(({ text }) => !text.trim()))
    throw new BoardError('no-answer', 'There is no answer: it is empty, or has only reasoning.');
  const message = pattern
    ? `No moves were found that match "${pattern}".`
    : 'No moves were found. Please write them as "A->C", or state their notation as the option pattern.';
  throw new BoardError('bad-notation', message, { option: 'pattern' });
}

const lengthOf = ({ moves }: MoveList): number => moves.length;

const isMarked = (list: MoveList): boolean =>
  !!list.isMarked && list.kind !== 'aside' && lengthOf(list) > 0;

/** Passes over plans and asides, unless there is nothing better. */
function withoutPlans(lists: MoveList[]): MoveList[] {
  const ofKind = (kind: MoveList['kind']): MoveList[] => lists.filter((it) => it.kind === kind);
  const longest = Math.max(0, ...ofKind('whole').map(lengthOf));
  // Steps that outnumber a whole list are more likely the answer than its plan.
  const counts = (list: MoveList): boolean =>
    list.kind === 'whole' || (list.kind === 'plan' && lengthOf(list) > longest);
  if (longest) return lists.filter(counts);

  const plan = ofKind('plan')
    .sort((a, b) => lengthOf(b) - lengthOf(a))
    .at(0);
  if (plan) return [plan];
  const asides = lists.filter((list) => lengthOf(list) || (list.setup ?? list.table));
  return asides.length > 1 && asides.some(({ isLabelled }) => isLabelled) ? [] : asides;
}

/** The error for lists that differ, of which none is marked. */
export function severalLists(lists: MoveList[]): BoardError {
  if (lists.every((list) => lengthOf(list) === 1)) {
    const message = 'Words stand between the moves. Please take them out, or number the moves.';
    return locate({ code: 'bad-notation', message }, { line: lists[0].lastLine + 1 });
  }
  const message = `There are ${lists.length} lists that differ, on lines ${spansOf(lists)}. ${CHOOSE_ONE}`;
  return new BoardError('ambiguous-notation', message, { option: 'extract' });
}

/** "1–3, 5, 7–9" */
export function spansOf(lists: MoveList[]): string {
  const spans = lists.map(({ firstLine, lastLine }) =>
    firstLine === lastLine ? firstLine : `${firstLine}–${lastLine}`,
  );
  return (spans.length > MAX_SPANS ? [...spans.slice(0, MAX_SPANS), '…'] : spans).join(', ');
}
