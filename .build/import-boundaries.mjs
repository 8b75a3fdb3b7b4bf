// An ESLint rule: imports in src/ point one way, from an element to its game and the base, and on to match and core.
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const src = fileURLToPath(new URL('../src', import.meta.url));

/** Folders inside a layer that are layers of their own. */
const INNER = ['element', 'lite', 'testing', 'pictures', 'features', 'pegs', 'widgets'];

/** A folder such as `core` or `hanoi`, or an inner one such as `element/pegs` or `hanoi/element`. */
function layerOf(path) {
  const [top, next] = relative(src, path).split(sep);
  return INNER.includes(next) ? `${top}/${next}` : top;
}

const BASE = ['element', 'match', 'core', 'lit'];
const SHARED = {
  core: ['@exodus', 'd3-dsv'],
  match: ['core'],
  element: BASE,
  'element/widgets': BASE,
  'element/features': ['element/widgets', ...BASE],
  'element/pegs': BASE,
  cli: ['hanoi', 'core', '@exodus', 'd3-dsv', 'node'],
  jspsych: ['hanoi', 'hanoi/lite', 'london', 'london/lite'],
};

/** The other layers and the packages that a layer may import. */
function allowedIn(layer) {
  const [game, kind] = layer.split('/');
  const parts = {
    element: [game, 'element/features', 'element/widgets', 'element/pegs', ...BASE],
    lite: [`${game}/element`, 'element/pegs', ...BASE],
    pictures: [game, 'core'],
    testing: [game, 'core', 'fast-check'],
  };
  return SHARED[layer] ?? parts[kind] ?? ['core', 'match', 'd3-dsv'];
}

export const importBoundaries = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const layer = layerOf(context.filename);
    const allowed = [layer, ...allowedIn(layer)];
    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration'({
        source,
      }) {
        if (typeof source?.value !== 'string') return;
        const target = source.value.startsWith('.')
          ? layerOf(resolve(dirname(context.filename), source.value))
          : source.value.split(/[/:]/)[0];
        const isInternal =
          target !== layer && source.value.startsWith('.') && !source.value.endsWith('/index.js');
        if (isInternal && layer === 'jspsych') {
          context.report({ node: source, message: `${layer} may use only the public API.` });
        }
        if (allowed.includes(target)) return;
        const message = `${layer} may not import ${target}, only ${allowed.join(', ')}.`;
        context.report({ node: source, message });
      },
    };
  },
};
