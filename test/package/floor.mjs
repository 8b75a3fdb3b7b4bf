// Holds the elements' use of JavaScript, the DOM and CSS to the oldest browsers that they promise.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { relative } from 'node:path';
import ts from 'typescript';
import { entryPoints } from '../../.build/entry-points.mjs';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const LITE = { chrome: 111, firefox: 120, safari: 16.4, safari_ios: 16.4 };
const FULL = { chrome: 114, firefox: 125, safari: 17, safari_ios: 17 };

/** What is newer than a floor and yet does no harm, and why. A call behind `?.` needs no entry. */
const HARMLESS = {
  'light-dark()': 'lowered in element/sheets.ts',
  'round()': 'lowered in element/sheets.ts',
  'CSS.registerProperty': 'tried, and only WebKit needs it',
  'contain-intrinsic-inline-size': 'has a fallback under @supports',
  'content-visibility': 'speed',
  'content-visibility: auto': 'speed',
  'anchor-name': 'used only under @supports',
  'user-select': 'also given with its prefix',
  'print-color-adjust': 'also given with its prefix',
  'print-color-adjust: exact': 'also given with its prefix',
  'forced-color-adjust': 'missing only where colours are never forced',
  cursor: 'missing only where there is none',
  '-webkit-tap-highlight-color': 'looks',
  'scrollbar-color': 'looks',
  'scrollbar-width': 'looks',
  'text-wrap': 'looks',
};

/** The first browser of a floor that lacks a feature of MDN's data, even behind a prefix. */
function lackedBy(feature, floor) {
  const support = feature?.__compat?.support;
  const has = (browser) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added: added, flags, prefix }) =>
          added && !flags && !prefix && parseFloat(added.replace('≤', '')) <= floor[browser],
      );
  return support && Object.keys(floor).find((browser) => !has(browser));
}

/** MDN's entries for a CSS text, by their spelling. */
function* cssFeatures(text) {
  const kinds = [
    [/(?<=[{;]\s*)([a-z-]+)(?=:[^{]*;)/g, (name) => [name, css.properties[name]]],
    [/(?<![\w-]: ?|\w)::?([a-z-]+)/g, (name) => [`:${name}`, css.selectors[name]]],
    [/(?<=\w)::?([a-z-]+)/g, (name) => [`:${name}`, css.selectors[name]]],
    [/@([a-z-]+)/g, (name) => [`@${name}`, css['at-rules'][name]]],
    [/(?<!:)\b([a-z-]+)\(/g, (name) => [`${name}()`, css.types[name] ?? css.types.color[name]]],
    [/\d([a-z]+)\b/g, (name) => [name, css.types.length[name]]],
    [/(&)/g, () => ['nesting', css.selectors.nesting]],
  ];
  const code = text.replace(/\/\*.*?\*\/|@supports.*?\n {2}\}/gs, '');
  for (const [pattern, lookUp] of kinds)
    for (const [, name] of code.matchAll(pattern)) yield lookUp(name);
  for (const [, property, value] of code.matchAll(/([a-z-]+): ([a-z-]+);/g))
    yield [`${property}: ${value}`, css.properties[property]?.[value]];
}

/** A type's name and those of all that it extends, since MDN lists a mixin's members under its users. */
const namesOf = (type) => [
  ...[type.symbol?.name.replace(/^Readonly|Constructor$/, '') ?? []].flat(),
  ...((type.target ?? type).getBaseTypes() ?? []).flatMap(namesOf),
];

/** MDN's entry for a name, where that is declared by the language or the DOM. */
function builtInFeature(node, program, checker) {
  const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
  const { parent, text } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node)
    return [text, api[text] ?? javascript.builtins[text] ?? api.Window[text]];
  if (parent.parent.questionDotToken && parent.parent.expression === parent) return;
  const owner = checker.getApparentType(
    checker.getTypeAtLocation(parent.expression).getNonNullableType(),
  );
  for (const name of [parent.expression.getText().split('.').at(-1), ...namesOf(owner)]) {
    const members = api[name] ?? javascript.builtins[name.replace(/.+Array$/, 'TypedArray')];
    const feature = members?.[text] ?? members?.[`${text}_static`];
    if (feature) return [`${name}.${text}`, feature];
  }
  return [text, api[text]];
}

/** What the project's files under some entry points use that a floor lacks. */
function faultsIn(sources, floor, host) {
  const options = {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.NodeNext,
    strict: true,
    types: [],
  };
  const program = ts.createProgram(sources, options, host);
  const checker = program.getTypeChecker();
  const faults = new Set();
  function visit(node) {
    if (ts.isTypeNode(node)) return;
    const isCss = ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'css';
    const features = isCss
      ? cssFeatures(node.template.getText())
      : [(ts.isIdentifier(node) && builtInFeature(node, program, checker)) || []];
    for (const [name, feature] of features) {
      const browser = feature && !HARMLESS[name.split(': ')[0]] && lackedBy(feature, floor);
      const file = relative('.', node.getSourceFile().fileName);
      if (browser) faults.add(`${file}: ${name} is not in ${browser} ${floor[browser]}`);
    }
    node.forEachChild(visit);
  }
  program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile)
    .forEach(visit);
  return [...faults];
}

// A sample with known faults shows that the check can fail.
const host = ts.createCompilerHost({});
host.readFile = (file) =>
  file === 'sample.ts'
    ? 'AbortSignal.any([]); document.body.showPopover(); Object.groupBy([], String); css`a:popover-open { field-sizing: content; }`'
    : ts.sys.readFile(file);
assert.equal(faultsIn(['sample.ts'], LITE, host).length, 6);

const sourcesOf = (...kinds) =>
  entryPoints.filter(({ kind }) => kinds.includes(kind)).map(({ source }) => source);
const faults = [
  ...faultsIn(sourcesOf('engine', 'pictures', 'lite', 'plugins'), LITE),
  ...faultsIn(sourcesOf('element'), FULL),
];
console.log(
  [...new Set(faults)].join('\n') || 'Nothing is newer than the oldest browsers promised.',
);
if (faults.length) process.exitCode = 1;
