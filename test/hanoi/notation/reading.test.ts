// What the reader infers, what it refuses, and where it says the fault is.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { attempt } from '../../../src/core/errors.js';
import {
  Board,
  type BoardError,
  parseMoveLog,
  type ReadOptions,
  verify,
} from '../../../src/hanoi/index.js';
import { check } from '../../support/property.js';
import { afterAll, textbook } from '../naive.js';
import { faultIn, logOf, spell, THREE } from '../support.js';

/** Each text, with the game that it is: "start>goal/pegs" and the moves. */
function assertGames(games: Record<string, string>, options?: ReadOptions) {
  for (const [text, expected] of Object.entries(games)) {
    const { setup, moves } = parseMoveLog(text, options);
    const game = [`${setup.start}>${setup.goal}/${setup.pegs}`, ...moves].join(' ');
    assert.deepEqual([text, game], [text, expected]);
  }
}

function assertFaults(faults: Record<string, string>, options?: ReadOptions) {
  const found = Object.keys(faults).map((text) => [text, faultIn(text, options)]);
  assert.deepEqual(Object.fromEntries(found), faults);
}

const messageFor = (text: string, options?: ReadOptions) =>
  (attempt(() => parseMoveLog(text, options)) as BoardError).message;

test('a verdict describes the play before the first fault', () => {
  const { error, log, ...verdict } = verify('A->C\nA->B\n\nB->C\nC->A', { disks: 3 });
  assert.deepEqual(verdict, {
    outcome: 'illegal',
    setup: THREE.setup,
    lines: [1, 5],
    legal: false,
    complete: false,
    optimal: false,
    moveCount: 2,
    position: '321',
    remaining: 5,
    hints: 0,
  });
  assert.deepEqual(log, { ...THREE, moves: ['1,3', '2,2'] });
  assert.deepEqual([error?.code, error?.line, error?.moveNumber], ['larger-on-smaller', 4, 3]);
});

test('a game is complete only without a fault, and optimal only in the fewest moves', () => {
  const marks = (text: string) => {
    const { legal, complete, optimal, remaining } = verify(text, { disks: 1 });
    return [legal, complete, optimal, remaining];
  };
  assert.deepEqual(marks('A->C'), [true, true, true, 0]);
  assert.deepEqual(marks('A->B'), [true, false, false, 1]);
  assert.deepEqual(marks('A->B B->C'), [true, true, false, 0]);
  assert.deepEqual(marks('A->C\nB->'), [false, false, false, 0]);
  const verdict = verify(THREE);
  assert.equal('error' in verdict, false);
  assert.equal(verdict.log, verdict.log);
});

test('a log is checked move by move, and against the question', () => {
  const { moveCount, position, error } = verify({ ...THREE, moves: ['1,3', '2,3', '1,1'] });
  assert.deepEqual([moveCount, position, error?.moveNumber], [1, '311', 2]);
  for (const options of [{ disks: 4 }, { start: '211' }, { goal: '222' }, { pegs: 4 }]) {
    assert.match(verify(THREE, options).error!.message, /for another game/);
  }
  assert.equal(verify(logOf({ pegs: 4, start: '1' }, []), { disks: 1 }).error?.code, 'bad-setup');
  assert.equal(verify(THREE, { disks: 3, movesTarget: 9 }).log.setup.movesTarget, 9);
  const [own, asked] = [[{ diameter: 5 }], [{ diameter: 6 }]];
  assert.deepEqual(verify(logOf({ disks: own }, []), { disks: 1 }).log.setup.disks, own);
  assert.deepEqual(verify(logOf({ disks: own }, []), { disks: asked }).log.setup.disks, asked);
});

test('the puzzle has as many disks as are moved, and as many pegs as are named', () => {
  assertGames({
    'A->B A->C B->A A->B': '11>33/3 1,2 2,3 1,1 1,2',
    'A->B A->C A->D': '111>444/4 1,2 2,3 3,4',
    '1 -> 8': '1>8/8 1,8',
    'left to middle, A to E': '11>55/5 1,3 2,5',
    '0 -> 1': '1>3/3 1,2',
    'disk 0 to C, disk 1 to B': '11>33/3 1,3 2,2',
  });
  assertGames({ '0 -> 3': '1>4/4 1,4', 'left to right': '1>4/4 1,4' }, { pegs: 4 });
  assertGames({ '0 -> 3': '1>4/4 1,4', 'disk 1 to 1': '1>3/3 1,2' }, { firstPeg: 0 });
  assertGames({ 'A->B': '11>22/3 1,2' }, { goal: '22' });
  assertFaults({ 'A->D': 'legal' }, { goal: '44', pegs: 4 });
  assertFaults({ 'left to middle': 'ambiguous-notation@1' }, { pegs: 4 });
  assertFaults({ '0 -> 1': 'no-such-peg@1#1' }, { firstPeg: 1 });
  assertFaults({
    '1 -> 3\n1 -> 0': 'no-such-peg@2#2',
    '1 -> 9': 'no-such-peg@1#1',
    'A->B\nA->C\nZ->A': 'no-such-peg@3#3',
    'disk 1 to B\ndisk 33 to C': 'no-such-disk@2#2',
  });
});

