import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import fc from 'fast-check';
import { HISTORY } from '../../src/core/game.js';
import type { GameDefinition } from '../../src/element/definition.js';
import { LogWriter } from '../../src/element/features/storage/log-writer.js';
import { Board } from '../../src/hanoi/board.js';
import { hanoi } from '../../src/hanoi/element/definition.js';
import { solve } from '../../src/hanoi/index.js';
import { check } from '../support/property.js';
import { FakeStorage, Tab } from './tabs.js';

const PAGE = { disks: 12, storageKey: 'key' };
const MOVES = [...solve({ disks: 12 })].map(String);
const PLAYED = 1500;

test('a log writer gives what JSON.stringify does, however a long game changes', () => {
  const change = fc.record({ undos: fc.nat(600), moves: fc.nat(600), seed: fc.nat(99) });
  check(
    fc.property(fc.array(change, { minLength: 3 }), (changes) => {
      const board = new Board({ disks: 12 });
      const { notes } = board[HISTORY];
      const writer = new LogWriter();
      for (const { undos, moves, seed } of changes) {
        for (let count = 0; count < undos; count++) board.undo();
        for (let count = 0; count < moves; count++) {
          const legal = board.legalMoves();
          board.move(legal[(seed * count) % legal.length]);
          // Moves that a script has made have no times.
          if (seed % 3) (notes.times ??= [])[board.moveCount - 1] = seed + count;
          if (seed % 2) (notes.pickups ??= [])[board.moveCount] = count;
        }
        assert.equal(writer.write(board[HISTORY]), JSON.stringify(board.toLog()));
      }
    }),
    0.2,
  );
});

/** A tab with a long game that is stored, but for the move that has just been made. */
function justMoved(context: TestContext) {
  context.mock.timers.enable({ apis: ['setTimeout'] });
  const storage = new FakeStorage();
  const board = new Board({ disks: 12 });
  for (const move of MOVES.slice(0, PLAYED - 1)) board.move(move);
  storage.setItem('key', JSON.stringify(board));
  const tab = new Tab(hanoi as GameDefinition, PAGE);
  const writes = context.mock.method(storage, 'setItem');
  tab.match.move(MOVES[PLAYED - 1]);
  return { storage, tab, writes };
}

test('a long game is stored a moment after its moves, once, and another tab follows', (context) => {
  const { tab, writes } = justMoved(context);
  const other = new Tab(hanoi as GameDefinition, PAGE);
  tab.match.move(MOVES[PLAYED]);
  assert.equal(writes.mock.callCount(), 0);
  context.mock.timers.tick(300);
  other.receive('storage');
  assert.deepEqual([writes.mock.callCount(), other.match.board.moveCount], [1, PLAYED + 1]);
});

const interruptions: Record<string, (tab: Tab) => unknown> = {
  'the page goes': (tab) => tab.receive('pagehide'),
  'the tab is hidden': (tab) => tab.hide(),
  'the element is removed': (tab) => tab.detach(),
  'the key changes': (tab) => tab.set({ storageKey: 'other' }),
  'the task changes': (tab) => tab.set({ disks: 3 }),
  'the page resets the board': (tab) => tab.match.board.reset(),
};
for (const [interruption, interrupt] of Object.entries(interruptions)) {
  test(`a long game has its last move in the storage as soon as ${interruption}`, (context) => {
    const { storage, tab } = justMoved(context);
    interrupt(tab);
    assert.deepEqual(JSON.parse(storage.getItem('key')!).moves, MOVES.slice(0, PLAYED));
    const stored = [...storage.values];
    context.mock.timers.tick(300);
    assert.deepEqual([...storage.values], stored);
  });
}

test('a long game is listed once, with its last move, where New follows at once', (context) => {
  justMoved(context).tab.chooser.restart();
  const listed = new Tab(hanoi as GameDefinition, PAGE).store.earlier.map(({ moves }) => moves);
  assert.deepEqual(listed, [MOVES.slice(0, PLAYED)]);
});

test('a move in a hidden tab is stored at once, also in a long game', (context) => {
  const { storage, tab } = justMoved(context);
  tab.hide();
  tab.match.move(MOVES[PLAYED]);
  assert.equal(JSON.parse(storage.getItem('key')!).moves.length, PLAYED + 1);
});

for (const [whose, disks] of Object.entries({ 'its own': 12, "another task's": 3 })) {
  test(`a tab does not read ${whose} stored game again while the text is the same`, (context) => {
    justMoved(context).tab.receive('pagehide');
    const tab = new Tab(hanoi as GameDefinition, { ...PAGE, disks });
    const readings = context.mock.method(Board, 'fromLog');
    tab.receive('storage');
    tab.set({ controls: 'new size' });
    tab.detach();
    tab.attach();
    assert.equal(readings.mock.callCount(), 0);
  });
}
