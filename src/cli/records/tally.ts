import { type Mark, OUTCOMES } from '../report.js';

/** Counts the outcomes for each number of disks. */
export class Tally {
  count = 0;
  /** Records that could not be marked are under `Infinity`. */
  readonly #sizes = new Map<number, number[]>();

  add({ setup, outcome }: Mark): void {
    const disks = setup?.start.length ?? Infinity;
    const counts = this.#sizes.get(disks) ?? OUTCOMES.map(() => 0);
    counts[OUTCOMES.indexOf(outcome)]++;
    this.#sizes.set(disks, counts);
    this.count++;
  }

  table(): string {
    const rows = [...this.#sizes]
      .sort(([a], [b]) => a - b)
      .map(([disks, counts]) => {
        const all = counts.reduce((sum, count) => sum + count);
        const [optimal, solved] = counts;
        return [
          disks < Infinity ? disks : 'broken',
          all,
          ...counts,
          `${((100 * (optimal + solved)) / all).toFixed(1)}%`,
        ];
      });
    const heading = ['disks', 'answers', ...OUTCOMES, 'complete'];
    const spell = (row: (string | number)[]): string =>
      row
        .map((value, column) => `${value}`.padStart(Math.max(heading[column].length, 6)))
        .join('  ');
    return [heading, ...rows].map(spell).join('\n');
  }
}