test('the own text means four disks on three pegs, counted from 1, unless it says otherwise', () => {
  assertGames({
    '1,2': '1111>3333/3 1,2',
    'disk,peg\n1,2': '1111>3333/3 1,2',
    '"1"\t"2"\n2 3': '1111>3333/3 1,2 2,3',
    '# disks=2\n1,2': '11>33/3 1,2',
    '# A comment\n#PEGS = 4, start=21 goal=13\n1,4': '21>13/4 1,4',
    'A title\n# disks=1 pegs=4': '1>4/4',
    'A title\n# x = 3\n1,2': '1111>3333/3 1,2',
  });
  assertFaults({
    '1,2\n2,4': 'no-such-peg@2#2',
    '0,2': 'no-such-disk@1#1',
    '1,2\n5,3': 'not-on-top@2#2',
    '# disks=3 size=3\n1,2': 'bad-setup@1',
    '\n# disks=many': 'bad-setup@2',
    '# disks=3 start=11': 'bad-setup@1',
  });
  assert.equal(parseMoveLog('# target=40').setup.movesTarget, 40);
  assert.equal(parseMoveLog('# target=None').setup.movesTarget, null);
});

test('nothing about a given question is taken from the text', () => {
  assertGames({ 'B->C': '21>33/3 1,3', '# start=21\n2,3': '21>33/3 2,3' }, { start: '21' });
  assertFaults(
    {
      '3,2': 'no-such-disk@1#1',
      'A->B A->C A->B': 'empty-peg@1#3',
      '# disks=1\n1,3': 'bad-setup@1',
      '# pegs=4\n1,3': 'bad-setup@1',
      '# goal=22\n1,3': 'bad-setup@1',
    },
    { disks: 2 },
  );
});

test('two bare numbers mean whichever is legal for longer, unless the options say', () => {
  assertGames({
    '1 2\n2 3\n1 3': '11>33/3 1,2 2,3 1,3',
    '1 2\n1 3\n2 3': '11>33/3 1,2 2,3 1,3',
    'Move 1 to 2\nMove 2 to 3\nMove 1 to 3': '11>33/3 1,2 2,3 1,3',
    '[1, 2], [1, 3], [2, 3]': '11>33/3 1,2 2,3 1,3',
    '1 3': '1>3/3 1,3',
  });
  assertFaults({ '1 2\n2 3\n1 3\n2 1': 'not-on-top@4#4', '1 2\n1 3\n2 3\n2 1': 'empty-peg@4#4' });
  const { error, position } = verify('1 2\n1 3', { disks: 2 });
  assert.deepEqual([error?.code, error?.line, position], ['ambiguous-notation', 2, '21']);
  assert.match(error!.message, /pairs to 'disk-peg' or 'from-to'/);
  assertGames({ '1 2\n1 3': '1>3/3 1,2 1,3' }, { pairs: 'disk-peg' });
  assertGames({ '1,2\n1,3\n1,A': '11>33/3 1,2 2,3 1,1' }, { pairs: 'from-to' });
});

test('a message names pegs and disks as the text does', () => {
  for (const [text, message] of Object.entries({
    'A->C B->A': 'move 2: Peg B has no disk to move.',
    '[1,0,2] [1,1,0]': 'move 2: Disk 1 is on peg 2, not on peg 1.',
    'disk 0 to B, disk 1 to B': 'move 2: Disk 1 cannot go on the smaller disk 0. Please',
    'A->B A->C B->Z': 'move 3: There is no such peg. Please choose one from A to C.',
    'disk 0 to B, disk 40 to C': 'move 2: There is no such disk. Please choose one from 0 to 0.',
  })) {
    assert.ok(messageFor(text)?.startsWith(`Line 1, ${message}`), messageFor(text));
  }
});

test('a move is never dropped in silence', () => {
  for (const text of [
    'Move disk 2 from A',
    'Move the rest to C',
    'A ->',
    'A -> C -> B',
    'A -> C, ...',
    '... and so on',

    'Disk 2 is moved from',
    'Place disk 2 on',
    'A -> C (then C -> B)',
  ]) {
    assert.deepEqual([text, faultIn(`A->B\n${text}`)], [text, 'bad-notation@2']);
  }
  for (const text of ['2,', '[2, 0', '1 2 3 4', '-2,3', '2,1,3', 'NaN,3'])
    assert.deepEqual([text, faultIn(`1,2\n${text}`)], [text, 'bad-notation@2']);
  for (const text of ['NaN,3', ',3', '#REF!,3', 'about 1,3'])
    assert.deepEqual([text, faultIn(`# disks=2\n${text}\n1,2`)], [text, 'bad-notation@2']);
  assertFaults({
    'A->B\nI would now put disk 2 from A to C.': 'ambiguous-notation@2',
    'Start by moving disk 1 to B.\nA->B\nA->C': 'ambiguous-notation@1',
    'Mueve el disco 1 de A a B\nA->C\nB->C': 'ambiguous-notation@1',
    'A->B\n...\nA->C': 'bad-notation@2',
    '1,1,2\n2,1,3\n1,3': 'bad-notation@3',
    'moves = [[1, 0, 2], [2, 0': 'bad-notation@1',
    'moves = [\n[1, 0, 2],\n[2, 0, 1]\n```': 'bad-notation@3',
    'A->B A->C B-> C->A': 'bad-notation@1',
  });
});

