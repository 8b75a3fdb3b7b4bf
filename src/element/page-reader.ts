import type { ReactiveController } from 'lit';
import { badSetting } from '../core/checks.js';
import { type BoardError, isBoardError } from '../core/errors.js';
import type { Game } from '../core/game.js';
import type { GameLog } from '../core/move-log.js';
import type { Chooser, PageRequest } from '../match/chooser.js';
import type { Match } from '../match/match.js';
import { DEFAULT_PACE_MS } from '../match/replay.js';
import { asksForReplay } from './actions.js';
import { Changes } from './changes.js';
import type { Controls } from './controls.js';
import type { Host } from './host.js';
import type { Status } from './status.js';
import {
  type Reading,
  taskOfBoard,
  taskOfLog,
  taskOfSetup,
  type TaskSource,
} from './task-reader.js';

/** How a page can give a game, in order of priority. `setup` is any of the puzzle's attributes. */
const ORIGINS = ['board', 'log', 'src', 'setup'] as const;
type Origin = (typeof ORIGINS)[number];

/** The properties that say what the player may do. */
const PERMISSIONS = ['controls', 'readonly', 'disabled', 'required'];

/** The properties that it reads. A lite element has neither of the last two. */
export interface PageSettings {
  log?: string | Uint8Array | GameLog | null;
  replay?: unknown;
  loop: boolean;
  src?: string | null;
  storageKey?: string | null;
}

interface PageReaderOptions<Board extends Game> {
  host: Host & PageSettings;
  match: Match<Board>;
  chooser: Chooser<Board>;
  controls: Controls;
  status: Status;
  source: TaskSource<Board>;
  game: { setupProperties: readonly string[]; optionProperties?: readonly string[] };
  fetchBytes: (url: string, signal: AbortSignal) => Promise<Uint8Array | BoardError>;
}

/** Reads an element's properties when they change, and tells the chooser and the replay what they ask. */
export class PageReader<Board extends Game = Game> implements ReactiveController {
  readonly #options: PageReaderOptions<Board>;
  readonly #changes = new Changes();
  #assigned?: Board | null;
  /** The move at which a replay is to be shown, once there is a game. */
  #wantedIndex?: number;
  /** What the task was read from last. */
  #origin?: Origin;
  /** Aborts when the page asks for something else than what is on its way. */
  #loading?: AbortController;

  constructor(options: PageReaderOptions<Board>) {
    this.#options = options;
    options.host.addController(this);
  }

  /** Takes what the page assigns to `board`. */
  assign(board: Board | null | undefined): void {
    this.#assigned = board;
    // Assigning the same board again is a change if another has been shown since.
    if (board && board !== this.#options.chooser.current?.game.board) this.#changes.forget('board');
    this.touch('board');
  }

  /** Takes what the page assigns to `replayIndex`. */
  seek(index: number | undefined): void {
    this.#wantedIndex = index;
  }

  /** Notes that the page has set a property. */
  touch(name: string): void {
    this.#changes.touch(name);
  }

  /** While the element was off the page, another may have played on under its key. */
  hostConnected(): void {
    if (this.#origin) this.settle(true);
  }

  /** Acts on the properties that have changed. */
  settle(isConnecting = false): void {
    const { host, match, controls, status } = this.#options;
    const changed = this.#changes.take((name) =>
      name === 'board' ? this.#assigned : Reflect.get(host, name),
    );
    match.replay.loops = host.loop;
    match.replay.solvesEmptyGame = (host.log ?? host.src) == null;
    const hasNewPermissions = changed.some((name) => PERMISSIONS.includes(name));
    // These clear the status, so they come before anything that may report a fault.
    if (host.hasUpdated && hasNewPermissions) match.channel.interrupt();
    if (changed.includes('replay') && !asksForReplay(host)) match.replay.close();

    const origin = this.#chooseOrigin(changed);
    const mayChangeGame = isConnecting || hasNewPermissions || changed.includes('storageKey');
    const request = origin ? this.#read(origin) : {};
    if (origin ?? (mayChangeGame || changed.includes('replay'))) {
      this.#send(request, changed.includes('replay'));
    }
    if (changed.includes('controls')) status.guard(() => controls.check());
    this.#seekIfWanted();
  }

  /** Starts or paces the replay as the `replay` attribute says. */
  followReplay(): void {
    const { host, match, status } = this.#options;
    const pace = toPace(host.replay);
    match.replay.pace = pace ?? DEFAULT_PACE_MS;
    if (!asksForReplay(host)) return;
    if (pace === undefined) {
      const error = badSetting('replay', 'milliseconds per move, or "recorded"', host.replay);
      if (status.notice?.text !== error.message) status.fail(error);
    } else {
      match.replay.play();
    }
  }

  /** The origin that the page set last. At the start, or if it was removed, the first that is set. */
  #chooseOrigin(changed: string[]): Origin | undefined {
    const { host, game } = this.#options;
    const isSet = (origin: Origin): boolean => origin === 'setup' || this.#changes.isSet(origin);
    const isOption = (name: string): boolean => !!game.optionProperties?.includes(name);
    const latest = changed
      .filter((name) => !isOption(name))
      .map((name) => (game.setupProperties.includes(name) ? 'setup' : name))
      .findLast((name): name is Origin => ORIGINS.some((origin) => origin === name));
    if (latest || !this.#origin) {
      this.#origin = latest && isSet(latest) && host.hasUpdated ? latest : ORIGINS.find(isSet);
      return this.#origin;
    }
    // A board, and a game from `src`, keep their own options.
    const takesOptions = this.#origin === 'setup' || this.#origin === 'log';
    return takesOptions && changed.some(isOption) ? this.#origin : undefined;
  }

