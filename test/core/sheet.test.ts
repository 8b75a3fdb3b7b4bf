import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import * as hanoi from '../../src/hanoi/index.js';
import * as london from '../../src/london/index.js';
import { check } from '../support/property.js';

const fixture = (path: string) => readFileSync(`test/fixtures/${path}`, 'utf8');
const withoutCounts = (log: object) => ({ ...log, hints: undefined, undos: undefined });

const games = [
  { name: 'hanoi', engine: hanoi, create: () => new hanoi.Board({ disks: 9 }), planning: 492 },
  {
    name: 'london',
    engine: london as unknown as typeof hanoi,
    create: () => new london.LondonBoard() as unknown as hanoi.Board,
    planning: 497,
  },
];

for (const { name, engine, create, planning } of games) {
  const { formatMoveLog, parseMoveLog, summarize } = engine;
  const log = JSON.parse(fixture(`put-backs/${name}.json`));
  const csv = fixture(`put-backs/${name}.csv`);

  describe(`the CSV of ${name}`, () => {
    test('is written as it was stored, and both forms open whole', () => {
      assert.equal(formatMoveLog(log, 'csv'), csv);
      assert.deepEqual(parseMoveLog(fixture(`put-backs/${name}.json`)), log);
      assert.deepEqual(withoutCounts(parseMoveLog(csv)), withoutCounts(log));
    });

    test('gives the measures that it holds, and null for the others', () => {
      const { planningTime, putBacks, violations, hints } = summarize(parseMoveLog(csv));
      assert.deepEqual([planningTime, putBacks, violations, hints], [planning, 2, 1, null]);
      const older = formatMoveLog({ ...log, pickups: undefined, putBacks: undefined }, 'csv');
      const summary = summarize(parseMoveLog(older));
      assert.deepEqual(
        [summary.planningTime, summary.putBacks, summary.violations],
        [null, null, 1],
      );
    });

    test('keeps a pick-up that no move has followed', () => {
      const hesitant = {
        ...create().toLog(),
        pickups: [700],
        rejected: [],
        putBacks: [{ after: 0, from: 1, time: 900 }],
      };
      const read = parseMoveLog(formatMoveLog(hesitant, 'csv'));
      assert.deepEqual([read, summarize(read).planningTime], [hesitant, 700]);
    });

    test('reads back after a spreadsheet has saved it, with a title and a total', () => {
      const rows = `Participant 12\n${csv}Total,,,,,,,2`.split('\n').map((row) => row.split(','));
      const german = (cell: string) =>
        /^\d+$/.test(cell) ? (+cell).toLocaleString('de', { minimumFractionDigits: 2 }) : cell;
      for (const [separator, rewrite] of [
        [';', german],
        ['\t', String],
        [',', (cell: string) => `"${cell}"`],
      ] as const) {
        const text = rows
          .map((cells) => cells.map((cell) => rewrite(cell)).join(separator))
          .join('\r\n');
        assert.deepEqual(withoutCounts(parseMoveLog(text)), withoutCounts(log), text);
      }
    });

    test('reads back as R writes it, with NA in empty cells and perhaps a name for each row', () => {
      const [setup, ...rows] = csv.trim().split('\n');
      const asInR = (cell: string) => (/[a-z]/.test(cell) ? `"${cell}"` : cell || 'NA');
      const plain = rows.map((row) => row.split(',').map(asInR).join());
      const named = plain.map((row, index) => `"${index || ''}",${row}`);
      for (const written of [plain, named]) {
        const text = [setup, ...written].join('\n');
        assert.deepEqual(withoutCounts(parseMoveLog(text)), withoutCounts(log), text);
      }
    });

    test('is refused at a row that is not what its columns say', () => {
      for (const [good, bad, line] of [
        [/,97\d,/, ',soon,', 3],
        [/\d(,,97\d,)/, '$1', 3],
        [/,49\d,/, ',-5,', 4],
        [/\n1,/, '\n2,', 4],
        [/(,49\d,)/, '$11', 4],
      ] as const)
        assert.throws(() => parseMoveLog(csv.replace(good, bad)), { code: 'bad-notation', line });
    });

    test('keeps every time of a long game, also where numbers coincide', () => {
      const gap = fc.oneof(fc.constant(0), fc.nat(3), fc.nat(900));
      const turn = fc.tuple(fc.nat(), gap, gap, fc.nat(20));
      check(
        fc.property(fc.array(turn, { minLength: 150, maxLength: 500 }), (turns) => {
          const board = create();
          const notes = { times: [] as number[], pickups: [] as number[], rejected: [] };
          const putBacks = [];
          let time = 0;
          for (const [choice, wait, carry, chance] of turns) {
            if (board.isComplete) break;
            notes.pickups.push((time += wait));
            if (!chance) putBacks.push({ after: board.moveCount, from: 1, time });
            notes.times.push((time += carry));
            const moves = board.legalMoves();
            board.move(moves[choice % moves.length]);
          }
          const long = { ...board.toLog(), ...notes, putBacks };
          assert.deepEqual(parseMoveLog(formatMoveLog(long, 'csv')), long);
        }),
      );
    });
  });
}

test('a put-back outlives the moves that are undone before it', () => {
  const board = hanoi.Board.fromLog(JSON.parse(fixture('put-backs/hanoi.json')));
  board.undo();
  board.undo();
  board.move(1, 3);
  assert.deepEqual(
    board.toLog().putBacks!.map(({ after }) => after),
    [0, 1],
  );
});