test('a leading count must be the number of moves', () => {
  const ten = spell('{f} {t}', logOf({ pegs: 3, start: '1'.repeat(10) }, textbook(10)));
  assert.equal(verify(['1,023', ...ten].join('\n'), { disks: 10 }).optimal, true);
  assertFaults({ '2;;\nA->B\nA->C': 'legal', 'Hi\n3\nA->B\nA->C': 'bad-notation@2' });
  assert.match(messageFor('1\nA->B\nA->C')!, /The count is 1, but the moves that follow number 2/);
});

test('a fault deep in a long game is named by its own line', () => {
  const game = logOf({ pegs: 3, start: '1'.repeat(15) }, textbook(15));
  for (const template of ['{d},{t}', '{n}. Move disk {d} from {F} to {T}']) {
    const lines = spell(template, game);
    assert.deepEqual(parseMoveLog(lines.join('\n')).moves, game.moves);
    lines.splice(30_000, 0, '', '# The same again', lines[29_999]);
    assert.match(faultIn(lines.join('\n')), /^(same-peg@30003#30001|bad-notation@30003)$/);
    lines[30_001] = '...';
    assert.equal(faultIn(lines.join('\n')), 'bad-notation@30002');
  }
  assertFaults({ '[\n[\n1,\n0,\n2\n],\n[\n2,\n0,\n2\n]\n]': 'larger-on-smaller@7#2' });
});

test('extract reads the last list, which prose, a heading or a fence begins', () => {
  const last = '11>33/3 1,2 2,3';
  const breaks = [
    'No.',
    '## Again',
    '```',
    '```\n```text',
    'Oh\n2',
    'Oh\n# a',
    '</think>',
    '<answer>',
    'B->A</think>',
  ];
  for (const between of breaks) {
    for (const draft of ['A->C', 'A->B\nA->C', 'B->\nA->B', '1,1,3']) {
      assertGames({ [`${draft}\n${between}\nA->B\nA->C\nDone.`]: last }, { extract: 'last' });
    }
  }
  assertGames(
    {
      'moves = [[1,0,2]]\nmoves = [[1,0,1],[2,0,2]]': last,
      '# disks=1\nA->C\n# disks=2\nA->B\nA->C': last,
      'A->C\nOr:\n[\n[1,0,1],\n[2,0,2]\n]': last,
      'A->C\nOr:\nfrom,to\nA,B\nA,C': last,
      'from,to\nA,C\nOr:\nA->B\nA->C': last,
      '```\nA->B\n# Now the larger\nA->C\n```': last,
    },
    { extract: 'last' },
  );
  assertFaults(
    {
      'A->C\nAgain:\nA->B\nA->C\nB->': 'bad-notation@5',
      'A->C\nThat takes the tower from A to C.': 'legal',
    },
    { extract: 'last' },
  );
});

test('more than 2,097,152 moves are too many', () => {
  const most = '1,2\n1,1\n'.repeat(2 ** 20);
  assert.equal(verify(most, { disks: 2 }).moveCount, 2_097_152);
  assert.equal(faultIn(`${most}1,2`), 'too-large');
});

test('no text makes verify throw, and what it reports was legal play', () => {
  const words = `1 2 3 0 12 A B C left disk move from to peg source moves step -> , ; : = - . | " #
    [ ] ( ) { } \`\`\` disks= "format" move,disk,from,to`.split(/\s+/);
  const piece = fc.constantFrom(...words, ' ', '\n', '\n1,2\n', '\nA->C\n');
  const inputs = fc.oneof(
    { arbitrary: fc.string({ unit: piece, size: 'medium' }), weight: 8 },
    fc.string({ unit: 'binary' }),
    fc.json(),
    fc.uint8Array(),
  );
  const options = fc.constantFrom<ReadOptions>(
    { disks: 4 },
    { goal: '22', extract: 'last' },
    { disks: 3, firstPeg: 0 },
  );
  check(
    fc.property(fc.array(inputs), options, (inputs, options) => {
      for (const input of inputs) {
        const { error, log, position } = verify(input, options);
        assert.equal(afterAll(log.setup.start, log.setup.pegs, log.moves), position);
        if (error) assert.throws(() => parseMoveLog(input, options), error);
        else assert.deepEqual(Board.fromLog(parseMoveLog(input, options)).toLog(), log);
      }
    }),
  );
});
