import { badSetting } from '../../core/checks.js';
import type { BoardError } from '../../core/errors.js';
import { range } from '../../core/numbers.js';

/** The labels of the pegs, and why they are not the page's. */
export interface PegNames {
  names: readonly string[];
  error?: BoardError;
}

/** The page's names, split at commas if there are any, or else at spaces. Where they do not fit, numbers. */
export function readPegNames(given: string, pegs: number): PegNames {
  const asked = given
    .split(given.includes(',') ? ',' : /\s/)
    .map((name) => name.trim())
    .filter(Boolean);
  if (asked.length === pegs && new Set(asked).size === pegs) return { names: asked };
  const names = range(1, pegs).map(String);
  if (!asked.length) return { names };
  const expected = `${pegs} different names, one for each peg`;
  return { names, error: badSetting('peg-names', expected, asked.join(', ')) };
}
