import assert from 'node:assert/strict';
import { it } from 'node:test';
import { PLAY, PLAYED, Project, run, tarball } from '../package/project.js';

for (const peer of ['jspsych@7.3.4', 'fast-check@3.23.2']) {
  it(`installs beside ${peer}, and loads its engine and its element`, () => {
    const project = new Project(tarball, { others: [peer] });
    // npm may only warn of a conflict as it installs, but it fails to list one.
    run('npm', ['ls', peer], project.folder);
    const imports = "import { Board } from 'hanoi-board'; import 'hanoi-board/element';";
    assert.equal(project.run('play.js', imports + PLAY), PLAYED);
  });
}
