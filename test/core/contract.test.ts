// What every game has, tested once and run against each engine.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import type { Game } from '../../src/core/game.js';
import { check } from '../support/property.js';
import { subjects } from './games.js';

const NOTES = {
  times: [812, null],
  rejected: [{ after: 2, move: 'x', code: 'off-board', time: 2210 }],
  hints: 0,
  undos: 1,
};

const stateOf = (board: Game) => structuredClone([board.getSnapshot(), board.toLog()]);

const isDeeplyFrozen = (data: unknown): boolean =>
  Object.isFrozen(data) && (Object(data) !== data || Object.values(data!).every(isDeeplyFrozen));

for (const subject of subjects) {
  const { game, create, fromLog, parseMoveLog, formatMoveLog, moves, illegal } = subject;

  function boardAfter(played: readonly string[] | number) {
    const board = create();
    for (const move of typeof played === 'number' ? moves.slice(0, played) : played) {
      board.move(move);
    }
    return board;
  }

  const logWith = (fields: object) => ({ ...boardAfter(2).toLog(), ...fields });

  describe(`a board of ${game}`, () => {
    it('tells whether it would play a move, whatever it is asked, and changes nothing', () => {
      const board = boardAfter(1);
      const before = stateOf(board);
      const asked = [moves[1], illegal.move, 'what', '', null, undefined, {}, 7];
      assert.deepEqual(
        asked.map((move) => board.canMove(move)),
        asked.map((_, index) => index === 0),
      );
      assert.ok(board.legalMoves().every((move) => board.canMove(move)));
      assert.deepEqual(stateOf(board), before);
    });

    it("has its log's setup, frozen, as one object while it is played", () => {
      const board = create();
      const { setup } = board;
      board.move(moves[0]);
      assert.deepEqual(setup, board.toLog().setup);
      assert.ok(isDeeplyFrozen(setup) && board.setup === setup);
    });

    it('is written as its log is', () => {
      const board = boardAfter(2);
      assert.equal(formatMoveLog(board, 'text'), formatMoveLog(board.toLog(), 'text'));
    });

    it('plays a whole game, and is complete only at its end', () => {
      const board = create();
      for (const move of moves) {
        assert.equal(board.isComplete, false);
        board.move(move);
      }
      assert.deepEqual([board.isComplete, board.moveCount], [true, moves.length]);
      assert.deepEqual(board.moves.map(String), moves);
      assert.ok(Object.isFrozen(board.moves));
    });

    it('refuses an illegal or unreadable move, and changes nothing', () => {
      const board = boardAfter(2);
      board.undo();
      board.subscribe(() => assert.fail('A refusal is no change.'));
      const [snapshot, before] = [board.getSnapshot(), stateOf(board)];
      assert.throws(() => board.move(illegal.move), { name: 'BoardError', code: illegal.code });
      for (const junk of ['', 'nonsense', null, undefined, NaN, 2.5, {}, [], 1n, Symbol()]) {
        assert.throws(() => board.move(junk), { name: 'BoardError' });
      }
      assert.equal(board.getSnapshot(), snapshot);
      assert.deepEqual(stateOf(board), before);
      assert.equal(board.canRedo, true);
    });

    it('keeps its history like two plain lists, and tells of each change once', () => {
      const action = fc.oneof(
        { arbitrary: fc.nat(), weight: 2 },
        fc.constantFrom('undo', 'undo', 'undo', 'redo', 'redo', 'reset', 'clone'),
      );
      check(
        fc.property(fc.array(action, { maxLength: 25, size: 'max' }), (actions) => {
          let board = create();
          let [played, undone]: string[][] = [[], []];
          let unheard = 0;
          const listener = () => unheard--;
          const shift = (from: string[], to: string[]) =>
            from.length > 0 && (unheard++, to.push(from.pop()!) > 0);
          board.subscribe(listener);
          for (const action of actions) {
            const legal = board.legalMoves();
            if (action === 'undo') {
              assert.equal(board.undo(), shift(played, undone));
            } else if (action === 'redo') {
              assert.equal(board.redo(), shift(undone, played));
            } else if (action === 'reset') {
              [played, undone, unheard] = [[], [], 1];
              board.reset();
            } else if (action === 'clone') {
              board = board.clone();
              board.subscribe(listener);
            } else if (legal.length) {
              const move = legal[action % legal.length];
              [played, undone, unheard] = [[...played, String(move)], [], 1];
              board.move(move);
            }
            assert.deepEqual(
              [board.moves.map(String), board.moveCount, board.canUndo, board.canRedo, unheard],
              [played, played.length, played.length > 0, undone.length > 0, 0],
            );
          }
          const direct = boardAfter(played).getSnapshot();
          assert.deepEqual(board.getSnapshot(), { ...direct, canRedo: undone.length > 0 });
        }),
      );
    });

    it('has a clone that shares neither moves nor subscribers with it', () => {
      const board = boardAfter(1);
      const before = stateOf(board);
      board.subscribe(() => assert.fail('Only the clone has changed.'));
      const copy = board.clone();
      assert.equal(copy.constructor, board.constructor);
      copy.undo();
      copy.move(copy.legalMoves().find((move) => String(move) !== moves[0]));
      assert.deepEqual(stateOf(board), before);
    });

    it('gives frozen plain data as its snapshot, the same until the next change', () => {
      const board = create();
      const { getSnapshot } = board;
      const first = getSnapshot();
      const copy = structuredClone(first);
      assert.ok(isDeeplyFrozen(first));
      assert.equal(getSnapshot(), first);
      board.move(moves[0]);
      assert.deepEqual([getSnapshot().moveCount, getSnapshot().canUndo], [1, true]);
      assert.deepEqual(first, copy);
    });

    it('calls a listener after the change, once for each subscription that still stands', () => {
      const board = create();
      const { subscribe, getSnapshot } = board;
      const heard: number[] = [];
      const listener = () => heard.push(getSnapshot().moveCount);
      subscribe(() => board.moveCount === 2 && unsubscribe());
      const unsubscribe = subscribe(listener);
      subscribe(listener);
      for (const move of moves.slice(0, 3)) board.move(move);
      assert.deepEqual(heard, [1, 1, 2, 3]);
      assert.throws(() => subscribe(null as never), { code: 'bad-setup' });
    });

    it('calls the other listeners when one throws, and then throws its error', () => {
      const board = create();
      let heard = 0;
      board.subscribe(() => assert.fail('A broken listener'));
      board.subscribe(() => heard++);
      assert.throws(() => board.move(moves[0]), /A broken listener/);
      assert.deepEqual([heard, board.moveCount], [1, 1]);
    });
  });

  describe(`a move log of ${game}`, () => {
    it('is plain data without what was undone, and shares nothing with its board', () => {
      const board = boardAfter(3);
      board.undo();
      const log = board.toLog();
      const { setup, ...rest } = JSON.parse(JSON.stringify(log));
      const played = moves.slice(0, 2);
      assert.deepEqual(rest, { format: 'hanoi-board/move-log', version: 1, game, moves: played });
      Object.assign(log.setup, { extra: 1 });
      log.moves.pop();
      assert.deepEqual(board.toLog(), { ...rest, setup });
    });

    it('comes back as the same game from data, JSON, text and bytes', () => {
      const board = boardAfter(moves.length);
      const log = board.toLog();
      assert.deepEqual(stateOf(fromLog(log)), stateOf(board));
      assert.deepEqual(JSON.parse(formatMoveLog(log)), log);
      for (const text of [formatMoveLog(log, 'json'), formatMoveLog(log, 'text')]) {
        const fromNotepad = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
        assert.deepEqual([parseMoveLog(text), parseMoveLog(fromNotepad)], [log, log]);
      }
    });

    it('is, as text, one move a line under a # line with the setup', () => {
      const [first, ...rest] = formatMoveLog(logWith({}), 'text').split('\n');
      assert.match(first, /^#( \w+=\S+)+$/);
      assert.deepEqual(rest, [...moves.slice(0, 2), '']);
      assert.deepEqual(parseMoveLog(first), create().toLog());
      assert.throws(() => formatMoveLog(logWith({}), 'xml' as never), { code: 'bad-setup' });
    });

    it('keeps its notes through loading and saving, and ignores unknown fields', () => {
      const log = logWith(NOTES);
      assert.deepEqual(
        fromLog({ ...log, comment: 'Mine' })
          .clone()
          .toLog(),
        log,
      );
      assert.deepEqual(parseMoveLog(formatMoveLog(log)), log);
    });

    it('loses the time of an undone move, but no refused attempt', () => {
      const board = fromLog(logWith({ ...NOTES, times: [812, 1650] }));
      board.undo();
      assert.deepEqual(board.toLog().times, [812]);
      board.redo();
      assert.deepEqual(board.toLog().times, [812, 1650]);
      board.undo();
      board.move(moves[1]);
      const { times, rejected } = board.toLog();
      assert.deepEqual([times, rejected], [[812, null], [{ ...NOTES.rejected[0], after: 1 }]]);
      board.reset();
      assert.deepEqual(board.toLog(), create().toLog());
    });

    it('is refused at its first illegal move, by an error that survives JSON', () => {
      const log = logWith({ moves: [moves[0], illegal.move] });
      const fault = { code: illegal.code, moveNumber: 2 };
      assert.throws(() => fromLog(log), fault);
      assert.throws(() => formatMoveLog(log), fault);
      assert.throws(() => parseMoveLog(JSON.stringify(log)), fault);
      assert.throws(
        () => parseMoveLog(`${formatMoveLog(boardAfter(1).toLog(), 'text')}\n${illegal.move}`),
        (error: Error) => {
          const expected = { ...fault, name: 'BoardError', line: 4, message: error.message };
          // Only Hanoi's error has the move.
          assert.deepEqual(
            { ...JSON.parse(JSON.stringify(error)), move: 0 },
            { ...expected, move: 0 },
          );
          return error.message.startsWith('Line 4, move 2: ');
        },
      );
    });

    it('is refused when it is malformed, too new, of another game or of other rules', () => {
      for (const [code, log] of [
        ['bad-log', null],
        ['bad-log', logWith({ game: 'chess' })],
        ['bad-log', logWith({ moves: [1] })],
        ['unsupported-version', logWith({ version: 2 })],
        ['bad-setup', logWith({ setup: { ...create().toLog().setup, wrapAround: true } })],
      ] as const) {
        assert.throws(() => fromLog(log), { code });
        assert.throws(() => parseMoveLog(log && JSON.stringify(log)), { code });
      }
      assert.throws(() => parseMoveLog(formatMoveLog(logWith({})).slice(0, -9)), {
        code: 'bad-log',
      });
    });

    it('is too large past 64 MB or 2,097,152 moves', () => {
      assert.throws(() => parseMoveLog(new Uint8Array(2 ** 26 + 1)), { code: 'too-large' });
      assert.throws(() => fromLog(logWith({ moves: Array(2 ** 21 + 1) })), { code: 'too-large' });
    });
  });
}
