// A participant's record, and how it is kept in the browser.
/* exported ParticipantRecord */

/** What one participant has seen and done. Each change is stored at once. */
class ParticipantRecord {
  static #PREFIX = 'planning-experiment:';

  /** The records in this browser. */
  static all() {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(this.#PREFIX))
        .sort()
        .map((key) => new this(key.slice(this.#PREFIX.length)));
    } catch {
      return [];
    }
  }

  /** Tells this record from a later one of the same name. It has none until it is stored. */
  id;
  /** How often each trial was shown, by its index. */
  showings = [];
  /** The data of each try, in order. */
  rows = [];
  /** False where the browser refused to store the last change. */
  isStored = true;
  /** True once it has been deleted, in this tab or another. It is then never stored again. */
  isDeleted = false;
  #key;

  /** With an `id` it is that very record, which may have been deleted since. */
  constructor(participant, id) {
    const now = new Date();
    this.participant = participant;
    this.id = id;
    this.date = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    this.#key = ParticipantRecord.#PREFIX + participant;
    this.refresh();
  }

  /** The row of the try that ended a trial, if one has. */
  resultOf(trial) {
    return this.rows.find((row) => row.trial === trial && row.end_reason !== 'interrupted');
  }

  /** How many trials have a result. */
  get trialsDone() {
    return this.showings.filter((_, index) => this.resultOf(index + 1)).length;
  }

  /** Counts a showing of a trial, and returns its number. */
  noteShown(trial) {
    this.#change(() => {
      this.showings[trial - 1] = (this.showings[trial - 1] ?? 0) + 1;
    });
    return this.showings[trial - 1];
  }

  /** Keeps the row of a try, in place of what was known of that try before. */
  noteTry(row) {
    this.#change(() => {
      const others = this.rows.filter(
        ({ trial, times_shown }) => trial !== row.trial || times_shown !== row.times_shown,
      );
      this.rows = [...others, row].sort(
        (one, other) => one.trial - other.trial || one.times_shown - other.times_shown,
      );
    });
  }

  /** Stores it as it is, which also finds out whether the browser allows that. */
  save() {
    this.#change(() => {});
  }

  /** Takes in what another tab has done meanwhile. */
  refresh() {
    const stored = this.#read();
    if (this.id && stored?.id !== this.id) this.isDeleted = true;
    // After a refusal to store, this tab knows more than the storage does.
    else if (this.isStored) Object.assign(this, stored);
  }

  delete() {
    this.refresh();
    if (this.id && !this.isDeleted) localStorage.removeItem(this.#key);
    this.isDeleted = true;
  }

  #read() {
    try {
      const stored = JSON.parse(localStorage.getItem(this.#key));
      // Release 0.2.0 stored no id.
      return stored && { id: stored.date, ...stored };
    } catch {
      // With no storage, the record lasts as long as the page.
      return null;
    }
  }

  #change(change) {
    this.refresh();
    change();
    if (this.isDeleted) return;
    try {
      const { id = `${Date.now()}`, date, showings, rows } = this;
      localStorage.setItem(this.#key, JSON.stringify({ id, date, showings, rows }));
      this.id = id;
      this.isStored = true;
    } catch {
      this.isStored = false;
    }
  }
}
