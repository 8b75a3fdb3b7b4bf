// The Hanoi engine against the code that people would otherwise write by hand.
import assert from 'node:assert/strict';
import { Board, distance, solve, verify } from 'hanoi-board';
import { bestTimes, machine, report } from './measure.mjs';

const DISKS = 20;
const MOVES = 2 ** DISKS - 1;

/** The textbook solution. */
function* hanoi(disk, from, to, via) {
  if (disk === 0) return;
  yield* hanoi(disk - 1, from, via, to);
  yield { disk, from, to };
  yield* hanoi(disk - 1, via, to, from);
}

const game = [...hanoi(DISKS, 1, 3, 2)];
const tower = () => [[], Array.from({ length: DISKS }, (_, level) => DISKS - level), [], []];
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/** The floor for `disk,peg` text: one loop over character codes, with a bit mask per peg. */
function checkPairs(text) {
  const masks = Int32Array.of(0, MOVES, 0, 0);
  let count = 0;
  for (let at = 0, disk = 0, number = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 48) {
      number = number * 10 + code - 48;
      continue;
    }
    if (code === 44) {
      disk = number;
    } else {
      const bit = 1 << (disk - 1);
      const from = masks[1] & bit ? 1 : masks[2] & bit ? 2 : 3;
      if (from === number || (masks[from] | masks[number]) & (bit - 1)) break;
      masks[from] ^= bit;
      masks[number] ^= bit;
      count++;
    }
    number = 0;
  }
  return count;
}

/** The usual checker: split into lines, one regular expression each, arrays as stacks. */
function checkSentences(text) {
  const stacks = tower();
  let count = 0;
  for (const line of text.split('\n')) {
    const match = /Move disk (\d+) from Peg (\d) to Peg (\d)/.exec(line);
    if (!match) continue;
    const [disk, from, to] = [+match[1], stacks[+match[2]], stacks[+match[3]]];
    if (from.at(-1) !== disk || to.at(-1) < disk) break;
    to.push(from.pop());
    count++;
  }
  return count;
}

/** The usual scorer: arrays as stacks, and each move as its disk and two pegs from 0. */
function score(moves, partsOf) {
  const stacks = tower().slice(1);
  let count = 0;
  for (const move of moves) {
    const [disk, source, target] = partsOf(move);
    const [from, to] = [stacks[source], stacks[target]];
    if (from.at(-1) !== disk || to.at(-1) < disk) break;
    to.push(from.pop());
    count++;
  }
  return count;
}

const scoreTriples = (text) => score(JSON.parse(text.slice(text.indexOf('['))), (move) => move);
const scoreObjects = (text) => score(JSON.parse(text), ({ disk, from, to }) => [disk, from, to]);
/** For CSV whose disk is in column `first`, from 0, and its pegs in the next two. */
const scoreCsv = (first) => (text) =>
  score(text.trim().split('\n').slice(1), (row) => {
    const cells = row.split(',');
    return [+cells[first], +cells[first + 1], +cells[first + 2]];
  });

/** The usual board: arrays as stacks, every move checked and recorded. */
class PlainBoard {
  stacks = tower();
  history = [];

  move(disk, to) {
    const from = this.stacks.findIndex((stack) => stack[stack.length - 1] === disk);
    const target = this.stacks[to];
    if (from < 0 || from === to || target[target.length - 1] < disk) throw new Error('Illegal');
    target.push(this.stacks[from].pop());
    this.history.push({ disk, from, to });
  }
}

/** Times the engine and a baseline. Each returns a count, which shows that it did the whole job. */
async function compare(work, engine, baseline, target, holds, count = MOVES) {
  const works = [engine, baseline].map((run) => () => assert.equal(run(), count));
  const [ours, theirs] = await bestTimes(works);
  const ratio = ours / theirs;
  const verdict = ratio > 1 ? `${ratio.toFixed(2)}× its time` : `${(1 / ratio).toFixed(1)}× faster`;
  report(work, `${ms(ours)} against ${ms(theirs)}, ${verdict}`, target, holds?.(ratio));
}

const lines = (spell, header = '') => `${header}${game.map(spell).join('\n')}\n`;

function compareReading(work, spelled, baseline, target, holds) {
  // Through bytes, so that the text is laid out in memory as a file's would be.
  const text = Buffer.from(spelled).toString();
  const engine = () => {
    const { optimal, moveCount } = verify(text, { disks: DISKS });
    return optimal && moveCount;
  };
  return compare(work, engine, () => baseline(text), target, holds);
}

const sentence = ({ disk, from, to }) => `Move disk ${disk} from Peg ${from} to Peg ${to}`;

const NO_SLOWER = ['no slower', (ratio) => ratio <= 1];
const TWICE_AS_FAST = ['at most half its time', (ratio) => ratio <= 0.5];

