import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as hanoi from '../../src/hanoi/index.js';
import * as london from '../../src/london/index.js';

const refusal = (code: string, time: number) => ({ after: 0, move: '', code, time });
const games = [
  [hanoi.summarize, { ...new hanoi.Board({ disks: 1 }).toLog(), moves: ['1,2', '1,3'] }],
  [
    london.summarize,
    {
      ...new london.LondonBoard({ start: 'a / b / -', goal: '- / b a / -' }).toLog(),
      moves: ['1>3', '3>2'],
    },
  ],
] as const;

for (const [summarizeGame, log] of games) {
  const summarize = (notes: object) => summarizeGame({ ...log, ...notes } as never);
  const timesOf = (notes: object) => [
    summarize(notes).planningTime,
    summarize(notes).executionTime,
  ];

  test(`a trial of ${log.game} is summarized, with whatever its log holds`, () => {
    const rejected = [refusal('off-board', 450), refusal('same-peg', 470)];
    const putBacks = [410, 420, 430].map((time) => ({ after: 0, from: 1, time }));
    assert.deepEqual(
      summarize({ times: [500, 900], pickups: [400, 700], rejected, putBacks, undos: 2, hints: 1 }),
      {
        solved: true,
        moveCount: 2,
        minimumMoves: 1,
        excessMoves: 1,
        planningTime: 400,
        executionTime: 500,
        violations: 1,
        putBacks: 3,
        undos: 2,
        hints: 1,
      },
    );
    assert.deepEqual(summarize({ moves: [] }), {
      solved: false,
      moveCount: 0,
      minimumMoves: 1,
      excessMoves: null,
      planningTime: null,
      executionTime: null,
      violations: null,
      putBacks: null,
      undos: null,
      hints: null,
    });
    assert.deepEqual(timesOf({}), [null, null]);
    assert.deepEqual(timesOf({ times: [500, 900], rejected }), [null, null]);
    assert.equal(summarize({ putBacks: [] }).putBacks, 0);
    assert.equal(summarize({ putBacks: 'a field of the page' }).putBacks, null);
  });
}
