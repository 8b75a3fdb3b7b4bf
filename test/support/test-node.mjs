// Runs one suite of the tests that need no browser runner. Node 20 expands no globs, nor does every shell.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { games } from '../../.build/entry-points.mjs';

/** The suites that span several folders of `test/`. Any other suite is the folder of its name. */
const FOLDERS = {
  engines: ['core', 'match', ...games],
  package: ['package', 'cli'],
};

const [suite] = process.argv.slice(2);
const folders = (FOLDERS[suite] ?? [suite]).map((folder) => join('test', folder));
const files = folders.flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.test.ts') && !/^element[\\/]/.test(file))
    .map((file) => join(folder, file)),
);
if (!files.length) throw new Error(`There are no tests in ${folders.join(', ')}.`);

const flags = ['--test', '--test-reporter=spec', `--test-concurrency=${availableParallelism()}`];
const { status } = spawnSync(process.execPath, ['--import=tsx', ...flags, ...files], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
