/** Collects changes of properties, so that several in one task are handled as one. */
export class Changes {
  /** What each property was when its change was last taken, as a value that can be compared. */
  #values: Record<string, unknown> = {};
  /** The properties that were set since, the latest last. */
  readonly #touched: string[] = [];

  touch(name: string): void {
    this.#touched.push(name);
  }

  /** Makes the next value of a property a change, even if it is the same. */
  forget(name: string): void {
    this.#values[name] = undefined;
  }

  /** Whether a property had a value when its change was last taken. */
  isSet(name: string): boolean {
    return !!this.#values[name];
  }

  /** The properties that now have another value, the latest last. */
  take(valueOf: (name: string) => unknown): string[] {
    const touched = this.#touched.splice(0);
    if (!touched.length) return touched;
    const before = this.#values;
    this.#values = { ...before };
    for (const name of touched) this.#values[name] = comparable(name, valueOf(name));
    return touched.filter((name) => this.#values[name] !== before[name]);
  }
}

/** Passes over `toJSON`, by which a piece may tell where it lies just now. */
function ownValue(this: Record<string, unknown>, key: string): unknown {
  return this[key];
}

/** Frameworks hand over a fresh list or log at each render, so plain data counts by its content. */
function comparable(name: string, value: unknown): unknown {
  if (value === null || value === false) return undefined;
  const isData = name !== 'board' && typeof value === 'object' && !ArrayBuffer.isView(value);
  try {
    return isData ? JSON.stringify(value, ownValue) : value;
  } catch {
    return value;
  }
}
