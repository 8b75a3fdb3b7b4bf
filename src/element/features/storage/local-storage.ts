import { isRecord, isWhole } from '../../../core/checks.js';
import { BoardError } from '../../../core/errors.js';

/** The browser's storage. Each method throws `storage-failed` where that is blocked or full. */
export class LocalStorage {
  readonly #describeFailure: () => string;

  constructor(describeFailure: () => string) {
    this.#describeFailure = describeFailure;
  }

  get(key: string): string | null {
    return this.#use((storage) => storage.getItem(key));
  }

  set(key: string, text: string): void {
    this.#use((storage) => storage.setItem(key, text));
  }

  remove(key: string): void {
    this.#use((storage) => storage.removeItem(key));
  }

  entries(): [key: string, text: string][] {
    return this.#use((storage) => Object.entries<string>(storage));
  }

  #use<Result>(work: (storage: Storage) => Result): Result {
    try {
      return work(localStorage);
    } catch {
      throw new BoardError('storage-failed', this.#describeFailure());
    }
  }
}

/** The data of a JSON object, or an empty object for any other text. */
export function parseObject(text: string): Record<string, unknown> {
  try {
    const data: unknown = JSON.parse(text);
    return isRecord(data) ? data : {};
  } catch {
    return {};
  }
}

/** Reads version 1 of a stored format. Throws `fault`, or `unsupported-version` with its message. */
export function parseStored(
  text: string,
  format: string,
  isValid: (data: Record<string, unknown>) => boolean,
  fault: BoardError,
): object {
  const data = parseObject(text);
  const version = data.format === format && data.version;
  if (version === 1 && isValid(data)) return data;
  throw isWhole(version, 2) ? new BoardError('unsupported-version', fault.message) : fault;
}
