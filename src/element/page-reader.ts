import { badSetting } from '../core/checks.js';
import { attempt, isBoardError } from '../core/errors.js';
import { type Game, gameOf } from '../core/game.js';
import { plainText } from '../core/lines.js';
import { LOG_FORMAT } from '../core/move-log.js';
import { isSetupLine } from '../core/setup-line.js';
import type { Match } from '../match/match.js';
import { DEFAULT_PACE_MS } from '../match/replay.js';
import { Changes } from './changes.js';
import type { Stage } from './stage.js';
import type { GameKind } from './definition.js';

/** How a page can give a game, in order of priority. `setup` is any of the puzzle's attributes. */
const ORIGINS = ['board', 'log', 'src', 'setup'] as const;
export type Origin = (typeof ORIGINS)[number];

/** The properties that say what the player may do. */
const PERMISSIONS = ['controls', 'readonly', 'disabled'];

/** Turns changes of an element's properties into commands: which game to show, and its replay. */
export class Loader<Board extends Game = Game> {
  /** What the page assigned to `board`. */
  assigned?: Board | null;
  /** The move at which a replay is to be shown, once there is a game. */
  wantedIndex?: number;
  protected readonly stage: Stage<Match<Board>>;
  readonly #changes = new Changes();
  readonly #kind: GameKind<Board>;
  #hasStarted = false;

  constructor(stage: Stage<Match<Board>>, kind: GameKind<Board>) {
    this.stage = stage;
    this.#kind = kind;
  }

  /** Whether the `replay` attribute is there. */
  get isReplayAskedFor(): boolean {
    return (this.stage.host.replay ?? false) !== false;
  }

  /** Takes what the page assigns to `board`. */
  assign(board: Board | null | undefined): void {
    this.assigned = board;
    // Assigning the same board again is a change if another has been shown since.
    if (board && board !== this.stage.match.board) this.#changes.values.board = undefined;
    this.touch('board');
  }

  /** Notes that the page has set a property. */
  touch(name: string): void {
    this.#changes.touch(name);
  }

  /** Acts on the properties that have changed. */
  settle(): void {
    const { host, match } = this.stage;
    const changed = this.#changes.take((name) =>
      name === 'board' ? this.assigned : host[name as 'log'],
    );
    match.replay.loops = host.loop;
    match.replay.solvesEmptyGame = (host.log ?? host.src) == null;
    // These clear the status, so they come before anything that may report a fault.
    if (host.hasUpdated && changed.some((name) => PERMISSIONS.includes(name))) match.interrupt();
    if (changed.includes('replay') && !this.isReplayAskedFor) match.replay.close();

    this.update(this.#chooseOrigin(changed), changed);
    const index = this.wantedIndex;
    if (index === undefined || match.state === 'loading') return;
    this.wantedIndex = undefined;
    match.replay.seek(index);
  }

  /** The board of a log, a text or bytes. Moves that name no puzzle are played on `setup`. */
  read(input: unknown, setup = this.setup): Board {
    const kind = this.#kind;
    if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
      return kind.Board.fromLog(input as never);
    }
    let log = attempt(() => kind.parseMoveLog(input as string, setup as never));
    if (isBoardError(log)) {
      const text = plainText(input as string);
      const isOtherPuzzle =
        log.code === 'bad-setup' && !isBoardError(attempt(() => new kind.Board(setup as never)));
      if (!isOtherPuzzle && !text.includes(LOG_FORMAT) && !isSetupLine(text)) throw log;
      log = kind.parseMoveLog(input as string);
    }
    return kind.Board.fromLog(log as never);
  }

  /** The setup that the attributes ask for. */
  protected get setup(): object {
    const settings: Record<string, unknown> = {};
    for (const name of this.#kind.setupProperties) {
      const value = this.stage.host[name as 'log'] ?? '';
      if (value !== '') settings[name] = name === 'movesTarget' && value === 'none' ? null : value;
    }
    return this.#kind.toSetup?.(settings) ?? settings;
  }

  /** Shows the page's game from `origin`, if there is one. Returns false if that fails. */
  protected update(origin: Origin | undefined, changed: string[]): boolean {
    const { host, match } = this.stage;
    if (origin) {
      // A new game stands in while `src` loads, and stays if a log is bad.
      if (!host.hasUpdated && origin !== 'setup') attempt(() => this.load('setup'));
      match.stopLoading();
      const error = attempt(() => this.load(origin));
      if (isBoardError(error)) {
        // No replay follows, since it would hide the message.
        this.stage.fail(error);
        return false;
      }
    }
    if (origin ?? changed.includes('replay')) this.followReplay();
    return true;
  }

  /** Makes the game of an origin, and shows it. Throws `BoardError`. */
  protected load(origin: Origin): void {
    const { name, Board } = this.#kind;
    if (origin === 'setup') this.show(new Board(this.setup as never), origin);
    else if (origin === 'log') this.show(this.read(this.stage.host.log), origin);
    else if (gameOf(this.assigned) === name) this.show(this.assigned!, origin);
    else throw badSetting('board', `a board of ${name}`, this.assigned);
  }

  /** Replaces the current game by the page's. */
  protected show(board: Board, origin: Origin): void {
    const { host, match } = this.stage;
    const isSilent = !host.hasUpdated || origin === 'board';
    const cause = origin === 'setup' ? 'new' : 'load';
    if (board !== match.board) match.replace(board, 'page', isSilent ? undefined : cause);
  }

  /** Starts or paces the replay as the `replay` attribute says. */
  protected followReplay(): void {
    const { stage } = this;
    const { host, match } = stage;
    const pace = toPace(host.replay);
    match.replay.pace = pace ?? DEFAULT_PACE_MS;
    if (!this.isReplayAskedFor) return;
    if (pace === undefined) {
      const error = badSetting('replay', 'milliseconds per move, or "recorded"', host.replay);
      if (stage.notice?.text !== error.message) stage.fail(error);
    } else if (match.state !== 'loading') {
      match.replay.play();
    }
  }

  /** The origin that the page set last. At the start, or if it was removed, the first that is set. */
  #chooseOrigin(changed: string[]): Origin | undefined {
    const isSet = (origin: Origin): unknown => origin === 'setup' || this.#changes.values[origin];
    const latest = changed
      .map((name) => (this.#kind.setupProperties.includes(name) ? 'setup' : name))
      .findLast((name): name is Origin => ORIGINS.includes(name as Origin));
    if (!latest && this.#hasStarted) return undefined;
    this.#hasStarted = true;
    return latest && isSet(latest) && this.stage.host.hasUpdated ? latest : ORIGINS.find(isSet);
  }
}

/** The pace that a value of `replay` asks for, or nothing for a bad one. */
function toPace(replay: unknown): number | 'recorded' | undefined {
  if (replay === 'recorded') return replay;
  if (replay === true || replay === '') return DEFAULT_PACE_MS;
  const pace = typeof replay === 'string' ? Number(replay) : replay;
  return typeof pace === 'number' && pace >= 0 ? pace : undefined;
}
