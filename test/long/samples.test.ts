import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { elements } from '../../.build/entry-points.mjs';
import { Project } from '../package/project.js';
import { allSamples, samplesIn, withChecks } from '../package/samples.js';

const project = new Project().link(
  'fast-check',
  'ajv',
  'react',
  'vue',
  'jspsych',
  '@types/react',
  '@types/node',
);

describe('the code samples', () => {
  const samples = allSamples();
  const options = {
    moduleDetection: 'force',
    jsx: 'react-jsx',
    types: ['node'],
    skipLibCheck: true,
  };

  /** Writes the samples of one language, named so that the compiler's messages lead back to them. */
  function write(language: string) {
    const files = samples
      .filter(({ extension }) => extension.startsWith(language))
      .map(({ place, extension, code }) =>
        project.write(`${place.replace(/\W+/g, '-')}.${extension}`, code),
      );
    // A sample may use an element that its page has loaded.
    const imports = elements.map(({ specifier }) => `import '${specifier}';`).join('\n');
    return [...files, project.write('elements.ts', imports)];
  }

  it('are found', () => assert.ok(samples.filter(({ runs }) => runs).length >= 20));

  it('in TypeScript compile strictly', () => project.typeCheck(write('ts'), options));

  it('in JavaScript compile', () => {
    project.typeCheck(write('js'), { ...options, checkJs: true, strict: false });
  });

  for (const { place, code } of samples.filter(({ runs }) => runs)) {
    it(`at ${place} runs and has the values that it states`, () => {
      project.run('sample.js', withChecks(code));
    });
  }
});

describe('the check of a sample', () => {
  const run = (code: string) => () => project.run('sample.js', withChecks(code));

  it('passes true values, and passes over prose', () => {
    run('[1n, { a: -1 }]; // [1n, { a: -1 }]\n1 + 1; // 2: a sum\n0; // 3 disks\n0; // (so)')();
  });

  it('fails at a wrong value', () => {
    assert.throws(run("'a, b'; // 'a, c'"), /strictly deep-equal/);
    assert.throws(run('console.log(15n); // 15, the minimum'), /strictly deep-equal/);
  });

  it('fails at a value that is never reached', () => {
    assert.throws(run('if (false) 1; // 1'), /never reached/);
  });

  it('runs neither what needs a browser nor what is marked', () => {
    const fence = (code: string) => `\`\`\`js\n${code}\n\`\`\`\n`;
    const page = `${fence('1;')}${fence('document.body;')}<!-- not run -->\n\n${fence('2;')}`;
    assert.deepEqual(
      samplesIn('page.md', page).map(({ runs }) => runs),
      [true, false, false],
    );
  });
});
