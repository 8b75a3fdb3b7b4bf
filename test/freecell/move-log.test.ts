import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatMoveLog, FreeCellBoard, parseMoveLog } from '../../src/freecell/index.js';
import { check } from '../support/property.js';
import { tableOf } from './naive.js';
import { arbitraryBoard, boardAfter, knownDeals, readData, sketch, wordsOf } from './support.js';

const [first] = knownDeals;
const firstLayout = first.columns.map((cards) => cards.join(' ')).join('\n');
/** Column 1 ends in a run of two, and the ace in column 3 will fly. */
const layout = sketch(['JH QH KC JC TD', '', 'AS', '9D KD']);

test('a log holds the setup and the moves, without the cards that flew', () => {
  const log = boardAfter({ deal: 1 }, '5a 5b 5c 5d').toLog();
  assert.deepEqual(log, {
    format: 'hanoi-board/move-log',
    version: 1,
    game: 'freecell',
    setup: { deal: 1, autoMoves: true },
    moves: ['5a', '5b', '5c', '5d'],
  });
  assert.deepEqual(JSON.parse(formatMoveLog(log)), log);
  assert.equal(formatMoveLog(log, 'text'), '# deal=1 autoMoves=true\n5a\n5b\n5c\n5d\n');
});

test('any game comes back exactly from its JSON and from its text', () => {
  check(
    fc.property(arbitraryBoard, fc.constantFrom('json', 'text'), (board, format) => {
      const log = parseMoveLog(formatMoveLog(board.toLog(), format));
      assert.deepEqual(log, board.toLog());
      assert.deepEqual(tableOf(FreeCellBoard.fromLog(log)), tableOf(board));
    }),
  );
});

test('times, refusals, hints and undos survive saving and loading', () => {
  const rejected = [{ after: 1, move: '1a', code: 'cell-taken', time: 9 }];
  const log = {
    ...boardAfter({ deal: 1 }, '5a').toLog(),
    times: [5],
    rejected,
    hints: 1,
    undos: 2,
  };
  assert.deepEqual(parseMoveLog(formatMoveLog(log)), log);
});

test('explicit solutions are recognised, and kept as they are', () => {
  for (const { deal, explicit } of knownDeals.filter((known) => known.explicit)) {
    const { setup, moves } = parseMoveLog(explicit!, { deal });
    assert.deepEqual([setup, moves], [{ deal, autoMoves: false }, wordsOf(explicit!)]);
  }
});

test('implicit solutions are recognised, win, and have their runs given a length', () => {
  for (const { deal, implicit } of knownDeals.filter((known) => known.implicit)) {
    const log = parseMoveLog(implicit!, { deal });
    assert.deepEqual(log.setup, { deal, autoMoves: true });
    assert.deepEqual(
      log.moves.map((move) => move.slice(0, 2)),
      wordsOf(implicit!),
    );
    assert.equal(FreeCellBoard.fromLog(log).isComplete, true);
  }
  const runsOf = (moves: string[]) => moves.filter((move) => move.includes('v'));
  assert.deepEqual(
    runsOf(parseMoveLog(first.implicit!, { deal: 1 }).moves),
    runsOf(wordsOf(first.explicit!)),
  );
});

test('a tie between the dialects goes to the explicit one, unless the options name the other', () => {
  const read = (autoMoves?: boolean) => {
    const { setup, moves } = parseMoveLog('12', { layout, autoMoves });
    return [setup.autoMoves, moves];
  };
  assert.deepEqual(read(), [false, ['12']]);
  assert.deepEqual(read(true), [true, ['12v2']]);
  assert.throws(() => parseMoveLog(first.implicit!, { deal: 1, autoMoves: false }), {
    code: 'does-not-fit',
  });
  assert.throws(() => parseMoveLog(first.explicit!, { deal: 1, autoMoves: true }), {
    moveNumber: 5,
  });
});

test('under a setup line with autoMoves, a bare move to an empty column is one card', () => {
  const log = boardAfter({ layout }, '12').toLog();
  assert.deepEqual(parseMoveLog(formatMoveLog(log, 'text')).moves, ['12']);
});

