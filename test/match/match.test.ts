import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Board } from '../../src/hanoi/index.js';
import { createMatch } from '../../src/hanoi/match.js';
import { gameOn } from '../../src/match/current-game.js';
import { noteElapsed } from '../../src/match/notes.js';
import { games, lenient, movesOf, nextEvent, record } from './support.js';

for (const game of games) {
  const { moves } = game;

  describe(`a match of ${game.game}`, () => {
    test('tells of the end once, although a subscriber of the board starts again at once', () => {
      const match = game.matchAfter(moves.length - 1);
      const told = [record(match, 'board-move'), record(match, 'board-complete')];
      match.board.subscribe(() => match.board.isComplete && match.board.reset());
      match.move(moves.at(-1));
      assert.deepEqual(
        told.flat().map(({ moveCount }) => moveCount),
        [moves.length, moves.length],
      );
      assert.deepEqual(movesOf(match), []);
    });

    test('drops a move that the referee refuses, or during which the game changes', () => {
      const refusing = game.matchAfter(0, { allows: () => false });
      const changing = game.matchAfter(0, {
        allows: () => (changing.show(gameOn(game.create())), true),
      });
      for (const match of [refusing, changing]) {
        assert.equal(match.move(moves[0]), false);
        assert.deepEqual(movesOf(match), []);
      }
    });

    test("goes on after a board's subscriber has thrown", () => {
      const reported: unknown[] = [];
      const match = game.matchAfter(0, { report: (error) => reported.push(error) });
      const played = record(match, 'board-move');
      match.board.subscribe(() => {
        throw 'mine';
      });
      match.move(moves[0]);
      assert.deepEqual([reported, played.length], [['mine'], 1]);
    });

    test('notes the first pick-up since the move before, and refusals', () => {
      const match = game.matchAfter(0);
      const refusals = record(match, 'board-illegal-move');
      const at = (time: number, act: () => unknown) => ((match.clock.time = time), act());
      at(10, () => match.move(moves[0]));
      at(20, () => match.pick(1));
      at(30, () => match.move(game.illegal.move));
      at(40, () => match.pick(1));
      at(50, () => match.move(moves[1]));
      const { times, pickups, rejected } = match.board.toLog();
      assert.deepEqual(
        [times, pickups],
        [
          [10, 50],
          [null, 20],
        ],
      );
      assert.deepEqual(rejected, [{ after: 1, ...game.illegal, time: 30 }]);
      assert.deepEqual(refusals, [{ ...game.illegal, time: 30, message: 'No.' }]);
    });

    test('keeps the first pick-up over a save, also with no move yet or after an undo', () => {
      for (const undoes of [false, true]) {
        const match = game.matchAfter(0);
        match.clock.time = 1000;
        match.pick(1);
        if (undoes) assert.ok(match.move(moves[0]) && match.undo());
        const later = game.matchAfter(0);
        later.show(gameOn(game.fromLog(match.board.toLog() as never)));
        assert.equal(later.clock.time, 1000);
        later.clock.time = 4000;
        later.pick(1);
        later.move(moves[0]);
        assert.deepEqual(later.board.toLog().pickups, [1000]);
      }
    });

    test('goes on from the time at which a game was saved', () => {
      const match = game.matchAfter(0);
      match.move(moves[0]);
      match.clock.time = 32_000;
      noteElapsed(match.history, match.clock.time);
      const later = game.matchAfter(0);
      later.show(gameOn(game.fromLog(match.board.toLog() as never)));
      later.move(moves[1]);
      assert.deepEqual(later.board.toLog().times, [0, 32_000]);
      assert.equal(later.board.toLog().elapsed, undefined);
    });

    test('counts time only while it is shown', async () => {
      const match = game.matchAfter(0);
      await sleep(5);
      assert.equal(match.clock.time, 0);
      match.setVisible(true);
      await sleep(5);
      match.setVisible(false);
      const { time } = match.clock;
      await sleep(5);
      assert.ok(time > 0 && match.clock.time === time);
    });

    test('brings a game back by Undo after two restarts', () => {
      const { match, chooser } = game.chooserAfter(2);
      const changes = record(match, 'board-change');
      chooser.restart();
      chooser.restart();
      chooser.undo();
      assert.deepEqual(movesOf(match), moves.slice(0, 2));
      assert.deepEqual(
        changes.map(({ cause }) => cause),
        ['new', 'new', 'undo'],
      );
    });

    test('goes back to the game that has just gone, by Undo until the next move', () => {
      const { match, chooser, open } = game.chooserAfter(0);
      const countAfter = (act: () => unknown) => (act(), match.board.moveCount);
      const undo = () => countAfter(() => chooser.undo());
      match.move(moves[0]);
      open(game.boardAfter(3));
      chooser.restart();
      assert.deepEqual([undo(), undo()], [3, 2]);
      open(game.boardAfter(4));
      const counts = [1, 2].map(() => countAfter(() => chooser.bringBack()));
      assert.deepEqual(counts, [2, 4]);
      match.move(moves[4]);
      assert.deepEqual([chooser.bringBack(), undo()], [false, 4]);
    });

    test('brings a game back with the time that it had taken', () => {
      const { match, chooser } = game.chooserAfter(0);
      match.move(moves[0]);
      match.clock.time = 90_000;
      chooser.restart();
      assert.equal(match.clock.time, 0);
      chooser.bringBack();
      assert.equal(match.clock.time, 90_000);
    });

    test("offers a played game that the page replaces, but not the page's own", () => {
      const { match, chooser, assign } = game.chooserAfter(2);
      assign(game.boardAfter(3));
      assert.equal(chooser.previous, undefined);
      match.move(moves[3]);
      match.board.reset();
      chooser.undo();
      assert.deepEqual(movesOf(match), moves.slice(0, 4));
    });

    test('offers the whole game after playing on from the middle of its replay', () => {
      const { match, chooser } = game.chooserAfter(5);
      match.replay.seek(2);
      assert.deepEqual([match.canUndo, match.canRedo], [false, false]);
      match.move(moves[2]);
      assert.deepEqual([chooser.previous?.history.count, chooser.undoGoesBack], [5, false]);
      chooser.bringBack();
      assert.deepEqual(movesOf(match), moves.slice(0, 5));
    });

    test('offers that game no more at the move after', () => {
      const { match, chooser } = game.chooserAfter(5);
      match.replay.seek(2);
      for (const move of moves.slice(2, 4)) match.move(move);
      assert.deepEqual([match.board.moveCount, chooser.previous], [4, undefined]);
    });

    test('takes no moves, and starts no game, while a task loads', () => {
      const { match, chooser, assign } = game.chooserAfter(0);
      chooser.followPage({ task: 'loading' });
      assert.deepEqual([match.move(moves[0]), chooser.restart()], [false, false]);
      assign(game.boardAfter(1));
      assert.equal(match.move(moves[1]), true);
    });

    test("takes only a finish by the player's move for their own", () => {
      const { match, chooser, open } = game.chooserAfter(0);
      open(game.boardAfter());
      const finishes = [match.isOwnFinish];
      for (const finish of [() => match.redo(), () => match.move(moves.at(-1))]) {
        match.undo();
        finish();
        finishes.push(match.isOwnFinish);
      }
      chooser.restart();
      chooser.bringBack();
      assert.deepEqual([...finishes, match.isOwnFinish], [false, false, true, true]);
    });

    test('gives a legal hint and counts it, without moving', async () => {
      const match = game.matchAfter(1);
      const hint = await match.hint();
      assert.ok(match.board.legalMoves().map(String).includes(hint!));
      assert.deepEqual([match.notes.hints, match.board.moveCount], [1, 1]);
    });

    test("tells the hints at the end, and takes a loaded game with a hint for no solver's", async () => {
      const match = game.matchAfter(moves.length - 1);
      const ends = record(match, 'board-complete');
      await match.hint();
      match.move(moves.at(-1));
      assert.deepEqual([ends[0].hints, match.isSolversGame], [1, false]);
    });

    test('replays each move in turn, tells each position, and alters nothing', async () => {
      const match = game.matchAfter(4);
      const json = JSON.stringify(match.board);
      const [shown, seeks] = [record(match, 'board-move'), record(match, 'board-seek')];
      match.replay.pace = 1;
      match.replay.play();
      assert.equal(match.move(moves[0]), false);
      await nextEvent(match, 'board-replay-end');
      match.replay.seek(1);
      match.replay.close();
      assert.deepEqual(
        shown.map(({ move }) => move),
        moves.slice(0, 4),
      );
      assert.deepEqual(
        seeks.map(({ index }) => index),
        [0, 1, 2, 3, 4, 1, 4],
      );
      assert.equal(JSON.stringify(match.board.toLog()), json);
    });

    test('never shows a move sooner than it was recorded', async () => {
      const times = [10, 20, 120, 130];
      const match = game.matchAfter(0);
      match.show(gameOn(game.fromLog({ ...game.boardAfter(4).toLog(), times })));
      const start = performance.now();
      const shownAt: number[] = [];
      match.channel.on(
        'event',
        ({ name }) => name === 'board-move' && shownAt.push(performance.now() - start),
      );
      match.replay.pace = 'recorded';
      match.replay.play();
      await nextEvent(match, 'board-replay-end');
      times.forEach((time, index) => assert.ok(shownAt[index] >= time - 2));
    });

    test('starts a looping replay over, until it is detached', async () => {
      const match = game.matchAfter(2);
      const shown = record(match, 'board-move');
      Object.assign(match.replay, { pace: 1, loops: true }).play();
      while (shown.length < 4) await sleep(2);
      match.detach();
      assert.deepEqual(
        shown
          .splice(0)
          .slice(0, 4)
          .map(({ moveCount }) => moveCount),
        [1, 2, 1, 2],
      );
      await sleep(20);
      assert.deepEqual(shown, []);
    });

    if (game.game === 'dots') return;

    test("counts the solver's moves as hints, and the game as the solver's", async () => {
      const match = game.matchAfter(1);
      const ended = nextEvent(match, 'board-replay-end');
      match.replay.pace = 0;
      match.replay.solve();
      await ended;
      assert.deepEqual([match.state, match.board.moveCount], ['watching-solution', 1]);
      match.playOn();
      assert.deepEqual([match.board.isComplete, match.isSolversGame], [true, true]);
      assert.equal(match.notes.hints, match.board.moveCount - 1);
      const json = JSON.stringify(match.board);
      while (match.board.moveCount > 1) match.undo();
      match.move(moves[1]);
      assert.equal(match.isSolversGame, false);
      match.show(gameOn(game.fromLog(JSON.parse(json))));
      assert.equal(match.isSolversGame, true);
    });
  });
}

test('a search that a move overtakes gives no hint and counts none', async () => {
  for (const game of games.filter(({ game }) => ['dots', 'freecell'].includes(game))) {
    const match = game.matchAfter(0);
    const hint = match.hint();
    match.move(game.moves[0]);
    assert.deepEqual([await hint, match.notes.hints], [undefined, 0]);
  }
});

test('a match of Hanoi tells of the first move past the target, and of too large a search', async () => {
  const match = createMatch(new Board({ disks: 1 }), lenient);
  const passes = record(match, 'board-target-exceeded');
  for (const move of ['1,2', '1,1', '1,2']) match.move(move);
  assert.deepEqual([passes, match.isPastTarget], [[{ moveCount: 2, movesTarget: 1 }], true]);
  match.replay.seek(1);
  assert.equal(match.isPastTarget, false);

  const searches: string[] = [];
  match.channel.on('search', (state) => searches.push(state));
  match.show(gameOn(new Board({ pegs: 4, start: '1234'.repeat(8), goal: '4321'.repeat(8) })));
  assert.deepEqual([await match.hint(), searches], [undefined, ['too-large']]);
});