console.log(`Hanoi, on ${machine}`);
const fromZero = game.map(({ disk, from, to }) => ({ disk, from: from - 1, to: to - 1 }));
const triples = fromZero.map(({ disk, from, to }) => `[${disk}, ${from}, ${to}]`);
const row = (_, index) => Object.values(fromZero[index]).join();
for (const [notation, spell, scorer] of [
  ['moves = [[1, 0, 2], …]', () => `moves = [${triples.join(', ')}]`, scoreTriples],
  ['the same, one a line', () => `moves = [\n  ${triples.join(',\n  ')}\n]`, scoreTriples],
  ['JSON objects', () => JSON.stringify(fromZero), scoreObjects],
  ['the same, indented', () => JSON.stringify(fromZero, null, 1), scoreObjects],
  [
    'the same, numbered',
    () => JSON.stringify(fromZero.map((move, index) => ({ step: index + 1, ...move }))),
    scoreObjects,
  ],
  ['CSV', () => lines(row, 'disk_id,from_peg,to_peg\n'), scoreCsv(0)],
  [
    'the same, numbered',
    () => lines((_, index) => `${index + 1},${row(_, index)}`, 'step,disk,from,to\n'),
    scoreCsv(1),
  ],
]) {
  await compareReading(
    `verify, ${notation}, against a scorer for it`,
    spell(),
    scorer,
    ...TWICE_AS_FAST,
  );
}
await compareReading(
  'verify, disk,peg text, against the floor',
  lines(({ disk, to }) => `${disk},${to}`),
  checkPairs,
  'at most 4× its time',
  (ratio) => ratio <= 4,
);
await compareReading(
  'verify, sentences, against one regular expression a line',
  lines(sentence),
  checkSentences,
  ...TWICE_AS_FAST,
);
await compareReading(
  'verify, numbered sentences (no line repeats), against the same',
  lines((move, index) => `${index + 1}. ${sentence(move)}`),
  checkSentences,
  ...NO_SLOWER,
);

await compare(
  'Iterating solve, against the recursive generator',
  () => {
    let total = 0;
    for (const move of solve({ disks: DISKS })) total += move.disk;
    return total;
  },
  () => {
    let total = 0;
    for (const move of hanoi(DISKS, 1, 3, 2)) total += move.disk;
    return total;
  },
  'at least 20× faster',
  (ratio) => ratio <= 1 / 20,
  2 * MOVES - DISKS,
);

function playOnBoard() {
  const board = new Board({ disks: DISKS });
  for (const { disk, to } of game) board.move(disk, to);
  return board;
}

await compare(
  'board.move, against arrays as stacks',
  () => playOnBoard().moveCount,
  () => {
    const board = new PlainBoard();
    for (const { disk, to } of game) board.move(disk, to);
    return board.history.length;
  },
  ...NO_SLOWER,
);

const CALLS = 10_000;
const distances = (disks, allowedMoves) => {
  const [start, goal] = ['1231', '3122'].map((digits) => digits.repeat(disks / 4));
  return () => {
    let calls = 0;
    while (calls < CALLS && distance(start, goal, 3, allowedMoves) > 0n) calls++;
    return calls;
  };
};
for (const allowedMoves of [undefined, 'cyclic']) {
  await compare(
    `distance, ${allowedMoves ?? 'classic'}, ${CALLS} calls, 64 disks against 8`,
    distances(64, allowedMoves),
    distances(8, allowedMoves),
    'at most 16× its time',
    (ratio) => ratio <= 16,
    CALLS,
  );
}

function usedMegabytes() {
  // The second collection frees the buffers that the first found unused.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

const before = usedMegabytes();
const board = playOnBoard();
const used = usedMegabytes() - before;
report(`A board of ${board.moveCount} moves`, `${used.toFixed(1)} MB`, 'under 20 MB', used < 20);

// Ten times the input takes about ten times as long if reading is linear, and a hundred if quadratic.
for (const unit of ['[', '1', ' ', '1 ', '[1,3]']) {
  const lines = [1e6, 1e7].map((size) => unit.repeat(size / unit.length));
  const works = lines.map((line) => () => verify(line, { disks: 3 }));
  const [short, long] = await bestTimes(works, 2);
  const figure = `${ms(long)}, ${(long / short).toFixed(1)}× the time of 1 MB`;
  report(`verify, a 10 MB line of "${unit}"`, figure, 'linear', long < 30 * short);
}

// A reply that has lost its line breaks, or a model that repeats itself until it is stopped.
const UNITS = [
  'A->B B->A ',
  'Move disk 1 from A to B. Then we wait. ',
  'moves = [[1, 0, 2]] ',
  'Peg 0: [3, 2, 1] ',
  '\\boxed{7} ',
  '(a) ',
];
const replies = UNITS.map((unit) =>
  `Here it is.\n${unit.repeat(2e6 / unit.length)}`.slice(0, 1_990_000),
);
const slowest = Math.max(
  ...(await bestTimes(
    replies.map((reply) => () => verify(reply, { disks: 3 })),
    2,
  )),
);
report(
  `verify, the slowest of ${UNITS.length} replies with a 2 MB line`,
  ms(slowest),
  'under a second',
  slowest < 1000,
);
