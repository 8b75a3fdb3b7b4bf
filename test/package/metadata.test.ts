import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import {
  commonJsEntries,
  elements,
  engineScript,
  entryPoints,
  picturesScript,
  plugins,
} from '../../.build/entry-points.mjs';
import manifest from '../../package.json' with { type: 'json' };
import { Project, run, tarball } from './project.js';

const subpathOf = (specifier: string) => specifier.replace(manifest.name, '.');

const project = new Project();
const readInstalled = (path: string) =>
  readFileSync(join(project.folder, 'node_modules', manifest.name, path), 'utf8');

type Listed = { name: string; description?: string; type: { text: string } }[];
const { modules } = JSON.parse(readInstalled(manifest.customElements)) as {
  modules: { declarations: ({ tagName: string } & Record<string, Listed>)[] }[];
};
const describedAs = (tag: string) =>
  modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag)!;

describe('package.json', () => {
  it('exports every entry point in src/, each classic script and the JSON files', () => {
    const expected = Object.fromEntries([
      ...entryPoints.map(({ specifier, types, module }) => [
        subpathOf(specifier),
        { types: `./${types}`, default: `./${module}` },
      ]),
      ...commonJsEntries.map(({ specifier, types, module, commonJs, commonJsTypes }) => [
        subpathOf(specifier),
        {
          import: { types: `./${types}`, default: `./${module}` },
          require: {
            types: `./${commonJsTypes}`,
            'module-sync': `./${module}`,
            module: `./${module}`,
            default: `./${commonJs}`,
          },
          default: `./${module}`,
        },
      ]),
      ...[...elements, engineScript, picturesScript, plugins].map(({ script }) => [
        `./${script}`,
        `./${script}`,
      ]),
      ['./move-log.schema.json', './dist/move-log.schema.json'],
      ['./custom-elements.json', './dist/custom-elements.json'],
      ['./package.json', './package.json'],
    ]);
    assert.deepEqual(manifest.exports, expected);
  });

  it('is clean under publint', async () => {
    const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
    const { messages, pkg } = await publint({ pack, strict: true });
    assert.deepEqual(
      messages.map((message) => formatMessage(message, pkg)),
      [],
    );
  });

  it('is clean under attw', () => {
    const attw = 'node_modules/@arethetypeswrong/cli/dist/index.js';
    for (const [profile, entries] of [
      ['esm-only', entryPoints.filter(({ kind }) => ['element', 'lite', 'plugins'].includes(kind))],
      ['strict', commonJsEntries],
    ] as const) {
      const subpaths = entries.map(({ specifier }) => subpathOf(specifier));
      run(process.execPath, [attw, tarball, '--profile', profile, '--entrypoints', ...subpaths]);
    }
  });

  it("leads a CDN to <hanoi-board>'s classic script", () => {
    const script = readInstalled(elements[0].script);
    const { unpkg, jsdelivr } = JSON.parse(readInstalled('package.json'));
    assert.ok([unpkg, jsdelivr].every((path) => readInstalled(path) === script));
  });
});

it('has a lock file without download addresses, so that any registry serves it', () => {
  assert.equal(readFileSync('package-lock.json', 'utf8').match(/"resolved".*/)?.[0], undefined);
});

for (const { tag, kind } of elements) {
  it(`describes <${tag}> in the custom elements manifest, with what it inherits`, () => {
    const isFull = kind === 'element';
    const shared = {
      attributes: `log replay loop readonly${isFull ? ' src storage-key controls name required disabled' : ''}`,
      members: 'board messages replayIndex play pause move undo canUndo',
      events: 'board-before-move board-move board-illegal-move board-change board-complete',
      cssParts: `board status${isFull ? ' button' : ''}`,
    };
    for (const [list, names] of Object.entries(shared)) {
      const listed = describedAs(tag)[list].map(({ name }) => name);
      assert.deepEqual(
        names.split(' ').filter((name) => !listed.includes(name)),
        [],
      );
    }
  });
}

it('lists only public members in the manifest, and gives each event the type that a listener gets', () => {
  const files = elements.map(({ tag, specifier }) => {
    const { members, events } = describedAs(tag);
    const lines = [
      `import type { BoardEventDetails } from '${specifier}';`,
      `const element = document.createElement('${tag}');`,
      ...members.map(({ name }) => `element.${name};`),
      ...events.map(
        ({ name, type }) =>
          `element.addEventListener('${name}', (event) => event satisfies ${type.text});`,
      ),
    ];
    return project.write(`${tag}.ts`, lines.join('\n'));
  });
  project.typeCheck(files);
});
