import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { commonJs } from './.build/commonjs.mjs';
import {
  elements,
  engineScript,
  entryPoints,
  picturesScript,
  plugins,
} from './.build/entry-points.mjs';
import { createManifest } from './.build/manifest.mjs';
import { inline, minifiedBundle, minifyTemplates } from './.build/minify.mjs';
import { createCssData, createHtmlData } from './.build/vscode-data.mjs';

const asset = (fileName, create) => ({
  name: fileName,
  generateBundle() {
    this.emitFile({ type: 'asset', fileName, source: create() });
  },
});

const writeJson = (path, data) => writeFileSync(path, JSON.stringify(data, null, 2));

/** These are copied into dist/, so that a page can import an engine with no bundler or import map. */
const VENDORED = ['@exodus/bytes', 'd3-dsv'];
const licenceOf = (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`;

/** Whose code a classic script may hold, by a part of its path. */
const CREDITS = {
  '/lit-html/': 'Lit, (c) Google LLC, BSD-3-Clause',
  '/@exodus/bytes/': '@exodus/bytes, (c) Exodus Movement, MIT',
  '/d3-dsv/': 'd3-dsv, (c) Mike Bostock, ISC',
};
function banner({ moduleIds, modules }) {
  const paths = moduleIds
    .filter((id) => modules[id].renderedLength)
    .join()
    .replaceAll('\\', '/');
  const credits = Object.keys(CREDITS).filter((path) => paths.includes(path));
  const names = ['hanoi-board, MIT', ...credits.map((path) => CREDITS[path])];
  return `/*! ${names.join('; ')}. See dist/vendor/LICENSES.txt in the package. */`;
}
const asScript = (file) => ({
  file,
  format: 'iife',
  generatedCode: 'es2015',
  inlineDynamicImports: true,
  banner,
});

/** One readable module and one declaration file for each source file. */
const modules = {
  input: [...entryPoints.map(({ source }) => source), 'src/cli/main.ts'],
  external: /^(lit|fast-check|jspsych|node:\w+)($|\/)/,
  // Tree shaking is for the user's bundler, which knows what is used.
  treeshake: false,
  output: {
    dir: 'dist',
    preserveModules: true,
    preserveModulesRoot: 'src',
    entryFileNames: ({ name }) => `${name.replace(/.*node_modules/, 'vendor')}.js`,
  },
  plugins: [
    { name: 'clean', buildStart: () => rmSync('dist', { recursive: true, force: true }) },
    nodeResolve({ browser: true }),
    asset('vendor/LICENSES.txt', () => [...VENDORED, 'lit'].map(licenceOf).join('\n\n')),
    // Checking types would double the build's time, and `npm run lint` does it.
    typescript({ declaration: true, outDir: 'dist', noEmit: false, noCheck: true }),
    minifyTemplates(),
    asset('move-log.schema.json', () => readFileSync('src/move-log.schema.json')),
    {
      name: 'manifest',
      async writeBundle() {
        const manifest = await createManifest();
        writeJson('dist/custom-elements.json', manifest);
        writeJson('dist/vscode.html-custom-data.json', createHtmlData(manifest));
        writeJson('dist/vscode.css-custom-data.json', createCssData(manifest));
      },
    },
  ],
};

/** Node checks an import at each use, which makes FreeCell's search half as slow again as in one module. */
const SEARCH = 'dist/freecell/solver/search.js';
const inlinedSearch = { input: SEARCH, output: { file: SEARCH } };

/** The command as one file of CommonJS, since loading its hundred ES modules takes longer than Node's own start. */
const COMMAND = 'dist/cli/main.js';
const command = {
  input: COMMAND,
  external: /^node:/,
  output: { file: COMMAND, format: 'cjs', generatedCode: 'es2015' },
  plugins: [
    {
      name: 'command',
      generateBundle: () => rmSync('dist/cli', { recursive: true }),
      writeBundle() {
        writeJson('dist/cli/package.json', { type: 'commonjs' });
        // npm makes a command executable only when it links it, and a rebuild replaces the file.
        chmodSync(COMMAND, 0o755);
      },
    },
  ],
};

/** The main script has the whole engine on a global, so its element need not wait for the reader. */
const WITH_ENGINE = `
  import * as engine from './${engineScript.module}';
  import { provideReader } from './dist/hanoi/element/notations.js';
  provideReader(engine);
  globalThis.${engineScript.global} = engine;`;

/** An element with its engine and Lit in one file, made from the modules above. */
const classicScript = ({ module, script, tag }) => ({
  // The fallback comes first, since in an old browser the rest may throw.
  ...minifiedBundle(`
    import ${inline(`import { defineFallback } from './dist/element/define.js'; defineFallback('${tag}');`)};
    ${tag === 'hanoi-board' ? `import ${inline(WITH_ENGINE)};` : ''}
    import './${module}';`),
  output: asScript(script),
});

const globalScript = ({ module, script, global }) => ({
  ...minifiedBundle(`export * from './${module}';`),
  output: { ...asScript(script), name: global },
});

const pluginScript = ({ module, script }) => ({
  ...minifiedBundle(`
    import { HanoiPlugin, LondonPlugin } from './${module}';
    Object.assign(globalThis, { jsPsychHanoi: HanoiPlugin, jsPsychLondon: LondonPlugin });`),
  output: asScript(script),
});

/**
 * If the element's reader shared its modules with the engine, esbuild would load them at once in any program that
 * imports `Board`. It comes after the classic scripts, which are to hold one copy.
 */
const READER = 'dist/hanoi/element/reader.js';
const inlinedReader = { input: READER, output: { file: READER } };

export default [
  modules,
  inlinedSearch,
  commonJs,
  command,
  ...elements.map(classicScript),
  globalScript(engineScript),
  globalScript(picturesScript),
  pluginScript(plugins),
  inlinedReader,
];
