import { type Flags, WrongCall } from './flags.js';
import { encodingAdvice, fileError, nameOf } from './input.js';
import { asText, print, showProgress } from './output.js';
import { markEntry } from './records/mark.js';
import { MarkSheet } from './records/mark-sheet.js';
import { entriesOf } from './records/read.js';
import { type Fields, freeName, writeRecord } from './records/record.js';
import { Tally } from './records/tally.js';
import { type Mark, passes, unread } from './report.js';

/** Marks each record of some files as one answer, as it comes. */
export async function markRecords(flags: Flags, files: string[]): Promise<boolean> {
  const { field = 'reply', jsonl, encoding, options } = flags;
  const tally = new Tally();
  const sheet = new MarkSheet(options);
  let hasPassed = true;

  /** Counts a mark, and gives its row. A record that has no fields is known by its place. */
  function report(mark: Mark, file: string, line?: number, fields?: Fields): string {
    tally.add(mark);
    if (!passes(mark, flags.optimal)) hasPassed = false;
    if (flags.csv) return sheet.add(line ? `${nameOf(file)}:${line}` : file, fields, mark);
    const record = fields ?? { file, line };
    return `${writeRecord({ ...record, [freeName('verdict', Object.keys(record))]: mark })}\n`;
  }

  async function markFile(file: string): Promise<void> {
    let advice: string | undefined;
    for await (const entries of entriesOf(file, { field, jsonl, encoding })) {
      const rows = entries
        .map((entry) => report(markEntry(entry, field, options), file, entry.line, entry.fields))
        .join('');
      if (!encoding) advice ??= encodingAdvice(rows);
      await print(rows);
      showProgress(`${tally.count.toLocaleString('en')} marked`);
    }
    if (advice) warn(file, advice);
  }

  for (const file of files) {
    try {
      await markFile(file);
    } catch (thrown) {
      if (thrown instanceof WrongCall) throw new WrongCall(`${nameOf(file)}: ${thrown.message}`);
      const error = fileError(thrown);
      warn(file, error.message);
      await print(report(unread(error), file));
    }
  }
  showProgress('');
  if (!tally.count) throw new WrongCall('There are no records to mark.');
  console.error(tally.table());
  return hasPassed;
}

function warn(file: string, message: string): void {
  showProgress('');
  console.error(asText(`${nameOf(file)}: ${message}`));
}
