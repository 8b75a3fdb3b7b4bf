// What the package offers, read from the folders of src/ so that no tool keeps a list of its own.
import { existsSync, readdirSync } from 'node:fs';

const PACKAGE = 'hanoi-board';
const MAIN_GAME = 'hanoi';
const src = new URL('../src/', import.meta.url);
const hasIndex = (folder) => existsSync(new URL(`${folder}/index.ts`, src));

/** The folders of src/ that hold a game, the main one first. */
export const games = [...new Set([MAIN_GAME, ...readdirSync(src).sort()])].filter(
  (folder) => folder !== 'jspsych' && hasIndex(folder),
);

function entryPoint(game, kind, folder) {
  return {
    game,
    kind,
    specifier: `${PACKAGE}/${folder}`.replace(`/${MAIN_GAME}`, ''),
    source: `src/${folder}/index.ts`,
    module: `dist/${folder}/index.js`,
    types: `dist/${folder}/index.d.ts`,
  };
}

/** The plugins for jsPsych, with their classic script. */
export const plugins = {
  ...entryPoint('jspsych', 'plugins', 'jspsych'),
  script: 'dist/jspsych-towers.min.js',
};

/** Every module that can be imported. `kind` is `engine`, `element`, `lite`, `testing`, `pictures` or `plugins`. */
export const entryPoints = games
  .flatMap((game) =>
    ['engine', 'element', 'lite', 'testing', 'pictures'].flatMap((kind) => {
      const folder = kind === 'engine' ? game : `${game}/${kind}`;
      return hasIndex(folder) ? entryPoint(game, kind, folder) : [];
    }),
  )
  .concat(plugins);

/** The entry points that need no DOM, each with its CommonJS build. */
export const commonJsEntries = entryPoints
  .filter(({ kind }) => ['engine', 'testing', 'pictures'].includes(kind))
  .map((entry) => ({
    ...entry,
    commonJs: entry.module.replace('dist/', 'dist/cjs/'),
    commonJsTypes: entry.types.replace('dist/', 'dist/cjs/'),
  }));

/** The entry points that register an element, each with its tag and its classic script. */
export const elements = entryPoints
  .filter(({ kind }) => ['element', 'lite'].includes(kind))
  .map((entry) => {
    const tag = `${entry.game}-${entry.kind === 'lite' ? 'lite' : 'board'}`;
    return { ...entry, tag, script: `dist/${tag}.min.js` };
  });

/** The main game's engine as a classic script, with its exports on a global. */
export const engineScript = {
  ...entryPoints[0],
  script: 'dist/hanoi-engine.min.js',
  global: 'Hanoi',
};

/** Its pictures likewise. */
export const picturesScript = {
  ...entryPoints.find(({ kind }) => kind === 'pictures'),
  script: 'dist/hanoi-pictures.min.js',
  global: 'HanoiPictures',
};
