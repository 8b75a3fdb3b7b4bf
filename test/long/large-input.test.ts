// Input of up to 64 MB gets a result or a coded error, in a process with a small heap.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

const LOG = `'{"format":"hanoi-board/move-log","version":1,"game":"hanoi","setup":{},"moves":[]'`;

/** The source of each input, and what the readers of Hanoi, Dots and Boxes and FreeCell say. */
const INPUTS = {
  [String.raw`'1,2\r\n1,1\r\n'.repeat(3.4e6)`]: 'too-large too-large bad-notation',
  [`${LOG} + ',"x":' + '['.repeat(1e7) + ']'.repeat(1e7) + '}'`]: 'too-large too-large too-large',
  [`'# ' + 'a=1 '.repeat(16e6)`]: 'too-large too-large too-large',
  [`${LOG} + ',"x":"' + 'y'.repeat(6e7) + '"}'`]: 'read bad-log bad-log',
  [String.raw`'\u200b'.repeat(2e7)`]: 'too-large too-large bad-notation',
  [`'a1-b1 '.repeat(6e6)`]: 'too-large too-large bad-notation',
  [`'moves = [' + '[1, 0, 2], '.repeat(3e6) + ']'`]: 'too-large too-large bad-notation',
  [String.raw`'xx\n'.repeat(2e6)`]: 'too-large too-large bad-notation',
};

for (const [source, expected] of Object.entries(INPUTS)) {
  test(`${source.slice(-50)} fits in 512 MB`, () => {
    const script = `
      const input = ${source};
      for (const game of ['hanoi', 'dots', 'freecell']) {
        const { parseMoveLog } = await import('./dist/' + game + '/index.js');
        try {
          parseMoveLog(input);
          console.log('read');
        } catch (error) {
          console.log(error.code);
        }
      }`;
    const flags = ['--max-old-space-size=512', '--input-type=module', '--eval', script];
    const said = execFileSync(process.execPath, flags, { encoding: 'utf8' });
    assert.equal(said.trim().replaceAll('\n', ' '), expected);
  });
}

test('the longest game opens again from all that is written of it, with every time', () => {
  const script = `
    import assert from 'node:assert/strict';
    import { Board, formatMoveLog, parseMoveLog, solve } from './dist/hanoi/index.js';
    const board = new Board({ disks: 21 });
    for (const move of solve({ disks: 21 })) board.move(move);
    const times = board.moves.map((_, index) => 400 * index + 300);
    const log = { ...board.toLog(), times, pickups: times.map((time) => time - 200) };
    assert.throws(() => formatMoveLog(log, 'csv'), { code: 'too-large' });
    for (const text of [formatMoveLog(log), formatMoveLog({ ...log, pickups: undefined }, 'csv')]) {
      const read = parseMoveLog(text);
      assert.equal(String([read.moves, read.times]), String([log.moves, times]));
    }`;
  execFileSync(process.execPath, ['--input-type=module', '--eval', script]);
});
