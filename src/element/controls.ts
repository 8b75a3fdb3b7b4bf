import { checkChoice } from '../core/checks.js';

/** The words that every full element takes. A feature may add more. */
const WORDS = ['none', 'new', 'undo', 'redo', 'hint', 'replay', 'solve', 'size'];
/** The actions that leave the game as it is, and so stay on a `readonly` board. */
const WATCHING = ['replay', 'solve', 'save', 'help'];
/** What would do a pupil's homework for them, beside choosing another puzzle. */
const HELPING = ['hint', 'solve'];

/** The properties that say which actions are on. A lite element has only `readonly`. */
interface ControlSettings {
  readonly: boolean;
  controls?: string | null;
  required?: boolean;
}

/** What a feature adds to `controls`. */
export interface FeatureWords {
  /** The words that it adds. */
  words?: readonly string[];
  /** Those among them that would make a pupil's homework easier, and so are off on a `required` board. */
  helpingWords?: readonly string[];
}

/** Which actions are on. */
export class Controls {
  readonly #host: ControlSettings;
  readonly #puzzleWord: string;
  readonly #known: readonly string[];
  readonly #helping: readonly string[];

  /** `puzzleWord` lets the player choose another puzzle. The features add words of their own. */
  constructor(host: ControlSettings, puzzleWord: string, features: readonly FeatureWords[]) {
    this.#host = host;
    this.#puzzleWord = puzzleWord;
    this.#known = [
      ...new Set([...WORDS, puzzleWord, ...features.flatMap(({ words = [] }) => words)]),
    ];
    this.#helping = [
      ...HELPING,
      puzzleWord,
      ...features.flatMap(({ helpingWords = [] }) => helpingWords),
    ];
  }

  /** Whether the page asks for the board alone. */
  get isNone(): boolean {
    return this.#words?.every((word) => word === 'none') ?? false;
  }

  /** Whether the player may leave the page's puzzle for another. A lite element has no way to. */
  get mayChangePuzzle(): boolean {
    return 'controls' in this.#host && this.lists(this.#puzzleWord);
  }

  /** Whether `controls` has a word. Without it, all are on that a `required` board can afford. */
  lists(word: string): boolean {
    const isHelp = this.#helping.includes(word);
    return this.#words?.includes(word) ?? !(this.#host.required && isHelp);
  }

  /** Whether the player may use an action. */
  allows(word: string): boolean {
    return this.lists(word) && (!this.#host.readonly || WATCHING.includes(word));
  }

  /** Throws `bad-setup` for a word that means nothing here. */
  check(): void {
    for (const word of this.#words ?? []) checkChoice('A word in controls', word, this.#known);
  }

  get #words(): string[] | undefined {
    return this.#host.controls
      ?.toString()
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean);
  }
}
