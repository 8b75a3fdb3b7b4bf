// A map from whole numbers to places. It is asked once for each move of a long game, where a `Map`
// alone is slower than two typed arrays.

/** A prime, so that keys which differ only in their high digits get different slots. */
const SLOTS = 4093;

/** Keeps the key that was last used in each slot, in front of a map that has them all. */
export class PlaceTable {
  readonly #all = new Map<number, number>();
  readonly #keys = new Float64Array(SLOTS).fill(-1);
  readonly #places = new Int32Array(SLOTS);

  set(key: number, place: number): void {
    this.#all.set(key, place);
  }

  /** The place of a key, or -1. */
  get(key: number): number {
    const slot = (key >>> 0) % SLOTS;
    if (this.#keys[slot] === key) return this.#places[slot];
    const place = this.#all.get(key);
    if (place === undefined) return -1;
    this.#keys[slot] = key;
    this.#places[slot] = place;
    return place;
  }
}
