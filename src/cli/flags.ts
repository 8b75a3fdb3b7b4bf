import { parseArgs, type ParseArgsConfig } from 'node:util';
import type { BoardError } from '../hanoi/index.js';

/** A mistake in the command itself, as opposed to one in an answer. */
export class WrongCall extends Error {}

/** The options that state a puzzle. */
const PUZZLE = ['disks', 'pegs', 'start', 'goal', 'allowedMoves'];
const NOTATION = ['pattern', 'pegNames', 'firstPeg'];
/** The options of `verify`, which a record may state too. */
export const QUESTION = [...PUZZLE, ...NOTATION, 'diskNames', 'pairs', 'movesTarget', 'extract'];
const SWITCHES = ['optimal', 'json', 'csv', 'jsonl', 'help', 'version'] as const;
/** The flags that say how to read a file of records. */
const RECORD_FLAGS = ['field', 'encoding'];
const WHOLE = ['disks', 'pegs', 'firstPeg', 'movesTarget', 'count', 'seed', 'distance'];

/** The flags of each command, by the names of the library's options. */
const KNOWN = new Map([
  ['verify', [...QUESTION, ...RECORD_FLAGS, ...SWITCHES]],
  ['solve', [...PUZZLE, ...NOTATION]],
  ['generate', [...PUZZLE, 'distance', 'count', 'seed']],
]);
const ALL = [...new Set([...KNOWN.values()].flat())];

/** What a call asks for. The library judges its `options`. */
export type Flags = Partial<Record<(typeof SWITCHES)[number], boolean>> & {
  field?: string;
  encoding?: string;
  options: Record<string, unknown>;
};

/** An option's name in small letters, with a sign between its words. */
export const inLowerCase = (name: string, sign: string): string =>
  name.replace(/[A-Z]/g, (letter) => sign + letter.toLowerCase());
const flagOf = (name: string): string => inLowerCase(name, '-');
const isSwitch = (name: string): boolean => (SWITCHES as readonly string[]).includes(name);

/** Takes a command line apart. Throws `WrongCall`. */
export function readCall(args: string[]): { command: string; flags: Flags; paths: string[] } {
  const { values, positionals } = parse(args);
  const [command, ...paths] = positionals;
  const flags: Flags = {
    options: {},
    help: !!values.help || command === 'help',
    version: !!values.version,
  };
  if (flags.help || flags.version) return { command, flags, paths };
  const known = KNOWN.get(command);
  if (!known)
    throw new WrongCall(
      `Please choose verify, solve or generate${command ? `, not "${command}"` : ''}.`,
    );
  if (command !== 'verify' && paths.length)
    throw new WrongCall(`${command} takes only flags, not "${paths[0]}".`);
  for (const name of ALL) {
    const value = values[flagOf(name)];
    if (value === undefined) continue;
    if (!known.includes(name)) throw new WrongCall(`${command} has no flag --${flagOf(name)}.`);
    if (isSwitch(name) || RECORD_FLAGS.includes(name)) Object.assign(flags, { [name]: value });
    else flags.options[name] = optionFrom(name, value);
  }
  if (flags.json && flags.csv) throw new WrongCall('Please choose one of --json and --csv.');
  if (flags.field === '') throw new WrongCall('Please give --field the name of a field or column.');
  checkEncoding(flags);
  return { command, flags, paths };
}

/** Whether each input is a file of records, and not one answer. */
export const readsRecords = ({ jsonl, field }: Flags): boolean => !!jsonl || field !== undefined;

function checkEncoding(flags: Flags): void {
  const { encoding } = flags;
  if (encoding === undefined) return;
  if (!readsRecords(flags)) throw new WrongCall('--encoding needs --field or --jsonl.');
  try {
    new TextDecoder(encoding);
  } catch {
    throw new WrongCall(
      `--encoding must be a name such as windows-1252 or shift_jis, not "${encoding}".`,
    );
  }
}

function parse(args: string[]): ReturnType<typeof parseArgs> {
  const options: ParseArgsConfig['options'] = { help: { type: 'boolean', short: 'h' } };
  for (const name of ALL) options[flagOf(name)] ??= { type: isSwitch(name) ? 'boolean' : 'string' };
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node goes on to advise on file names that begin with a dash.
    throw new WrongCall((error as Error).message.replace(/(?<=\.)\s.*/s, ''));
  }
}

/** An option's value from a flag's text, or from a record's field. A bad one stays, for the message. */
export function optionFrom(name: string, value: unknown): unknown {
  const isPosition = name === 'start' || name === 'goal';
  if (typeof value !== 'string')
    return isPosition && typeof value === 'number' ? `${value}` : value;
  // A spreadsheet may write 3 as 3.0. A seed is any text, so it must be digits alone.
  const whole = name === 'seed' ? /^(\d+)$/ : /^\s*(\d+)(?:[.,]00?)?\s*$/;
  const digits = WHOLE.includes(name) && whole.exec(value)?.[1];
  if (digits) return Number.isSafeInteger(+digits) ? +digits : BigInt(digits);
  if (name.endsWith('Names')) return value.trim().split(value.includes(',') ? /\s*,\s*/ : /\s+/);
  if (name === 'movesTarget' && value === 'none') return null;
  if (!PUZZLE.includes(name) || !value.startsWith('[')) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** The library's message, and the flag for the option that it speaks of. */
export function withFlag({ message, option = '' }: Pick<BoardError, 'message' | 'option'>): string {
  return ALL.includes(option) ? `${message} The flag is --${flagOf(option)}.` : message;
}
