// Runs every benchmark in this folder, or those named: `npm run bench -- hanoi dots`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { games } from '../../.build/entry-points.mjs';

const folder = new URL('./', import.meta.url);
const files = readdirSync(folder);
// The other files here are the benchmarks' helpers and tools.
const known = [
  ...games,
  'hints',
  'arbitraries',
  'pictures',
  'cli',
  'browser',
  'moves',
  'first-frame',
].filter((name) => files.includes(`${name}.mjs`));
const asked = process.argv.slice(2);

const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Please choose from ${known.join(', ')}.`);
  process.exit(1);
}

// Each has a process of its own, so that none inherits another's heap or compiled code.
for (const name of asked.length ? asked : known) {
  const file = fileURLToPath(new URL(`${name}.mjs`, folder));
  const { status } = spawnSync(process.execPath, ['--expose-gc', file], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
