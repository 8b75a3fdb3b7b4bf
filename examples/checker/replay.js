// The board and the charts, which show the legal moves of a verdict.
/* global Hanoi, charts */
'use strict';
{
  /** Of a longer game only the end is shown, since that is where a fault is. */
  const MAX_MOVES = 10_000;

  const element = document.querySelector('hanoi-board');
  const [play, distance, graph, note] = ['play', 'distance', 'graph', 'note'].map((id) =>
    document.getElementById(id),
  );
  let markers = [];
  let shown;
  /** The marks for the position after so many moves. The fault belongs to the last alone. */
  let marksAt;

  element.addEventListener('board-seek', ({ detail: { index } }) => {
    element.marks = marksAt(index);
    for (const mark of markers) mark(index);
  });

  /** The last moves of a log, as a log of their own with no target to exceed. */
  function endOf({ format, version, game, setup, moves }, skipped) {
    const start = [...setup.start];
    for (const move of moves.slice(0, skipped)) start[parseInt(move) - 1] = move.at(-1);
    return {
      format,
      version,
      game,
      setup: { ...setup, start: start.join(''), movesTarget: null },
      moves: moves.slice(skipped),
    };
  }

  /** The moves from the nearest goal, at the start and after each move. NaN is too large a search. */
  function distancesOf(log, goals) {
    const toEachGoal = goals.map((goal) => {
      const setup = { ...log.setup, goal };
      const afterMoves = Hanoi.analyze({ ...log, setup }).map(({ remaining }) => remaining);
      return [new Hanoi.Board(setup).minimumMoves, ...afterMoves];
    });
    return toEachGoal[0].map((_, move) => Math.min(...toEachGoal.map((each) => each[move])));
  }

  function drawCharts(log, names, skipped, goals) {
    const distances = distancesOf(log, goals);

    distance.hidden = distances.includes(NaN);
    graph.hidden = log.setup.pegs > 3 || log.setup.start.length > 8;
    markers = [
      !distance.hidden && charts.drawDistance(distance.querySelector('svg'), distances, skipped),
      !graph.hidden && charts.drawGraph(graph.querySelector('svg'), log, names),
    ].filter(Boolean);
    for (const mark of markers) mark(log.moves.length);
    note.textContent = [
      skipped && `The replay and the charts begin after move ${skipped.toLocaleString('en')}.`,
      distance.hidden && 'The distances of this game are too large a search.',
      graph.hidden && 'The state graph is drawn for three pegs and up to eight disks.',
    ]
      .filter(Boolean)
      .join(' ');
  }

  /** Shows the position that a verdict ends on, with a replay of the way there. Without one, nothing. */
  window.showReplay = (verdict, names, goals) => {
    play.hidden = !verdict || (!verdict.moveCount && verdict.outcome !== 'illegal');
    if (play.hidden) return;
    const skipped = Math.max(verdict.moveCount - MAX_MOVES, 0);
    const log = endOf(verdict.log, skipped);
    const status = `The position ${verdict.outcome === 'illegal' ? 'before the illegal move' : 'after the last move that was read'}.`;
    const fault = verdict.error?.move ? [{ ...verdict.error.move, tone: 'error' }] : [];
    // Typing a remark must not disturb a replay.
    const key = JSON.stringify([log, names, skipped, status, fault, goals]);
    if (key === shown) return;
    shown = key;
    marksAt = (index) => (index === log.moves.length ? fault : []);

    Object.assign(element, {
      messages: { viewOnly: status, finished: () => status, watching: 'Replaying the answer.' },
      pegNames: names,
      marks: fault,
      log,
    });
    element.querySelector('button').disabled = !log.moves.length;
    element.replayIndex = log.moves.length;
    drawCharts(log, names, skipped, goals);
  };
}
