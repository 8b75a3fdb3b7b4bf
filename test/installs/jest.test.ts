// The package in a CommonJS project that has Jest and no configuration for it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { commonJsEntries, elements } from '../../.build/entry-points.mjs';
import manifest from '../../package.json' with { type: 'json' };
import { Project, run, tarball } from '../package/project.js';
import { allSamples, withChecks } from '../package/samples.js';

const FAST_CHECK = `fast-check@${manifest.devDependencies['fast-check']}`;

/** A sample of the manual as a test that requires what the sample imports. */
function toTest({ place, code }: { place: string; code: string }) {
  const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS };
  const { outputText } = ts.transpileModule(withChecks(code), { compilerOptions });
  return `test('${place}', async () => {${outputText}}, 60_000);`;
}

const OTHER_PACKAGE = /from '(?!hanoi-board|fast-check|node:)|\/jspsych'/;
const samples = allSamples().filter(({ runs, code }) => runs && !OTHER_PACKAGE.test(code));

/** What needs a `TextDecoder` or a `MessageChannel`, which Jest's jsdom lacks. */
const PLATFORM_TESTS = `
  test('reads bytes', () => {
    expect(require('hanoi-board').verify(Buffer.from('1,3'), { disks: 1 }).optimal).toBe(true);
    expect(require('hanoi-board/london').parseMoveLog(Buffer.from('1>3')).moves).toEqual(['1>3']);
  });
  test('thinks for longer than one slice', async () => {
    const { chooseMove, DotsBoard } = require('hanoi-board/dots');
    const board = new DotsBoard({ rows: 4, columns: 4 });
    board.move(await chooseMove(board, { level: 'hard' }));
    expect(board.moveCount).toBe(1);
  }, 60_000);`;

/** Jest cannot load Lit's modules, so an element comes from its classic script. */
const toElementTest = ({ game, tag, script }: (typeof elements)[number]) => `
    test('a required board drives <${tag}>', async () => {
      require('hanoi-board/${script}');
      const engine = require('${commonJsEntries.find((entry) => entry.game === game)!.specifier}');
      const [, Board] = Object.entries(engine).find(([name]) => name.endsWith('Board'));
      const board = new Board();
      const element = Object.assign(document.createElement('${tag}'), { board });
      document.body.append(element);
      await element.updateComplete;
      element.move(board.legalMoves()[0]);
      expect(board.moveCount).toBe(1);
      board.undo();
      expect([element.canUndo, element.canRedo]).toEqual([false, true]);
      element.remove();
    });`;

/** The jsdom of Jest 29 lacks `AbortSignal.timeout`, and the `attachInternals` that a full element needs. */
const VERSIONS = {
  '29.7.0': {
    samples: samples.filter(({ code }) => !code.includes('AbortSignal.timeout')),
    elements: elements.filter(({ kind }) => kind === 'lite'),
  },
  '30.5.2': { samples, elements },
};

for (const [version, { samples, elements }] of Object.entries(VERSIONS)) {
  describe(`Jest ${version}`, () => {
    const others = [`jest@${version}`, `jest-environment-jsdom@${version}`, FAST_CHECK];
    const project = new Project(tarball, { others, type: 'commonjs' });

    /** Runs some tests in one file, and returns how many passed. Any failure fails this test. */
    function jest(environment: string, tests: string[]): number {
      const comment = `/** @jest-environment ${environment} */`;
      const file = project.write('user.test.js', [comment, ...tests].join('\n'));
      const args = ['node_modules/jest/bin/jest.js', '--json', '--silent', file];
      return JSON.parse(run(project.node, args, project.folder)).numPassedTests;
    }

    for (const environment of ['node', 'jsdom']) {
      it(`runs the manual's samples, reads bytes and thinks under ${environment}`, () => {
        const loads = commonJsEntries.map(({ specifier }) => `require('${specifier}');`);
        assert.ok(jest(environment, [...loads, ...samples.map(toTest), PLATFORM_TESTS]) > 20);
      });
    }

    it('lets a required board drive an element', () => {
      assert.equal(jest('jsdom', elements.map(toElementTest)), elements.length);
    });
  });
}

it("types the arbitraries for fast-check's own CommonJS build", () => {
  const project = new Project(tarball, { others: [FAST_CHECK], type: 'commonjs' });
  const code = `
    import * as fc from 'fast-check';
    import { Board } from 'hanoi-board';
    import { arbitraryBoard } from 'hanoi-board/testing';
    fc.property(arbitraryBoard(), (board) => {
      board satisfies Board;
      // @ts-expect-error: were the types missing, this would compile.
      board.move(true);
    });`;
  project.typeCheck([project.write('typed.ts', code)], { module: 'node16' });
});
