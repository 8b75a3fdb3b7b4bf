// Marks a text with the engine, and finds what the page shows beside the verdict.
/* global Editor, Hanoi, possibleNames */
'use strict';
{
  /** Beyond this many characters, a fault is placed by its line alone. */
  const MAX_SPAN_SEARCH = 300_000;

  /** The peg that all of a position's disks are on, if there is one. */
  const towerPeg = (position) => (new Set(position).size === 1 ? Number(position[0]) : undefined);

  /** Whether two verdicts tell of the same play. */
  const agree = (one, other) =>
    ['outcome', 'moveCount', 'position'].every((key) => one[key] === other[key]) &&
    one.error?.message.toLowerCase() === other.error?.message.toLowerCase();

  /**
   * Marks `text` as the settings ask. A page on file:// can load no script into a worker, so this
   * awaits `breathe` before each reading. Rejects with a `BoardError` for a bad setting.
   */
  window.markAnswer = async (text, { options: given, goals, list }, breathe) => {
    const read = async (options, part = text) => {
      await breathe();
      const chosen = list === undefined ? undefined : Hanoi.verifyAll(part, options)[list];
      return chosen ?? Hanoi.verify(part, options);
    };

    const verdict = await kindestVerdict(goals, (goal) => read({ ...given, goal }));
    const options = { ...given, goal: verdict.setup.goal };
    const names = await pegLabels(text, verdict, options, read);
    const span = await faultSpan(text, verdict, options, read);
    await breathe();
    const lists = Hanoi.verifyAll(text, options).filter(({ lines }) => lines);
    return { verdict, names, span, lists, tower: builtTower(verdict) };
  };

  /**
   * The verdict for the goal that does the answer most justice. Each goal needs a reading of its
   * own, since the goal decides what a word such as “destination” means.
   */
  async function kindestVerdict(goals, readFor) {
    const verdicts = [];
    for (const goal of goals) {
      const verdict = await readFor(goal);
      if (verdict.complete) return verdict;
      verdicts.push(verdict);
    }
    // A saved game states its own goal, and is refused for the others.
    const fitting = verdicts.filter(({ error }) => error?.code !== 'bad-setup');
    // An answer that may be right for one goal is not blamed for missing another.
    const doubtful = fitting.find(({ outcome }) => outcome === 'unreadable');
    const distance = ({ remaining }) => remaining ?? Number.MAX_SAFE_INTEGER;
    const [nearest] = fitting.sort((one, other) => distance(one) - distance(other));
    return doubtful ?? nearest ?? verdicts[0];
  }

  /** The smallest disks, where an unfinished answer has moved them as one tower and left the rest. */
  function builtTower({ outcome, position, setup }) {
    const [, tower] = /^(([2-8])\2*)1*$/.exec(position) ?? [];
    const isBuilt = tower && outcome === 'unfinished' && towerPeg(setup.start) === 1;
    return isBuilt ? { disks: tower.length, peg: towerPeg(tower) } : undefined;
  }

  /**
   * What the text calls its pegs. The engine has read it by a set of names if that set leaves the
   * verdict as it is, and the same names in another order do not.
   */
  async function pegLabels(text, verdict, options, read) {
    const { pegs } = verdict.setup;
    const numbers = (first) => Array.from({ length: pegs }, (_, index) => `${first + index}`);
    if (options.pegNames) return options.pegNames;
    if (!verdict.lines) return numbers(1);

    const isSameWith = async (changes) => agree(verdict, await read({ ...options, ...changes }));
    const [first, last] = verdict.lines;
    const listed = text.slice(Editor.lineStart(text, first), Editor.lineStart(text, last + 1));
    for (const pegNames of possibleNames(listed, pegs)) {
      const rotated = [...pegNames.slice(1), pegNames[0]];
      if (!(await isSameWith({ pegNames: rotated })) && (await isSameWith({ pegNames })))
        return pegNames;
    }
    return numbers(options.firstPeg ?? ((await isSameWith({ firstPeg: 1 })) ? 1 : 0));
  }

  /**
   * Where an illegal move stands on a line that has several. It lies between the shortest beginning
   * of the text that has all the legal moves, and the shortest that has the fault too.
   */
  async function faultSpan(text, { outcome, error, moveCount }, options, read) {
    if (outcome !== 'illegal' || !error.line) return undefined;
    const [start, end] = [error.line, error.line + 1].map((line) => Editor.lineStart(text, line));
    if (end - start < 80 || end > MAX_SPAN_SEARCH) return undefined;

    const shortest = async (holds) => {
      let [low, high] = [start, end];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (holds(await read(options, text.slice(0, middle)))) high = middle;
        else low = middle + 1;
      }
      return low;
    };
    const to = await shortest((cut) => cut.error?.message === error.message);
    const after = await shortest((cut) => cut.moveCount >= moveCount);
    const from = after + /^[\s,;.)\]}]*/.exec(text.slice(after, to))[0].length;
    return from < to && to - from < 80 ? [from, to] : undefined;
  }
}
