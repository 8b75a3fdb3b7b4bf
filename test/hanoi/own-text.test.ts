import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Board, formatMoveLog } from '../../src/hanoi/index.js';
import { parseOwnLog } from '../../src/hanoi/own-text.js';

test("the lite reader reads the package's own text and JSON, as text or bytes", () => {
  const board = new Board({ pegs: 4, start: '123', goal: '441', movesTarget: null });
  for (const move of ['1,4', '2,1']) board.move(move);
  for (const format of ['text', 'json'] as const) {
    const text = formatMoveLog(board.toLog(), format);
    for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`]) {
      assert.deepEqual(parseOwnLog(saved), board.toLog());
      assert.deepEqual(parseOwnLog(new TextEncoder().encode(saved)), board.toLog());
    }
  }
});

test('it takes bare moves for those of the given puzzle, and names the line of a fault', () => {
  const { setup, moves } = parseOwnLog(' 1,2  2, 3 1,3', { disks: 2 }) as ReturnType<
    Board['toLog']
  >;
  assert.deepEqual([setup.start, moves], ['11', ['1,2', '2,3', '1,3']]);
  assert.throws(() => parseOwnLog('1,2\n\n2,2'), { code: 'larger-on-smaller', line: 3 });
  assert.throws(() => parseOwnLog('1,2\nA->B'), { code: 'bad-notation', line: 2 });
});