test('where both dialects fail at the same move, the explicit one gives the reason', () => {
  assert.throws(() => parseMoveLog('4a 33', { layout }), {
    message: /ace of spades is in column 3/,
  });
});

test("a board's own moves are understood without their setup line", () => {
  // Only with one card moved is the jack left to go home, and only with flying is column 3 empty.
  const { setup, moves } = parseMoveLog('12 1h 43', { layout });
  assert.deepEqual([setup.autoMoves, moves], [true, ['12', '1h', '43']]);
});

test('a faulty solution is reported where the better dialect fails', () => {
  for (const solution of [first.explicit!, first.implicit!]) {
    const moves = wordsOf(solution);
    const text = `${moves.slice(0, 10).join(' ')}\n\n${moves.slice(10, 70).join(' ')} 11`;
    assert.throws(() => parseMoveLog(text, { deal: 1 }), {
      line: 3,
      moveNumber: 71,
      message: /^Line 3, move 71: /,
    });
  }
});

test('the whole output of fc-solve is read, as text or bytes, for a deal or its layout', () => {
  const output = readData('fc-solve-deal-1.txt');
  const moves = wordsOf(first.explicit!);
  const pasted = [output.replaceAll(' ', '\u00a0'), output.replace('5b', '\x1b[1;32m5b\x1b[0m')];
  for (const text of [output, ...pasted]) {
    assert.deepEqual(parseMoveLog(text, { deal: 1 }).moves, moves);
  }
  assert.deepEqual(
    parseMoveLog(Buffer.from(output, 'utf16le'), { layout: firstLayout }).moves,
    moves,
  );
});

test('output of fc-solve without a solution is an error, not a game without moves', () => {
  const text = 'I could not solve this game.\nTotal number of states checked is 35265.\n';
  assert.throws(() => parseMoveLog(text, { deal: 11982 }), {
    code: 'bad-log',
    line: 1,
    message: /^Line 1: The solver found no solution/,
  });
});

test('titles, comments, list marks, fences and separators are passed over', () => {
  for (const text of [
    'Solution:\n\n5A, 5B; 5C',
    '```text\n1. 5a\n2) 5b\n - 5c\n```',
    '"5a"\r\n"5b" # x=1\r\n# cells=2\r\n"5c"',
    '["5a", "5b", "5c"]',
    '~~~\nMove 1: `5a`\nStep 2. `5b` // not 5d\n5c\n~~~',
    '5a\n#2 5b\n#3:5c\n#4 was a slip',
    'sep=,\n\u200e5a\u2060,5b\u200b5c',
    '10.  5a\n  #11 5b #12 5d was worse\n5c',
    '  ```\n5a 5b ```\n```5c\n``` ',
    '5a 5b 5c # game 2\n"This game is solvable."\n# iterations count exceeded',
    'Решение:\n解答\n5a 5b 5c',
  ]) {
    assert.deepEqual(parseMoveLog(text, { deal: 1 }).moves, ['5a', '5b', '5c'], text);
  }
});

test('a heading or a setup line names the deal', () => {
  for (const head of [
    'Game #617',
    'FreeCell deal no. 617:',
    '# deal 617',
    '# Deal: 617',
    'Solution to deal #617:',
    'Game 617 solution',
    'Deal#617',
    'Game # 617',
    '# DEAL=617',
    'Title\n# deal=617',
  ]) {
    assert.deepEqual(parseMoveLog(head).setup, { deal: 617, autoMoves: false }, head);
  }
  assert.equal(parseMoveLog('Game #1,000,617').setup.deal, 1_000_617);
  assert.equal(parseMoveLog('# deal=617 automoves=TRUE').setup.autoMoves, true);
  assert.equal(parseMoveLog('# autoMoves=true\n# deal=617').setup.autoMoves, true);
  assert.equal(parseMoveLog('# deal=617', { autoMoves: true }).setup.autoMoves, true);
  assert.deepEqual(parseMoveLog('# deal=1\n5a', { layout: firstLayout }).moves, ['5a']);
});

