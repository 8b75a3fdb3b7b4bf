import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Computer } from '../../src/dots/computer.js';
import { DotsBoard } from '../../src/dots/index.js';
import { DotsMatch } from '../../src/dots/match.js';
import { lenient, movesOf, nextEvent, record } from '../match/support.js';

function against(level: DotsMatch['level'], size = 3, referee = lenient) {
  const settings = { opponent: level };
  const match = new DotsMatch(new DotsBoard({ rows: size, columns: size }), referee, settings);
  match.attach();
  return { match, settings, computer: new Computer(match, () => false) };
}

test('the computer answers, and Undo and Redo go from one decision of the person to the next', async () => {
  const { match, computer } = against('easy');
  match.move('a1-b1');
  assert.equal(match.move('b1-c1'), false);
  computer.takeTurn();
  await nextEvent(match, 'board-change');
  const played = movesOf(match);
  assert.deepEqual([played.length, match.board.toLog().opponent], [2, 'easy']);
  match.undo();
  assert.deepEqual(movesOf(match), []);
  match.redo();
  assert.deepEqual(movesOf(match), played);
});

test('the computer stops thinking at Undo and when it is turned off, and tries once when refused', async () => {
  let asked = 0;
  const [undone, off] = [1, 2].map(() => against('easy'));
  const refused = against('easy', 3, {
    ...lenient,
    allows: (line) => line === 'a1-b1' || !++asked,
  });
  for (const { match, computer } of [undone, off, refused]) {
    match.move('a1-b1');
    computer.takeTurn();
  }
  undone.match.undo();
  off.settings.opponent = undefined;
  while (!refused.computer.isRefused) await sleep(20);
  refused.computer.takeTurn();
  await sleep(450);
  assert.deepEqual([movesOf(undone.match), movesOf(off.match), asked], [[], ['a1-b1'], 1]);
});

test('a change of level is noted during a game, and after its end rewrites nothing', () => {
  const { match, settings } = against(undefined, 2);
  for (const line of ['a1-b1', 'a1-a2', 'b1-b2']) match.move(line);
  assert.equal(match.notes.opponent, null);
  settings.opponent = 'hard';
  match.noteLevel();
  match.move('a2-b2', 'computer');
  settings.opponent = undefined;
  match.noteLevel();
  assert.deepEqual([match.notes.opponent, match.isComputer(2)], ['hard', true]);
  assert.equal(match.board.toLog().nextOpponent, null);
});

test('Quit closes the board until Undo, which takes no line back', () => {
  const { match } = against(undefined);
  const quits = record(match, 'board-quit');
  match.move('a1-b1');
  match.quit();
  assert.deepEqual([match.move('b1-c1'), quits], [false, [null]]);
  match.undo();
  assert.deepEqual([match.move('b1-c1'), movesOf(match)], [true, ['a1-b1', 'b1-c1']]);
});
