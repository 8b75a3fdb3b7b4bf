import type { History } from '../../../core/history.js';
import { copyNotes, makeLog, TIME_LISTS, timeListLength } from '../../../core/move-log.js';

/** So many items of a list are written together. */
const BLOCK_SIZE = 256;

/**
 * Writes a game's log as JSON again and again, as `JSON.stringify(history.toLog())` would. Nearly all
 * of a long log is three lists of which a move changes only the end, so their text is kept.
 */
export class LogWriter {
  readonly #moves = new ListWriter(String);
  readonly #timeLists = { times: new ListWriter(), pickups: new ListWriter() };

  /** The log as it is now. */
  write(history: History): string {
    const { rules, count, notes } = history;
    const shortNotes = copyNotes(
      { ...notes, times: undefined, pickups: undefined },
      count,
      rules.ownNotes,
    );
    const fields = jsonOfFields(makeLog(rules.game, rules.setup, []));
    fields.moves = this.#moves.write(count, (index) => history.moveAt(index));
    for (const name of TIME_LISTS) {
      const times = notes[name];
      if (!times) continue;
      const length = timeListLength(name, times, count);
      fields[name] = this.#timeLists[name].write(length, (index) => times[index]);
    }
    const entries = Object.entries({ ...fields, ...jsonOfFields(shortNotes) });
    return `{${commaList(entries.map(([name, json]) => `"${name}":${json}`))}}`;
  }
}

/** Writes a list as JSON in blocks, and writes a block anew only where an item of it has changed. */
class ListWriter {
  readonly #toData: (item: unknown) => unknown;
  readonly #blocks: { items: unknown[]; json: string }[] = [];

  constructor(toData = (item: unknown): unknown => item) {
    this.#toData = toData;
  }

  write(length: number, itemAt: (index: number) => unknown): string {
    const blocks = this.#blocks;
    const blockCount = Math.ceil(length / BLOCK_SIZE);
    blocks.splice(blockCount);
    for (let block = 0; block < blockCount; block++) {
      const start = block * BLOCK_SIZE;
      const size = Math.min(BLOCK_SIZE, length - start);
      const known = blocks.at(block)?.items;
      if (known?.length === size && isFoundAt(start, known, itemAt)) continue;
      const items = Array.from({ length: size }, (_, index) => itemAt(start + index));
      blocks[block] = { items, json: JSON.stringify(items.map(this.#toData)).slice(1, -1) };
    }
    return `[${commaList(blocks.map(({ json }) => json))}]`;
  }
}

function isFoundAt(start: number, items: unknown[], itemAt: (index: number) => unknown): boolean {
  for (let index = 0; index < items.length; index++) {
    if (items[index] !== itemAt(start + index)) return false;
  }
  return true;
}

const jsonOfFields = (data: object): Record<string, string> =>
  Object.fromEntries(Object.entries(data).map(([name, value]) => [name, JSON.stringify(value)]));

/** Unlike `join`, adding texts up copies none of them until the whole is read. */
const commaList = (texts: string[]): string =>
  texts.reduce((list, text) => (list ? `${list},${text}` : text), '');
