// The CommonJS build, made from the built modules. It is for loaders that cannot require an ES module, such as Jest's.
// Node and bundlers can, and `exports` gives them the modules, so that a program holds one copy of each class.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import inject from '@rollup/plugin-inject';
import { commonJsEntries } from './entry-points.mjs';

const GLOBALS = resolve('.build/node-globals.mjs');
const NOT_FOR_ENGINES = /(^|\/)(element|lite|jspsych|cli|cjs)\//;

/** TypeScript takes a declaration file's format from the nearest package.json, so each needs a copy. */
const declarations = {
  name: 'declarations',
  generateBundle() {
    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    emit('package.json', JSON.stringify({ type: 'commonjs', sideEffects: false }));
    const files = readdirSync('dist', { recursive: true })
      .map((file) => file.replaceAll('\\', '/'))
      .filter((file) => file.endsWith('.d.ts') && !NOT_FOR_ENGINES.test(file));
    for (const file of files) {
      // `#private` would make a class and its copy two types, and a required board unfit for an element.
      const source = readFileSync(`dist/${file}`, 'utf8').replace(/^ *#private;\r?\n/gm, '');
      writeFileSync(`dist/${file}`, source);
      emit(file, source);
    }
  },
};

export const commonJs = {
  input: commonJsEntries.map(({ module }) => module),
  external: ['fast-check'],
  treeshake: false,
  output: {
    dir: 'dist/cjs',
    format: 'cjs',
    generatedCode: 'es2015',
    esModule: true,
    interop: 'esModule',
    preserveModules: true,
    preserveModulesRoot: 'dist',
    entryFileNames: ({ facadeModuleId }) =>
      facadeModuleId === GLOBALS ? 'node-globals.js' : '[name].js',
  },
  plugins: [
    inject({
      exclude: GLOBALS,
      MessageChannel: [GLOBALS, 'MessageChannel'],
      TextDecoder: [GLOBALS, 'TextDecoder'],
    }),
    // This library takes its `TextDecoder` out of `globalThis`.
    inject({ include: 'dist/vendor/@exodus/bytes/encoding-browser*', globalThis: [GLOBALS, '*'] }),
    declarations,
  ],
};
