// A program prints every move from one template. So lines that differ only in a disk, two pegs and
// perhaps a counter give away their pattern, in any language.

import { isNumber, keyOf } from './names.js';
import { either } from './regexp.js';

const TOKENS = [
  // "12"
  /\d+/,
  // "盘": one sign of a script without spaces.
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/u,
  // "TURM", "Turm", "von". A word ends before a capital, as in "TurmA".
  /\p{Lu}{3,}(?!\p{Ll})|\p{Lu}\p{Ll}*|\p{Ll}+/u,
  // "القرص": a word of a script without capitals.
  /(?:(?![\p{sc=Han}\p{sc=Hira}])[\p{Lo}\p{M}])+/u,
  // Any other sign.
  /\S/,
];
const TOKEN = new RegExp(` ?(?:${either(TOKENS, 'u').source})`, 'gu');
/** "Move 2 disks" is a plan and "hanoi(n - 1)" is code. */
const PLAN_OR_CODE = /dis[ck]s|\bn\b/i;
/** "[[3, 2], [], [1]]", printed after a move. */
const POSITION = /\[[\d ,[\]]*\[.*/;
/** After "1", the word for a disk, or the sign by which Chinese, Japanese or Korean counts things. */
const COUNTED = /^ ?(?:dis|[个個枚개])/i;
const MIN_LINES = 3;
const MAX_FIELDS = 4;

/** The pattern of the longest run of like lines that has one. */
export function findTemplate(lines: readonly string[], pegs = 4): string | undefined {
  const runs: string[][][] = [];
  for (const line of lines.filter((line) => !PLAN_OR_CODE.test(line))) {
    const tokens = line.replace(POSITION, '').match(TOKEN) ?? [];
    const run = runs.at(-1);
    if (run && isAlike(run[0], tokens)) run.push(tokens);
    else runs.push([tokens]);
  }
  return runs
    .filter((run) => run.length >= MIN_LINES)
    .sort((a, b) => b.length - a.length)
    .map((run) => patternOf(run, pegs))
    .find(Boolean);
}

function isAlike(one: string[], other: string[]): boolean {
  if (one.length !== other.length) return false;
  const kindOf = (token: string): string =>
    /\d/.test(token) ? '1' : /\p{L}/u.test(token) ? 'a' : token;
  const changed = one.filter((token, at) => keyOf(token) !== keyOf(other[at])).length;
  const isSameKind = one.every((token, at) => kindOf(token) === kindOf(other[at]));
  return isSameKind && changed <= MAX_FIELDS && changed < one.length;
}

function patternOf(rows: string[][], pegs: number): string | undefined {
  const [tokens] = rows;
  const columns = tokens.map((_, at) => rows.map((row) => keyOf(row[at])));
  const varying = [...columns.keys()].filter((at) => new Set(columns[at]).size > 1);
  const counter = varying.find((at) =>
    columns[at].every((value, row) => +value === +columns[at][0] + row),
  );
  const values = varying.filter((at) => at !== counter);

  /** Two columns of pegs share their few names, and never have the same one on a line. */
  function arePegs([from, to]: number[]): boolean {
    const names = new Set([...columns[from], ...columns[to]]);
    const isShared = columns[from].some((name) => columns[to].includes(name));
    const isTooHigh = [...names].some((name) => isNumber(name) && +name > pegs);
    const stay = columns[from].filter((name, row) => name === columns[to][row]).length;
    return names.size <= pegs && isShared && !isTooHigh && stay < rows.length / 8;
  }
  // A disk that never changes is a common fault, and must not be taken for wording.
  const one = tokens.findIndex(
    (token, at) => keyOf(token) === '1' && !varying.includes(at) && !COUNTED.test(tokens[at + 1]),
  );
  const choices = values.length === 3 ? values : values.length === 2 ? [one] : [];
  const disk = choices.find((disk) => arePegs(values.filter((at) => at !== disk)));
  if (disk === undefined) return undefined;

  const ends = values.filter((at) => at !== disk);
  const pointsLeft = /[<←⟵⇐]/.test(tokens.slice(ends[0], ends[1]).join(''));
  const [from, to] = pointsLeft ? ends.reverse() : ends;
  const fields = { [disk]: 'disk', [from]: 'from', [to]: 'to', [counter ?? -1]: 'number' };
  return tokens
    .map((token, at) => (fields[at] ? token.replace(/\S+/, `{${fields[at]}}`) : token))
    .join('');
}
