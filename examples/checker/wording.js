// Puts a marking into words: the verdict, the puzzle, and what was read.
/* global Hanoi, faults */
'use strict';
{
  const count = (number, noun) =>
    `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
  const isTower = (position) => new Set(position).size === 1;

  function describeLines([first, last]) {
    return first === last ? `Line ${first}` : `Lines ${first}–${last}`;
  }

  /** The heading, the sentence under it, and the settings that are worth offering. */
  function judge(marking, settings) {
    const { outcome, moveCount, error, complete } = marking.verdict;
    if (outcome === 'illegal') {
      return { heading: `Move ${moveCount + 1} is illegal`, detail: faults.explainRefusal(error) };
    }
    if (outcome === 'unreadable') return judgeUnreadable(marking);
    return complete ? judgeSolved(marking, settings) : judgeUnfinished(marking, settings);
  }

  function judgeUnreadable({ verdict: { error, moveCount }, lists }) {
    const detail = faults.explain(error);
    if (error.option === 'field') return { heading: 'Not marked: there are many answers', detail };
    if (error.option === 'extract') {
      const offers = lists.map(({ lines }, value) => {
        return { label: `Mark ${describeLines(lines).toLowerCase()}`, field: 'list', value };
      });
      return { heading: 'Not marked: the lists differ', detail, offers: offers.slice(-4) };
    }
    const why = error.code === 'bad-setup' ? 'check the puzzle' : 'this could not be read';
    const shown = moveCount
      ? ` The board shows the ${count(moveCount, 'legal move')} read so far.`
      : '';
    return { heading: `Not marked: ${why}`, detail: detail + shown };
  }

  function judgeSolved({ verdict: { moveCount, setup } }, { goals }) {
    const moves = count(moveCount, 'move');
    // This is NaN where a search is too large.
    const minimum = Math.min(
      ...goals.map((goal) => new Hanoi.Board({ ...setup, goal }).minimumMoves),
    );
    let merit = `${(moveCount - minimum).toLocaleString('en')} more than the minimum`;
    if (Number.isNaN(minimum)) merit = 'and the minimum is too large a search';
    else if (moveCount === minimum) merit = 'which is the minimum';
    return {
      heading: `Solved in ${moves}`,
      detail: `It moves ${count(setup.start.length, 'disk')} in ${moves}, ${merit}.`,
    };
  }

  function judgeUnfinished({ verdict, names, tower }, { goals, hasStart, hasGoal }) {
    const { moveCount, remaining, setup } = verdict;
    const moves = count(moveCount, 'move');
    const goalPeg = isTower(setup.goal) && Number(setup.goal[0]);
    if (tower?.disks === setup.start.length && goalPeg) {
      const [built, wanted] = [tower.peg, goalPeg].map((peg) => `peg ${names[peg - 1]}`);
      const offer = { label: `Mark with ${built} as the goal`, field: 'goalPeg', value: tower.peg };
      return {
        heading: `The tower is on ${built}, not on ${wanted}`,
        detail: `It is built in ${moves}, and no rule is broken.`,
        offers: hasGoal ? [] : [offer],
      };
    }
    const goal = goals.length > 1 ? `The nearest goal, peg ${names[goalPeg - 1]},` : 'The goal';
    const away = remaining === undefined ? '' : ` ${goal} is ${count(remaining, 'move')} away.`;
    const isOnGoal = goals.some((position) => Number(position[0]) === tower?.peg);
    const offers =
      isOnGoal && !hasStart && !hasGoal
        ? [{ label: `Mark as ${count(tower.disks, 'disk')}`, field: 'disks', value: tower.disks }]
        : [];
    return { heading: `Unfinished after ${moves}`, detail: `No rule is broken.${away}`, offers };
  }

  function describePuzzle({ start, goal, pegs, allowedMoves }, names, goals) {
    const place = (position) =>
      isTower(position) ? `peg ${names[position[0] - 1]}` : `position ${position}`;
    const rules = Array.isArray(allowedMoves)
      ? `only ${allowedMoves.map((pair) => pair.map((peg) => names[peg - 1]).join('→')).join(', ')}`
      : `${allowedMoves ?? 'standard'} rules`;
    const end = goals.length > 1 ? `any ${isTower(start) ? 'other ' : ''}peg` : place(goal);
    return `${count(start.length, 'disk')} from ${place(start)} to ${end}, ${pegs} pegs, ${rules}`;
  }

  window.wording = {
    describeLines,

    /** What the verdict's card shows. */
    describe(marking, settings) {
      const { outcome, setup, lines, pattern } = marking.verdict;
      return {
        outcome,
        ...judge(marking, settings),
        facts: {
          Puzzle: describePuzzle(setup, marking.names, settings.goals),
          Read: lines && describeLines(lines) + (pattern ? `, as “${pattern}”` : ''),
        },
      };
    },
  };
}
