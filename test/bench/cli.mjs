// Marks chatbot-like replies through the command: one, a CSV of them, and JSON Lines under a small heap.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { Board, formatMoveLog, solve } from 'hanoi-board';
import { bestTimes, machine, report, reportGrowth } from './measure.mjs';

const HEAP_MB = 96;
const PROSE = 'To move the tower, first move all but the largest disk to the spare peg.\n'.repeat(
  8,
);

/** One reply for each size from 3 to 10 disks: some prose, the list, and a closing remark. */
const records = Array.from({ length: 8 }, (_, index) => {
  const disks = index + 3;
  const board = new Board({ disks });
  for (const move of solve({ disks })) board.move(move);
  const list = formatMoveLog(board.toLog(), { pattern: '[{disk}, {from}, {to}],', firstPeg: 0 });
  const reply = `${PROSE}\nmoves = [\n${list}]\n\nThat takes ${board.moveCount} moves.`;
  return { disks, reply };
});
const batch = records.map((record) => `${JSON.stringify(record)}\n`);
const bytes = Buffer.from(batch.join(''));
const batchesIn = (megabytes) => Math.ceil((megabytes * 1e6) / bytes.length);

/** Pipes so many megabytes through Node, which must end with 0. For `verify`, that says that all passed. */
const pipe = (megabytes, args) => async () => {
  const child = spawn(process.execPath, [`--max-old-space-size=${HEAP_MB}`, ...args], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  Readable.from(Array(batchesIn(megabytes)).fill(bytes)).pipe(child.stdin);
  assert.deepEqual(await once(child, 'exit'), [0, null]);
};

const VERIFY = 'dist/cli/main.js verify --first-peg 0'.split(' ');
const VERIFY_LINES = [...VERIFY, '--jsonl'];
const PARSE = ['-e', "readline.createInterface(process.stdin).on('line', JSON.parse)"];

/** Runs Node on an input. Reading extra certificates would slow its start, and so flatter the ratios. */
const run = (args, input) => () => {
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const options = { input, env, stdio: ['pipe', 'ignore', 'ignore'] };
  assert.equal(spawnSync(process.execPath, args, options).status, 0);
};

console.log(`The command line, on ${machine}`);
const [one, start] = await bestTimes(
  [run([...VERIFY, '--disks', '3'], records[0].reply), run(['-e', '0'])],
  20,
);
report(
  'verify, one reply of three disks, against node -e 0',
  `${one.toFixed(0)} ms against ${start.toFixed(0)} ms, ${(one / start).toFixed(2)}× its time`,
  'at most 1.8×',
  one <= 1.8 * start,
);

/** So many replies of three to five disks. */
const classOf = (count) => Array.from({ length: count }, (_, index) => records[index % 3]);
const asCsv = (rows) =>
  `disks,reply\n${rows.map(({ disks, reply }) => `${disks},"${reply}"\n`).join('')}`;
const asJsonLines = (rows) => rows.map((record) => JSON.stringify(record)).join('\n');
await reportGrowth(
  'A CSV of # replies',
  500,
  (count) => run([...VERIFY, '--field', 'reply', '--csv'], asCsv(classOf(count))),
  {
    name: 'the same as JSON Lines',
    prepare: (count) => run(VERIFY_LINES, asJsonLines(classOf(count))),
  },
);

const [short, long, floor] = await bestTimes(
  [pipe(40, VERIFY_LINES), pipe(400, VERIFY_LINES), pipe(400, PARSE)],
  1,
);
const rate = Math.round((batchesIn(400) * batch.length * 1000) / long);
const size = (bytes.length / batch.length / 1000).toFixed(1);
report(
  `400 MB of replies of ${size} kB, under a ${HEAP_MB} MB heap`,
  `${rate} replies a second, ${(long / floor).toFixed(1)}× the time of only parsing the JSON`,
);
report(
  'The same against 40 MB',
  `${(long / short).toFixed(1)}× its time`,
  'at most 12×',
  long < 12 * short,
);
