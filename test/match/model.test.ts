import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { LogWriter } from '../../src/element/features/storage/log-writer.js';
import { check } from '../support/property.js';
import { games, movesOf } from './support.js';

/** A game as counts along the one line of play that the commands know. */
interface Line {
  played: number;
  /** How many moves there are with those that can be redone. */
  known: number;
  undos: number;
  refusals: number;
}

interface Model extends Line {
  /** Where a paused replay stands. */
  watched?: number;
  /** The game that Undo would bring back. */
  replaced?: Line;
}

type Played = ReturnType<(typeof games)[number]['chooserAfter']>;

let keys = 0;
const fresh = (played: number): Line => ({ played, known: played, undos: 0, refusals: 0 });

for (const game of games) {
  const { length } = game.moves;
  const lineOf = ({ played, known, undos, refusals }: Model): Line => ({
    played,
    known,
    undos,
    refusals,
  });
  const isAway = ({ watched, played }: Model) => (watched ?? played) !== played;

  /** Each acts on a match, and gives the model that should follow. */
  const commands: Record<string, (played: Played, model: Model, number: number) => Model> = {
    move({ match }, model) {
      const at = model.watched ?? model.played;
      assert.equal(match.move(game.moves[at] ?? game.moves[0]), at < length);
      if (at === length) return model;
      return {
        ...lineOf(model),
        played: at + 1,
        known: at + 1,
        undos: model.undos + +isAway(model),
      };
    },
    refusal({ match }, model) {
      if ((model.watched ?? model.played) !== 1) return model;
      assert.equal(match.move(game.illegal.move), false);
      return { ...model, refusals: model.refusals + +!isAway(model) };
    },
    undo({ chooser }, model) {
      const acts = !isAway(model) && (model.played > 0 || !!model.replaced);
      assert.equal(chooser.undo(), acts);
      if (!acts) return model;
      return (
        model.replaced ?? { ...lineOf(model), played: model.played - 1, undos: model.undos + 1 }
      );
    },
    redo({ match }, model) {
      const acts = !isAway(model) && model.played < model.known;
      assert.equal(match.redo(), acts);
      return acts ? { ...lineOf(model), played: model.played + 1 } : model;
    },
    'a move and a restart'(played, model) {
      if ((model.watched ?? model.played) === length) return model;
      const replaced = lineOf(commands.move(played, model, 0));
      played.chooser.restart();
      return { ...fresh(0), replaced };
    },
    seek({ match }, model, number) {
      if (!model.played) return model;
      match.replay.seek(number);
      return { ...model, watched: Math.min(number, model.played) };
    },
    close({ match }, model) {
      match.replay.close();
      return { ...model, watched: undefined };
    },
    'play on'({ match }, model) {
      match.playOn();
      if (!isAway(model)) return { ...model, watched: undefined };
      return { ...lineOf(model), played: model.watched!, undos: model.undos + 1 };
    },
    'a game from the page, under another key'({ assign }, _, number) {
      assign(game.boardAfter(number), `key ${keys++}`);
      return fresh(Math.min(number, length));
    },
    'a move by the page, while detached or not'({ match }, model, number) {
      if (model.played === length) return model;
      if (number % 2) match.detach();
      match.board.move(game.moves[model.played]);
      match.attach();
      return { ...lineOf(model), played: model.played + 1, known: model.played + 1 };
    },
  };

  test(`a match of ${game.game} follows a model through any commands, and tells each change`, () => {
    const step = fc.tuple(fc.constantFrom(...Object.keys(commands)), fc.nat(8));
    check(
      fc.property(fc.array(step, { size: 'medium', maxLength: 40 }), (steps) => {
        const played = game.chooserAfter(0);
        const { match } = played;
        played.assign(game.boardAfter(0), 'first key');
        let model: Model = fresh(0);
        const writer = new LogWriter();
        let told = writer.write(match.history);
        match.channel.on('log', () => (told = writer.write(match.history)));
        for (const [name, number] of steps) {
          model = commands[name](played, model, number);
          const { undos = 0, rejected = [] } = match.board.toLog();
          assert.deepEqual(movesOf(match), game.moves.slice(0, model.played));
          assert.deepEqual([undos, rejected.length], [model.undos, model.refusals]);
          assert.equal(match.board.canRedo, model.known > model.played);
          assert.deepEqual(
            { ...match.shown.board.getSnapshot(), canRedo: false },
            game.boardAfter(model.watched ?? model.played).getSnapshot(),
          );
          assert.equal(told, JSON.stringify(match.board.toLog()));
        }
      }),
    );
  });
}
