// What a player would remember, as a naive model for `no-game-lost.test.ts`.
import type { GameLog } from '../../src/core/move-log.js';
import type { Tab } from './tabs.js';

/** A game as a text, which is empty if it has no moves. */
export const spell = ({ setup, moves }: GameLog) =>
  moves.length ? JSON.stringify([setup, moves]) : '';
export const shownIn = (tab: Tab) => (tab.chooser.current ? spell(tab.match.board.toLog()) : '');

/** A game as the player remembers it. */
interface Played {
  spelled: string;
  /** The tab that says that it is not saved, or that one has said so and has left the key. */
  warnedIn?: Tab | 'gone';
}

/** The last ten games that the player has moved in, opened or gone back to, the latest first. */
export class Memory {
  games: Played[] = [];
  /** Where games stood before a move or an undo. One that went on may stand for one that ends there. */
  readonly passed = new Set<string>();
  readonly #current = new Map<Tab, Played | undefined>();

  /** A tab shows another game. It is a remembered one if it looks the same. */
  replaced(tab: Tab, isKnown = true) {
    const known = this.games.find(({ spelled }) => spelled === shownIn(tab));
    this.#current.set(tab, isKnown ? known : undefined);
  }

  /** The player has changed the game that looked like `before`, or has chosen it. */
  played(tab: Tab, before = shownIn(tab)) {
    const old = this.#current.get(tab);
    const game: Played = { spelled: shownIn(tab), warnedIn: tab.warns ? tab : undefined };
    const others = this.games.filter((other) => other !== old || old.spelled !== before);
    if (before !== game.spelled) this.passed.add(before);
    this.games = [game, ...others].filter(({ spelled }) => spelled);
    this.#current.set(tab, game);
    this.checkSaved(tab);
  }

  /** A tab goes over to another key. What it could not save under this one stays unsaved. */
  left(tab: Tab) {
    for (const game of this.games) if (game.warnedIn === tab) game.warnedIn = 'gone';
  }

  /** Once a tab no longer warns, its games must be stored, and that makes them the latest. */
  checkSaved(tab: Tab) {
    const isLate = (game: Played) => game.warnedIn === tab;
    if (!tab.warns && this.games.some(isLate)) {
      const rank = (game: Played) => (game === this.#current.get(tab) ? 0 : isLate(game) ? 1 : 2);
      this.games.sort((one, other) => rank(one) - rank(other));
      for (const game of this.games.filter(isLate)) delete game.warnedIn;
    }
    this.games = this.games.filter(({ warnedIn }, index) => warnedIn ?? index < 10);
  }
}
