import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { attempt, isBoardError } from '../../src/core/errors.js';
import { Board, formatMoveLog, parseMoveLog, type Setup } from '../../src/hanoi/index.js';
import { parseStatedLog } from '../../src/hanoi/stated-log.js';

/** A game of legal moves, each chosen by one number. */
function play(setup: Setup, choices: number[]) {
  const board = new Board(setup);
  const all = board.disks.flatMap((_, disk) => [1, 2, 3, 4].map((peg) => `${disk + 1},${peg}`));
  for (const choice of choices) {
    const legal = all.filter((move) => board.canMove(move));
    board.move(legal[choice % legal.length]);
  }
  return board.toLog();
}

const setups = fc.record(
  {
    disks: fc.integer({ min: 1, max: 4 }),
    pegs: fc.constantFrom(3, 4),
    movesTarget: fc.constantFrom(null, 20),
    allowedMoves: fc.constant('cyclic' as const),
  },
  { requiredKeys: [] },
);
const games = fc.tuple(setups, fc.array(fc.nat(), { maxLength: 8 })).map((game) => play(...game));
const formats = fc.constantFrom('json', 'text', 'compact');

describe('the reader that an element has from the start', () => {
  it("reads each of the package's own forms, as a text and as bytes", () => {
    fc.assert(
      fc.property(games, formats, (log, format) => {
        const text = formatMoveLog(log, format);
        assert.deepEqual(parseStatedLog(text)?.moves, log.moves);
        const file = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`);
        assert.deepEqual(parseStatedLog(file), parseMoveLog(text));
      }),
    );
  });

  it('reads a game as parseMoveLog does or not at all, whatever the page has set up', () => {
    const edited = fc
      .tuple(games, fc.constantFrom('\n', ' ', '\n\n'), setups)
      .map(([{ moves }, gap, { disks = 4, pegs }]) =>
        [`# disks=${disks}${pegs ? ` pegs=${pegs}` : ''}`, moves.join(gap)].join('\n'),
      );
    const bare = fc
      .tuple(games, fc.constantFrom('\n', ' ', ',', ',\n'), fc.constantFrom(',', ', ', ' '))
      .map(([{ moves }, gap, comma]) => moves.map((move) => move.replace(',', comma)).join(gap));
    const written = fc.tuple(games, formats).map((args) => formatMoveLog(...args));
    const texts = fc.oneof(
      written,
      edited,
      bare,
      written.map((text) => `\`\`\`\n${text}\n\`\`\``),
      games.map((log) => formatMoveLog(log, 'csv')),
    );
    const pageSetups = fc.oneof(setups, fc.constantFrom({}, { movesTarget: 9 }, { pegs: 4 }));
    let read = 0;
    fc.assert(
      fc.property(texts, pageSetups, (text, setup) => {
        const log = attempt(() => parseStatedLog(text, setup));
        if (!log) return;
        if (!isBoardError(log)) read++;
        assert.deepEqual(
          log,
          attempt(() => parseMoveLog(text, setup)),
        );
      }),
      { numRuns: 1500 },
    );
    assert.ok(read > 150);
  });

  it('reads bare moves on the puzzle that the page states', () => {
    assert.deepEqual(parseStatedLog('1,2\n2,3', { disks: 3 })?.moves, ['1,2', '2,3']);
  });

  it('leaves moves that state no puzzle to the reader that infers it', () => {
    for (const text of ['1,2 2,3 1,3', '# target=3\n1,2\n2,3\n1,3', '# disks=2\nA->B', '']) {
      assert.equal(parseStatedLog(text), undefined);
    }
  });
});