  #read(origin: Origin): PageRequest<Board> {
    const { host, source, chooser } = this.#options;
    this.#loading?.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    if (origin === 'setup') return { task: taskOfSetup(source) };
    if (origin === 'log' || origin === 'src') {
      const task = origin === 'log' ? taskOfLog(source, 'log', host.log!) : this.#fetch(signal);
      if (!(task instanceof Promise)) return { task };
      void task.then((loaded) => this.#onLoaded(loaded, signal));
      return { task: 'loading' };
    }
    const assigned = taskOfBoard(source, this.#assigned!);
    if (isBoardError(assigned)) return { task: assigned };
    // A game on the page's board is stored under the attributes' task, which is there after a reload.
    const task = chooser.current ? undefined : taskOfSetup(source);
    return { assigned, task: isBoardError(task) ? undefined : task };
  }

  async #fetch(signal: AbortSignal): Promise<Reading<Board>> {
    const { host, source, fetchBytes } = this.#options;
    const bytes = await fetchBytes(host.src!, signal);
    return isBoardError(bytes) ? bytes : taskOfLog(source, 'src', bytes);
  }

  #onLoaded(task: Reading<Board>, signal: AbortSignal): void {
    // The page may have changed its mind since the last update.
    this.settle();
    if (signal.aborted) return;
    this.#send({ task }, true);
    this.#seekIfWanted();
  }

  #send(request: PageRequest<Board>, followsReplay: boolean): void {
    const { host, chooser, status } = this.#options;
    // An empty key is none.
    const key = host.storageKey ? host.storageKey : undefined;
    const isReplaced = chooser.followPage({ ...request, key, isSilent: !host.hasUpdated });
    // No replay follows a fault, since it would hide the message.
    if (isBoardError(request.task)) status.fail(request.task);
    else if (isReplaced || followsReplay) this.followReplay();
  }

  #seekIfWanted(): void {
    const { match } = this.#options;
    const index = this.#wantedIndex;
    if (index === undefined || match.state === 'waiting') return;
    this.#wantedIndex = undefined;
    match.replay.seek(index);
  }
}

/** The pace that a value of `replay` asks for, or nothing for a bad one. */
function toPace(replay: unknown): number | 'recorded' | undefined {
  if (replay === 'recorded') return replay;
  if (replay === true || replay === '') return DEFAULT_PACE_MS;
  const pace = typeof replay === 'string' ? Number(replay) : replay;
  return typeof pace === 'number' && pace >= 0 ? pace : undefined;
}
