// A participant's record: how it is kept in the browser, and how it is written as CSV.
/* exported COLUMNS, ParticipantRecord */

const COLUMNS = {
  participant: 'As it was typed. An apostrophe comes before one that would look like a formula.',
  date: 'The day on which the participant began.',
  trial: 'The number of the trial, from 1.',
  trial_type: 'tower-of-hanoi or tower-of-london.',
  start: 'The pieces on each peg at the start, bottom first. Disk 1 is the smallest.',
  goal: 'The position to reach, in the same form.',
  times_shown:
    'More than 1 where the page was left or reloaded during the trial. The row is of the last showing, so the participant had longer to plan than it says.',
  end_reason: 'solved, or time_limit after two minutes.',
  solved: 'Whether the goal was reached.',
  num_moves: 'How many moves were made.',
  optimal_moves: 'The fewest moves that reach the goal.',
  optimal: 'Whether it was solved in that many.',
  planning_time: 'The time until the first piece was picked up.',
  execution_time: 'The time from there to the last move.',
  rt: 'The time until the trial ended.',
  violations: 'How many attempts the rules refused. Letting go beside the board does not count.',
  put_backs: 'How often a piece was picked up and put back.',
  log: 'Every move, refusal and put-back with its time, as JSON that a board can replay.',
};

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

  /** False where the browser refused to store the last change. */
  isStored = true;
  #key;

  constructor(participant) {
    const now = new Date();
    this.participant = participant;
    this.date = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    this.showings = [];
    this.rows = [];
    this.#key = ParticipantRecord.#PREFIX + participant;
    this.#load();
  }

  /** Counts a showing before it happens, as the page may be gone before the trial ends. */
  noteShown(index) {
    this.#change(() => (this.showings[index] = (this.showings[index] ?? 0) + 1));
  }

  /** Keeps the result of a trial, unless another tab already has. */
  noteResult(index, data) {
    this.#change(() => (this.rows[index] ??= { ...data, times_shown: this.showings[index] }));
  }

  /** Stores it as it is, which also finds out whether the browser allows that. */
  save() {
    this.#change(() => {});
  }

  /** Takes in what another tab has done meanwhile. */
  refresh() {
    if (this.isStored) this.#load();
  }

  delete() {
    if (this.isStored) localStorage.removeItem(this.#key);
  }

  get fileName() {
    return `planning-${this.participant.replace(/[^\p{L}\p{M}\p{N}-]+/gu, '_')}-${this.date}.csv`;
  }

  toCsv() {
    const { participant, date } = this;
    const names = Object.keys(COLUMNS);
    const rows = this.rows.map((row) => names.map((name) => ({ participant, date, ...row })[name]));
    const cell = (value) => {
      const text = value && typeof value === 'object' ? JSON.stringify(value) : `${value ?? ''}`;
      // A spreadsheet would run a text that starts like a formula.
      return `"${text.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
    };
    // The first character tells a spreadsheet that the file is UTF-8.
    return `\uFEFF${[names, ...rows].map((row) => `${row.map(cell).join()}\r\n`).join('')}`;
  }

  #load() {
    try {
      Object.assign(this, JSON.parse(localStorage.getItem(this.#key)));
    } catch {
      // With no storage, the record lasts as long as the page.
    }
  }

  #change(change) {
    this.refresh();
    change();
    try {
      const { date, showings, rows } = this;
      localStorage.setItem(this.#key, JSON.stringify({ date, showings, rows }));
      this.isStored = true;
    } catch {
      this.isStored = false;
    }
  }
}
