import { attempt, type BoardError, isBoardError } from '../core/errors.js';
import type { Channel } from '../match/channel.js';
import { fire, type Host } from './host.js';
import type { BoardMessages } from './messages.js';
import type { Text } from './text.js';

/** One thing that the status says. Saying the same again is a new object, and is read out again. */
export interface Notice {
  text: string;
  /** An `announcement` is for screen readers, beside the prompt. The others replace the prompt. */
  tone: 'info' | 'error' | 'announcement';
}

/**
 * Whether a reader has made nothing of a text, such as an empty file or a server's error page. Its
 * advice on how to write moves, or which option to set, is then of no use to a player.
 */
function findsNoGame({ code, option, moveNumber = 1 }: BoardError): boolean {
  if (code === 'bad-notation') return moveNumber === 1;
  return code === 'no-answer' || (code !== 'bad-setup' && !!option);
}

/** Tells the player what happens in the status line, and the page by events. */
export class Status {
  readonly #host: Host;
  readonly #channel: Channel;
  readonly #text: Text<Pick<BoardMessages, 'unreadableTask'>>;
  #notice?: Notice;

  constructor(host: Host, channel: Channel, text: Text<Omit<BoardMessages, 'title'>>) {
    this.#host = host;
    this.#channel = channel;
    this.#text = text;
    channel.on('interrupted', () => this.clear());
    channel.on('state', () => host.requestUpdate());
    channel.on('done', (what) => this.say(text(what), 'announcement'));
    channel.on('event', ({ name, detail }) => {
      if (name === 'board-illegal-move') this.say(detail.message, 'error');
      if (name === 'board-error') this.say(this.describe(detail.error), 'error');
      fire(host, name, detail);
    });
  }

  /** What was said last, until the position changes. */
  get notice(): Notice | undefined {
    return this.#notice;
  }

  say(text: string, tone: Notice['tone'] = 'info'): void {
    this.#notice = { text, tone };
    this.#host.requestUpdate();
  }

  /** Empties the status, so that the prompt shows again. */
  clear(): void {
    this.#notice = undefined;
    this.#host.requestUpdate();
  }

  /** What the player is told of a fault. */
  describe(error: BoardError): string {
    return findsNoGame(error) ? this.#text('unreadableTask') : error.message;
  }

  /** Shows a fault, and fires `board-error`. */
  fail(error: BoardError): void {
    this.#channel.emit('board-error', { error });
  }

  /** The result of some work, or nothing where it throws a `BoardError`, which is then shown. */
  guard<Result>(work: () => Result): Result | undefined {
    const result = attempt(work);
    if (!isBoardError(result)) return result;
    this.fail(result);
    return undefined;
  }
}
