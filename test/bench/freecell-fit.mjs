// Fits sets of weights for the solver, and prints them. src/freecell/solver/weights.ts keeps them:
//
//   node --import tsx test/bench/freecell-fit.mjs [generations]
//
// Each set is fitted on deals that the sets before it do not solve in their first pass, by the
// cross-entropy method: try random sets around a mean, and move the mean to the best of them.
import { dealPosition } from '../../src/freecell/deal.js';
import { FIRST_CAPS } from '../../src/freecell/solver/passes.js';
import { Search } from '../../src/freecell/solver/search.js';

/** Fitting takes deals from here upwards. The benchmark measures only deals below. */
const FIRST_DEAL = 2_000_001;
const GENERATIONS = Number(process.argv[2] ?? 50);
const CANDIDATES = 32;
const KEPT = 8;
/**
 * For each set: the cap of its trials, how many deals a generation tries, and how many states one
 * move less is worth.
 */
const GOALS = [
  { cap: FIRST_CAPS[0], deals: 500, statesPerMove: 2 },
  { cap: FIRST_CAPS[1], deals: 300, statesPerMove: 1 },
  { cap: 1500, deals: 120, statesPerMove: 1 },
];
const FIRST_GUESS = {
  move: 17,
  card: 50,
  lowBase: 8,
  loose: 50,
  blocks: 30,
  blocksLow: 4,
  coversPlace: 25,
  coversNext: 18,
  cell: 140,
  column: 95,
  noRoom: 125,
  roomForOne: 60,
  fillsColumn: 30,
  digsOn: 75,
  splits: -30,
  uncoversNext: 115,
  uncoversMover: 50,
  uncoversTwo: 65,
  uncoversPlace: 45,
};

const search = new Search(Math.max(...GOALS.map(({ cap }) => cap)));
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));
const average = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Park and Miller's generator, seeded so that a fit can be repeated. */
let seed = 1;
const uniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());

function solves(position, weights, cap) {
  search.start(position, weights, cap);
  return search.advance(2 ** 30) === 'solved';
}

/** A pass that fails counts as a long solution, found after as many states again. */
function loss(position, weights, { cap, statesPerMove }) {
  if (!solves(position, weights, cap)) return 2 * cap + statesPerMove * 110;
  return search.size + statesPerMove * search.solution(false).length;
}

let nextDeal = FIRST_DEAL;
function dealsThatBeat(sets, count) {
  const positions = [];
  while (positions.length < count) {
    const position = dealPosition(nextDeal++);
    if (!sets.some((weights, at) => solves(position, weights, FIRST_CAPS[at])))
      positions.push(position);
  }
  return positions;
}

function fit(guess, positions, goal) {
  let mean = guess;
  let spread = mapValues(guess, (value) => 1 + Math.abs(value) / 3);
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const trials = Array.from(
      { length: goal.deals },
      () => positions[Math.floor(uniform() * positions.length)],
    );
    const best = Array.from({ length: CANDIDATES }, () =>
      mapValues(mean, (value, name) => Math.round(value + spread[name] * normal()) | 0),
    )
      .map((weights) => ({ weights, loss: average(trials.map((at) => loss(at, weights, goal))) }))
      .sort((a, b) => a.loss - b.loss)
      .slice(0, KEPT);
    // The spread changes slowly, or noise would shrink it before the mean has arrived.
    spread = mapValues(spread, (value, name) => {
      const variance = average(best.map(({ weights }) => (weights[name] - mean[name]) ** 2));
      return Math.max(0.4, Math.sqrt(0.85 * value ** 2 + 0.15 * variance));
    });
    mean = mapValues(mean, (_, name) => average(best.map(({ weights }) => weights[name])));
    if (generation % 10 === 0) console.error(`generation ${generation}: loss ${best[0].loss | 0}`);
  }
  return mapValues(mean, (value) => Math.round(value) | 0);
}

const sets = [];
for (const goal of GOALS) {
  sets.push(fit(sets.at(-1) ?? FIRST_GUESS, dealsThatBeat(sets, goal.deals * 25), goal));
}
console.log(mapValues(FIRST_GUESS, (_, name) => sets.map((set) => set[name])));
console.error(`Fitted on deals ${FIRST_DEAL} to ${nextDeal - 1}.`);
