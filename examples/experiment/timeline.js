// The trials, and what jsPsych is to do for each.
/* global jsPsychHanoi, jsPsychLondon, ReadyPlugin */
/* exported TRIALS, ranOut, timelineFor */

// Positions are the pieces on each peg, bottom first. The plugins work out the fewest moves.
const hanoi = (start, goal) => ({
  type: jsPsychHanoi,
  start,
  goal,
  rule: 'Never put a disk on a smaller one.',
});
const london = (goal) => ({
  type: jsPsychLondon,
  start: [['green', 'red'], ['blue'], []],
  goal,
  rule: 'A peg takes only as many balls as it is tall.',
});
// prettier-ignore
const TRIALS = [
  hanoi([[2, 1], [3], []], [[], [3, 2], [1]]),
  hanoi([[3, 2, 1], [], []], [[3], [2], [1]]),
  hanoi([[1], [2], [3]], [[], [], [3, 2, 1]]),
  hanoi([[2], [3], [1]], [[3, 2, 1], [], []]),
  hanoi([[2, 1], [3], [4]], [[3], [2, 1], [4]]),
  hanoi([[4, 2], [1], [3]], [[4, 3], [2], [1]]),
  london([[], ['blue', 'green'], ['red']]),
  london([['green', 'blue', 'red'], [], []]),
  london([['red'], ['blue', 'green'], []]),
  london([['green', 'blue'], ['red'], []]),
  london([['red', 'green', 'blue'], [], []]),
  london([['blue', 'green'], [], ['red']]),
];
const TIME_LIMIT_MS = 120_000;

const ranOut = (row) => row?.end_reason === 'time_limit';
const titleOf = (trial) => `Trial ${trial} of ${TRIALS.length}`;

function readyScreen(record, trial, { rule }) {
  const lines = () => [
    ranOut(record.resultOf(trial - 1)) && 'Time ran out in the last trial.',
    record.showings[trial - 1] && 'This trial was interrupted, and starts again.',
    `Participant: ${record.participant}`,
    `Plan first, and then match the goal in as few moves as you can. ${rule}`,
    'Drag a top piece, choose it and then a peg, or type the numbers of two pegs.',
    `You have ${TIME_LIMIT_MS / 60_000} minutes.`,
    !record.isStored && 'This browser cannot store the results. Please do not reload.',
  ];
  return {
    type: ReadyPlugin,
    title: titleOf(trial),
    lines: () => lines().filter(Boolean),
    // The second half of a double click must not land on the board.
    post_trial_gap: 500,
  };
}

/** One try at a puzzle, whose moves are kept however it ends. */
function puzzleScreen(jsPsych, record, trial, { type, start, goal }) {
  const onShow = new AbortController();
  const { signal } = onShow;
  const about = { trial, trial_type: type.info.name, start, goal };
  const keep = (data) => record.noteTry({ ...about, ...data });

  function onLoad() {
    about.times_shown = record.noteShown(trial);
    // A page that is left or reloaded ends the try, and the plugin then gives all its data.
    addEventListener('pagehide', () => jsPsych.finishTrial(), { signal });

    // A tab that crashes, or that a phone closes, gets no such event. So each move is kept at once.
    const element = jsPsych.getDisplayElement().querySelector('hanoi-lite, london-lite');
    const keepMoves = () => {
      const { board } = element;
      keep({ end_reason: 'interrupted', num_moves: board.moveCount, log: board.toLog() });
    };
    element.addEventListener('board-move', keepMoves, { signal });
    keepMoves();
  }

  return {
    type,
    start,
    goal,
    time_limit: TIME_LIMIT_MS,
    give_up_label: 'Give up',
    prompt: titleOf(trial),
    on_load: onLoad,
    on_finish(data) {
      onShow.abort();
      keep(data);
    },
    // Nor must a double click on “Give up” start the next trial.
    post_trial_gap: 500,
  };
}

/** Each trial with its screen before it. One is passed over where the record has its result. */
function timelineFor(jsPsych, record) {
  return TRIALS.map((puzzle, index) => {
    const trial = index + 1;
    return {
      timeline: [readyScreen(record, trial, puzzle), puzzleScreen(jsPsych, record, trial, puzzle)],
      conditional_function: () => !record.resultOf(trial),
    };
  });
}
