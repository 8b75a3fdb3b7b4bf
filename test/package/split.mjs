// Bundles a user's program as a bundler that splits does.
import { basename } from 'node:path';
import { build } from 'esbuild';

const ENTRY = 'stdin.js';

/**
 * The minified chunks of `code`, whose entry is `stdin.js`. Each has its `name` and `code`, the `files` that put
 * a byte into it, and `isFirst` if it is loaded before the program runs.
 * @param {string} code
 */
export async function splitBundle(code, resolveDir = '.') {
  const { metafile, outputFiles } = await build({
    stdin: { contents: code, resolveDir },
    bundle: true,
    splitting: true,
    format: 'esm',
    minify: true,
    metafile: true,
    outdir: '.',
    logLevel: 'error',
    write: false,
  });
  const first = new Set([ENTRY]);
  for (const name of first) {
    for (const { path, kind } of metafile.outputs[name].imports) {
      if (kind === 'import-statement') first.add(path);
    }
  }
  return outputFiles.map(({ path, text }) => {
    const name = basename(path);
    const { inputs } = metafile.outputs[name];
    const files = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
    return { name, code: text, files, isFirst: first.has(name) };
  });
}
