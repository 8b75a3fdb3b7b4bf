import { cpus } from 'node:os';

/** The least of several timings of each piece of work, in ms. Runs alternate, so noise hits all alike. */
export async function bestTimes(works, runs = 7) {
  const best = works.map(() => Infinity);
  for (let run = 0; run < runs; run++) {
    for (const [index, work] of works.entries()) {
      globalThis.gc?.();
      const start = performance.now();
      await work();
      best[index] = Math.min(best[index], performance.now() - start);
    }
  }
  return best;
}

/** Prints one result. `met` is left out for a figure that has no target. */
export function report(work, figure, target, met) {
  const verdict = target ? `  (target: ${target}; ${met ? 'met' : 'MISSED'})` : '';
  console.log(`  ${work}: ${figure}${verdict}`);
}

/**
 * Times some work at a size and at ten times that, which takes about ten times as long if it is linear. `prepare`
 * makes the work for a size, and `floor`, where there is one, the least that it must do, under a name. A `#` in `work` is the size.
 */
export async function reportGrowth(work, size, prepare, floor) {
  const works = [prepare(size), prepare(10 * size), ...(floor ? [floor.prepare(10 * size)] : [])];
  const [short, long, least] = await bestTimes(works, 3);
  const figures = [
    `${long.toFixed(1)} ms`,
    ...(floor ? [`${(long / least).toFixed(1)}× the time of ${floor.name}`] : []),
    `${(long / short).toFixed(1)}× that for a tenth`,
  ];
  report(work.replace('#', 10 * size), figures.join(', '), 'at most 15×', long < 15 * short);
}

export const machine = `${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`;
