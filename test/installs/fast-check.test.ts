// The package in projects that already have fast-check, on the oldest Node 22 that `engines` admits.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import manifest from '../../package.json' with { type: 'json' };
import { Project, run, tarball } from '../package/project.js';
import { allSamples, withChecks } from '../package/samples.js';

const NODE = `node@${/>=(\S+)/.exec(manifest.engines.node)![1]}`;
const samples = allSamples().filter(({ code }) => code.includes("'fast-check'"));

for (const version of ['4.0.0', '5.0.1']) {
  describe(`beside fast-check ${version}, on ${NODE}`, () => {
    const others = [`fast-check@${version}`, NODE];
    const project = new Project(tarball, { others }).link('@types/node');

    it('runs the command on that Node', () => {
      assert.equal(`node@${project.run('version.js', 'console.log(process.versions.node)')}`, NODE);
      const command = join('node_modules', manifest.name, manifest.bin['hanoi-board']);
      assert.equal(run(project.node, [command, 'solve', '--disks', '1'], project.folder), '1,3');
    });

    it("compiles the manual's samples", () => {
      const files = samples
        .filter(({ extension }) => extension === 'ts')
        .map(({ code }, index) => project.write(`sample-${index}.ts`, code));
      assert.ok(files.length >= 5);
      project.typeCheck(files, { target: 'esnext', types: ['node'] });
    });

    for (const { place, code } of samples) {
      it(`runs the sample at ${place}`, () => void project.run('sample.js', withChecks(code)));
    }

    it('shrinks the planted bug to three disks', () => {
      cpSync('examples/planted-bug', project.folder, { recursive: true });
      const output = run(project.node, ['find-bug.mjs'], project.folder);
      const stacks: number[][] = JSON.parse(/\[.*\]/.exec(output)![0]);
      assert.deepEqual(stacks.map(String).sort(), ['', '2', '3,1']);
    });

    /** What fast-check says of a property that fails. */
    function reportOf(property: string, path = '') {
      const code = `
        import * as fc from 'fast-check';
        import { arbitraryBoard, arbitraryMoveAttempt } from 'hanoi-board/testing';
        try {
          await fc.assert(fc.property(${property}), { seed: 1, path: '${path}' });
        } catch (error) {
          console.log(error.message);
        }`;
      return project.run('failing.js', code);
    }

    it('shrinks a failing attempt to two disks, and replays it from its path', () => {
      const property = "arbitraryMoveAttempt(), ({ code }) => code !== 'larger-on-smaller'";
      const [, path] = /path: "([\d:]+)"/.exec(reportOf(property))!;
      assert.match(reportOf(property, path), /Counterexample: \[\{"position":"\d\d",.*\nShrunk 0 /);
    });

    it('shrinks a failing game to two moves, and prints its board as code', () => {
      const report = reportOf('arbitraryBoard(), (board) => board.moveCount < 2');
      const [, log] = /Counterexample: \[Board\.fromLog\((.*)\)\]/.exec(report)!;
      assert.equal(JSON.parse(log).moves.length, 2);
    });
  });
}
