/** How hard a deal is. */
export type Grade = 'easy' | 'medium' | 'hard' | 'expert';

/**
 * Deals that can be won, the easiest first. They are from 1 to 1,000, graded by how many states a
 * search visits. Players keep records for them, so the list stays when the solver's weights change.
 */
export const GRADED_DEALS = new Map<Grade, readonly number[]>([
  ['easy', [58, 350, 226]],
  ['medium', [269, 4, 294]],
  ['hard', [872, 381, 822]],
  ['expert', [238, 178, 657]],
]);
