// Holds each bundle to its recorded size plus 2%. With --update, records the sizes as they are.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import {
  elements,
  engineScript,
  entryPoints,
  picturesScript,
  plugins,
} from '../../.build/entry-points.mjs';
import { minify } from '../../.build/minify.mjs';
import { splitBundle } from './split.mjs';

const RECORD = 'test/package/sizes.json';
const ALLOWANCE = 1.02;
/** No record lifts these. */
const CEILINGS = {
  '{ Board, Disk, DiskMove } from hanoi-board': 9000,
};
const TARGETS = {
  'first load of hanoi-board/element': 52_000,
  'first load of hanoi-board/lite': 36_000,
};

const gzipped = (code) => gzipSync(code, { level: 9 }).length;

async function measure() {
  const sizes = {};
  for (const { script } of [...elements, engineScript, picturesScript, plugins])
    sizes[script] = gzipped(readFileSync(script));
  const engines = entryPoints.filter(({ kind }) => kind === 'engine');
  const imports = [
    ['{ Board, Disk, DiskMove }', engines[0]],
    ...engines.map((engine) => ['*', engine]),
  ];
  for (const [names, { specifier, module }] of imports) {
    const { code } = await minify(`export ${names} from './${module}';`);
    sizes[`${names} from ${specifier}`] = gzipped(code);
  }
  for (const specifier of ['hanoi-board/element', 'hanoi-board/lite']) {
    const chunks = (await splitBundle(`import '${specifier}';`)).filter(({ isFirst }) => isFirst);
    sizes[`first load of ${specifier}`] = chunks.reduce((sum, { code }) => sum + gzipped(code), 0);
  }
  return sizes;
}

const sizes = await measure();
if (process.argv.includes('--update')) writeFileSync(RECORD, `${JSON.stringify(sizes, null, 2)}\n`);
const recorded = JSON.parse(readFileSync(RECORD, 'utf8'));

console.log('Bytes, minified and gzipped:');
for (const [name, size] of Object.entries(sizes)) {
  const limit = Math.min(Math.floor((recorded[name] ?? 0) * ALLOWANCE), CEILINGS[name] ?? Infinity);
  const notes = [`limit: ${limit}; ${size > limit ? 'EXCEEDED' : 'kept'}`];
  const target = TARGETS[name];
  if (target) notes.push(`target: under ${target}; ${size < target ? 'met' : 'MISSED'}`);
  console.log(`  ${name}: ${size} (${notes.join(') (')})`);
  if (size > limit) process.exitCode = 1;
}
if (process.exitCode) console.error('If the growth is meant, run `npm run size:update`.');
