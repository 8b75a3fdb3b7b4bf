/** Where in a text or a log a fault lies. Both numbers count from 1. */
export interface ErrorPlace {
  line?: number;
  moveNumber?: number;
}

/** What an error may tell beside its code and its message. */
export interface ErrorDetails extends ErrorPlace {
  move?: FaultyMove;
  option?: string;
}

/** The parts of a refused move of Hanoi, counted from 1, as far as they are known. */
export interface FaultyMove {
  /** The disk that it moves. */
  disk?: number;
  /** The peg that it leaves. */
  from?: number;
  /** The peg that it goes to. */
  to?: number;
}

/**
 * What every refusal throws: an illegal move, a bad setup, a log that cannot be read.
 *
 * Tell errors apart by `code`. A page may hold two copies of the package, and then `instanceof`
 * fails.
 *
 * @example
 * ```ts
 * import { Board, type BoardError } from 'hanoi-board';
 *
 * try {
 *   new Board().move(4, 3);
 * } catch (error) {
 *   (error as BoardError).code; // 'not-on-top'
 * }
 * ```
 */
export class BoardError extends Error {
  /** Always `'BoardError'`. */
  override readonly name = 'BoardError';
  /** The kind of fault, such as `'bad-setup'`. Codes are stable; messages may be reworded. */
  readonly code: string;
  /** The line of the text at fault, from 1. */
  declare readonly line?: number;
  /** The move at fault, from 1. */
  declare readonly moveNumber?: number;
  /** In a verdict that is `illegal`, the move that broke the rule. */
  declare readonly move?: FaultyMove;
  /** The option that is wrong, or that would settle the doubt, so that an app can point to its own control. */
  declare readonly option?: string;

  /** Makes an error from its code, a message that says how to put it right, and its place. */
  constructor(code: string, message: string, details?: ErrorDetails) {
    super(message);
    this.code = code;
    Object.assign(this, details);
  }

  /**
   * A page may hold two copies of the package, and `instanceof` is to hold for the errors of both.
   * @internal
   */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return this === BoardError ? isBoardError(value) : super[Symbol.hasInstance](value);
  }

  /** The error as plain data, so that `JSON.stringify` keeps the message. */
  toJSON(): ErrorDetails & { name: string; code: string; message: string } {
    return Object.assign({ message: this.message }, this);
  }
}

/** Whether a thrown value is a `BoardError`, from this copy of the package or another. */
export function isBoardError(error: unknown): error is BoardError {
  return (error as Error | undefined)?.name === 'BoardError';
}

/** The same fault, with its place as fields and at the start of its message. */
export function locate(
  { code, message, move, option }: ErrorDetails & Pick<BoardError, 'code' | 'message'>,
  place: ErrorPlace,
): BoardError {
  const { line, moveNumber } = place;
  const where = line
    ? `Line ${line}${moveNumber ? `, move ${moveNumber}` : ''}`
    : `Move ${moveNumber}`;
  const details = { ...place, ...(move && { move }), ...(option && { option }) };
  return new BoardError(code, `${where}: ${message}`, details);
}

/** Runs `work`, and returns the `BoardError` that it throws instead of throwing it. */
export function attempt<Result>(work: () => Result): Result | BoardError {
  try {
    return work();
  } catch (error) {
    if (isBoardError(error)) return error;
    throw error;
  }
}

/** Runs `work`, and gives its place in a text to a `BoardError` that it throws. */
export function atPlace<Result>(place: ErrorPlace, work: () => Result): Result {
  const result = attempt(work);
  if (isBoardError(result)) throw locate(result, place);
  return result;
}

/** Any value, briefly and safely, for a message. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return `"${value.length > 60 ? `${value.slice(0, 60)}…` : value}"`;
  if (typeof value === 'bigint') return `${value}n`;
  if (Array.isArray(value)) return 'a list';
  return Object(value) === value ? 'an object' : String(value);
}
