// Runs the `engines`, `package`, `long`, `installs`, `git` or `docs` tests.
// Node 20 expands no globs, nor does every shell.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { games } from '../../.build/entry-points.mjs';

/** The tests of the package that take too long for `npm test`. They are the suite `long`. */
const LONG = /^(checker|experiment|frameworks|grading|large-input|presenting)\.test/;

const [suite] = process.argv.slice(2);
const folders = { engines: ['core', 'match', ...games], long: ['package'] }[suite] ?? [suite];
const files = folders
  .map((folder) => join('test', folder))
  .filter(existsSync)
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith('.test.ts') && !/^element[\\/]/.test(file))
      .filter((file) => LONG.test(file) === (suite === 'long'))
      .map((file) => join(folder, file)),
  );
if (!files.length) throw new Error(`There are no tests in ${folders.join(', ')}.`);

const flags = ['--test', '--test-reporter=spec', `--test-concurrency=${availableParallelism()}`];
const { status } = spawnSync(process.execPath, ['--import=tsx', ...flags, ...files], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
