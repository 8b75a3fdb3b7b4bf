import fc from 'fast-check';

const settings = {
  seed: Number(process.env.SEED ?? 1883),
  numRuns: Number(process.env.RUNS ?? 200),
};

/** Checks a property with a fixed seed. `SEED` and `RUNS` in the environment explore further. */
export function check<Values>(property: fc.IProperty<Values>, shareOfRuns = 1) {
  fc.assert(property, { ...settings, numRuns: Math.ceil(settings.numRuns * shareOfRuns) });
}

/** The same for a property that awaits. */
export function checkAsync<Values>(property: fc.IAsyncProperty<Values>, shareOfRuns = 1) {
  return fc.assert(property, { ...settings, numRuns: Math.ceil(settings.numRuns * shareOfRuns) });
}
