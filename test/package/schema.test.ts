import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { DotsBoard } from '../../src/dots/index.js';
import { FreeCellBoard } from '../../src/freecell/index.js';
import { Board, Disk } from '../../src/hanoi/index.js';
import { check } from '../support/property.js';

const schema = JSON.parse(readFileSync('dist/move-log.schema.json', 'utf8'));
const validate = new Ajv({ strict: true }).compile(schema);

const assertValid = (log: unknown) =>
  assert.ok(validate(JSON.parse(JSON.stringify(log))), JSON.stringify(validate.errors));

interface Playable {
  legalMoves(): unknown[];
  move(move: string): void;
  toLog(): unknown;
}

const whole = (min: number, max: number) => fc.integer({ min, max });
const RUN_TO_MOVE = ['KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H', 'KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S'];
const layout = ['Foundations: H-A C-K D-K S-A', ...RUN_TO_MOVE, ...':'.repeat(6)].join('\n');

const boards: Record<string, fc.Arbitrary<Playable>> = {
  Hanoi: fc
    .record({ disks: whole(1, 32), pegs: whole(3, 8), movesTarget: fc.option(whole(1, 99)) })
    .map((setup) => new Board(setup)),
  'Hanoi with custom disks': whole(1, 9).map(
    (size) => new Board(new Disk(size, 'red'), new Disk(0.5)),
  ),
  'Dots and Boxes': fc
    .record({ rows: whole(2, 20), columns: whole(2, 20) })
    .map((setup) => new DotsBoard(setup)),
  FreeCell: whole(1, 2 ** 31 - 1).map((deal) => new FreeCellBoard({ deal })),
  'FreeCell from a layout': fc
    .boolean()
    .map((autoMoves) => new FreeCellBoard({ layout, autoMoves })),
};

describe('the schema of the move log', () => {
  for (const [name, arbitraryBoard] of Object.entries(boards)) {
    it(`accepts the logs of ${name}`, () => {
      check(
        fc.property(arbitraryBoard, fc.array(fc.nat()), (board, choices) => {
          for (const choice of choices) {
            const moves = board.legalMoves();
            if (moves.length) board.move(String(moves[choice % moves.length]));
          }
          assertValid(board.toLog());
        }),
      );
    });
  }

  const hanoi = { ...new Board().toLog(), moves: ['1,2', '2,3'] };
  const dots = new DotsBoard().toLog();
  const freecell = new FreeCellBoard({ deal: 1 }).toLog();

  it('accepts notes on the play, and unknown fields outside the setup', () => {
    const rejected = [{ after: 2, move: '3,2', code: 'larger-on-smaller', time: 2210 }];
    assertValid({ ...hanoi, times: [812, null], rejected, hints: 0, undos: 1, player: 'Ada' });
  });

  it('accepts a target of 0, as the engine does', () => {
    for (const [goal, target] of [
      ['1111', 0],
      ['3333', null],
    ]) {
      const log = { ...hanoi, setup: { start: '1111', goal, movesTarget: 0 } };
      assertValid(log);
      assert.equal(Board.fromLog(log as never).movesTarget, target);
    }
  });

  const faults: [string, { fromLog(log: never): unknown }, object][] = [
    ['another format', Board, { ...hanoi, format: 'pgn' }],
    ['a later version', Board, { ...hanoi, version: 2 }],
    ['an unknown game', Board, { ...hanoi, game: 'chess' }],
    ['no moves', Board, { ...hanoi, moves: undefined }],
    ['a negative time', Board, { ...hanoi, times: [1, -1] }],
    ['a refusal without a code', Board, { ...hanoi, rejected: [{ after: 0, move: '2,2' }] }],
    ['half a hint', Board, { ...hanoi, hints: 0.5 }],
    ['an unknown setting', Board, { ...hanoi, setup: { cyclic: true } }],
    ['nine pegs', Board, { ...hanoi, setup: { pegs: 9 } }],
    ['a position in letters', Board, { ...hanoi, setup: { start: 'AAAA' } }],
    ["another game's move", Board, { ...hanoi, moves: ['a1-b1'] }],
    ['21 rows', DotsBoard, { ...dots, setup: { rows: 21, columns: 8 } }],
    ['a line with one dot', DotsBoard, { ...dots, moves: ['a1'] }],
    ['neither deal nor layout', FreeCellBoard, { ...freecell, setup: {} }],
    ['both deal and layout', FreeCellBoard, { ...freecell, setup: { deal: 1, layout } }],
    ['a deal past the last', FreeCellBoard, { ...freecell, setup: { deal: 2 ** 31 } }],
    ['a move from home', FreeCellBoard, { ...freecell, moves: ['h1'] }],
  ];
  for (const [fault, Class, log] of faults) {
    it(`refuses a log with ${fault}, as the engine does`, () => {
      assert.equal(validate(log), false);
      assert.throws(() => Class.fromLog(log as never), { name: 'BoardError' });
    });
  }
});

it('the schema takes put-backs, but none without a peg', () => {
  const log = JSON.parse(readFileSync('test/fixtures/put-backs/london.json', 'utf8'));
  assertValid(log);
  assert.equal(validate({ ...log, putBacks: [{ after: 0, time: 1 }] }), false);
});
