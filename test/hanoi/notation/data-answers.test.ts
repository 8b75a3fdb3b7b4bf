// Data is not searched as prose, and a log does not rewrite its question. The outcomes are model-labelled.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatMoveLog, verify, verifyAll } from '../../../src/hanoi/index.js';
import { logOf, THREE, untyped } from '../support.js';

const TWO = { disks: 2 };
const RIGHT = 'A->B\nA->C\nB->C';
const WRONG = 'A->C\nA->C\nB->C';
const MOVES = [
  [1, 0, 1],
  [2, 0, 2],
  [1, 1, 2],
];
const json = (value: unknown) => JSON.stringify(value);
const jsonLines = (values: unknown[]) => values.map(json).join('\n');

function assertAsksForField(inputs: unknown[]) {
  for (const input of inputs) {
    const { outcome, error } = verify(untyped(input), TWO);
    assert.deepEqual([input, outcome, error?.option], [input, 'unreadable', 'field']);
    assert.match(error!.message, /name the field/);
  }
}

test('many answers in JSON or JSON Lines are refused', () => {
  const texts = [WRONG, WRONG, RIGHT];
  const logs = [logOf(TWO, ['1,3']), logOf(TWO, ['1,2', '2,3', '1,3'])];
  for (const records of [
    texts.map((answer, student) => ({ student, answer })),
    texts.map((text) => ({ from: 'A', to: 'C', reply: text.replaceAll('\n', ' ') })),
    [[[1, 0, 2]], MOVES].map((moves) => ({ moves })),
    [[[1, 0, 2]], MOVES],
    logs,
    logs.map((log) => ({ log: json(log) })),
  ]) {
    assertAsksForField([records, json(records), JSON.stringify(records, null, 2)]);
    assertAsksForField([jsonLines(records), `${jsonLines(records)}\n{"cut": "A->`]);
  }
  assertAsksForField([texts, json(texts), json(['A->C', 'A->B A->C B->C']), jsonLines(texts)]);
  assert.equal(verifyAll(json(texts), TWO)[0].error?.option, 'field');
});

test('an unknown object is refused, whatever its texts hold', () => {
  const message = { content: 'I give up', reasoning_content: `moves = ${json(MOVES)}` };
  const completion = { object: 'chat.completion', version: 2, choices: [{ message }] };
  assertAsksForField([completion, json(completion), json(completion).slice(0, -9)]);
  assertAsksForField([json({ thought: RIGHT }), json({ draft: { moves: MOVES } })]);
});

test('a CSV with whole answers in its cells is refused', () => {
  const row = (...cells: string[]) => cells.map((cell) => `"${cell}"`).join();
  assertAsksForField([
    `student,answer\nAnn,"${WRONG}"\nBo,"${WRONG}"\nCy,"${RIGHT}"\n`,
    'student,answer\nAnn,A->C A->C\nBo,A->B A->C B->C',
    'student, answer\nBo, A->B A->C B->C',
    'Ann;A->C, A->C\nBo;A->B, A->C, B->C',
    'Class 7\nname\tmoves\nAnn\t\nBo\t1 2, 1 3, 2 3',
    `Timestamp,Name,Your moves?\n2027-01-02 9:30,Ann,no idea\n1/2/2027 9:31,Bo,"${json(MOVES)}"`,
    [row('id', 'reply'), row('1', `Sure:\n${RIGHT}`), row('2', 'No.')].join('\r\n'),
    ['answer', row(WRONG), row(RIGHT)].join('\n'),
    'answer\nA->C A->C\nA->B A->C B->C',
  ]);
});

test("an object's moves or final answer are marked, and nothing else in it", () => {
  for (const object of [
    { reasoning: `moves = [[1, 0, 2]]`, moves: MOVES },
    { moves: MOVES, final_answer: 'Three moves.' },
    { moves: [[1, 0, 2]], final_answer: RIGHT },
    { moves: 3, solution: MOVES },
    { steps: [{ explanation: WRONG }], finalAnswer: MOVES },
  ])
    assert.equal(verify(json(object), TWO).outcome, 'optimal', json(object));
  assert.equal(verify(json({ reasoning: RIGHT, answer: 'I give up' }), TWO).outcome, 'unreadable');
  const text = '{\n"moves": [\n[1, 0, 2],\n[2, 0, 2]\n]\n}';
  assert.equal(verify(text, TWO).error?.line, 4);
});

test('a table of moves is no CSV of answers, whatever its other cells hold', () => {
  const rows = ['1,A->B,"[2, 1] [2, 1]"', '2,A->C,"not A->B or B->C"', '3,B->C,'];
  assert.notEqual(verify(['n,move,note', ...rows].join('\n'), TWO).error?.option, 'field');
});

test('a verdict has the hints that its log records', () => {
  assert.deepEqual(
    [{ ...THREE, hints: 4 }, THREE, RIGHT].map((input) => verify(input, { disks: 3 }).hints),
    [4, 0, 0],
  );
});

test("a log's own moves target counts only where no question is stated", () => {
  const log = logOf({ ...THREE.setup, movesTarget: 99 }, THREE.moves);
  for (const input of [log, formatMoveLog(log), formatMoveLog(log, 'text')]) {
    const targets = [{}, { disks: 3 }, { disks: 3, movesTarget: 9 }].map(
      (options) => verify(input, options).setup.movesTarget,
    );
    assert.deepEqual(targets, [99, 7, 9]);
  }
});

test('a CSV with a column of answers is refused, although a row is too short or too long', () => {
  for (const row of ['Bo', 'Bo,no idea, sorry']) {
    const { outcome, error } = verify(
      `student,answer\nAl,A->C\n${row}\nCy,"A->B\nA->C\nB->C"`,
      TWO,
    );
    assert.deepEqual([outcome, error?.option], ['unreadable', 'field']);
  }
});

test('positions that are printed as lists are unreadable, with no field to name', () => {
  const { outcome, error } = verify(
    '[[2,1],[],[]]\n[[2],[1],[]]\n[[],[1],[2]]\n[[],[],[2,1]]',
    TWO,
  );
  assert.deepEqual([outcome, error?.option === 'field'], ['unreadable', false]);
});
