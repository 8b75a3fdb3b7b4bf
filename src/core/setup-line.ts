import { checkNames } from './checks.js';
import { BoardError, quote } from './errors.js';
import { checkLength, MAX_INPUT } from './limits.js';

/** A game's own text: the settings on a `#` line, then one row a line. Throws `too-large`. */
export function formatText(
  settings: Record<string, string | number | boolean>,
  rows: readonly string[],
): string {
  const pairs = Object.entries(settings).map(([name, value]) => `${name}=${value}`);
  const text = [`# ${pairs.join(' ')}`, ...rows, ''].join('\n');
  checkLength('To be read again, a text', text, MAX_INPUT);
  return text;
}

/** Whether a line is a `#` line with a `name=value` in it, perhaps quoted by a spreadsheet. */
export function isSetupLine(line: string): boolean {
  return /^[\s"]*#/.test(line) && /[a-z]\s*=/i.test(line);
}

/**
 * The settings on a setup line, by lower-case name. Throws `bad-setup` for a name that is not among
 * `names`, a name given twice, or anything that is no `name=value`.
 */
export function readSetupLine(line: string, names: readonly string[]): Record<string, string> {
  checkLength('A setup line', line, 20_000);
  const words = line.match(/=|[^\s#",;=]+/g) ?? [];
  const settings = Object.create(null) as Record<string, string>;
  for (let at = 0; at < words.length; at += 3) {
    const [word, equals, value] = words.slice(at, at + 3);
    const name = word.toLowerCase();
    if (equals !== '=' || !value || name in settings) {
      throw new BoardError(
        'bad-setup',
        `Please give each setting once, as name=value; ${quote(word)} is not.`,
      );
    }
    settings[name] = value;
    checkNames(settings, names);
  }
  return settings;
}
