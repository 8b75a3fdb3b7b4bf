import type { Game } from '../core/game.js';
import type { GameLog } from '../core/move-log.js';
import { Chooser } from '../match/chooser.js';
import type { GameStore } from '../match/game-store.js';
import type { Match, Referee } from '../match/match.js';
import { type Action, type Actions, baseActions, type Commands } from './actions.js';
import { Controllers } from './controllers.js';
import { Controls } from './controls.js';
import type { Feature, Services, TagDefinition, View } from './definition.js';
import { type FrameSettings, renderFrame } from './frame.js';
import { fire, type Host } from './host.js';
import type { BoardMessages } from './messages.js';
import { PageReader, type PageSettings } from './page-reader.js';
import { Permissions } from './permissions.js';
import { Presence } from './presence.js';
import { type BoardSource, type LoadReader, readGame } from './read-game.js';
import { Status } from './status.js';
import { textsOf } from './text.js';

/** A tag's definition, as the base element knows it. Its own file has checked that the parts fit. */
export type AnyTag<Board extends Game = Game> = TagDefinition<Match<Board>, object, object>;

/** The parts that the base element's own members use. */
export interface Assembly<Board extends Game> {
  match: Match<Board>;
  chooser: Chooser<Board>;
  permissions: Permissions;
  page: PageReader<Board>;
  controllers: Controllers;
  render(): unknown;
}

type Element = Host & Commands & PageSettings & FrameSettings & { messages?: object | null };

/** The game and the features of a tag, in order. */
export const featuresOf = ({ game, features }: AnyTag): Feature[] => [game, ...features];

/** Every text of a tag, in English. */
export function defaultMessagesOf(tag: AnyTag): BoardMessages {
  const entries = featuresOf(tag).flatMap(({ messages = {} }) => Object.entries(messages));
  return Object.fromEntries(entries) as unknown as BoardMessages;
}

/** Makes the parts of one element, and hands each what it uses. */
export function assemble<Board extends Game>(host: Element, tag: AnyTag<Board>): Assembly<Board> {
  const { game } = tag;
  const controllers = new Controllers();
  const view = (): View => controllers.of(game);
  const text = textsOf(host, defaultMessagesOf(tag));

  const referee: Referee = {
    allows(move) {
      const isAllowed = fire(host, 'board-before-move', { move });
      // A listener may have set another game up.
      page.settle();
      return isAllowed;
    },
    explain: (error, move) => view().explain(error, move),
    report: (error) => reportError(error),
  };
  const match = game.createMatch(referee, host);
  const controls = new Controls(host, game.puzzleWord, featuresOf(tag));
  const chooser = new Chooser<Board>(
    match,
    { ...game, mayChangePuzzle: () => controls.mayChangePuzzle },
    () => controllers.with('store')?.store as GameStore<Board> | undefined,
  );
  const permissions = new Permissions(host, match, controls, chooser);
  const presence = new Presence(host, match);
  const status = new Status(host, match.channel, text);
  match.channel.on('moved', (move) => status.say(view().describeMove(move), 'announcement'));

  const boards: BoardSource<Board> = {
    ...game,
    parseMoveLog: (input, setup) => controllers.with('parseMoveLog')!.parseMoveLog!(input, setup),
  };
  const askedSetup = (): object => game.setupOf(host);
  function read(input: string | Uint8Array | GameLog, setup = askedSetup()): Board {
    return readGame(controllers.with('parseMoveLog') ? boards : game, input, setup);
  }
  const loadReader: LoadReader = () => controllers.with('loadReader')!.loadReader!();
  const page = new PageReader<Board>({
    host,
    match,
    chooser,
    controls,
    status,
    source: { ...game, askedSetup, readGame: read, loadReader },
    game,
    fetchBytes: (url, signal) => controllers.with('fetchBytes')!.fetchBytes!(url, signal),
  });

  /** With no game to play, only Help works. */
  function offer(name: string, action: Action): Action {
    const isDisabled = !!action.isDisabled || (match.state === 'waiting' && name !== 'help');
    function run(): unknown {
      controllers.onAction(name);
      return action.run();
    }
    return { ...action, isDisabled, run };
  }
  function listActions(): Actions {
    const all = { ...baseActions(host, match, chooser, permissions), ...controllers.actions() };
    const actions: Actions = {};
    for (const [name, action] of Object.entries(all)) {
      if (action && controls.allows(action.word ?? name)) actions[name] = offer(name, action);
    }
    return actions;
  }

  const services: Services<Match<Board>> = {
    host,
    game,
    match,
    chooser,
    controls,
    permissions,
    presence,
    status,
    text,
    readGame: read,
    loadReader,
    listActions,
    followReplay: () => page.followReplay(),
    renderPlace: controllers.render,
    use: controllers.of,
  };
  for (const feature of [game, ...tag.features]) {
    const controller = feature.create(services);
    controllers.add(feature, controller);
    host.addController(controller);
  }

  const render = (): unknown => renderFrame(services, view(), controllers);
  return { match, chooser, permissions, page, controllers, render };
}
