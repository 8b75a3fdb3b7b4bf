import { entryPoints } from './.build/entry-points.mjs';

export default {
  entry: [
    ...entryPoints.map(({ source }) => source),
    'src/cli/main.ts',
    // The classic script, which the build writes, calls `provideReader`.
    'src/hanoi/element/notations.ts',
    'test/bench/*.mjs',
  ],
  project: ['src/**/*.ts'],
  include: ['files', 'exports', 'types', 'duplicates'],
  // A declaration file must be able to name the types of what it exports.
  ignoreExportsUsedInFile: { interface: true, type: true },
};
