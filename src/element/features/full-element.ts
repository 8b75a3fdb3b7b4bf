import { html, type PropertyDeclarations } from 'lit';
import type { Game } from '../../core/game.js';
import { formatJson } from '../../core/move-log.js';
import { noteElapsed } from '../../match/current-game.js';
import type { Match } from '../../match/match.js';
import type { FrameExtras } from '../frame.js';
import type { Actions } from '../definition.js';
import { guardDoubleClicks } from '../widgets/double-click.js';
import { download } from './files/transfer.js';
import { FormControl } from './form.js';
import { FullLoader } from './loader.js';
import { MenuCloser } from './toolbar/menu-closer.js';
import type { GameMessages } from './messages.js';
import { renderOffers } from './way-back.js';
import { openGame, readChosenFile } from './files/files.js';
import { Panel } from './panels.js';
import { renderReplayBar } from './replay-bar.js';
import { onShortcut } from './toolbar/shortcuts.js';
import { storedGamesView } from './storage/games-panel.js';
import { renderToolbar } from './toolbar/toolbar.js';
import type { FullKind, FullStage, FullView } from './view.js';

/**
 * What the full elements of all games add to a bare one: a toolbar, panels, files and storage.
 *
 * @csspart toolbar - The row of buttons and fields under the status.
 * @csspart button - A button, with its word from `controls` in `data-action`.
 * @csspart panel - A floating panel, such as Help.
 */
export abstract class GameElement<
  Board extends Game = Game,
  Messages extends GameMessages = GameMessages,
> extends FormControl<Board, Messages> {
  /** @internal */
  static override properties: PropertyDeclarations = {
    src: {},
    storageKey: { attribute: 'storage-key' },
    controls: {},
  };

  /** The URL of a game to load. */
  declare src: string | null | undefined;
  /** Saves the game in the browser under this key after each change, and resumes it on load. */
  declare storageKey: string | null | undefined;
  /** The actions that are on, as a list of words, or `none`. Default: all. */
  declare controls: string | null | undefined;

  /** @internal */
  protected abstract override readonly view: FullView;
  /** @internal */
  protected readonly loader: FullLoader<Board>;
  /** @internal */
  protected readonly panel: Panel;
  readonly #kind: FullKind<Board, Messages>;

  /** @internal */
  constructor(match: Match<Board>, kind: FullKind<Board, Messages>) {
    super(match, kind.messages);
    const { stage } = this;
    this.#kind = kind;
    this.loader = new FullLoader(stage, kind);
    this.panel = new Panel(stage);
    this.addController(new MenuCloser(stage));
  }

  /** @internal */
  formResetCallback(): void {
    this.loader.settle();
    this.loader.reset();
  }

  /** @internal */
  formStateRestoreCallback(state: unknown): void {
    this.loader.settle();
    if (typeof state === 'string') void this.loader.restore(state);
  }

  /** @internal */
  protected override firstUpdated(): void {
    super.firstUpdated();
    guardDoubleClicks(this.stage.find('.frame'));
  }

  /** @internal */
  protected override startGame(): boolean {
    return this.loader.restartWithPagesTarget() || super.startGame();
  }

  /** @internal */
  protected override allActions(): Actions {
    const { panel, stage, loader } = this;
    const { replay, solve, ...others } = super.allActions();
    const [watch, watchSolution] = [replay, solve].map(
      (action) =>
        action && {
          ...action,
          run() {
            panel.close();
            return action.run();
          },
        },
    );
    const storedGames = (): (() => unknown) =>
      storedGamesView(
        stage,
        loader.autoSave,
        (text) => openGame(stage, loader, text, {}) && panel.close(),
      );
    return {
      ...others,
      replay: watch,
      solve: watchSolution,
      // In a replay it would save other moves than those shown. On a readonly board that is expected.
      save: { isDisabled: !!stage.match.replay.offset && !this.readonly, run: () => this.#save() },
      open: { run: () => stage.find('[type=file]').click() },
      games: { run: () => panel.toggle('games', storedGames()) },
      help: { run: () => panel.toggle('help') },
    };
  }

  /** @internal */
  protected override renderExtras(): FrameExtras {
    const stage: FullStage<Board> = this.stage;
    return {
      replayBar: renderReplayBar(stage),
      prompt: stage.match.state === 'loading' ? stage.text('loading') : undefined,
      problem: this.loader.autoSave.problem?.message,
      offers: renderOffers(stage, this.loader.autoSave, this.view.renderOffer?.()),
      toolbar: renderToolbar(stage, this.view, this.actions()),
      panels: html`${this.panel.render()}<input type="file" hidden @change=${this.#onFile} />`,
      onKeyDown: this.#onKeyDown,
    };
  }

  #save(): void {
    const { match } = this.stage;
    noteElapsed(match);
    download(`${this.#kind.name}.json`, formatJson(match.board.toLog()));
  }

  readonly #onFile = async ({ target }: Event): Promise<void> => {
    const bytes = await readChosenFile(this.stage, target as HTMLInputElement);
    if (bytes) openGame(this.stage, this.loader, bytes, this.view.currentSetup?.());
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => onShortcut(this.stage, this.actions, event);
}
