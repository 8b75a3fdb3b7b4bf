import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { BoardError } from '../../src/core/errors.js';
import type { Game } from '../../src/core/game.js';
import type { GameLog } from '../../src/core/move-log.js';
import { gameOn } from '../../src/match/current-game.js';
import { checkAsync } from '../support/property.js';
import { Memory, shownIn, spell } from '../match/memory.js';
import { games } from '../match/support.js';
import { FakeStorage, Tab } from '../match/tabs.js';

const KEYS = ['one', 'two'];

/** For each game, the page's puzzle and another. */
const PUZZLES: Record<string, object[]> = {
  hanoi: [
    { disks: 4, pegs: 4 },
    { disks: 5, pegs: 3 },
  ],
  london: [{ goal: 'blue / green red / -' }, { goal: '- / green red / blue' }],
  dots: [
    { rows: 5, columns: 5 },
    { rows: 6, columns: 5 },
  ],
  freecell: [{ deal: 1 }, { deal: 2 }],
};

/** For each game, attributes that make no puzzle. */
const BAD: Record<string, object> = {
  hanoi: { disks: 'many' },
  london: { goal: 'nonsense' },
  dots: { rows: 'many' },
  freecell: { deal: 'many' },
};

/** What a tab's page has asked for, as the model knows it. */
interface Page {
  key?: string;
  /** The last task that could be read: the number of its puzzle, and its opening moves. */
  task?: string;
  /** The number of the puzzle that its attributes set, if they set one of `PUZZLES`. */
  puzzle?: number;
  /** Whether the last thing that it asked for could not be read. */
  hasFailed?: boolean;
  /** Whether it has changed its key since then. */
  mayHaveNoGame?: boolean;
  /** The games that the page itself has put on show since. */
  given: Set<string>;
}

const taskOf = (puzzle: number, moves: string[] = []) => JSON.stringify([puzzle % 2, moves]);
/** Unlike `spell`, it tells puzzles with no moves apart too. */
const nameOf = ({ setup, moves }: GameLog) => JSON.stringify([setup, moves]);

