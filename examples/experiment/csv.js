// A participant's record as a CSV file.
/* exported COLUMNS, downloadCsv */

const COLUMNS = {
  participant: 'As it was typed. An apostrophe comes before one that would look like a formula.',
  date: 'The day on which the participant began.',
  trial: 'The number of the trial, from 1.',
  trial_type: 'tower-of-hanoi or tower-of-london.',
  start: 'The pieces on each peg at the start, bottom first. Disk 1 is the smallest.',
  goal: 'The position to reach, in the same form.',
  times_shown: 'Which try at the trial this is, from 1. A reload starts another.',
  earlier_moves: 'How many moves were made in the earlier tries at this trial.',
  end_reason:
    'solved, gave_up, time_limit after two minutes, or interrupted where the page was left or reloaded.',
  solved: 'Whether the goal was reached.',
  num_moves: 'How many moves were made in this try.',
  optimal_moves: 'The fewest moves that reach the goal.',
  optimal: 'Whether it was solved in that many, with no earlier moves.',
  planning_time: 'The time until the first piece was picked up.',
  execution_time: 'The time from there to the last move.',
  rt: 'The time until the try ended.',
  violations: 'How many attempts the rules refused. Letting go beside the board does not count.',
  put_backs: 'How often a piece was picked up and put back.',
  log: 'Every move, refusal and put-back with its time, as JSON that a board can replay.',
};

/** The moves of the tries before a row's. They are unknown where one of those has no row. */
function earlierMoves(rows, { trial, times_shown }) {
  const earlier = rows.filter((row) => row.trial === trial && row.times_shown < times_shown);
  if (earlier.length < times_shown - 1) return undefined;
  return earlier.reduce((sum, row) => sum + row.num_moves, 0);
}

function toCell(value) {
  const text = value && typeof value === 'object' ? JSON.stringify(value) : `${value ?? ''}`;
  // A spreadsheet would run a text that starts like a formula.
  return `"${text.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
}

function toCsv({ participant, date, rows }) {
  const names = Object.keys(COLUMNS);
  const lines = rows.map((row) => {
    const earlier_moves = earlierMoves(rows, row);
    const optimal = row.optimal && !earlier_moves;
    const values = { participant, date, ...row, earlier_moves, optimal };
    return names.map((name) => values[name]);
  });
  // The first character tells a spreadsheet that the file is UTF-8.
  return `\uFEFF${[names, ...lines].map((line) => `${line.map(toCell).join()}\r\n`).join('')}`;
}

function downloadCsv(record) {
  const name = record.participant.replace(/[^\p{L}\p{M}\p{N}-]+/gu, '_');
  const link = document.createElement('a');
  link.download = `planning-${name}-${record.date}.csv`;
  link.href = URL.createObjectURL(new Blob([toCsv(record)], { type: 'text/csv' }));
  link.click();
}
