// A browser's storage and tabs, as far as an element's loader needs them.
import type { Game } from '../../src/core/game.js';
import { dotsKind } from '../../src/dots/element/definition.js';
import { freeCellKind } from '../../src/freecell/element/definition.js';
import { hanoiMessages } from '../../src/hanoi/element/side-messages.js';
import * as hanoi from '../../src/hanoi/index.js';
import { hanoiKind } from '../../src/hanoi/element/properties.js';
import { londonMessages } from '../../src/london/element/side-messages.js';
import * as london from '../../src/london/index.js';
import { londonKind } from '../../src/london/element/properties.js';
import type { Match } from '../../src/match/match.js';
import { Stage } from '../../src/element/stage.js';
import { FullLoader } from '../../src/element/features/loader.js';
import type { FullKind } from '../../src/element/features/view.js';

export const KINDS = {
  hanoi: { ...hanoiKind, parseMoveLog: hanoi.parseMoveLog, messages: hanoiMessages },
  london: { ...londonKind, parseMoveLog: london.parseMoveLog, messages: londonMessages },
  dots: dotsKind,
  freecell: freeCellKind,
} as unknown as Record<string, FullKind>;

/** Becomes `localStorage`. Once it is full, it still takes a value that needs no more room. */
export class FakeStorage {
  readonly values = new Map<string, string>();
  #quota = Infinity;

  constructor() {
    Object.defineProperty(globalThis, 'localStorage', { value: this, configurable: true });
  }

  /** Leaves room for so many more characters. */
  limit(room: number) {
    this.#quota = [...this.values.values()].join('').length + room;
  }

  getItem(key: string) {
    return this.values.get(key) ?? null;
  }

  setItem(key: string, value: string) {
    const after = new Map(this.values).set(key, value);
    if ([...after.values()].join('').length > this.#quota) throw new Error('Full');
    this.values.set(key, value);
  }
}

/** A page with one element, which is not drawn. */
export class Tab {
  readonly match: Match;
  readonly loader: FullLoader;
  readonly #window = new EventTarget();
  readonly #host = Object.assign(new EventTarget(), {
    ownerDocument: Object.assign(new EventTarget(), {
      readyState: 'complete',
      defaultView: this.#window,
    }),
    hasUpdated: false,
    requestUpdate() {},
    addController() {},
  });

  constructor(match: Match, kind: FullKind, properties: object) {
    this.match = match;
    this.loader = new FullLoader(new Stage(this.#host as never, match, kind.messages), kind);
    this.loader.autoSave.hostConnected();
    this.set(properties);
    this.#host.hasUpdated = true;
  }

  /** Whether its status says that a game is not saved. */
  get warns() {
    return !!this.loader.autoSave.problem;
  }

  /** Sets properties, as the page's script does. */
  set(properties: object) {
    for (const [name, value] of Object.entries(properties)) {
      if (name === 'board') this.loader.assign(value as Game);
      else Object.assign(this.#host, { [name]: value });
      this.loader.touch(name);
    }
    this.loader.settle();
  }

  receive(type: 'storage' | 'pagehide') {
    this.#window.dispatchEvent(new Event(type));
  }
}
