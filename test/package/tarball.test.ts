import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { commonJsEntries, elements, entryPoints } from '../../.build/entry-points.mjs';
import { PLAY, PLAYED, Project, run } from './project.js';

const importAll = (entries: { specifier: string }[]) =>
  entries
    .map(({ specifier }, index) => `export * as entry${index} from '${specifier}';`)
    .join('\n');
const ofKind = (...kinds: string[]) => entryPoints.filter(({ kind }) => kinds.includes(kind));

describe('the tarball, installed in an empty folder', () => {
  const project = new Project();

  it('brings Lit along, and nothing else', () => {
    const installed = readdirSync(join(project.folder, 'node_modules'));
    const isLit = (name: string) => /^(@?lit($|-)|@types$|\.)/.test(name);
    assert.deepEqual(
      installed.filter((name) => !isLit(name)),
      ['hanoi-board'],
    );
  });

  it('has the manual, with all that its pages link to', () => {
    const root = join(project.folder, 'node_modules/hanoi-board');
    const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
    const targets = pages
      .filter((page) => page.endsWith('.md'))
      .flatMap((page) => {
        const links = readFileSync(join(root, page), 'utf8').match(
          /(?<=\]\(|<img src=")[\w./-]+(?=[#)"])/g,
        );
        return links?.map((link) => join(root, dirname(page), link)) ?? [];
      });
    assert.ok(targets.length > 50);
    assert.deepEqual(
      targets.filter((target) => !existsSync(target)),
      [],
    );
  });

  it('plays a game through import', () => {
    assert.equal(project.run('play.mjs', `import { Board } from 'hanoi-board';${PLAY}`), PLAYED);
  });

  it('plays a game through require', () => {
    const code = `const { Board } = require('hanoi-board');${PLAY}`;
    assert.equal(project.run('play.cjs', code), PLAYED);
  });

  it('gives require and import the same classes, in Node and in a bundle', () => {
    project.write('required.cjs', "module.exports = require('hanoi-board');");
    const code = `
      import { Disk } from 'hanoi-board';
      import required from './required.cjs';
      console.log(required.Disk === Disk);`;
    assert.equal(project.run('both.mjs', code), 'true');
    const entryPoints = [join(project.folder, 'both.mjs')];
    const [bundle] = buildSync({ entryPoints, bundle: true, write: false }).outputFiles;
    assert.equal(project.run('bundle.js', bundle.text), 'true');
  });

  it('plays a game where an ES module cannot be required', () => {
    const file = project.write('old.cjs', `const { Board } = require('hanoi-board');${PLAY}`);
    assert.equal(run(project.node, ['--no-experimental-require-module', file]), PLAYED);
  });

  it('lets every engine and element be imported and required on a server', () => {
    const entries = ofKind('engine', 'pictures', 'element', 'lite', 'plugins');
    project.run('all.mjs', importAll(entries));
    project.run('all.cjs', entries.map(({ specifier }) => `require('${specifier}');`).join(''));
  });

  it('gives the schema, the manifest and the classic scripts by name', () => {
    const files = ['move-log.schema.json', 'custom-elements.json', 'package.json'];
    const paths = [...files, ...elements.map(({ script }) => script)];
    project.run(
      'files.cjs',
      paths.map((path) => `require.resolve('hanoi-board/${path}');`).join(''),
    );
  });

  const typed = `${importAll(ofKind('engine', 'element', 'lite'))}
    import { Board } from 'hanoi-board';
    document.createElement('hanoi-board').board = new Board();
    export const count: number = new Board().moveCount;
    // @ts-expect-error: were the types missing, this would compile.
    new Board().move(true);`;

  it('compiles under nodenext, from a module and from CommonJS', () => {
    project.typeCheck(['typed.mts', 'typed.cts'].map((name) => project.write(name, typed)));
  });

  it('compiles from CommonJS under node16, which cannot require an ES module', () => {
    const entries = commonJsEntries.filter(({ kind }) => kind !== 'testing');
    project.typeCheck([project.write('required.cts', importAll(entries))], { module: 'node16' });
  });

  it('compiles under bundler', () => {
    const options = { module: 'esnext', moduleResolution: 'bundler' };
    project.typeCheck([project.write('typed.ts', typed)], options);
  });

  it('has engines that compile without the DOM', () => {
    const file = project.write('engines.ts', importAll(ofKind('engine', 'pictures')));
    project.link('@types/node').typeCheck([file], { lib: ['es2022'], types: ['node'] });
  });

  it('gives arbitraries once fast-check is there', () => {
    const code = `
      import * as fc from 'fast-check';
      import { arbitraryPosition } from 'hanoi-board/testing';
      console.log(fc.sample(arbitraryPosition({ disks: 5 }), 1)[0]);`;
    assert.match(project.link('fast-check').run('sample.mjs', code), /^[1-3]{5}$/);
  });

  describe('with server-side rendering', () => {
    it('renders a page that holds the elements', () => {
      const code = `
        import { render } from '@lit-labs/ssr';
        import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
        import { html } from 'lit';
        ${importAll(elements)}
        const page = html\`${elements.map(({ tag }) => `<${tag}></${tag}>`).join('')}\`;
        console.log(await collectResult(render(page)));`;
      const page = project.link('@lit-labs/ssr').run('render.mjs', code);
      for (const { tag } of elements) assert.match(page, new RegExp(`<${tag}[^>]*><template`));
    });
  });
});
