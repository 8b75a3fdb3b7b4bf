// Titles above a game's moves. To pass over a mistyped move would change the game in silence, so
// a title may hold only numbers that are plainly something else.

/** What people number, other than moves. */
const LABELS = [
  'trial',
  'block',
  'session',
  'round',
  'attempt',
  'level',
  'puzzle',
  'problem',
  'task',
  'participant',
  'subject',
  'student',
  'player',
  'group',
  'id',
  'experiment',
  'study',
  'page',
];
/** `Trial 3`, `Round #12 of 20` or `Participant: P07`. */
const LABELLED_NUMBER = new RegExp(
  String.raw`\b(${LABELS.join('|')})[ :#_-]{0,3}[a-z]{0,3}\d+(?:(?: of |/)\d+)?\b`,
  'gi',
);
/** `2026-03-14`, `14.3.2026` or `3/14/2026`, perhaps with a time such as `9:30`. */
const DATE = /\b(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})(?:[ T]\d\d?(?::\d\d){1,2})?\b/g;
/** `2026`. */
const YEAR = /\b(?:19|20)\d\d\b/g;
/** A word in any language and one digit, such as `Versuch 3`. Two digits could be a move. */
const WORD_AND_DIGIT = /^(?!move|step|peg|column|cell)(\p{L}{4,30}) \d:?$/iu;

/** A line without the numbers that a title may hold. A digit that is left may belong to a move. */
export function withoutTitleNumbers(line: string): string {
  return line
    .replace(LABELLED_NUMBER, '$1')
    .replace(DATE, '')
    .replace(YEAR, '')
    .replace(WORD_AND_DIGIT, '$1');
}
