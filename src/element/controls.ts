/** The actions that leave the game as it is, and so stay on a `readonly` board. */
export const WATCHING = ['replay', 'solve', 'save', 'help'];

/** The properties that say which actions are on. */
export interface Permissions {
  controls?: string | null;
  readonly: boolean;
}

/** Which actions are on. */
export class Controls {
  readonly #host: Permissions;

  constructor(host: Permissions) {
    this.#host = host;
  }

  /** Whether `controls` has a word. Without the attribute, it has all. */
  lists(word: string): boolean {
    return this.words?.includes(word) ?? true;
  }

  /** Whether the player may use an action. */
  allows(word: string): boolean {
    return this.lists(word) && (!this.#host.readonly || WATCHING.includes(word));
  }

  /** Whether the page asks for the board alone. */
  get isBare(): boolean {
    return this.words?.every((word) => word === 'none') ?? false;
  }

  /** The words of `controls`, where the page gives it. */
  get words(): string[] | undefined {
    return this.#host.controls
      ?.toString()
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean);
  }
}
