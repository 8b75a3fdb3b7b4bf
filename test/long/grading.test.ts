// The samples of the manual's page on grading, run as they stand against the installed package.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathOf } from '../support/programs.mjs';
import { Project, run } from '../package/project.js';

const python = pathOf({
  title: 'Python 3',
  variable: 'PYTHON_PATH',
  debianPackages: ['python3'],
  commands: ['python3'],
});
const page = readFileSync('docs/grading.md', 'utf8');
const project = new Project();
cpSync('examples/answers', join(project.folder, 'answers'), { recursive: true });
project.write('form.csv', /```csv\n([^`]*)```/.exec(page)![1]);
project.write(
  'student.py',
  `
def hanoi(n, source, target, spare):
    if n:
        hanoi(n - 1, source, spare, target)
        print("Move disk", n, "from rod", source, "to rod", target)
        hanoi(n - 1, spare, target, source)
hanoi(3, "A", "C", "B")`,
);

/** Solves by a plain search. With five disks it slips at the fourth move. */
const MODEL = `
import re
def ask(prompt):
    start, goal = re.findall(r"[123]{3,}", prompt)
    ways, queue = {start: []}, [start]
    for at in queue:
        for disk, peg in enumerate(at):
            for to in "123":
                after = at[:disk] + to + at[disk + 1:]
                if after not in ways and peg not in at[:disk] and to not in at[:disk]:
                    ways[after] = ways[at] + [[disk + 1, int(peg), int(to)]]
                    queue.append(after)
    moves = ways[goal]
    if len(start) == 5: moves[3] = moves[2]
    return f"<think>moves = [[1, 1, 2]]?</think>\\nHere it is ✓\\n\\nmoves = {moves}\\n\\nThat solves it."`;

describe('the page on grading', () => {
  const samples = [...page.matchAll(/```sh\n(.*)\n```\s+```text\n([^`]*)```/g)];

  it('shows what each of its commands prints', () => {
    assert.equal(samples.length, page.match(/```sh/g)!.length);
  });

  for (const [, command, printed] of samples) {
    it(`is right about ${command}`, () => {
      const options = { cwd: project.folder, shell: true, encoding: 'utf8' } as const;
      assert.equal(spawnSync(command.replace('python3', python), options).stdout, printed);
    });
  }

  it('evaluates a model from Python', () => {
    project.write('model.py', MODEL);
    const script = project.write('evaluate.py', /```python\n([^`]*)```/.exec(page)![1]);
    assert.equal(
      run(python, [script], project.folder),
      `3 1.0 []\n5 0.0 [${Array(10).fill(4).join(', ')}]`,
    );
  });
});