for (const { game, definition } of games) {
  const puzzleOf = (number: number) => PUZZLES[game][number % 2];
  const pick = (board: Game, number: number) => {
    const moves = board.legalMoves();
    return moves[number % moves.length];
  };

  /** A board with so many moves, which `number` chooses. */
  function boardOf(number: number, moves: number) {
    const board = definition.createBoard(puzzleOf(number));
    for (let count = 0; count < moves; count++) board.move(pick(board, number >> (count + 1)));
    return board;
  }

  class World {
    readonly storage = new FakeStorage();
    readonly memories = new Map(KEYS.map((key) => [key, new Memory()]));
    readonly pages = new Map<Tab, Page>();
    /** For each game, the keys and tasks under which the player has played or chosen it. */
    readonly owners = new Map<string, { key?: string; task?: string }[]>();
    readonly tabs = [this.open(KEYS[0], 0), this.open(KEYS[0], 0)];
    #changes = 0;

    /** Loads a page with one of the puzzles, or with attributes that make none. */
    open(key: string | undefined, puzzle?: number) {
      const attributes = puzzle === undefined ? BAD[game] : puzzleOf(puzzle);
      const tab = new Tab(definition, { ...attributes, storageKey: key });
      this.pages.set(tab, { key, puzzle, given: new Set() });
      if (puzzle !== undefined) this.asked(tab, puzzle, boardOf(puzzle, 0).toLog());
      return tab;
    }

    page(tab: Tab) {
      return this.pages.get(tab)!;
    }

    memory(tab: Tab) {
      return this.memories.get(this.page(tab).key!) ?? new Memory();
    }

    underKey(key?: string) {
      const text = key && this.storage.getItem(key);
      return text ? spell(JSON.parse(text)) : '';
    }

    /** A text that differs from all before it, so that a page which sets it changes something. */
    fresh(text: string) {
      return text + ' '.repeat(++this.#changes);
    }

    asked(tab: Tab, puzzle: number, log: GameLog) {
      const page = this.page(tab);
      const task = taskOf(puzzle, log.moves);
      const wasOwned = this.isOwned(tab, log);
      Object.assign(page, {
        task,
        given: new Set([nameOf(log)]),
        hasFailed: false,
        mayHaveNoGame: false,
      });
      if (wasOwned) this.own(tab, log);
    }

    own(tab: Tab, log = tab.match.board.toLog()) {
      const { key, task } = this.page(tab);
      this.owners.set(nameOf(log), [...(this.owners.get(nameOf(log)) ?? []), { key, task }]);
    }

    isOwned(tab: Tab, log: GameLog, underAnyTask = false) {
      const page = this.page(tab);
      const owners = this.owners.get(nameOf(log)) ?? [];
      return owners.some(
        ({ key, task }) => key === page.key && (underAnyTask || task === page.task),
      );
    }

    byPlayer(tab: Tab, replace: () => unknown) {
      if (!replace()) return;
      this.memory(tab).replaced(tab);
      this.memory(tab).played(tab);
      this.own(tab);
    }

    byPage(tab: Tab, replace: () => unknown) {
      const { history } = tab.match;
      const { warns } = tab;
      const stored = KEYS.map((key) => this.underKey(key));
      replace();
      const storedNow = KEYS.map((key) => this.underKey(key));
      if (!warns) assert.deepEqual(storedNow, stored, 'The page overwrote a game.');
      const isStored = shownIn(tab) === this.underKey(this.page(tab).key);
      if (tab.match.history !== history) this.memory(tab).replaced(tab, isStored);
    }

    move(tab: Tab, number: number) {
      const before = shownIn(tab);
      if (!tab.match.move(pick(tab.match.board, number))) return;
      this.memory(tab).played(tab, before);
      this.own(tab);
    }

    setPuzzle(tab: Tab, number: number) {
      const page = this.page(tab);
      if (page.puzzle !== number % 2) this.asked(tab, number, boardOf(number, 0).toLog());
      page.puzzle = number % 2;
      this.byPage(tab, () => tab.set(puzzleOf(number)));
    }

    setKey(tab: Tab, key?: string) {
      const page = this.page(tab);
      if (key !== page.key) this.memory(tab).left(tab);
      // A new key gets no game while the page's latest task cannot be read.
      if (page.key && key !== page.key && page.hasFailed) page.mayHaveNoGame = true;
      page.key = key;
      this.byPage(tab, () => tab.set({ storageKey: key }));
    }

    /** Loads a tab's page again. */
    reload(tab: Tab, key: string | undefined, puzzle?: number) {
      tab.receive('pagehide');
      const loaded = this.open(key, puzzle);
      this.tabs[this.tabs.indexOf(tab)] = loaded;
      this.memory(loaded).replaced(loaded);
      return loaded;
    }

    /** A tab that has just come to its task must show the game that was stored under that. */
    expectResumed(tab: Tab) {
      const { key, task } = this.page(tab);
      const stored = this.underKey(key);
      const owners = this.owners.get(stored)?.filter((owner) => owner.key === key) ?? [];
      const isThisTasks = owners.length > 0 && owners.every((owner) => owner.task === task);
      if (isThisTasks) assert.equal(shownIn(tab), stored, 'The stored game was not resumed.');
    }

    /** All that a tab shows or leads back to must be of its key, and what it shows of its task. */
    expectOwnGames(tab: Tab, step: string) {
      const page = this.page(tab);
      const { current, previous } = tab.chooser;
      const hasGame =
        page.given.size > 0 &&
        (!page.mayHaveNoGame || (tab.chooser.pagesTask?.origin === 'board' && !!current));
      assert.equal(!!current, hasGame, `${step} left a stand-in, or no game.`);
      if (!current) return;
      const log = tab.match.board.toLog();
      const belongs = page.given.has(nameOf(log)) || this.isOwned(tab, log);
      assert.ok(belongs, `${step} shows ${nameOf(log)} under ${page.key!} and ${page.task!}`);
      const waysBack = [...tab.store.earlier, ...(previous ? [previous.history.toLog()] : [])];
      for (const earlier of waysBack.filter(({ moves }) => moves.length)) {
        const isOwn = this.isOwned(tab, earlier, true) || this.given.has(nameOf(earlier));
        assert.ok(isOwn, `${step} leads to ${nameOf(earlier)} under ${page.key!}`);
      }
    }

    /** Every game that a page has given. The player may go back to one without having played it. */
    get given() {
      for (const { given } of this.pages.values()) for (const name of given) this.#given.add(name);
      return this.#given;
    }

    readonly #given = new Set<string>();
  }

  type Command = (world: World, tab: Tab, number: number) => void | Promise<void>;
  const commands: Record<string, Command> = {
    move: (world, tab, number) => world.move(tab, number),
    undo(world, tab) {
      const before = shownIn(tab);
      const { history } = tab.match;
      if (!tab.chooser.undo()) return;
      if (tab.match.history !== history) return world.byPlayer(tab, () => true);
      world.memory(tab).played(tab, before);
      world.own(tab);
    },
    'New, and the way back': (world, tab) => {
      const before = shownIn(tab);
      world.byPlayer(tab, () => tab.chooser.restart());
      if (!before) return;
      world.byPlayer(tab, () => tab.chooser.undo());
      assert.equal(shownIn(tab), before);
    },
    'several short games'(world, tab, number) {
      for (let count = 0; count < 4; count++) {
        world.byPlayer(tab, () => tab.chooser.restart());
        for (let move = 0; move < 4; move++) world.move(tab, number >> (count + 2 * move));
      }
    },
    'another size': (world, tab, number) =>
      world.byPlayer(tab, () => tab.chooser.start(boardOf(number, 0))),
    open: (world, tab, number) =>
      world.byPlayer(tab, () => tab.chooser.choose(gameOn(boardOf(number, 3)), 'load')),
    'bring back': (world, tab) => world.byPlayer(tab, () => tab.chooser.bringBack()),
    'load an earlier game'(world, tab, number) {
      const { earlier } = tab.store;
      const log = earlier[number % earlier.length];
      const load = () => tab.chooser.choose(gameOn(definition.boardFromLog(log)), 'load');
      if (log) world.byPlayer(tab, load);
    },
    'reset the form': (world, tab) => world.byPlayer(tab, () => tab.chooser.returnToPage()),
    'the page sets a puzzle': (world, tab, number) => world.setPuzzle(tab, number),
    'the page sets a log'(world, tab, number) {
      const log = boardOf(number, number % 3).toLog();
      world.asked(tab, number, log);
      world.byPage(tab, () => tab.set({ log: world.fresh(JSON.stringify(log)) }));
    },
    async 'the page sets a src'(world, tab, number) {
      const log = boardOf(number, number % 3).toLog();
      const { history } = tab.match;
      world.byPage(tab, () => tab.set({ src: world.fresh('game.json') }));
      assert.deepEqual([tab.match.takesMoves, tab.chooser.restart()], [false, false]);
      world.asked(tab, number, log);
      await tab.respond(JSON.stringify(log));
      const isStored = shownIn(tab) === world.underKey(world.page(tab).key);
      if (tab.match.history !== history) world.memory(tab).replaced(tab, isStored);
    },
    async 'a load fails'(world, tab, number) {
      const before = shownIn(tab);
      world.byPage(tab, () => tab.set({ [number % 2 ? 'src' : 'log']: world.fresh('{"format":') }));
      world.page(tab).hasFailed = true;
      const hasFollowed = shownIn(tab) !== before;
      if (number % 2) await tab.respond(new BoardError('load-failed', 'It is gone.'));
      assert.equal(shownIn(tab), hasFollowed ? world.underKey(world.page(tab).key) : before);
    },
    'the page assigns a board'(world, tab, number) {
      const board = boardOf(number, 2);
      const page = world.page(tab);
      page.task ??= taskOf(number);
      Object.assign(page, { hasFailed: false, mayHaveNoGame: false });
      page.given = new Set([board, boardOf(number, 0)].map((it) => nameOf(it.toLog())));
      world.byPage(tab, () => tab.set({ board }));
      assert.equal(tab.match.board, board);
    },
    'the page resets the board'(world, tab) {
      world.byPage(tab, () => tab.match.board.reset());
      if (tab.chooser.current) world.page(tab).given.add(nameOf(tab.match.board.toLog()));
    },
    'log out and in'(world, tab, number) {
      world.setKey(tab, undefined);
      world.expectOwnGames(tab, 'A logout');
      world.setKey(tab, KEYS[number % 2]);
    },
    'another key': (world, tab, number) => world.setKey(tab, KEYS[number % 2]),
    'attach again, after the other tab has moved'(world, tab, number) {
      const other = world.tabs.find((it) => it !== tab)!;
      tab.detach();
      const before = world.underKey(world.page(tab).key);
      world.move(other, number);
      world.memory(other).checkSaved(other);
      const isNewer = world.underKey(world.page(tab).key) !== before && !tab.warns;
      world.byPage(tab, () => tab.attach());
      if (isNewer && tab.chooser.current && tab.chooser.pagesTask?.origin !== 'board')
        world.expectResumed(tab);
    },
    reload(world, tab, number) {
      world.expectResumed(world.reload(tab, world.page(tab).key, number % 2));
    },
    'reload, with the puzzle and the key set late'(world, tab, number) {
      const loaded = world.reload(tab, number & 2 ? world.page(tab).key : undefined, 0);
      world.setPuzzle(loaded, number);
      world.setKey(loaded, world.page(tab).key);
      world.expectResumed(loaded);
    },
    'reload, with a bad attribute': (world, tab) => void world.reload(tab, world.page(tab).key),
    'reload, with a move before the key is set'(world, tab, number) {
      const { key } = world.page(tab);
      const loaded = world.reload(tab, undefined, 0);
      // The game never had a key, and so is adopted by this one.
      world.page(loaded).key = key;
      world.move(loaded, number);
      const memory = world.memory(loaded);
      const [moved] = memory.games;
      const { history } = loaded.match;
      loaded.set({ storageKey: key });
      if (loaded.warns) moved.warnedIn = loaded;
      if (loaded.match.history === history) return;
      // The stored game is resumed, and so is the later of the two.
      world.expectResumed(loaded);
      world.byPlayer(loaded, () => true);
      if (shownIn(loaded)) delete memory.games[0].warnedIn;
    },
    'hear of the other tab'(world, tab) {
      const storedGames = () => [...world.storage.values].join().replace(/,"elapsed":\d+/g, '');
      const stored = storedGames();
      const { history } = tab.match;
      const { warns } = tab;
      tab.receive('storage');
      if (tab.match.history === history) return;
      world.memory(tab).replaced(tab);
      tab.match.clock.time += 1000;
      tab.receive('pagehide');
      if (!warns)
        assert.equal(storedGames(), stored, 'A tab that follows wrote more than its clock.');
    },
    'the storage fills up': (world, _, number) =>
      world.storage.limit(number % 2 ? 0 : number % 400),
    'room is made': (world) => world.storage.limit(Infinity),
  };

  const reachedIn = (tab: Tab) => [shownIn(tab), ...tab.store.earlier.map(spell)];

  test(`no game of ${game} is lost unsaid, or shown under another task or key`, async () => {
    const step = fc.tuple(fc.constantFrom(...Object.keys(commands)), fc.nat(1), fc.nat(2 ** 16));
    const anySteps = fc.array(step, { minLength: 10, maxLength: 60, size: 'max' });
    let longestList = 0;
    await checkAsync(
      fc.asyncProperty(anySteps, async (steps) => {
        const world = new World();
        for (const [name, index, number] of steps) {
          await commands[name](world, world.tabs[index], number);
          world.memory(world.tabs[index]).checkSaved(world.tabs[index]);
          for (const tab of world.tabs) world.expectOwnGames(tab, name);
          for (const [key, { games, passed }] of world.memories) {
            const afterReload = reachedIn(new Tab(definition, { ...puzzleOf(0), storageKey: key }));
            for (const { spelled, warnedIn } of games) {
              const isSafe = warnedIn ?? (passed.has(spelled) || afterReload.includes(spelled));
              assert.ok(isSafe, `${name} lost ${spelled}`);
            }
            longestList = Math.max(longestList, afterReload.length - 1);
          }
        }
      }),
      0.25,
    );
    assert.equal(longestList, 10);
  });
}
