import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as freecell from '../../src/freecell/index.js';
import * as london from '../../src/london/index.js';

const TITLES = [
  'Trial 3',
  'Trial 12:',
  '"Trial 3";;',
  '**Trial 3**',
  'Versuch 3',
  'Participant P07, block 2, trial 13 of 20',
  'Ada Müller, 2026-03-14 9:30',
  'Spring 2026\n\nRound #4',
];

for (const title of TITLES) {
  test(`London and FreeCell open under the title ${JSON.stringify(title)}`, () => {
    for (const above of [title, `${title}\n# target=2`, `# target=2\n${title}`])
      assert.deepEqual(london.parseMoveLog(`${above}\n1>3\n1>2`).moves, ['1>3', '1>2']);
    for (const above of [title, `${title}\n# deal=1`, `# deal=1\n${title}`])
      assert.deepEqual(freecell.parseMoveLog(`${above}\n5a 5b`, { deal: 1 }).moves, ['5a', '5b']);
  });
}

test('in London, what might be a move or a setting is not taken for a title', () => {
  for (const line of ['red to 3', 'Move 3', 'Trial 3: 1>3', 'red > left', 'start: red / blue / -'])
    assert.throws(() => london.parseMoveLog(`${line}\n1>2`), { code: 'bad-notation', line: 1 });
  assert.throws(() => london.parseMoveLog('1>3\nTrial 4\n1>2'), { code: 'bad-notation', line: 2 });
});

test('in London, words with no moves under them are not a game without moves', () => {
  const text = '# target=2\nred on the right\ngreen on blue';
  assert.throws(() => london.parseMoveLog(text), { code: 'bad-notation', line: 2 });
  assert.deepEqual(london.parseMoveLog('Trial 3\n# target=2').moves, []);
});

test('in FreeCell, what might be a move or another deal is not taken for a title', () => {
  for (const line of ['First 12', 'Column 5', 'Trial 3: 5a', 'Trial 5a', 'Game 2026, trial 3']) {
    assert.throws(() => freecell.parseMoveLog(`${line}\n5b`, { deal: 1 }), {
      code: 'bad-notation',
      line: 1,
    });
  }
});
