// A browser's storage and tabs, as far as the choice of a game needs them.
import type { ReactiveController } from 'lit';
import type { Game } from '../../src/core/game.js';
import { assemble, type Assembly } from '../../src/element/assemble.js';
import type { GameDefinition } from '../../src/element/definition.js';
import { files } from '../../src/element/features/files/files.js';
import { panels } from '../../src/element/features/panels.js';
import type { BrowserStore } from '../../src/element/features/storage/browser-store.js';
import { storage } from '../../src/element/features/storage/storage.js';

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

/** A page with one element, which has the real parts but draws nothing. */
export class Tab {
  readonly match: Assembly<Game>['match'];
  readonly chooser: Assembly<Game>['chooser'];
  readonly store: BrowserStore;
  readonly #page: Assembly<Game>['page'];
  readonly #controllers: ReactiveController[] = [];
  readonly #window = new EventTarget();
  /** Ends the fetch of `src` that is under way, with a text or as a failure. */
  #answer?: (result: unknown) => void;
  readonly #host = Object.assign(new EventTarget(), {
    ownerDocument: Object.assign(new EventTarget(), { defaultView: this.#window, hidden: false }),
    isConnected: true,
    controls: undefined,
    hasUpdated: false,
    requestUpdate() {},
    addController: (controller: ReactiveController) => this.#controllers.push(controller),
  });

  constructor(game: GameDefinition, properties: object) {
    const view = { describeMove: String, explain: String };
    const fetchBytes = () => new Promise((resolve) => (this.#answer = resolve));
    const parts = assemble(this.#host as never, {
      game: { ...game, create: () => view as never },
      features: [panels, files, storage, { create: () => ({ fetchBytes }) as never }],
    });
    this.match = parts.match;
    this.chooser = parts.chooser;
    this.store = parts.controllers.of(storage).store;
    this.#page = parts.page;
    this.attach();
    this.set(properties);
    this.#host.hasUpdated = true;
  }

  /** Whether its status says that a game is not saved. */
  get warns() {
    return !!this.store.problem;
  }

  /** Sets properties, as the page's script does. */
  set(properties: object) {
    for (const [name, value] of Object.entries(properties)) {
      if (name === 'board') this.#page.assign(value as Game);
      else Object.assign(this.#host, { [name]: value });
      this.#page.touch(name);
    }
    this.#page.settle();
  }

  /** Answers the request for `src` with a text, or with an error. */
  async respond(result: string | Error) {
    this.#answer!(result);
    await Promise.resolve();
  }

  attach() {
    for (const controller of this.#controllers) controller.hostConnected?.();
  }

  detach() {
    for (const controller of this.#controllers) controller.hostDisconnected?.();
  }

  hide() {
    this.#host.ownerDocument.hidden = true;
    this.#host.ownerDocument.dispatchEvent(new Event('visibilitychange'));
  }

  receive(type: 'storage' | 'pagehide') {
    this.#window.dispatchEvent(new Event(type));
  }
}
