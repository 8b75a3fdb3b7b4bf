// How the templates, the classic scripts, and the bundles whose size is checked, are made small.
import { resolve } from 'node:path';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transform } from 'esbuild';
import { rollup } from 'rollup';

const INLINE = 'inline:';

/** A name by which a piece of code can be imported. */
export const inline = (code) => JSON.stringify(INLINE + code);

/** Takes the spaces and comments out of `html` and `css` templates, which a user's minifier leaves in. */
export const minifyTemplates = () =>
  minifyLiterals({ failOnError: true, exclude: '**/node_modules/**' });

/** Rollup's input options for one minified file that holds `code` and all that it imports. */
export function minifiedBundle(code) {
  return {
    input: 'entry.js',
    plugins: [
      {
        name: 'inline',
        resolveId(id, importer) {
          if (!importer || id.startsWith(INLINE)) return id;
          return importer.startsWith(INLINE) ? resolve(id) : null;
        },
        load: (id) =>
          id === 'entry.js' ? code : id.startsWith(INLINE) ? id.slice(INLINE.length) : null,
      },
      {
        // Safari before 16.4 would refuse the whole script for these, and so not even say why.
        name: 'lookbehind',
        renderChunk: (chunk) =>
          transform(chunk, {
            supported: { 'regexp-lookbehind-assertions': false },
          }).then(({ code }) => code),
      },
      nodeResolve({ browser: true, exportConditions: ['production'] }),
      // Of property names only `#private` ones are shortened: two copies of the package on one
      // page must agree on all the others.
      terser({
        ecma: 2022,
        // Hoisting puts the functions side by side, where gzip finds more that repeats.
        compress: { passes: 2, hoist_funs: true, inline: 1 },
        // A page that names no encoding would misread any other character.
        format: { comments: /^!/, ascii_only: true },
      }),
    ],
  };
}

/** Bundles `code` in memory. Gives the minified `code`, and the `modules` that went into it. */
export async function minify(code) {
  const { input, plugins } = minifiedBundle(code);
  const bundle = await rollup({ input, plugins: [...plugins, minifyTemplates()] });
  const { output } = await bundle.generate({ format: 'es' });
  return output[0];
}