test('whatever might be a mistyped move is an error that names its line', () => {
  for (const [text, line, moveNumber] of [
    ['5a\n5x\n5c', 2, 2],
    ['5a 5b\nthen home', 2, 3],
    ['First 5a', 1, 1],
    ['then ab\n5a', 1, 1],
    ['ax\n5a', 1, 1],
    ['аh\n5a', 1, 1], // with a Cyrillic letter
    ['5a\n5b ---', 2, 3],
    ['5a\n--- 5b', 2, 2],
    ['5a - 5b', 1, 2],
    ['Game 1 5a', 1, 1],
  ] as const) {
    assert.throws(() => parseMoveLog(text, { deal: 1 }), {
      code: 'bad-notation',
      line,
      moveNumber,
    });
  }
});

test('an empty file, or words alone, is not taken for a game without moves', () => {
  for (const text of ['', '\nDear reader\nhello there']) {
    const fault = { code: 'bad-notation', message: /^No moves were found/ };
    assert.throws(() => parseMoveLog(text, { deal: 1 }), fault);
  }
});

test('moves for no game, for two games or for another game are refused', () => {
  const json = formatMoveLog(boardAfter({ deal: 1 }, '5a').toLog());
  for (const [text, options, message] of [
    ['5a', undefined, /say which deal or layout/],
    [json.replace('"deal":1,', ''), {}, /say which deal or layout/],
    [json, { deal: 2 }, /deal is 1, not 2/],
    [json, { autoMoves: false }, /autoMoves is true, not false/],
    [json, { layout }, /the cards lie otherwise/],
    [json.replace('"deal"', '"cells":5,"deal"'), {}, /"cells" is not a setting/],
    ['# deal=1\n5a\n# deal=2', {}, /^Line 3: Please give one game/],
    ['Solution to deal #2\n5a', { deal: 1 }, /deal is 2, not 1/],
    ['Game 1\n# deal=2', {}, /^Line 2: .*another game/],
    ['# deal=1\n5a\n# deal = 2', {}, /^Line 3: Please give one game/],
    ['# cells=2\n5a', { deal: 1 }, /"cells" is not a setting/],
    ['# deal=1 autoMoves=truer', {}, /not "truer"/],
    ['# deal=1 autoMoves=untrue', {}, /autoMoves must be true or false, not "untrue"/],
    ['Game 0', {}, /deal must be a whole number/],
    ['5a', { deal: '1' }, /deal must be a whole number/],
  ] as const) {
    assert.throws(() => parseMoveLog(text, options as never), { code: 'bad-setup', message });
  }
});

test('a log is replayed through the rules when it is loaded, read or written', () => {
  const log = { ...new FreeCellBoard({ deal: 1 }).toLog(), moves: ['5a', '5a'] };
  const fault = { code: 'cell-taken', moveNumber: 2 };
  assert.throws(() => FreeCellBoard.fromLog(log), fault);
  assert.throws(() => formatMoveLog(log), fault);
  assert.throws(() => parseMoveLog(JSON.stringify(log)), fault);
  assert.throws(() => FreeCellBoard.fromLog({ ...log, setup: {} }), { code: 'bad-setup' });
  assert.throws(() => FreeCellBoard.fromLog({ ...log, game: 'hanoi' as never }), {
    code: 'bad-log',
  });
  assert.throws(() => formatMoveLog(log, 'csv' as never), {
    message: /format must be "json" or "text"/,
  });
});

test('a text with too many moves is refused before any is played', () => {
  assert.throws(() => parseMoveLog('11 '.repeat(2 ** 21 + 1), { deal: 1 }), { code: 'too-large' });
});

test('output of fc-solve in words or boards is refused with the flag that it needs', () => {
  for (const line of ['Move a card from stack 4 to freecell 0', 'Foundations: H-0 C-0 D-0 S-0']) {
    const text = `-=-=-=-=-=-=-=-=-=-=-=-\n\n${line}\n\n====================\n`;
    assert.throws(() => parseMoveLog(text, { deal: 1 }), { code: 'bad-log', message: /-m -snx/ });
  }
});

test('a fault after a move that may have taken a run names the flags that state its length', () => {
  const fault = { code: 'does-not-fit', moveNumber: 2 };
  assert.throws(() => parseMoveLog('12 44', { layout }), { ...fault, message: /-m -snx\.$/ });
  assert.throws(() => parseMoveLog('12v2 44', { layout }), { ...fault, message: /already\.$/ });
});
